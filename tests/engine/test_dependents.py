import pytest

from tests.support.repo import places
from zoro.engine.dependents import dependents
from zoro.workspace.project import Project

LIBRARY = """\
import os

LIMIT = 3


def send(to, retry=0):
    return os.fspath(to), retry


class Base:
    def __init__(self, name):
        self.name = name
"""
PROJECT = {
    "lib.py": LIBRARY,
    "calls.py": "from lib import send\n\nsend('a', retry=1)\n",
    "limit.py": "import lib\n\nprint(lib.LIMIT)\n",
    "borrows.py": "from lib import os\n\nprint(os)\n",
    "child.py": "from lib import Base\n\n\nclass Child(Base):\n    size = 1\n",
    "grandchild.py": "from child import Child\n\nChild(name='a')\n",
    "stranger.py": "import os\n\nprint(os)\n",
    "requirements.txt": "PyYAML==6.0\n",
    "web/util.js": "export default 1;\n",
    "web/main.js": "import util from './util.js';\n",
}
ALL_PYTHON = {path for path in PROJECT if path.endswith(".py")}


@pytest.mark.parametrize(
    ("edit", "users"),
    [
        ({"lib.py": LIBRARY.replace("to), retry", "to), 0").replace("3", "4")}, set()),
        ({"lib.py": LIBRARY.replace("retry=0", "tries=0")}, {"calls.py"}),
        ({"lib.py": LIBRARY.replace("LIMIT", "MOST")}, {"limit.py"}),
        ({"lib.py": LIBRARY.replace("import os\n", "")}, {"borrows.py"}),
        ({"lib.py": LIBRARY.replace("self, name", "self, title")}, {"child.py", "grandchild.py"}),
        ({"lib.py": None}, ALL_PYTHON - {"lib.py", "stranger.py"}),
        ({"requirements.txt": "PyYAML==6.1\n"}, set()),
        ({"requirements.txt": ""}, ALL_PYTHON),
        ({"web/util.js": None}, {"web/main.js"}),
    ],
)
def test_who_is_affected(repo, edit, users):
    repo.commit(PROJECT)
    repo.stage(edit)
    change = Project.find(repo.root).staged()
    assert dependents(change, change.paths) - set(edit) == users


def test_a_user_is_read_from_the_index_and_keeps_its_old_findings_old(repo):
    repo.commit({**PROJECT, "calls.py": PROJECT["calls.py"] + "send('b', wrong=1)\n"})
    repo.stage({"lib.py": LIBRARY.replace("retry", "tries")})
    repo.write({"calls.py": ""})
    assert places(repo.check(staged=True), "code/unknown-argument") == [("calls.py", 3)]


def test_a_module_that_was_never_staged_is_missing_from_the_commit(repo):
    repo.stage({"app.py": "import helpers\n\nhelpers.run()\n"})
    repo.write({"helpers.py": "def run():\n    return 1\n"})
    assert places(repo.check(staged=True), "code/unknown-import") == [("app.py", 1)]


def test_a_first_constructor_alters_its_class(repo):
    repo.commit(PROJECT)
    repo.stage(
        {
            "child.py": PROJECT["child.py"]
            + "\n    def __init__(self):\n        super().__init__('')\n"
        }
    )
    assert places(repo.check(staged=True), "code/unknown-argument") == [("grandchild.py", 3)]


def test_a_users_old_finding_stays_old_when_two_linters_know_it(repo):
    policy = "project_rules:\n  code_style: pylint\n"
    repo.commit(
        {
            "zoro.yaml": policy,
            "lib.py": LIBRARY,
            "limit.py": "import lib\n\nprint(lib.LIMIT, missing)\n",
        }
    )
    repo.stage({"lib.py": "import sys\n" + LIBRARY.replace("LIMIT = 3", "LIMIT = os.sep")})
    assert [
        finding.rule for finding in repo.check(staged=True).findings if finding.path == "limit.py"
    ] == []


def test_a_tracked_user_counts_though_a_pattern_ignores_it(repo):
    repo.commit(PROJECT)
    repo.commit({".gitignore": "limit.py\n"})
    repo.stage({"lib.py": LIBRARY.replace("LIMIT", "MOST")})
    assert places(repo.check(staged=True), "code/unknown-member") == [("limit.py", 3)]


def test_each_dropped_import_is_followed_through_its_own_module(repo):
    users = {
        "a.py": "from one import os\n",
        "b.py": "import two\n\ntwo.re\n",
        "c.py": "from one import re\n",
    }
    repo.commit({"one.py": "import os\nimport re\n", "two.py": "import re\n", **users})
    repo.stage({"one.py": "import re\n", "two.py": ""})
    change = Project.find(repo.root).staged()
    assert dependents(change, change.paths) == {"a.py", "b.py"}
