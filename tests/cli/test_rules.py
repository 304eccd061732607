import json
import shutil

import pytest

NODE = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")


def test_list_and_show(repo):
    assert "code/stub" in repo.zoro("rules", "list").stdout
    assert "ruff/F821" in [
        doc["id"] for doc in json.loads(repo.zoro("rules", "list", "a.py", "--format=json").stdout)
    ]
    page = repo.zoro("rules", "show", "ruff/S307").stdout
    assert all(
        part in page
        for part in ("(error, built in)", "Bad:", "eval(text)", "Good:", "literal_eval")
    )
    assert repo.zoro("rules", "show", "nothing").status == 2


def test_a_failing_example_is_shown_and_cannot_act_on_the_terminal(repo):
    repo.write(
        {"zoro.yaml": 'project_rules: {security: [{rule: no_x, pattern: x, invalid: "\\e[2Jy"}]}'}
    )
    ran = repo.zoro("rules", "test")
    assert ran.status == 1
    assert "no_x: invalid example 1 was not reported" in ran.stdout and "\\x1b[2Jy" in ran.stdout


@pytest.mark.parametrize("language", ["python", pytest.param("javascript", marks=NODE)])
def test_a_scaffold_passes_its_test_and_the_gate(repo, language):
    assert repo.zoro("rules", "new", "team/no-halt", "--language", language).status == 0
    ran = repo.zoro("rules", "test")
    assert ran.status == 0 and "team/no-halt: 2 examples" in ran.stdout
    report = repo.check()
    assert (report.verdict, report.findings) == ("pass", ())


@pytest.mark.parametrize("rule", ["../out", "two words", "code/stub", "taken"])
def test_new_refuses_and_writes_nothing(repo, rule):
    repo.write({".zoro/plugins/taken.py": "mine = 1\n"})
    before = repo.contents()
    assert repo.zoro("rules", "new", rule).status == 2
    assert repo.contents() == before


def test_a_command_rule_is_listed_and_shown_but_not_tested(repo):
    rule = "{rule: schema, command: make check, paths: ['*.sql'], invalid: x}"
    repo.write({"zoro.yaml": f"project_rules: {{security: [{rule}]}}"})
    assert "A change after which `make check` fails." in repo.zoro("rules", "list", "a.sql").stdout
    assert "Files: *.sql" in repo.zoro("rules", "show", "schema").stdout
    tested = repo.zoro("rules", "test")
    assert tested.status == 0
    assert "not tested  schema: it needs the whole project" in tested.stdout


@pytest.mark.parametrize(
    ("rule", "severity"),
    [("tests/failed", "error"), ("tests/flaky", "info"), ("review/logic", "error")],
)
def test_what_the_tests_and_the_mentor_report_has_a_page(repo, rule, severity):
    repo.write({"zoro.yaml": "severity: {tests/flaky: info}"})
    assert repo.zoro("rules", "show", rule).stdout.startswith(f"{rule} ({severity}, built in)")
