"""The kinds of rule that a policy can write.

Each is the module of that name, and a plugin like any other.
"""

from importlib import import_module

from zoro.languages.table import language_of, languages_serving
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
    """Returns the languages of a rule that reads code."""
    if "language" in rule.spec:
        return list(rule.spec["language"])
    if rule.kind == "require_import":
        return ["python"]
    if "import" in rule.spec:
        from zoro.policy.replacement import languages_of_import

        return languages_of_import(rule.spec["import"])
    return languages_serving(rule.kind)


def rule_wants(rule: Rule, path: str, host: str | None = None) -> bool:
    """With a `host`, the path is the name under which the checks see the code in that file."""
    if rule.traits.any_file:
        is_policy = path.rpartition("/")[2] == POLICY_FILE or path in rule.policy_files
        judged = not is_policy and host in (None, path)
    else:
        judged = language_of(path) in rule_languages(rule)
    return judged and rule.applies_to(host or path)
