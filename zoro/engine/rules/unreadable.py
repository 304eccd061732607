"""Finds the rules that can never fire, since their paths name only files that they cannot read."""

from collections.abc import Collection, Iterator

from zoro.core.finding import Unchecked
from zoro.engine.linters import linter_named
from zoro.engine.rules import rule_languages
from zoro.languages.paths import suffix_of
from zoro.languages.table import is_source_code, languages_in, languages_serving
from zoro.policy.model import Policy, Rule
from zoro.policy.names import LINTERS


def unreadable(
    policy: Policy, paths: Collection[str], everything: Collection[str]
) -> Iterator[Unchecked]:
    """Yields those of the paths that such a rule names. `everything` is all the project's files."""
    for rule in filter(_may_be_idle, policy.rules):
        named = [
            path
            for path in paths
            if not _can_read(rule, path)
            and rule.applies_to(path)
            and policy.level(rule.id, path, rule.severity) != "off"
        ]
        if named and never_fires(rule, everything):
            meant = named if _names_other_suffixes(rule) else filter(is_source_code, named)
            yield from (Unchecked(path, rule.id, "unreadable", why_unread(rule)) for path in meant)


def never_fires(rule: Rule, everything: Collection[str]) -> bool:
    """A folder's name says nothing, so the code in it decides, unless the rule chose a language."""
    if not _may_be_idle(rule):
        return False
    if _names_other_suffixes(rule):
        return True
    code = [path for path in everything if is_source_code(path) and rule.applies_to(path)]
    is_read = any(_can_read(rule, path) for path in code)
    return bool(code) and not is_read and rule.kind != "tool" and "language" not in rule.spec


def why_unread(rule: Rule) -> str:
    read = _suffixes(rule) if rule.kind == "tool" else rule_languages(rule)
    keys = "`paths` or `language`" if len(languages_serving(rule.kind)) > len(read) else "`paths`"
    return (
        f"The rule `{rule.id}` ({rule.origin}) reads only {', '.join(read)}, and its paths name "
        f"no such file. Change its {keys}, or use `pattern`."
    )


def _may_be_idle(rule: Rule) -> bool:
    return bool(rule.paths) and (not rule.traits.any_file or rule.spec.get("tool") in LINTERS)


def _names_other_suffixes(rule: Rule) -> bool:
    patterns = [one for one in rule.paths.patterns if one[0] != "!"] if rule.paths else []
    return not any(_may_name_readable(rule, pattern) for pattern in patterns)


def _can_read(rule: Rule, path: str) -> bool:
    if rule.kind != "tool":
        return not set(languages_in(path)).isdisjoint(rule_languages(rule))
    holds_python = "python" in languages_in(path)  # a notebook or a script too
    return path.endswith(_suffixes(rule)) or (holds_python and ".py" in _suffixes(rule))


def _suffixes(rule: Rule) -> tuple[str, ...]:
    return linter_named(rule.spec["tool"]).TRAITS.suffixes


def _may_name_readable(rule: Rule, pattern: str) -> bool:
    """A name with no wildcard, such as `app.v2`, may be a folder's."""
    is_file = "*" in pattern.rpartition("/")[2] or is_source_code(pattern)
    return not (is_file and suffix_of(pattern)[1:].isalnum()) or _can_read(rule, pattern)
