import textwrap

import pytest
import yaml

from tests.support.repo import rules
from zoro.api.rules import explain_rule, list_rules, try_examples
from zoro.core.errors import UsageError
from zoro.engine.rulebook.doc import BUILT_IN
from zoro.engine.rulebook.ruff_docs import ALWAYS_ON
from zoro.policy.project import ConfiguredProject


def project(repo, cwd="."):
    return ConfiguredProject.find(repo.root / cwd)


def policy(*written, **keys):
    return yaml.safe_dump({"project_rules": {"security": list(written)}, **keys})


def verdicts(report):
    return [(result.rule, result.verdict) for result in report.results]


def test_every_built_in_plugin_passes_its_examples(repo):
    report = try_examples(project(repo), built_in=True)
    assert [
        (result.rule, result.name, result.reason)
        for result in report.results
        if result.verdict != "pass"
    ] == []
    assert report.results and not report.untested and not report.unloaded


def test_every_built_in_rule_says_why_and_has_both_examples(repo):
    built_in = [doc for doc in list_rules(project(repo)) if doc.origin == BUILT_IN]
    assert (
        built_in
        and [doc.id for doc in built_in if not (doc.details and doc.valid and doc.invalid)] == []
    )


def test_the_examples_of_ruffs_rules(repo):
    repo.write({f"bad{n}.py": doc.invalid[0].code for n, doc in enumerate(ALWAYS_ON)})
    repo.write({f"good{n}.py": doc.valid[0].code for n, doc in enumerate(ALWAYS_ON)})
    report = repo.check()
    assert rules(report) == [doc.id for doc in ALWAYS_ON]
    assert all(finding.path.startswith("bad") for finding in report.findings)


def test_examples_pass_in_a_scope_in_a_subproject_and_when_off(repo):
    base = {"code": "from b import B\nclass A(B): pass", "files": {"b.py": "class B(Base): pass"}}
    text = policy(
        {
            "rule": "a",
            "scope": "model",
            "base_class": "Base",
            "valid": base,
            "invalid": "class A: pass",
        },
        {
            "rule": "b",
            "paths": "web/**/*.tsx",
            "match": "<Old />",
            "language": "typescript",
            "invalid": "f(<Old />)",
        },
        {
            "rule": "c",
            "tool": "ruff",
            "test_id": "T201",
            "valid": "a = 1",
            "invalid": "print(1)",
            "severity": "off",
        },
        {"rule": "d", "paths": "app/", "pattern": "x", "valid": {"code": "x", "path": "lib/a.py"}},
        {"rule": "e", "ask": "Be kind", "invalid": "rude()"},
        {"rule": "f", "pattern": "x"},
        exclude=["*"],
    )
    repo.write({"api/zoro.yaml": text})
    before = repo.contents()
    report = try_examples(project(repo, "api"))
    assert verdicts(report) == [(rule, "pass") for rule in "aabccd"]
    assert (report.exit_status, set(report.untested), repo.contents()) == (0, {"e", "f"}, before)


def test_each_way_to_fail_is_explained(repo):
    invalid = ["g()", {"code": "f()", "fixed": "h()"}, {"code": "f()", "path": "../../a.txt"}]
    repo.write(
        {
            "zoro.yaml": policy(
                {"rule": "r", "replacement": "f -> len", "valid": "f()", "invalid": invalid}
            )
        }
    )
    report = try_examples(project(repo))
    assert report.exit_status == 1
    assert [result.reason for result in report.results] == [
        "was reported on line 1: Use `len` in place of `f`",
        "was not reported",
        "was fixed to 'len()', not to 'h()'",
        "was not reported: the rule does not apply to a.txt",
    ]


def test_a_plugin_that_hangs_or_raises_leaves_the_others_to_run(repo):
    plugin = """
        from zoro import Plugin

        class Flawed(Plugin):
            rule = "flawed"
            timeout = 0.2
            valid = ["while True: pass", "1 / 0", "print(1)"]

            def check(self, code, context):
                exec(code)
    """
    repo.write({"zoro.yaml": "plugins: p.py", "p.py": textwrap.dedent(plugin)})
    report = try_examples(project(repo))
    assert [verdict for _, verdict in verdicts(report)] == ["incomplete", "incomplete", "pass"]
    assert report.exit_status == 3 and "ZeroDivisionError" in report.results[1].reason


def test_a_plugin_that_does_not_load_is_no_pass(repo):
    repo.write({"zoro.yaml": "plugins: p.py", "p.py": "import nowhere_to_be_found"})
    assert try_examples(project(repo)).exit_status == 3


def test_the_rules_that_apply_to_a_path(repo):
    overrides = [{"paths": "app/**", "severity": {"ruff/S602": "info", "ruff/S102": "off"}}]
    own = {"rule": "own", "scope": "model", "forbid_call": ["a", "b"]}
    repo.write(
        {
            "zoro.yaml": policy(
                own, severity={"code/stub": "off"}, overrides=overrides, exclude="vendor/"
            )
        }
    )

    def listed(path=None):
        return {doc.id: doc.severity for doc in list_rules(project(repo), path)}

    assert {"own", "ruff/S102"} <= set(listed()) and "code/stub" not in listed()
    assert listed("app/models.py").items() >= {"own": "error", "ruff/S602": "info"}.items()
    assert not {"own", "ruff/S102"} & set(listed("app/a.py"))
    assert "security/secret" in listed("notes.txt") and "ruff/F821" not in listed("notes.txt")
    assert listed("vendor/a.py") == {}
    assert explain_rule(project(repo), "own").summary == "A call of `a` or `b`."
    assert explain_rule(project(repo), "code/stub").severity == "off"


def test_explaining_a_linters_code_and_an_unknown_rule(repo):
    assert "unused-import" in explain_rule(project(repo), "ruff/F401").summary
    with pytest.raises(UsageError, match="Did you mean `code/stub`"):
        explain_rule(project(repo), "code/stubs")
    with pytest.raises(UsageError, match="Unknown rule"):
        explain_rule(project(repo), "ruff/--all")
