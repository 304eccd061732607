from pathlib import Path

import pytest

from tests.support.repo import places, rules
from tests.support.samples import BAD, GOOD, plugin, token
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.home import cache_folder
from zoro.workspace.project import Project

QUERY = "def find(db, name):\n    return db.execute(f'SELECT * FROM t WHERE n = {name}')\n"


def security(rule):
    return f"project_rules:\n  security:\n    - {{rule: own, {rule}}}\n"


@pytest.mark.parametrize(
    ("line", "silenced"),
    [
        ("print(x)  # zoro: ignore[ruff/F821] injected", True),
        ("print(x)  # noqa: E501  # zoro: ignore[code/stub, ruff/F821] 宿主注入", True),
        ("print(x)  # zoro: ignore[ruff/F821]", False),
        ("print(x)  # zoro: ignore[ruff/F821] -- # noqa: E501", False),
        ("print(x)  # zoro: ignore[ruff/F401] another rule", False),
        ("print(x, '# zoro: ignore[ruff/F821] in a string')", False),
    ],
)
def test_an_ignore_comment(repo, line, silenced):
    repo.write({"a.py": f"{line}\nprint(y)\n"})
    assert places(repo.check(), "ruff/F821") == [("a.py", 1), ("a.py", 2)][silenced:]


def test_ignore_comments_in_other_languages(repo):
    comments = {
        "a.ts": "// {}",
        "a.js": "/* {} */",
        "A.java": "// {}",
        "a.yaml": "# {}",
        "a.html": "<!-- {} -->",
    }
    repo.write({"zoro.yaml": security("pattern: banned")})
    for reason, found in [("", 5), ("agreed", 0)]:
        repo.write(
            {
                name: "banned; " + form.format(f"zoro: ignore[own] {reason}")
                for name, form in comments.items()
            }
        )
        assert len(places(repo.check(), "own")) == found


def test_an_agent_cannot_ignore_the_rule_against_ignoring(repo):
    repo.commit()
    repo.write({"a.py": "print(x)  # zoro: ignore[ruff/F821, change/suppression-added] trust me\n"})
    project = Project.find(repo.root)
    report = Gate(ConfiguredProject.of(project, GateOptions(agent=True))).check(
        project.since("HEAD")
    )
    assert [finding.rule for finding in report.blocking] == ["change/suppression-added"]


@pytest.mark.parametrize(
    ("comment", "rules", "severity"),
    [
        ("noqa: E501", "{}", "error"),
        ("pragma: no cover", "{}", "warning"),
        ("nosec", "{}", "warning"),
        ("fmt: skip", "{code_style: ruff-format}", "error"),
        ("type: ignore", "{security: [{rule: types, command: mypy .}]}", "error"),
    ],
)
def test_an_agent_may_silence_only_what_the_policy_does_not_run(repo, comment, rules, severity):
    repo.commit({"zoro.yaml": f"project_rules: {rules}"})
    repo.write({"a.py": f"X = 1  # {comment}\n"})
    project = Project.find(repo.root)
    gate = Gate(ConfiguredProject.of(project, GateOptions(agent=True)))
    (finding,) = gate.check(project.since("HEAD")).findings
    assert finding.severity == severity


@pytest.mark.parametrize(
    ("policy", "code", "kept"),
    [
        (security("tool: bandit, test_id: B608"), QUERY, "own"),
        (security("tool: bandit, test_id: B608, severity: warning"), QUERY, "own"),
        (security("forbid_call: eval"), "eval(input())\n", "own"),
        (security("pattern: 'TOKEN = .+'"), f"TOKEN = '{token()}'\n", "own"),
        ("project_rules: {code_style: {linter: bandit}}\n", QUERY, "ruff/S608"),
        ("project_rules: {code_style: {linter: flake8}}\n", BAD, "ruff/F821"),
    ],
    ids=["tool", "milder", "call", "secret", "bandit", "flake8"],
)
def test_one_defect_is_one_finding(repo, policy, code, kept):
    repo.write({"zoro.yaml": policy, "a.py": code})
    assert [(finding.rule, finding.severity) for finding in repo.check().findings] == [
        (kept, "error")
    ]


def test_two_defects_on_a_line_stay_two(repo):
    repo.write({"zoro.yaml": security("forbid_call: print"), "a.py": "print(eval(one), two)\n"})
    assert rules(repo.check()) == ["own", "ruff/S307", "ruff/F821", "ruff/F821"]


def test_overrides_beat_the_table_which_beats_the_rule(repo):
    table = "severity: {own: info}\noverrides: [{paths: [b.py], severity: {own: off}}]\n"
    repo.write(
        {
            "zoro.yaml": security("forbid_call: print") + table,
            "a.py": "print()\n",
            "b.py": "print()\n",
        }
    )
    assert [(f.path, f.severity, f.blocking) for f in repo.check().findings] == [
        ("a.py", "info", False)
    ]
    assert repo.check(fail_on="info").verdict == "fail"


def test_a_secret_that_a_check_quotes_reaches_neither_report_nor_cache(repo):
    secret = token()[4:]
    repo.write(
        {
            **plugin("yield Problem(line=1, message=code.split(chr(39))[1])"),
            "a.py": f"api_key = '{secret}'\n",
        }
    )
    report = repo.check()
    assert {"own", "security/secret"} == set(rules(report))
    stored = b"".join(
        file.read_bytes() for file in Path(cache_folder()).rglob("*") if file.is_file()
    )
    assert secret not in repr(report)
    assert secret.encode() not in stored


def test_a_file_over_the_limit_is_unchecked_unless_excluded(repo):
    repo.write({"big.js": "1;\n" * 1_700_000, "big.csv": "1,\n" * 1_700_000, "a.py": GOOD})
    assert {(item.path, item.cause) for item in repo.check().unchecked} == {("big.js", "too-large")}
    repo.write({"zoro.yaml": "exclude: [big.js]\n"})
    assert repo.check().verdict == "pass"


def test_a_second_linter_does_not_overrule_the_table(repo):
    policy = (
        "project_rules: {code_style: {linter: bandit, severity: error}}\n"
        "severity: {ruff/S307: warning}\n"
    )
    repo.write({"zoro.yaml": policy, "a.py": "eval(input())\n"})
    assert [(finding.rule, finding.severity) for finding in repo.check().findings] == [
        ("ruff/S307", "warning")
    ]


def test_a_star_takes_in_the_folders_that_it_matches(repo):
    files = dict.fromkeys(["vendor/a.py", "vendor/deep/a.py", "vendor/ours/a.py"], "print(x)\n")
    repo.write({"zoro.yaml": "exclude: ['vendor/*', '!vendor/ours']\n", **files})
    assert [finding.path for finding in repo.check().findings] == ["vendor/ours/a.py"]


def test_a_policy_under_the_other_suffix_is_pointed_out(repo):
    repo.write({"zoro.yml": "", ".github/workflows/zoro.yml": ""})
    (note,) = repo.check().notes
    assert note.startswith("zoro.yml is not read") and "rename it to zoro.yaml" in note


def test_a_word_that_the_line_shows_anyway_stays_in_the_message(repo):
    repo.write({"a.py": "def login(): ...\n\n\nlogin(password='password')\n"})
    (finding,) = (
        finding for finding in repo.check().findings if finding.rule == "code/unknown-argument"
    )
    assert "password" in finding.message
