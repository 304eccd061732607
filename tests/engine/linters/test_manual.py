"""The policies in docs/linters.md do what the page says."""

from tests.support.linters import unchecked
from tests.support.manual import examples
from tests.support.repo import places

LISTED, RELAXED = examples("linters.md", "yaml")


def test_the_listed_linters_judge_their_files(repo):
    code = "import pickle\n\nvalue: int = ''\npickle.loads(b'')\n"
    settings = "[MAIN]\ndisable=all\nenable=C0114\n"
    files = {"a.py": code, "main.go": "package main\n", "web/a.js": "f();\n", "b.js": "f();\n"}
    repo.write({"zoro.yaml": LISTED, "tools/pylintrc": settings, **files})
    report = repo.check()
    levels = {finding.rule: finding.severity for finding in report.findings}
    assert (
        levels.items()
        >= {"mypy/assignment": "error", "pylint/C0114": "warning", "no_pickle": "error"}.items()
    )
    assert sorted(unchecked(report)) == [("main.go", "missing"), ("web/a.js", "missing")]


def test_a_code_that_is_always_on_is_relaxed_for_a_folder(repo):
    code = (
        'def find(db, name):\n    return db.execute(f"SELECT id FROM users WHERE name = {name}")\n'
    )
    repo.write({"zoro.yaml": RELAXED, "app/a.py": code, "tests/a.py": code})
    assert places(repo.check(), "ruff/S608") == [("app/a.py", 2)]
