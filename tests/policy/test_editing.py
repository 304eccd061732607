import random

import pytest
import yaml

from tests.support.policies import load
from zoro.languages.source import Source
from zoro.policy.editing import with_entry, with_item


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "---\n",
        "exclude: a  # kept",
        "  exclude: a\n",
        "exclude: a\n...\n",
        "{exclude: a}",
        "{}",
        "plugins:\nexclude: a\n",
        "plugins: old.py  # kept\n",
        "plugins: []\n",
        "plugins: [old.py,]\n",
        "plugins:\n- old.py\n",
        "\ufeff# 插件\r\nplugins:  # a - b\r\n    - old.py\r\nexclude: a\r\n",
    ],
)
def test_a_plugin_is_listed_and_every_byte_stays(text):
    new = with_item(Source("zoro.yaml", text.encode()), ["plugins"], "new.py").data
    names = {plugin.name for plugin in load(text.encode()).plugins}
    assert {plugin.name for plugin in load(new).plugins} == {*names, "new.py"}
    remaining = iter(new)
    assert all(byte in remaining for byte in text.encode())


KEYS = ("project_rules", "project_conventions")
RULE = {"rule": "new", "pattern": r"\bx: #", "invalid": ["a\n  x: #\n", "好"]}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "exclude: a",
        "project_rules:  # none yet\nexclude: a\n",
        "project_rules: {code_style: [ruff]}\n",
        "{project_rules: {project_conventions: }}",
        "project_rules:\n  code_style:\n  - ruff\n\n# about exclude\nexclude: a\n",
        "project_rules:\n  project_conventions: []  # empty\n",
        "project_rules:\n  project_conventions: {rule: a, pattern: a}\n",
        "project_rules:\n  project_conventions:\n    rule: a\n    pattern: a\nexclude: a\n",
        "project_rules:\r\n  project_conventions:\r\n  - rule: a\r\n    ask: |\r\n      # b\r\n",
        "project_rules:\n  project_conventions: &all\n    - {rule: a, pattern: a}",
    ],
)
def test_a_rule_is_added_last_and_every_byte_stays(text):
    new = with_item(Source("zoro.yaml", text.encode()), KEYS, RULE).data
    old_ids = [rule.id for rule in load(text.encode()).rules]
    assert [rule.id for rule in load(new).rules] == [*old_ids, "new"]
    remaining = iter(new)
    assert all(byte in remaining for byte in text.encode())


def test_a_rule_goes_below_the_comments_of_its_list_and_above_those_of_the_next_key():
    start = "project_rules:\n  project_conventions:\n    # - {rule: a}\n"
    end = "\n# about exclude\nexclude: a\n"
    once = with_item(Source("zoro.yaml", (start + end).encode()), KEYS, {"rule": "b"})
    twice = with_item(once, KEYS, {"rule": "c"})
    assert twice.text == f"{start}    - rule: b\n    - rule: c\n{end}"


def test_a_list_that_an_alias_shares_is_not_altered():
    text = b"project_rules:\n  security: &all [{rule: a}]\n  project_conventions: *all\n"
    with pytest.raises(ValueError, match="laid out"):
        with_item(Source("zoro.yaml", text), KEYS, RULE)


@pytest.mark.parametrize("seed", range(20))
def test_any_layout_gets_the_entry(seed):
    choose = random.Random(seed).choice
    section = choose([None, {}, {"x": [1, {"y": "a\nb"}]}, {"b": None}, {"b": {"z": "#"}, "x": 1}])
    layout = {"default_flow_style": choose([True, False, None]), "indent": choose([2, 4])}
    text = yaml.safe_dump({"a": section, "z": 1}, **layout)
    new = yaml.safe_load(with_entry(Source("a.yml", text.encode()), ("a", "b"), "c", RULE).text)
    assert new["a"]["b"]["c"] == RULE
