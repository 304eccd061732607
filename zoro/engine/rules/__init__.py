"""The kinds of rule that a policy can write.

Each is the module of that name, and a plugin like any other.
"""

from importlib import import_module

from zoro.languages.table import language_of
from zoro.policy.model import POLICY_FILE, Rule
from zoro.policy.plugin import Plugin


def rule_plugin(rule: Rule) -> Plugin:
    """For every kind but `tool`, which a linter runs, and `ask`, which the mentor answers."""
    from zoro.engine.rules.written import WrittenRule

    module = import_module(f"{__name__}.{rule.kind}")
    return next(
        kind(rule) for kind in WrittenRule.__subclasses__() if kind.__module__ == module.__name__
    )


def rule_languages(rule: Rule) -> list[str]:
    """Returns the languages of a rule that reads code. A kind that takes none is Python's."""
    return list(rule.spec.get("language", ["python"]))


def rule_wants(rule: Rule, path: str) -> bool:
    if rule.traits.any_file:
        judged = path.rpartition("/")[2] != POLICY_FILE and path not in rule.policy_files
    else:
        judged = language_of(path) in rule_languages(rule)
    return judged and rule.applies_to(path)
