import pickle
from dataclasses import replace

import pytest

from tests.support.policies import ROOT, load
from zoro.policy.layers import PACKS
from zoro.policy.load import load_policy
from zoro.policy.model import ModelChoice

FULL = """\
exclude: vendor/  # 第三方
scopes: {dao: app/dao/**}
project_rules:
  code_style: {linter: pylint, config_file: .pylintrc, severity: Warning}
  security:
    - rule: no_print
      scope: dao
      forbid_call: print
      valid: |
        log(1)
severity: {ruff/F401: ERROR, code/stub: off}
"""

DEFAULT_LINTERS = ["ruff", "tsc", "go-vet"]


def linters(policy):
    return [entry.linter for entry in policy.linters]


def test_the_defaults():
    policy = load_policy(None, ROOT, "", lambda file: file.read_bytes())
    assert linters(policy) == DEFAULT_LINTERS
    assert [plugin.name for plugin in policy.plugins] == ["zoro:builtin"]
    assert policy.severity == {
        f"ruff/{code}": "error" for code in ("F821", "S102", "S307", "S602", "S608")
    }
    assert policy.files == (PACKS["zoro:default"],)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# nothing\n",
        "---\n",
        "{}",
        "exclude:\nextends:\nseverity:\nmodels:\n  mentor:\nproject_rules:\n  security:\n    -\n",
    ],
)
def test_what_is_empty_changes_nothing(text):
    assert replace(load(text), digest="") == replace(load(""), digest="")


def test_lenient_spellings():
    policy = load(FULL)
    assert "vendor/a.py" in policy.exclude
    assert (policy.severity["ruff/F401"], policy.severity["code/stub"]) == ("error", "off")
    assert (policy.linters[-1].config_file, policy.linters[-1].severity) == (".pylintrc", "warning")
    assert load("severity: {code/stub: false}").severity["code/stub"] == "off"
    (rule,) = policy.rules
    assert (rule.kind, rule.spec, rule.origin) == (
        "forbid_call",
        {"forbid_call": ["print"]},
        "zoro.yaml:6",
    )
    assert rule.applies_to("app/dao/a.py") and not rule.applies_to("app/a.py")


@pytest.mark.parametrize(
    "data",
    [FULL.encode("utf-8-sig"), FULL.replace("\n", "\r\n").encode(), FULL.encode("utf-16")],
    ids=range(3),
)
def test_files_as_people_save_them(data):
    assert load(data) == load(FULL)


def test_text_stays_as_written_and_options_get_types():
    policy = load(
        "tests: {command: true}\ncontext: {constraints: [1.10, no]}\n"
        "options: {r: {a: 5, b: off, c: [x, ~]}}"
    )
    assert (policy.tests.command, policy.context.constraints) == ("true", ("1.10", "no"))
    assert policy.options == {"r": {"a": 5, "b": False, "c": ["x", None]}}


def test_anchors_and_merge_keys():
    text = (
        "project_rules:\n  security:\n"
        "    - &a {rule: a, pattern: x, severity: info}\n    - {<<: *a, rule: b}\n"
    )
    assert [(rule.id, rule.severity) for rule in load(text).rules] == [("a", "info"), ("b", "info")]


def test_maps_merge_lists_add_up_and_a_rule_replaces_its_namesake():
    shared = """
        exclude: [a/]
        scopes: {model: [one/**]}
        severity: {code/stub: info, code/elided: info}
        tests: {command: make test, timeout: 5}
        project_rules:
          security: [{rule: kept, pattern: x}, {rule: replaced, pattern: y, severity: info}]
    """
    own = """
        extends: team/shared.yaml
        exclude: [b/]
        scopes: {model: [two/**]}
        severity: {code/stub: off}
        tests: {timeout: 9}
        project_rules:
          project_conventions: [{rule: replaced, forbid_call: z}]
    """
    policy = load(own, {"team/shared.yaml": shared})
    assert policy.exclude.patterns[-2:] == ("a/", "b/")
    assert policy.scopes["model"].patterns == ("one/**", "two/**")
    assert (policy.severity["code/stub"], policy.severity["code/elided"]) == ("off", "info")
    assert (policy.tests.command, policy.tests.timeout) == ("make test", 9)
    assert [(r.id, r.kind, r.severity) for r in policy.rules] == [
        ("kept", "pattern", "error"),
        ("replaced", "forbid_call", "error"),
    ]
    assert linters(policy) == DEFAULT_LINTERS


def test_a_file_that_is_reached_twice_applies_once():
    policy = load("extends: [a.yaml, zoro:strict]", {"a.yaml": "severity: {ruff/F821: info}"})
    assert policy.severity["ruff/F821"] == "info"
    assert linters(policy) == [*DEFAULT_LINTERS, "bandit", "pylint", "ruff-format"]
    assert len(policy.plugins) == 1


def test_no_defaults_when_nothing_is_extended():
    policy = load("extends: []")
    assert (policy.linters, policy.plugins) == ((), ())


def test_a_later_entry_replaces_one_for_the_same_linter():
    policy = load(
        "extends: zoro:strict\n"
        "project_rules: {code_style: [ruff, {linter: pylint, config_file: rc}]}"
    )
    assert sorted(linters(policy)) == sorted([*DEFAULT_LINTERS, "bandit", "pylint", "ruff-format"])
    assert policy.linters[-1].config_file == "rc"
    assert linters(load("project_rules: {code_style: {linter: ruff, paths: src/}}")) == [
        *DEFAULT_LINTERS,
        "ruff",
    ]


def test_patterns_run_from_the_governed_folder_and_files_from_the_one_that_names_them():
    shared = "exclude: [./gen/]\ncontext: {skills: style.md}\nplugins: checks.py"
    policy = load(
        "extends: ../ci/shared.yaml\npython: .venv/bin/python",
        {"ci/shared.yaml": shared},
        base="api/",
    )
    assert "api/gen/a.py" in policy.exclude and "gen/a.py" not in policy.exclude
    assert (policy.python, policy.context.skills) == ("api/.venv/bin/python", ("ci/style.md",))
    assert policy.context.prompts == "api/.zoro/prompts"
    assert policy.plugins[-1].folder == ROOT / "ci"


def test_a_model_is_replaced_whole_so_that_no_key_goes_to_another_address():
    shared = (
        "models: {mentor: {model: openai/a, base_url: u, api_key_env: K}, "
        "tester: {model: openai/t, window: 9}}"
    )
    policy = load("extends: a.yaml\nmodels: {mentor: ollama/b}", {"a.yaml": shared})
    assert policy.models == {
        "mentor": ModelChoice("ollama/b"),
        "tester": ModelChoice("openai/t", window=9),
    }


@pytest.mark.parametrize(
    ("scope", "path"),
    [("model", "app/models/user.py"), ("api_route", "shop/views.py"), ("test", "src/a.test.ts")],
)
def test_built_in_scopes_hold_until_they_are_defined(scope, path):
    assert path in load("").scopes[scope]
    assert path not in load(f"scopes: {{{scope}: other/}}").scopes[scope]


def test_a_cached_policy_needs_no_heavy_library():
    data = pickle.dumps(load(FULL))
    assert b"pydantic" not in data and b"yaml." not in data


def test_the_digest_follows_extended_files():
    assert (
        load("extends: a.yaml", {"a.yaml": ""}).digest
        != load("extends: a.yaml", {"a.yaml": "exclude: x"}).digest
    )


def test_a_name_in_full_width_letters_is_read_as_python_reads_it():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "os.system")
    (rule,) = load(f"project_rules:\n  security:\n    - {{rule: own, forbid_call: {wide}}}\n").rules
    assert rule.spec["forbid_call"] == ["os.system"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("|\n        a+\n", "a+"),
        (r"'a[^\n]'", r"a[^\n]"),
        (r"'a\\n'", r"a\\n"),
        (r'"\ud83d\ude00"', "😀"),
    ],
)
def test_a_pattern_as_yaml_and_json_write_it(written, read):
    (rule,) = load(
        f"project_rules:\n  security:\n    - rule: own\n      pattern: {written}".encode()
    ).rules
    assert rule.spec["pattern"] == read


def test_a_scope_may_take_files_out_of_one_that_it_extends():
    policy = load("extends: a.yaml\nscopes: {code: '!b.py'}", {"a.yaml": "scopes: {code: '*.py'}"})
    assert ["a.py" in policy.scopes["code"], "b.py" in policy.scopes["code"]] == [True, False]


def test_the_strict_pack_lets_tests_assert(repo):
    code = "def test_it(value):\n    assert value\n"
    repo.write({"zoro.yaml": "extends: [zoro:strict]\n", "a.py": code, "tests/b.py": code})
    assert [finding.path for finding in repo.check().findings if finding.rule == "bandit/B101"] == [
        "a.py"
    ]
