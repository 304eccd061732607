import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of, needs_node, with_own_python, work_tree
from zoro.core.globs import Globs
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Contents, scratch_copy
from zoro.sandbox.scratch.extras import SMALL
from zoro.workspace.project import Project

SETUPTOOLS_FINDER = """
import os, sys
from importlib.util import spec_from_file_location
MAPPING = {{"shop": {place!r}}}
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in MAPPING and os.path.exists(MAPPING[name]):
            return spec_from_file_location(name, MAPPING[name] + "/__init__.py")
sys.meta_path.append(Finder)
"""


def test_files_keep_the_bytes_and_modes_of_the_work_tree(repo):
    repo.commit({".gitattributes": "*.txt eol=crlf\n", "a b.txt": b"one\r\n", "run.sh": "old"})
    (repo.root / "run.sh").chmod(0o755)
    with scratch_copy(Project.find(repo.root).at("HEAD").with_files({"run.sh": b"new"})) as scratch:
        assert Repo(scratch.root).contents() == repo.contents() | {"run.sh": b"new"}
        assert os.access(scratch.root / "run.sh", os.X_OK)
        assert scratch.changes() == {}
    assert not scratch.root.exists()


def test_a_commit_is_shown_without_the_later_work(repo):
    repo.commit({"a.py": "old", "gone.py": "gone"})
    before = repo.contents()
    repo.write({"a.py": "new", "gone.py": None, "later/new.py": "new"})
    with scratch_copy(Project.find(repo.root).at("HEAD")) as scratch:
        assert Repo(scratch.root).contents() == before


def test_says_and_undoes_what_a_program_did(repo, tmp_path):
    repo.commit(
        {
            "a.py": "a",
            "b.py": "b",
            "same.py": "s",
            "pkg/c.py": "c",
            "left.py": "l",
            ".gitignore": "out/\n",
        }
    )
    repo.write({"out/built.txt": "built"})
    (outside := Repo(tmp_path / "outside")).write({"c.py": "theirs"})
    with copy_of(repo) as scratch:
        copy, untouched = Repo(scratch.root), (scratch.root / "left.py").stat()
        copy.write(
            {
                "a.py": "A",
                "b.py": None,
                "same.py": "s",
                "new/d.py": "d",
                "__pycache__/x.pyc": "",
                ".tox/x": "",
            }
        )
        assert scratch.changes() == {"a.py": b"A", "b.py": None, "new/d.py": b"d"}
        copy.write({"out/built.txt": "again"})
        shutil.rmtree(scratch.root / "pkg")
        (scratch.root / "pkg").symlink_to(outside.root)
        scratch.reset()
        assert copy.contents() == repo.contents() | {"__pycache__/x.pyc": b""}
        assert (scratch.root / "left.py").stat().st_ctime_ns == untouched.st_ctime_ns
    assert outside.contents() == {"c.py": b"theirs"}


VERSIONS = st.dictionaries(
    st.sampled_from(["a", "b/c", "b/d/e", "f"]), st.sampled_from([b"", b"1", b"2"])
)


@given(versions=st.lists(st.tuples(VERSIONS, st.booleans()), max_size=3))
def test_any_snapshot_can_follow_any_other(tmp_path_factory, versions):
    empty = Project(root := tmp_path_factory.mktemp("empty"), root, None).work_tree()
    with scratch_copy(empty) as scratch:
        for files, nested in versions:
            files = {f"{path}/x" if nested else path: data for path, data in files.items()}
            scratch.show(empty.with_files(files))
            assert Repo(scratch.root).contents() == files


def test_bytecode_is_never_stale(repo):
    repo.write({"m.py": "X = 0\n"})
    files = work_tree(repo)
    subprocess.run([sys.executable, "-c", "import m"], cwd=repo.root, check=True)
    with scratch_copy(files.with_files({"m.py": b"X = 1\n"})) as scratch:
        for snapshot, value in (
            (scratch.snapshot, 1),
            (files.with_files({"m.py": b"X = 2\n"}), 2),
            (files, 0),
        ):
            scratch.show(snapshot)
            assert (
                subprocess.call([sys.executable, "-c", "import m; exit(m.X)"], cwd=scratch.root)
                == value
            )


def test_what_git_does_not_list_is_usable(repo, tmp_path):
    (library := Repo.create(tmp_path / "library")).commit({"lib.txt": "submodule\n"})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", str(library.root), "vendor")
    (repo.root / "alias").symlink_to("a.txt")
    repo.commit({"a.txt": "old\n", ".gitignore": "_version.py\n.env\ndata/\ndist/\n"})
    repo.write(
        {
            "_version.py": "generated\n",
            ".env": "KEY=1\n",
            "dist/out.js": "",
            "data/big": b"big\n" + bytes(SMALL),
        }
    )
    repo.install({})
    with scratch_copy(work_tree(repo).with_files({"a.txt": b"candidate\n"})) as scratch:
        ran = Sandbox().run(
            scratch,
            "cat alias _version.py vendor/lib.txt; head -1 data/big; echo new > dist/out.js",
        )
        assert (ran.status, ran.output) == (0, "candidate\ngenerated\nsubmodule\nbig\n")
        assert (scratch.root / ".venv").is_symlink() and (scratch.root / "data").is_symlink()
        assert not (scratch.root / ".env").exists()
    assert repo.read("dist/out.js") == ""


def test_a_copy_without_ignored_files_keeps_only_environments(repo):
    repo.commit({"a.py": "", ".gitignore": "private/\n*.key\n"})
    repo.write({"private/b.csv": "2", "c.key": "3"})
    repo.install({})
    with scratch_copy(work_tree(repo), Contents(ignored=False)) as scratch:
        assert sorted(path.name for path in scratch.root.iterdir()) == [
            ".gitignore",
            ".venv",
            "a.py",
        ]


def test_files_with_keys_are_withheld_unless_they_are_admitted(repo):
    repo.commit({".gitignore": ".env*\n"})
    repo.write({".env": "A=1", ".env.local": "B=2"})
    with scratch_copy(work_tree(repo), Contents(admitted=Globs.of([".env"]))) as scratch:
        assert (scratch.root / ".env").exists()
        assert not (scratch.root / ".env.local").exists()
        assert scratch.withheld == {".env.local"}


@pytest.mark.parametrize("confined", [True, False])
@pytest.mark.parametrize("kind", ["path", "finder"])
def test_an_editable_install_imports_the_copy(repo, kind, confined):
    repo.commit({"lib/shop/__init__.py": "", "lib/shop/price.py": "X = 'original'\n"})
    finder = SETUPTOOLS_FINDER.format(place=str(repo.root / "lib/shop"))
    line = f"{repo.root}/lib\n" if kind == "path" else "import __editable___shop_finder\n"
    repo.install({"shop.pth": line, "__editable___shop_finder.py": finder})
    candidate = work_tree(repo).with_files(
        {"lib/shop/price.py": b"X = 'copy'\n", "lib/shop/new.py": b""}
    )
    sandbox = Sandbox(python=with_own_python(repo).python, confined=confined)
    with scratch_copy(candidate) as scratch:
        assert (
            sandbox.run(scratch, "python -c 'from shop import new, price; print(price.X)'").output
            == "copy\n"
        )


def test_another_project_that_is_installed_editable_can_be_imported(repo, tmp_path):
    Repo(tmp_path).write({"other/code/__init__.py": "X = 'other'\n"})
    finder = SETUPTOOLS_FINDER.format(place=str(tmp_path / "other/code"))
    line = "import __editable___shop_finder\n"
    repo.install({"shop.pth": line, "__editable___shop_finder.py": finder})
    with copy_of(repo) as scratch:
        ran = with_own_python(repo).run(scratch, "python -c 'import shop; print(shop.X)'")
    assert ran.output == "other\n"


@needs_node
def test_node_packages_are_linked_and_a_workspaces_own_lead_to_the_copy(repo):
    repo.commit({"packages/own/index.js": "module.exports = 'original'"})
    repo.write(
        {"node_modules/dep/index.js": "module.exports = 'dep'", "node_modules/@app/.keep": ""}
    )
    (repo.root / "node_modules/@app/own").symlink_to("../../packages/own")
    with scratch_copy(
        work_tree(repo).with_files({"packages/own/index.js": b"module.exports = 'copy'"})
    ) as scratch:
        ran = Sandbox().run(
            scratch,
            """mkdir node_modules/.cache && node -p 'require("dep") + require("@app/own")'""",
        )
        assert ran.output == "depcopy\n"
        assert (scratch.root / "node_modules/dep").is_symlink()
