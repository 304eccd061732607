"""What the stored policy of format version 1 means. A later Zoro may not change any of it."""

from pathlib import Path

import pytest

from tests.support.policies import load
from zoro.engine.rules import rule_wants
from zoro.policy.model import ModelChoice, SandboxSettings, TestSettings

FOLDER = Path(__file__).with_name("version_1")
TEXT, TEAM = ((FOLDER / name).read_text("utf-8") for name in ("policy.yaml", "team.yaml"))
PLUGIN = """\
from zoro import Plugin


class ShortFiles(Plugin):
    rule = "short_files"
    options = {"limit": 1, "strict": False, "skip": []}

    def check(self, code, context):
        return []
"""
PATHS = [
    "app/__init__.py",
    "app/dao/a.py",
    "app/models/a.py",
    "shop/views.py",
    "tests/a.py",
    "a.ts",
    "a.md",
]


@pytest.fixture(scope="module")
def policy():
    return load(TEXT, {"team.yaml": TEAM})


def test_its_files_and_tools(policy):
    paths = ["vendor/a.py", "build/a.py", "build/keep.py", "a.py"]
    assert [path for path in paths if path in policy.exclude] == paths[:2]
    assert policy.python == ".venv/bin/python"
    assert [
        (e.linter, e.config_file, e.severity, e.command, e.paths and e.paths.patterns)
        for e in policy.linters
    ] == [
        *((name, None, None, None, None) for name in ("ruff", "tsc", "go-vet")),
        *((name, None, None, None, None) for name in ("bandit", "ruff-format", "flake8")),
        ("pylint", "tools/pylintrc", "warning", None, None),
        ("mytool", None, None, "mytool --sarif", ("*.go",)),
    ]
    assert [plugin.name for plugin in policy.plugins] == ["zoro:builtin", "tools/checks.py"]
    assert policy.options == {"short_files": {"limit": 300, "strict": True, "skip": ["a", "b"]}}


def test_its_rules(policy):
    assert {
        rule.id: (rule.kind, [path for path in PATHS if rule_wants(rule, path)])
        for rule in policy.rules
    } == {
        "no_internal_hosts": ("pattern", PATHS),
        "no_assert": ("tool", PATHS),
        "use_logger": ("match", ["a.ts"]),
        "must_extend_base": ("base_class", ["app/models/a.py"]),
        "no_direct_connection": ("forbid_call", ["app/dao/a.py", "shop/views.py"]),
        "no_driver": ("forbid_import", ["app/dao/a.py", "shop/views.py"]),
        "lazy_annotations": ("require_import", ["app/dao/a.py", "app/models/a.py"]),
        "use_http_client": ("replacement", PATHS[:5]),
        "test_file_names": ("file_name", ["tests/a.py"]),
        "money": ("ask", PATHS),
    }
    assert {rule.id: rule.severity for rule in policy.rules if rule.severity != "error"} == {
        "no_assert": "warning"
    }
    assert (policy.rules[0].message, policy.rules[0].hint) == (
        "内部主机 must not be named",
        "Read it from the settings",
    )
    assert policy.rules[-1].spec == {"ask": "Money is never a float"}


def test_its_severities(policy):
    rules = ["ruff/F401", "ruff/S602", "code/stub", "code/elided", "no_assert"]
    assert [policy.level(rule, "a.py", "info") for rule in rules] == [
        "error",
        "error",
        "off",
        "warning",
        "info",
    ]
    assert [policy.level(rule, "scripts/a.py", "info") for rule in rules] == [
        "error",
        "warning",
        "off",
        "warning",
        "off",
    ]


def test_its_settings_for_models_and_the_loop(policy):
    context, generate = policy.context, policy.generate
    assert policy.tests == TestSettings("make test", "make quick", 60, mutate=True)
    assert policy.sandbox == SandboxSettings((5432,), ("DATABASE_URL",))
    assert policy.models == {
        "executor": ModelChoice("ollama/writer"),
        "mentor": ModelChoice("openai/judge"),
        "tester": ModelChoice(
            "openai/tester", "http://127.0.0.1:2/v1", "TESTER_KEY", "high", 32000, 90
        ),
    }
    assert (context.skills, context.constraints) == (
        ("docs/conventions.md",),
        ("Use MySQL only", "1.10"),
    )
    assert (context.prompts, policy.block_on) == ("tools/prompts", "reproduced")
    assert (generate.max_rounds, generate.token_budget, generate.time_limit) == (5, 1000, 30)
    assert "data/a.csv" in context.hide and "migrations/1.sql" in generate.protect


def test_its_rules_still_judge_their_examples(repo):
    repo.install({})
    repo.write({"zoro.yaml": TEXT, "team.yaml": TEAM, "tools/checks.py": PLUGIN})
    ran = repo.zoro("rules", "test")
    assert ran.status == 0 and "13 of 13 examples passed" in ran.stdout
