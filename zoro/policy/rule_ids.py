"""Checks the rule ids and options that a policy names, once its plugins are known."""

from collections.abc import Collection, Mapping

from zoro.core.errors import UsageError
from zoro.core.spelling import nearest
from zoro.policy.model import Policy
from zoro.policy.names import GATE_RULES, linter_names, unknown


def check_rule_ids(policy: Policy, plugin_rules: Mapping[str, Collection[str]]) -> None:
    """`plugin_rules` has each plugin's option names. Linters' codes were checked on loading."""
    for rule in policy.rules:
        if rule.id in plugin_rules:
            raise UsageError(
                f"{rule.origin}: A plugin already has the id `{rule.id}`. Give this rule another."
            )
    known = dict.fromkeys([*plugin_rules, *(rule.id for rule in policy.rules), *GATE_RULES])
    linters = linter_names(policy)
    for name, origin in policy.mentions.items():
        if name == "tests/failed":
            advice = "Give up on a test with `tests.ignore`, or on all with `tests: off`."
            raise UsageError(f"{origin}: A test that a change breaks always blocks. {advice}")
        linter, _, code = name.partition("/")
        if name not in known and not (linter in linters and code and "*" not in code):
            raise UsageError(
                f"{origin}: {unknown('rule', name, [*known, *_linter_guesses(name, linters)])}"
            )
    for (name, option), origin in policy.option_origins.items():
        if not plugin_rules.get(name):
            raise UsageError(f"{origin}: The rule `{name}` takes no options.")
        if option not in plugin_rules[name]:
            raise UsageError(f"{origin}: {unknown('option', option, plugin_rules[name])}")


def _linter_guesses(name: str, linters: Collection[str]) -> list[str]:
    """For a misspelt linter before a code, or a code with no linter before it."""
    prefix, _, code = name.rpartition("/")
    if not prefix:
        return (
            [f"{'bandit' if code[:1] == 'B' and code[1:2] in '1234567' else 'ruff'}/{code}"]
            if code.isupper()
            else []
        )
    linter = nearest(prefix, linters)
    return [f"{linter}/{code}"] if linter and linter != prefix else []
