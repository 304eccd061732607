import pytest

SETUPTOOLS = "MAPPING: dict[str, str] = {{{name!r}: {path!r}}}\n"
EDITABLES = "F.install()\nF.map_module({name!r}, {path!r})\n"


def install(repo, hook):
    repo.install({"kit.pth": "import kit_hook\n", "kit_hook.py": hook})


def blocking(repo):
    return [(finding.rule, finding.line) for finding in repo.check(staged=True).blocking]


@pytest.mark.parametrize(
    ("hook", "name", "place", "file"),
    [
        (SETUPTOOLS, "yard", "lib", "lib/__init__.py"),
        (SETUPTOOLS, "yard", "yard", "yard/__init__.py"),
        (SETUPTOOLS, "yard", "it's/tools", "it's/tools.py"),
        (SETUPTOOLS, "acme.yard", "lib", "lib/__init__.py"),
        (EDITABLES, "yard", "lib/__init__.py", "lib/__init__.py"),
    ],
)
def test_a_package_is_found_where_its_hook_leads(repo, tmp_path_factory, hook, name, place, file):
    outside = tmp_path_factory.mktemp("outside")
    (outside / file).parent.mkdir()
    (outside / file).write_text("SIZE = 1\n")
    install(repo, hook.format(name=name, path=str(outside / place)))
    code = f"import lib\nfrom {name} import SIZE, WIDTH\n\nprint(lib, SIZE, WIDTH)\n"
    repo.stage({"app.py": code})
    assert blocking(repo) == [("code/unknown-import", 1), ("code/unknown-member", 2)]


def test_a_renamed_package_of_the_project_is_judged_as_it_is_staged(repo):
    install(repo, SETUPTOOLS.format(name="yard", path=str(repo.root / "lib")))
    code = "from yard import SIZE\nfrom yard import WIDTH\n\nprint(SIZE, WIDTH)\n"
    repo.stage({"lib/__init__.py": "SIZE = 1\n", "app.py": code})
    (repo.root / "lib/__init__.py").write_text("WIDTH = 1\n")
    assert blocking(repo) == [("code/unknown-member", 2)]


def test_a_subpackage_from_another_folder_is_not_written_into_its_parent(repo):
    places = {"yard": str(repo.root / "lib"), "yard.tax": str(repo.root / "rates")}
    install(repo, f"MAPPING = {places!r}\n")
    code = "import yard.cart\nimport yard.tax\nimport yard.shelf\n\nprint(yard)\n"
    modules = dict.fromkeys(["lib/__init__.py", "lib/cart.py", "rates/__init__.py"], "")
    repo.stage({**modules, "app.py": code})
    assert blocking(repo) == [("code/unknown-import", 3)]
    assert not (repo.root / "lib/tax").exists()


@pytest.mark.parametrize("stored", ["\0GITCRYPT\0x", "version https://git-lfs.github.com/spec/v1"])
def test_a_module_that_a_filter_left_unreadable_may_have_any_name(repo, stored):
    repo.commit({"vault.py": stored})
    repo.stage({"app.py": "import vault\n\nprint(vault.KEY)\n"})
    assert blocking(repo) == []
