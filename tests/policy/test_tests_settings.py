import pytest

from tests.support.policies import load, rule
from zoro.core.errors import UsageError


@pytest.mark.parametrize("word", ["off", "Off", "false"])
def test_tests_can_be_off(word):
    assert not load(f"tests: {word}").tests.enabled


@pytest.mark.parametrize(
    ("inherited", "own", "enabled"),
    [
        ("", "", True),
        ("tests: off", "", False),
        ("tests: off", "tests:", False),
        ("tests: off", "tests: on", True),
        ("tests: off", "tests: {command: make test}", True),
        ("tests: {command: make test}", "tests: off", False),
    ],
)
def test_the_last_file_that_speaks_of_tests_says_whether_they_run(inherited, own, enabled):
    assert load(f"extends: base.yaml\n{own}", {"base.yaml": inherited}).tests.enabled is enabled


def test_tests_that_are_turned_on_again_keep_their_settings():
    files = {"a.yaml": "tests: {command: make test}", "b.yaml": "extends: a.yaml\ntests: off"}
    assert load("extends: b.yaml\ntests: on", files).tests.command == "make test"


def test_variables_keep_their_values_as_written():
    policy = load("tests: {env: {A: 1.10, B: yes, C: 007, D: '', E: True}}")
    assert policy.tests.env == {"A": "1.10", "B": "yes", "C": "007", "D": "", "E": "True"}


def test_variables_merge_and_lists_add_up():
    inherited = "tests: {env: {A: 1, B: 2}, ignore: a.py}\nsandbox: {files: ['.env*']}"
    own = """
        extends: base.yaml
        tests: {env: {B: 3}, ignore: ['b.py::test_b[{1,2}]']}
        sandbox: {files: ['!.env.prod']}
    """
    policy = load(own, {"base.yaml": inherited})
    assert policy.tests.env == {"A": "1", "B": "3"}
    assert policy.tests.ignore == ("a.py", "b.py::test_b[{1,2}]")
    assert ".env.test" in policy.sandbox.files
    assert ".env.prod" not in policy.sandbox.files


def test_the_files_of_a_nested_policy_lie_in_its_folder():
    files = load("sandbox: {files: .env}", base="api/").sandbox.files
    assert "api/.env" in files
    assert ".env" not in files


def test_a_command_is_a_kind_of_rule():
    loaded = rule(command="make schema && git diff --exit-code", paths=["**/models.py"])
    assert loaded.kind == "command"
    assert loaded.spec == {"command": "make schema && git diff --exit-code"}
    assert loaded.applies_to("shop/models.py")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("#\ntests: pytest -q", 2, "under `tests.command`"),
        ("tests: [a]", 1, "a mapping"),
        ("tests:\n  command: ' '", 2, "a program"),
        ("tests:\n  env: [A]", 2, "`sandbox.env`"),
        ("tests:\n  env:\n    A: 1\n    B-C: 2", 4, "`B-C`"),
        ("tests:\n  env:\n    A: [1]", 3, "`A` takes text"),
        ('tests:\n  env:\n    A: "\\0"', 3, "NUL"),
        ("tests:\n  ignore: [{a: b}]", 2, "`ignore` takes text"),
        ("sandbox:\n  env: {A: 1}", 2, "`tests.env`"),
        ("sandbox:\n  files: [../.env]", 2, "can match nothing"),
        ("project_rules:\n  security:\n    - {rule: a, command: ' '}", 3, "a program"),
        ("project_rules:\n  security:\n    - {rule: a, command: b, pattern: c}", 3, "two rules"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, words):
    with pytest.raises(UsageError, match=f"^zoro.yaml:{line}: ") as raised:
        load(text)
    assert words in str(raised.value)


def test_an_error_does_not_repeat_the_value_of_a_variable():
    with pytest.raises(UsageError) as raised:
        load("tests: {env: {PASSWORD=opensesame: 1}}")
    assert "opensesame" not in str(raised.value)
