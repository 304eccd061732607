import re
import sys

import pytest

from zoro.cli import doctor
from zoro.cli.completion import whole_parser

PLUGIN = """
from zoro import Plugin

class Pooled(Plugin):
    rule = "dao_uses_pool"

    def check(self, code, context):
        return []
"""


def row(ran, name):
    return re.search(rf"(?m)^  (\w+) +{re.escape(name)}  +(.*)", ran.stdout).groups()


def test_a_bare_project_lacks_nothing_and_learns_what_it_could_add(repo):
    repo.write({"app.py": ""})
    ran = repo.zoro("doctor")
    assert ran.status == 0
    assert [row(ran, name)[0] for name in ("ruff", "policy", "python", "command", "mentor")] == [
        "ok",
        *["absent"] * 4,
    ]
    assert "zoro init" in row(ran, "policy")[1]
    assert "\nSandbox\n  " in ran.stdout


def test_it_shows_what_would_be_used_and_no_key(repo, chat):
    repo.install({})
    policy = "plugins: [checks.py]\nmodels: {mentor: openai/small}\n"
    repo.write(
        {
            "zoro.yaml": policy,
            "checks.py": PLUGIN,
            "tests/test_a.py": "def test_a():\n    assert 1\n",
        }
    )
    ran = repo.zoro("doctor", cwd="tests")
    assert (ran.status, row(ran, "mentor"), row(ran, "dao_uses_pool")) == (
        0,
        ("ok", "openai/small"),
        ("ok", "checks.py"),
    )
    assert row(ran, "policy")[1].startswith("../zoro.yaml")
    assert ".venv/bin/python" in row(ran, "python")[1]
    assert "pytest" in row(ran, "command")[1]
    assert "test-key" not in ran.stdout


def test_what_the_policy_asks_for_is_missing_with_the_remedy(repo):
    policy = """
        plugins: [broken.py]
        models: {mentor: {model: openai/small, api_key_env: ABSENT_KEY}}
        project_rules:
          code_style: [{linter: mine, command: no-such-linter --sarif, paths: ["*.go"]}]
    """
    repo.write({"zoro.yaml": policy, "broken.py": "raise RuntimeError('on import')\n"})
    ran = repo.zoro("doctor")
    assert ran.status == 3
    for name, word in {
        "mine": "no-such-linter",
        "broken.py": "on import",
        "mentor": "ABSENT_KEY",
    }.items():
        assert (row(ran, name)[0], word in row(ran, name)[1]) == ("missing", True)


def test_an_invalid_policy_is_named(repo):
    repo.write({"zoro.yaml": "exclud: []\n"})
    ran = repo.zoro("doctor")
    assert (ran.status, "zoro.yaml:1" in ran.stderr) == (2, True)


def test_a_guide_that_is_not_there_is_missing(repo):
    repo.write({"zoro.yaml": "context: {skills: [gone.md]}\n"})
    ran = repo.zoro("doctor")
    assert (ran.status, "names gone.md" in ran.stdout) == (3, True)


def test_it_shows_the_extras_and_asks_no_script_project_for_a_python(repo, monkeypatch, capsys):
    repo.write({"app.ts": ""})
    monkeypatch.chdir(repo.root)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert doctor.run(whole_parser().parse_args(["doctor"])) == 0
    shown = capsys.readouterr().out
    assert re.search(r"ok +lsp ", shown) and re.search(
        r"absent +web .*pipx install --force '\.\[web\]'", shown
    )
    assert "interpreter" not in shown


@pytest.mark.parametrize(
    ("tests", "state", "detail"),
    [("on", "ok", "make check (on a change to *.sql)"), ("off", "absent", "It is off: make check")],
)
def test_it_shows_command_rules_and_whether_tests_are_off(repo, tests, state, detail):
    rule = "{rule: schema, command: make check, paths: ['*.sql']}"
    repo.write({"zoro.yaml": f"tests: {tests}\nproject_rules: {{security: [{rule}]}}\n"})
    ran = repo.zoro("doctor")
    assert row(ran, "rule schema") == (state, detail)
    assert ("`tests: off`" in row(ran, "command")[1]) == (tests == "off")


SUITE = f"tests: {{command: {sys.executable} -m pytest}}\n"
PASSES = "def test_passes():\n    assert 'a'.upper() == 'A'\n"


def test_it_names_the_key_that_lets_the_tests_run(repo):
    reads_settings = "def test_settings():\n    assert open('.env').read()\n"
    repo.write({"zoro.yaml": SUITE, ".gitignore": ".env\n", ".env": "DEBUG=1\n"})
    repo.write({"test_a.py": PASSES, "test_b.py": reads_settings})
    before = repo.zoro("doctor", "--tests")
    assert before.status == 3
    assert "`sandbox.files`" in row(before, "cause")[1]
    repo.write({"zoro.yaml": SUITE + "sandbox: {files: .env}\n"})
    after = repo.zoro("doctor", "--tests")
    assert after.status == 0
    assert row(after, "results") == ("ok", "2 passed")


def test_it_shows_the_first_tests_that_fail_by_themselves(repo):
    fails = "".join(f"def test_{n}():\n    assert len('a') == 2\n" for n in range(12))
    repo.write({"zoro.yaml": SUITE, "test_a.py": PASSES + fails})
    ran = repo.zoro("doctor", "--tests")
    assert ran.status == 1
    assert row(ran, "test") == ("failed", "test_a.py::test_0 fails")
    assert "assert 1 == 2" in ran.stdout
    assert "and 2 more" in ran.stdout
    assert row(ran, "results") == ("failed", "1 passed, 12 failed")


def test_it_says_when_there_is_no_test_to_run(repo):
    ran = repo.zoro("doctor", "--tests")
    assert ran.status == 0
    assert row(ran, "note")[0] == "absent"


@pytest.mark.parametrize(
    ("files", "manager"),
    [
        ({"yarn.lock": ""}, "yarn"),
        ({"package.json": '{"packageManager": "pnpm@9.1.0"}', "package-lock.json": ""}, "pnpm"),
        ({}, "npm"),
    ],
)
def test_it_names_the_package_manager(repo, files, manager):
    repo.write({"package.json": "{}", "a.js": "", **files})
    assert f"Run `{manager} install`" in row(repo.zoro("doctor"), "packages")[1]


def test_a_node_project_is_shown_its_own_tools_and_no_others(repo):
    manifest = '{"devDependencies": {"typescript": "5"}}'
    repo.write({"package.json": manifest, "a.ts": "", "tsconfig.json": "{}", "biome.json": "{}"})
    ran = repo.zoro("doctor")
    assert ran.status == 0
    assert row(ran, "tsconfig") == ("ok", "tsconfig.json")
    assert "not installed" in row(ran, "tsc")[1]
    assert "code_style" in row(ran, "biome")[1]
    assert "zoro init --hook" in row(ran, "commit hook")[1]
    assert not re.search(r"(?m)^  \w+ +(?:ruff|ty|go-vet|python) ", ran.stdout)
