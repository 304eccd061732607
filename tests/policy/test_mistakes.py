import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.policies import load
from zoro.core.errors import UsageError
from zoro.policy.document import read_document
from zoro.policy.rule_ids import check_rule_ids
from zoro.policy.rule_schema import RuleSchema
from zoro.policy.schema import PolicySchema

PLUGINS = {"code/stub": (), "short_files": ("limit",)}


def refusal(text, others=None):
    with pytest.raises(UsageError) as raised:
        check_rule_ids(load(text, others), PLUGINS)
    return str(raised.value)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# c\nsevrity:\n", 2, "`severity`"),
        ("tests:\n  command: a\n  command: b\n", 3, "line 2"),
        ("tests:\n  command: a\n  timout: 3\n", 3, "`timeout`"),
        ("tests:\n  timeout: soon\n", 2, "a number"),
        ("exclude:\n  - a\n  - '*.{js,ts}'\n", 3, "List each pattern"),
        ("exclude:\n  - app\\models\\**\n", 2, "forward slash"),
        ("tests:\n  timeout: .inf\n", 2, "`timeout`"),
        ("generate:\n  max_rounds: 0\n", 2, "greater than 0"),
        ("sandbox:\n  ports:\n    - 80\n    - 70000\n", 4, "65535"),
        ("review:\n  block_on: reproduce\n", 2, "`reproduced`"),
        ("models:\n  mentr: openai/a\n", 2, "`mentor`"),
        ("models:\n  mentor: {base_url: u}\n", 2, "`model` is missing"),
        ("severity:\n  code/stub: warn\n", 2, "`warning`"),
        ("severity:\n  tests/flakey: off\n", 2, "`tests/flaky`"),
        ("severity:\n  tests/failed: off\n", 2, "`tests.ignore`"),
        ("severity:\n  code/stbu: off\n", 2, "`code/stub`"),
        ("severity:\n  F401: off\n", 2, "`ruff/F401`"),
        ("severity:\n  rufff/F401: off\n", 2, "`ruff/F401`"),
        ("severity:\n  ruff/f401: off\n", 2, "`ruff/F401`"),
        ("severity:\n  ruff/unused-import: off\n", 2, "`ruff/F401`"),
        ("severity:\n  bandit/B6088: off\n", 2, "`bandit/B608`"),
        ("severity:\n  pylint/unused-import: off\n", 2, "by its code"),
        ("severity:\n  eslint/*: off\n", 2, "Unknown rule"),
        ("overrides:\n  - paths: a\n    severity:\n      short_file: off\n", 4, "`short_files`"),
        ("options:\n  short_files:\n    limt: 3\n", 3, "`limit`"),
        ("options:\n  code/stub:\n    limit: 3\n", 3, "no options"),
        ("project_rules:\n  code_style:\n    - ruff\n    - pylnt\n", 4, "`pylint`"),
        ("project_rules:\n  code_style:\n    linter: ruff\n    config: a\n", 4, "`config_file`"),
        ("future: 1\nversion: 2\n", 2, "Upgrade"),
        ("extends:\n  - zoro:default\n  - zoro:strikt\n", 3, "`zoro:strict`"),
        ("\nextends: missing.yaml\n", 2, "missing.yaml"),
        ("\nextends: zoro.yaml\n", 2, "circle"),
        ("exclude:\n  - ../other\n", 2, "below"),
        ("exclude:\n  - *.py\n", 2, "quotes"),
        ("exclude:\n  - !keep.py\n", 2, "quotes"),
        ("exclude: [a\nseverity: {}\n", 1, "Invalid YAML"),
        ("tests:\n\tcommand: a\n", 2, "spaces"),
        ("exclude: a\n---\nexclude: b\n", 2, "single document"),
        ("exclude: !!python/object/apply:os.getcwd []\n", 1, "tag"),
        ("version:\xa01\nexclude: a\n", 2, "Line 1 has a no-break space"),
        ("version: 1\nexclude\uff1aa\ntests:\n", 3, "Line 2 has a fullwidth colon"),
        ("- a\n", 1, "mapping"),
        ("[]\n", 1, "mapping"),
        (b"exclude: a\n# \xd6\xd0\n", 2, "UTF-8"),
        (b"exclude: a\n\x00\n", 2, "control character"),
        ('\nexclude: "\\UFFFFFFFF"\n', 2, "out of range"),
        ('\nexclude: "\\U00110000"\n', 2, "out of range"),
        ('\nseverity: {a: "\\ud800"}\n', 2, "out of range"),
        ("\nexclude: '[[:alpha:]].py'\n", 2, "not a valid"),
        ("\nexclude: '#*#'\n", 2, "comment"),
        ("scopes:\n  code: '!tests/'\n", 2, "no file is left"),
        ("overrides:\n  - paths: '!a'\n", 2, "no file is left"),
        ("project_rules:\n  code_style: {linter: mypy, paths: '!a'}\n", 2, "no file is left"),
        ("project_rules:\n  code_style: {linter: a, command: ' '}\n", 2, "a program"),
        ("project_rules:\n  code_style: {linter: a, command: a 'b}\n", 2, "closing quotation"),
        ("project_rules:\n  code_style: {linter: a, command: a | b}\n", 2, "without a shell"),
    ],
)
def test_a_mistake_is_placed_and_named(text, line, words):
    message = refusal(text)
    assert message.startswith(f"zoro.yaml:{line}: ") and words in message


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["patern: x"], "`pattern`"),
        (["pattern: '(open'"], "regular expression"),
        (["pattern: '(?<=a)b'"], "lookaround"),
        (["pattern: 'a*'"], "empty text"),
        (["pattern: 'a|'"], "empty text"),
        ([r"pattern: '\b'"], "empty text"),
        (["pattern: ''"], "empty text"),
        ([r'pattern: "\bTODO\b"'], "single quotes"),
        ([r"pattern: 'try:\n\s+pass'"], "line by line"),
        ([r'pattern: "a\nb"'], "line by line"),
        (["pattern: x", "paths: '!tests/'"], "no file is left"),
        (["pattern: x", "scope: tset"], "`test`"),
        (["pattern: x", "scope: test", "paths: a"], "not both"),
        (["pattern: x", "forbid_call: y"], "two rules"),
        (["pattern: x", "fix: y"], "goes with `match`"),
        (["match: f($$$)"], "`language`"),
        (["language: python", "match: ''"], "does not parse"),
        (["match: f($$$)", "language: typscript"], "`typescript`"),
        (["language: javascript", "match: console.log("], "does not parse"),
        (["language: python", "match: x +"], "does not parse"),
        (["language: java", "match: System.exit($A"], "does not parse"),
        (["language: python", "match: f($ARG)", "fix: g($ARGS)"], "`$ARG`"),
        (["language: python", "match: f($$$A)", "fix: f($$$A, 1)"], "never end"),
        (["tool: bandit"], "`test_id`"),
        (["tool: bandit", "test_id: B6008"], "`B608`"),
        (["tool: bandid", "test_id: B608"], "`bandit`"),
        (["forbid_call: print()"], "dotted name"),
        (["forbid_call: []"], "at least one"),
        (["replacement: a.b"], "->"),
        (["replacement: a.b -> c", "import: c"], "import statement"),
        (["replacement: a.b -> c", "import: from x import d"], "does not import `c`"),
    ],
)
def test_a_mistake_in_a_rule_is_on_its_own_line(keys, words):
    message = refusal(
        "project_rules:\n  security:\n    - rule: r\n" + "".join(f"      {key}\n" for key in keys)
    )
    assert message.startswith(f"zoro.yaml:{3 + len(keys)}: ") and words in message


def test_a_rule_needs_a_kind_and_an_id_of_its_own():
    assert "needs one of" in refusal("project_rules: {security: [{rule: r}]}")
    twice = (
        "project_rules:\n  security: [{rule: r, pattern: a}]\n"
        "  project_conventions: [{rule: r, pattern: b}]"
    )
    assert refusal(twice).startswith("zoro.yaml:3: The rule `r` is already defined at zoro.yaml:2")
    assert "plugin already" in refusal(
        "project_rules: {security: [{rule: short_files, pattern: a}]}"
    )


def test_a_mistake_in_an_extended_file_names_that_file():
    assert refusal("extends: ci/a.yaml", {"ci/a.yaml": "\nexlude: a"}).startswith("ci/a.yaml:2: ")
    circle = refusal(
        "extends: a.yaml", {"a.yaml": "extends: b.yaml", "b.yaml": "extends: ./a.yaml"}
    )
    assert circle.startswith("b.yaml:1: ") and "a.yaml -> b.yaml -> a.yaml" in circle


def test_a_key_in_place_of_its_variable_is_not_repeated():
    assert "abc-123" not in refusal("models: {mentor: {model: openai/a, api_key_env: abc-123}}")


def test_known_ids_pass():
    ids = [
        "code/stub",
        "code/syntax-error",
        "ruff/format",
        "ruff/E501",
        "eslint/@scope/no-any",
        "mine/X1",
        "r",
    ]
    rules = {
        "code_style": {"linter": "mine", "command": "mine"},
        "security": [{"rule": "r", "pattern": "a"}],
    }
    policy = load(yaml.safe_dump({"severity": dict.fromkeys(ids, "info"), "project_rules": rules}))
    check_rule_ids(policy, PLUGINS)
    assert set(policy.mentions) == set(ids)


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12)),
        "a0: &a0 {x: 1}\n"
        + "".join(f"a{n}: &a{n} {{<<: [{f'*a{n - 1},' * 9}]}}\n" for n in range(1, 12)),
        "exclude: &a [*a]",
        "exclude: " + "[" * 5000,
        "#" * 600_000,
        "project_rules: {security: {rule: r, pattern: " + "(" * 20_000 + "a" + ")" * 20_000 + "}}",
        "project_rules: {security: {rule: r, language: python, match: " + "-" * 5000 + "a}}",
    ],
    ids=["aliases", "merges", "itself", "deep", "large", "pattern", "match"],
)
def test_limits(text):
    assert re.match(r"zoro\.yaml:\d+: .*at most", refusal(text))


KEYS = st.sampled_from(
    [*PolicySchema.model_fields, "code_style", "security", "mentor", "model", "linter", "paths"]
)
RULE_KEYS = st.sampled_from([*RuleSchema.model_fields, "import"])
SCALARS = (
    st.none()
    | st.integers()
    | st.text("a.*!/\\[$( ->\0", max_size=6)
    | st.sampled_from(["python", "ruff"])
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2)
)
RULES = st.dictionaries(RULE_KEYS, VALUES, max_size=3).map(
    lambda keys: {"project_rules": {"security": [{"rule": "r", **keys}]}}
)


@given((VALUES | RULES).map(yaml.safe_dump) | st.text("a: -[]{}&*!|>'\"\n#?<") | st.binary())
def test_any_file_loads_or_is_refused_with_its_line(text):
    try:
        assert load(text).digest
    except UsageError as error:
        assert re.match(r"zoro\.yaml:\d+: ", str(error))


def test_a_file_of_too_many_values_is_not_read_to_its_end():
    with pytest.raises(UsageError, match="at most 50,000 values"):
        read_document("zoro.yaml", b"exclude: [" + b"a," * 51_000 + b"\n" * 2 + b"`")
