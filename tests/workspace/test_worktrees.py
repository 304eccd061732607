"""A linked worktree uses the main checkout's packages, and its own code."""

import subprocess

import pytest

from tests.support.repo import Repo, places
from tests.support.sandboxed import needs_node
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project


@pytest.fixture(params=["repo/.worktrees/task", "task"], ids=["inside", "beside"])
def link(request, repo, tmp_path):
    def add(files):
        repo.commit({".gitignore": ".venv/\n.worktrees/\nnode_modules/\n", **files})
        repo.git("worktree", "add", "-q", "--detach", str(tmp_path / request.param))
        return Repo(tmp_path / request.param)

    return add


def interpreter(worktree, **options):
    project = ConfiguredProject.of(Project.find(worktree.root), GateOptions(**options))
    python = project.interpreter(project.policy())
    return python and python.executable


@pytest.mark.parametrize("policy", ["version: 1\n", "python: .venv\n"])
def test_the_main_checkouts_environment_serves_until_the_worktree_has_one(repo, link, policy):
    repo.install({})
    worktree = link({"zoro.yaml": policy})
    assert interpreter(worktree) == repo.root / ".venv/bin/python"
    worktree.install({})
    assert interpreter(worktree) == worktree.root / ".venv/bin/python"


def test_an_environment_that_the_change_brings_is_run_from_neither_checkout(repo, link):
    base = repo.commit()
    repo.install({})
    repo.git("add", "--force", ".venv")
    assert interpreter(link({}), policy_from=base) is None


def test_an_editable_install_of_the_main_checkout_stands_for_the_worktrees_code(repo, link):
    repo.install({"shop.pth": f"{repo.root}/libs/core\n"})
    worktree = link({"libs/core/prices.py": "OLD = 1\n", "libs/core/stock.py": "SIZE = 1\n"})
    uses = "import prices\nimport stock\n\nprint(prices.NEW)\nprint(prices.OLD, stock)\n"
    worktree.write({"libs/core/prices.py": "NEW = 1\n", "libs/core/stock.py": None, "a.py": uses})
    report = worktree.check(base="HEAD")
    assert places(report, "code/unknown-import") == [("a.py", 2)]
    assert places(report, "code/unknown-member") == [("a.py", 5)]


def test_an_editable_install_that_git_does_not_track_stays_where_it_is(repo, link):
    repo.install({"tool.pth": f"{repo.root}/.venv/src/tool\n"})
    repo.write({".venv/src/tool/tool.py": "SIZE = 1\n"})
    worktree = link({})
    worktree.write({"a.py": "import tool\n\nprint(tool.SIZE)\nprint(tool.MADE_UP)\n"})
    assert [finding.line for finding in worktree.check(base="HEAD").blocking] == [4]


def test_a_package_that_only_the_main_checkout_has_installed_is_known(repo, link):
    worktree = link({"package.json": "{}"})
    repo.write({"node_modules/scales/index.js": ""})
    worktree.write({"a.js": 'import "scales";\nimport "shelvix";\n'})
    assert places(worktree.check(base="HEAD"), "code/unknown-import") == [("a.js", 2)]


@needs_node
def test_tools_see_the_main_checkouts_packages_and_the_worktrees_workspace(repo, link):
    settings = 'console.log(require("scales"), require("@shop/lib"));'
    worktree = link({"lib/index.js": 'module.exports = "main";', "web/tool.config.js": settings})
    repo.write({"web/node_modules/scales/index.js": 'module.exports = "scales";'})
    (repo.root / "node_modules/@shop").mkdir(parents=True)
    (repo.root / "node_modules/@shop/lib").symlink_to("../../lib")
    worktree.write({"lib/index.js": 'module.exports = "task";'})
    with Project.find(worktree.root).work_tree().on_disk() as view:
        output = subprocess.check_output(["node", view / "web/tool.config.js"], text=True)
    assert output == "scales task\n"


def test_a_worktree_of_a_bare_repository_has_no_main_checkout(repo, tmp_path):
    repo.commit()
    repo.git("clone", "-q", "--bare", ".", str(tmp_path / "bare.git"))
    Repo(tmp_path / "bare.git").git("worktree", "add", "-q", str(tmp_path / "task"), "main")
    assert Project.find(tmp_path / "task").checkouts.roots == (tmp_path / "task",)
