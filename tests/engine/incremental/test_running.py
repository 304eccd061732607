"""A check of everything that keeps results of the last one gives the report of a fresh one."""

import random
from pathlib import Path

import pytest

from tests.support.repo import Repo
from zoro.engine import tasks
from zoro.engine.plugins.checks import PluginCheck
from zoro.workspace.home import cache_folder

TAKES_X, TAKES_Y = "def pay(x): ...\n", "def pay(y): ...\n"
HOLDER = "from shop.core import pay\nclass Till:\n    def open(self):\n        self.run = {}\n"
GUARDED = "try:\n    import shop.extra\nexcept ImportError:\n    pass\n"
# Each file has versions that differ in what they mean for the others.
VERSIONS = {
    "shop/core.py": [TAKES_X, TAKES_Y, f"# Moved\n\n{TAKES_Y}", f"__all__ = []\n{TAKES_X}", None],
    "shop/core.pyi": [None, None, TAKES_X, TAKES_Y],
    "shop/base.py": [None, TAKES_X, TAKES_Y, "from shop.core import *\n"],
    "shop/__init__.py": [
        "from .core import pay\n",
        "from .core import *\n",
        "from .base import pay\n",
        "from . import core\npay = core.pay\n",
        None,
    ],
    "shop/till.py": [HOLDER.format("pay"), HOLDER.format("print"), None],
    "shop/extra.py": ["import absent_package\n", "VALUE = 1\n"],
    "patches.py": ["", "import shop\nshop.refund = print\n", "import shop\nshop.pay = print\n"],
    "loader.py": ["import shop.extra\n", GUARDED, None],
    "requirements.txt": [None, "absent-package\n", "rich\n"],
    "pyproject.toml": [None, None, "[project]\nrequires-python = '>=3.8'\n"],
    "web/text.js": ["export const pad = 1;\n", None],
    "package.json": ["{}", '{"dependencies": {"left-pad": "1"}}'],
}
USERS = {
    "by_name.py": "from shop import pay\npay(x=1)\n",
    "by_module.py": "import shop.core\nshop.core.pay(x=1)\nshop.refund()\n",
    "by_star.py": "from shop import *\npay(x=1)\n",
    "by_position.py": "from shop.core import pay\npay(1, 2)\n",
    "by_attribute.py": "from shop.till import Till\nTill().run(x=1)\n",
    "by_generated.py": "from generated import settle\nsettle(x=1)\n",
    "by_package.py": "from addon import charge\ncharge(x=1)\n",
    "by_version.py": "import tomllib\n",
    "web/main.js": 'import "./text.js";\nimport "left-pad";\n',
    "generated.py": "from shop.core import pay as settle\n",
    ".gitignore": "generated.py\n",
}
ADDONS = [TAKES_X.replace("pay", "charge"), "from shop.core import pay as charge\n"]
START = {**USERS, **{name: own[0] for name, own in VERSIONS.items() if own[0] is not None}}


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """Gives the paths on which the rules of the whole project have run."""
    monkeypatch.setattr(tasks, "MIN_INCREMENTAL", 1)
    paths, run = [], PluginCheck.run

    def noting(check, job):
        paths.extend(source.path for source in job.sources if check.gives_bases)
        return run(check, job)

    monkeypatch.setattr(PluginCheck, "run", noting)
    return paths


def places(report):
    return {
        (finding.path, finding.rule) for finding in report.findings if "ruff" not in finding.rule
    }


def random_step(repo, chance):
    kind = chance.choice(["edit"] * 8 + ["rename", "install", "commit"])
    name = chance.choice([*VERSIONS, "shop/core.py", "shop/core.py", "shop/__init__.py"])
    if kind == "edit":
        (repo.root / name).unlink(missing_ok=True)
        if (content := chance.choice(VERSIONS[name])) is not None:
            repo.write({name: content})
    elif kind == "rename" and (repo.root / "shop/core.py").exists():
        (repo.root / "shop/core.py").rename(repo.root / "shop/base.py")
    elif kind == "install":
        repo.install({"addon/__init__.py": chance.choice(ADDONS)})
    else:
        repo.commit()


@pytest.mark.parametrize("seed", range(1))
def test_the_cached_report_equals_the_uncached_one(repo, seed):
    chance = random.Random(seed)
    repo.install({"addon/__init__.py": ADDONS[1]})
    repo.commit(START)
    repo.check()
    for _ in range(8):
        random_step(repo, chance)
        assert repo.check() == repo.check(cache=False)


def test_a_changed_signature_reaches_every_kind_of_user(repo, judged):
    repo.install({"addon/__init__.py": ADDONS[0]})
    repo.commit(START)
    before = places(repo.check())
    judged.clear()
    repo.write({"shop/core.py": TAKES_Y})
    broken = {path for path, _ in places(repo.check()) - before}
    assert broken == {"by_name.py", "by_module.py", "by_star.py", "by_generated.py"}
    assert "by_attribute.py" in judged
    assert "by_package.py" not in judged


@pytest.mark.parametrize("in_git", [True, False])
def test_an_edited_body_is_checked_alone(tmp_path, repo, judged, in_git):
    project = repo if in_git else Repo(tmp_path / "plain")
    project.write(
        {"core.py": TAKES_X, "user.py": "from core import pay\n", "odd.py": "import odd2\n"}
    )
    if in_git:
        project.commit()
    project.check()
    judged.clear()
    project.write({"core.py": "def pay(x):\n    import absent\n"})
    assert ("odd.py", "code/unknown-import") in places(project.check())
    assert judged == ["core.py"]


@pytest.mark.parametrize(
    ("edit", "path"),
    [
        ({"patches.py": VERSIONS["patches.py"][1]}, "by_module.py"),
        ({"loader.py": GUARDED}, "shop/extra.py"),
        ({"requirements.txt": "absent-package\n"}, "shop/extra.py"),
        ({"package.json": VERSIONS["package.json"][1]}, "web/main.js"),
    ],
    ids=["a patch", "a guard", "a manifest", "a script's manifest"],
)
def test_an_excuse_elsewhere_takes_a_finding_away(repo, edit, path):
    repo.commit({**START, "requirements.txt": "rich\n"})
    assert path in dict(places(repo.check()))
    repo.write(edit)
    assert path not in dict(places(repo.check()))


def test_a_name_comes_back_through_a_package_that_requires_the_project(repo):
    repo.install(
        {
            "addon/__init__.py": "from addon.inner import charge\n",
            "addon/inner.py": ADDONS[1],
            "addon-1.dist-info/METADATA": "Name: addon\nRequires-Dist: Shop>=1\n",
            "addon-1.dist-info/RECORD": "addon/__init__.py,,\n",
        }
    )
    repo.commit({"shop/__init__.py": "", "shop/core.py": TAKES_X, "a.py": USERS["by_package.py"]})
    assert places(repo.check()) == set()
    repo.write({"shop/core.py": TAKES_Y})
    assert places(repo.check()) == {("a.py", "code/unknown-argument")}


def test_a_list_has_the_type_of_what_is_put_in(repo):
    till = "class Till:\n    def pay(self, {}): ...\n"
    repo.commit(
        {
            "core.py": till.format("x"),
            "shop.py": "from core import Till\ntills = []\ntills.append(Till())\n",
            "user.py": "from shop import tills\ntills[0].pay(x=1)\n",
        }
    )
    assert places(repo.check()) == set()
    repo.write({"core.py": till.format("y")})
    assert places(repo.check()) == {("user.py", "code/unknown-argument")}


def test_a_new_file_is_followed_after_a_run_on_the_commit_that_lacks_it(repo):
    repo.commit({"user.py": "from core import pay\npay(x=1)\n", "odd.py": "import absent\n"})
    repo.stage({"core.py": TAKES_X, "odd.py": "import absent\nONE = 1\n"})
    repo.check()
    repo.check(staged=True)
    repo.write({"core.py": TAKES_Y})
    assert ("user.py", "code/unknown-argument") in places(repo.check())


def test_a_result_is_not_kept_from_a_run_that_could_not_read_a_module(repo):
    core = f"# coding: latin-1\n# café\n{TAKES_Y}".encode("latin-1")
    repo.commit({"core.py": core, "app/user.py": "from core import pay\npay(x=1)\n"})
    repo.check("app")
    assert places(repo.check()) == {("app/user.py", "code/unknown-argument")}


def test_no_text_of_a_file_is_kept(repo):
    repo.write({"a.py": "NOTE = 'confidential' + 'words'\nimport absent\n"})
    repo.check()
    assert b"confidential" not in Path(cache_folder(), "results.db").read_bytes()
