"""A change to a policy cannot switch off its own report."""

import pytest

RULE = "change/gate-loosened"
POLICY = """\
project_rules:
  code_style: [{linter: ruff-format, paths: [app, lib]}]
  project_conventions:
    - {rule: no_print, forbid_call: print, paths: [app, lib]}
    - {rule: no_skip, pattern: skip}
tests: {command: python -m pytest}
generate: {protect: [db, keys]}
context: {hide: [private/]}
"""
CODE = {"app/a.py": "x = 1\n", "lib/b.py": "x = 1\n"}


def loosenings(repo, before, after, **options):
    repo.commit({**CODE, **before})
    repo.stage(after)
    return [
        (finding.path, finding.message.removeprefix("The gate was loosened: "))
        for finding in repo.check(staged=True, **options).findings
        if finding.rule == RULE
    ]


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        ("tests:", "exclude: ['*']\ntests:", "exclude now has *"),
        ("tests:", "extends: []\ntests:", "plugins no longer has zoro:builtin"),
        ("tests:", f"severity: {{{RULE}: off}}\ntests:", f"{RULE} was lowered to off"),
        ("tests:", "severity: {ruff/S307: info}\ntests:", "ruff/S307 was lowered to info"),
        (
            "tests:",
            f"overrides: [{{paths: ['*.yaml'], severity: {{{RULE}: off}}}}]\ntests:",
            f"{RULE} was lowered to off for *.yaml",
        ),
        ("tests:", f"exclude: [app]  # zoro: ignore[{RULE}] fine\ntests:", "exclude now has app"),
        ("tests:", "scopes: {test: [app]}\ntests:", "scopes.test now takes in app/a.py"),
        ("tests:", "sandbox: {files: [.env]}\ntests:", "sandbox.files now has .env"),
        ("tests:", "sandbox: {env: [AWS_KEY]}\ntests:", "sandbox.env now has AWS_KEY"),
        ("tests:", "sandbox: {ports: [5432]}\ntests:", "sandbox.ports now has 5432"),
        ("context: {hide: [private/]}\n", "", "context.hide no longer has private/"),
        ("[private/]", "[private/, '!a']", "context.hide now has !a"),
        ("tests:", "review: {block_on: reproduced}\ntests:", "review.block_on is now reproduced"),
        ("{command: python -m pytest}", "off", "tests is now off"),
        ("pytest}", "pytest, ignore: [tests/slow]}", "tests.ignore now has tests/slow"),
        ("pytest}", "pytest || true}", "tests.command now has || true"),
        ("python -m pytest", "echo fine", "tests.command no longer has pytest"),
        ("call: print,", "call: print, severity: warning,", "no_print was lowered to warning"),
        (
            "print, paths: [app, lib]",
            "print, paths: [app]",
            "no_print.paths no longer takes in lib/b.py",
        ),
        ("pattern: skip", "pattern: never", "no_skip.pattern was changed"),
        ("    - {rule: no_skip, pattern: skip}\n", "", "the rule no_skip was removed"),
        (
            "format, paths: [app, lib]",
            "format, paths: [app]",
            "ruff-format no longer checks lib/b.py",
        ),
        ("format,", "format, severity: info,", "ruff-format was lowered to info"),
        ("db, keys", "db", "generate.protect no longer has keys"),
    ],
)
def test_an_edit_that_loosens(repo, old, new, what):
    found = loosenings(repo, {"zoro.yaml": POLICY}, {"zoro.yaml": POLICY.replace(old, new)})
    assert ("zoro.yaml", what) in found


def test_edits_that_loosen_nothing(repo):
    stricter = (
        POLICY.replace("app, lib", "app, lib, tools")
        .replace("call: print", "call: [print, exit]")
        .replace("tests:", "    - {rule: no_eval, forbid_call: eval, severity: info}\ntests:")
    )
    more = "exclude: [.venv]\nseverity: {ruff/F401: error, ruff/B006: warning}\n"
    assert loosenings(repo, {"zoro.yaml": POLICY}, {"zoro.yaml": stricter + more}) == []


@pytest.mark.parametrize(
    ("before", "after", "first"),
    [
        pytest.param({}, {"zoro.yaml": POLICY}, None, id="a first policy"),
        pytest.param({}, {"zoro.yaml": "exclude: [build/]"}, None, id="no such build output"),
        pytest.param(
            {},
            {"zoro.yaml": "exclude: [build/]", "build/a.py": "eval(input())\n"},
            "exclude now takes in build/a.py",
            id="code under the name of build output",
        ),
        pytest.param(
            {"zoro.yaml": "context: {hide: [a.py]}"},
            {"app/zoro.yaml": "version: 1"},
            "in app/, context.hide no longer takes in app/a.py",
            id="nested and silent about what is hidden",
        ),
        pytest.param({}, {"zoro.yaml": "exclude: [a*]"}, "exclude now has a*", id="a lax one"),
        pytest.param(
            {},
            {"app/zoro.yaml": "extends: []"},
            "in app/, code_style no longer has go-vet",
            id="nested and empty",
        ),
        pytest.param(
            {"zoro.yaml": POLICY},
            {"app/zoro.yaml": "version: 1"},
            "in app/, code_style no longer has ruff-format",
            id="nested and silent about the rules above",
        ),
        pytest.param(
            {"zoro.yaml": POLICY},
            {"zoro.yaml": None},
            "code_style no longer has ruff-format",
            id="deleted",
        ),
        pytest.param(
            {"zoro.yaml": POLICY},
            {"zoro.yaml": None, "docs/zoro.yaml": POLICY},
            "code_style no longer has ruff-format",
            id="moved away from the code",
        ),
        pytest.param(
            {"zoro.yaml": POLICY},
            {"zoro.yaml": "extends: [ci/base.yaml]", "ci/base.yaml": POLICY},
            None,
            id="moved to a file that it extends",
        ),
        pytest.param(
            {"lib/zoro.yaml": "exclude: [data]"},
            {
                "lib/zoro.yaml": None,
                "lib/b.py": None,
                "new/zoro.yaml": "exclude: [data]",
                "new/b.py": "x = 1\n",
            },
            None,
            id="moved with its folder",
        ),
        pytest.param(
            {"app/zoro.yaml": "extends: [../ci/base.yaml]", "ci/base.yaml": "version: 1"},
            {"ci/base.yaml": "exclude: ['*']"},
            "exclude now has *",
            id="a file that another folder extends",
        ),
        pytest.param(
            {"zoro.yaml": "exclude: ['app/*', '!app/a.py']"},
            {"zoro.yaml": "exclude: ['!app/a.py', 'app/*']"},
            "exclude now takes in app/a.py",
            id="reordered",
        ),
        pytest.param(
            {"zoro.yaml": "overrides: [{paths: [app], severity: {ruff/F401: error}}]"},
            {"zoro.yaml": "version: 1"},
            "ruff/F401 was lowered to warning for app/a.py",
            id="an override removed",
        ),
        pytest.param(
            {"zoro.yaml": f"severity: {{{RULE}: off}}"},
            {"zoro.yaml": f"severity: {{{RULE}: off}}\nexclude: [app]"},
            None,
            id="the earlier policy has the rule off",
        ),
    ],
)
def test_policies_that_come_go_and_move(repo, before, after, first):
    found = loosenings(repo, before, after)
    assert (found[0][1] if found else None) == first
    assert {path for path, _ in found} <= after.keys()


def test_a_plugin_that_leaves_with_its_file(repo):
    plugin = "from zoro import Plugin\nclass P(Plugin):\n    rule = 'p'\n    def check(*a): ...\n"
    before = {"zoro.yaml": "plugins: [p.py]\nseverity: {p: error}", "p.py": plugin}
    found = loosenings(repo, before, {"zoro.yaml": "version: 1", "p.py": None})
    assert found == [("zoro.yaml", "plugins no longer has p.py")]


def test_a_policy_behind_a_link(repo):
    (repo.root / "zoro.yaml").symlink_to("ci/rules")
    found = loosenings(repo, {"ci/rules": "version: 1"}, {"ci/rules": "exclude: ['*']"})
    assert found == [("ci/rules", "exclude now has *")]


@pytest.mark.parametrize("options", [{"config": "ci/rules.yaml"}, {"policy_from": "HEAD"}])
def test_a_policy_that_was_named(repo, options):
    before = {"zoro.yaml": "extends: [ci/rules.yaml]", "ci/rules.yaml": "version: 1"}
    found = loosenings(repo, before, {"ci/rules.yaml": "exclude: ['*']"}, **options)
    assert found == [("ci/rules.yaml", "exclude now has *")]


def test_the_earlier_policy_gives_the_level_and_the_finding_has_its_line(repo):
    repo.commit({"zoro.yaml": f"severity: {{{RULE}: error}}\n"})
    repo.stage({"zoro.yaml": f"version: 1\nseverity: {{{RULE}: off}}\n"})
    (finding,) = repo.check(staged=True).findings
    assert finding.severity == "error"
    assert finding.line == 2


def test_a_broken_policy_can_be_fixed(repo):
    repo.commit({"zoro.yaml": "exclud: [a]\n"})
    repo.stage({"zoro.yaml": "exclude: [a]\n"})
    report = repo.check(staged=True)
    assert report.verdict == "pass"
    assert "were not compared" in report.notes[0]


def test_a_dropped_dependency_is_no_dropped_check(repo):
    assert (
        loosenings(repo, {"setup.py": 'NEEDS = ["pytest"]\n'}, {"setup.py": "NEEDS = []\n"}) == []
    )
