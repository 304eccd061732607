from tests.support.repo import places

POLICY = """
    extends: []
    project_rules:
      project_conventions:
        - {rule: base, scope: model, base_class: Base}
        - {rule: future, scope: model, require_import: __future__.annotations}
        - {rule: names, paths: tests/, file_name: test_*.py}
        - {rule: client, replacement: requests.get -> fetch, import: from web import fetch}
        - {rule: clock, replacement: time.time -> now, import: from clock import now}
        - {rule: logger, match: console.log($$$A), language: typescript, fix: log.info($$$A)}
"""


def test_a_base_that_loses_its_own_base_is_new_in_the_file_of_its_heir(repo):
    heir = "from shared import Stamped\n\n\nclass User(Stamped):\n    pass\n"
    repo.commit(
        {"zoro.yaml": POLICY, "shared.py": "class Stamped(Base):\n    pass\n", "models.py": heir}
    )
    assert places(repo.check(), "base") == []
    repo.stage({"shared.py": "class Stamped:\n    pass\n"})
    assert places(repo.check(staged=True), "base") == [("models.py", 4)]


def test_a_finding_about_a_whole_file_stays_old_when_the_file_is_edited(repo):
    repo.commit({"zoro.yaml": POLICY, "models.py": "a = 1\n", "tests/old.py": "a = 1\n"})
    repo.stage({"models.py": "b = 2\n", "tests/old.py": "b = 2\n", "tests/new.py": ""})
    assert [(finding.rule, finding.path) for finding in repo.check(staged=True).findings] == [
        ("names", "tests/new.py")
    ]


def test_fixes_of_several_rules_come_to_rest_together(repo):
    code = "import requests, time\r\nrequests.get(time.time())  # 保留"
    repo.write({"zoro.yaml": POLICY, "a.py": code.encode(), "a.ts": "console.log(console.log(1));"})
    assert repo.check(fix=True).findings == ()
    first, *added, last = repo.contents()["a.py"].decode().split("\r\n")
    assert (first, last) == ("import requests, time", "fetch(now())  # 保留")
    assert sorted(added) == ["from clock import now", "from web import fetch"]
    assert repo.read("a.ts") == "log.info(log.info(1));"
