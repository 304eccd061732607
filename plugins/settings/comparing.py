"""The facts that a change added and removed, less those that only moved."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from zoro import Change, FileChange, Problem
from zoro.core.globs import Globs
from zoro.languages.paths import folder_of
from zoro.languages.table import language_for
from zoro.plugins.settings.commands import is_check
from zoro.plugins.settings.judging import SettingsChange, is_exemption
from zoro.plugins.settings.novelty import is_of_new_check, is_of_replaced_tool
from zoro.plugins.settings.reading import Fact, Facts, read_facts

# These tools are on with no settings at all, so their first settings can loosen them too.
_ON_BY_DEFAULT = ("ruff", "flake8", "pylint", "mypy", "bandit", "pytest", "conftest")
_HIDING = re.compile(r"\s*([^\s#!\[\\]+)\s(?:.*\s)?(filter=\S+)")
MOST_SHOWN = 5


def loosenings(change: Change) -> Iterator[Problem]:
    facts = []
    for file in change.files:
        if file.path.endswith(".gitattributes"):
            yield from _by_attributes(file, change)
        else:
            facts.append((file, read_facts(file.before), read_facts(file.after)))
    settings = SettingsChange(
        Facts(f for _, old, _ in facts for f in old), Facts(f for _, _, new in facts for f in new)
    )
    for file, old, new in facts:
        arrived = {
            _gist(fact) for other, was, now in facts if other is not file for fact in now - was
        }
        left = {_gist(fact) for other, was, now in facts if other is not file for fact in was - now}
        tools = {fact.tool for fact in old}.union(_ON_BY_DEFAULT)
        added = sorted(fact for fact in new - old if fact.tool in tools and _gist(fact) not in left)
        for fact, how in _by_adding(added, settings, _lost_a_twin(file, old & new)):
            yield _problem(file, fact, how, line_showing(file, (fact.value, *fact.key[-1:])))
        removed = sorted(fact for fact in old - new if _gist(fact) not in arrived)
        for fact, how in _by_removing(removed, settings, change):
            yield _problem(file, fact, how)


def _by_attributes(file: FileChange, change: Change) -> Iterator[Problem]:
    """Reports a filter on source code, since Zoro may be unable to read what it stores."""
    folder = folder_of(file.path)
    for number in sorted(file.added_lines):
        if hiding := _HIDING.match(file.after.line(number) if file.after else ""):
            patterns = Globs.of([hiding[1]], folder)
            if any(language_for(path) and path in patterns for path in change.after.ids):
                yield loosened(file.path, number, f"{hiding[1]} now has {hiding[2]}")


def _by_adding(
    added: list[Fact], settings: SettingsChange, lost_a_twin: bool
) -> Iterator[tuple[Fact, str]]:
    """A setting that gained many values is reported for the first few."""
    judged = ((fact, settings.by_adding(fact)) for fact in added)
    found = [
        (fact, how)
        for fact, how in judged
        if how
        and (
            (lost_a_twin and fact.is_command)
            or not is_of_new_check(fact, settings.old, settings.new)
        )
    ]
    for _, group in groupby(found, lambda pair: pair[0].key):
        *first, (last, how) = (every := list(group))[:MOST_SHOWN]
        yield from first
        yield (
            last,
            f"{how}, and {len(every) - MOST_SHOWN} more" if len(every) > MOST_SHOWN else how,
        )


def _lost_a_twin(file: FileChange, kept: set[Fact]) -> bool:
    """Tells whether one of two equal checks was edited. The facts have equal lines only once."""
    was, now = (
        Counter(map(str.strip, side.lines if side else ())) for side in (file.before, file.after)
    )
    return any(
        not fact.key and now[fact.value] < was[fact.value] and is_check(fact) for fact in kept
    )


def _by_removing(
    removed: list[Fact], settings: SettingsChange, change: Change
) -> Iterator[tuple[Fact, str]]:
    for fact in removed:
        how = settings.by_removing(fact)
        if how and not (
            is_of_replaced_tool(fact, settings.old, settings.new)
            or _is_imported_preset(fact, change)
        ):
            yield fact, how


def _gist(fact: Fact) -> object:
    """Gives what stays when a setting moves to another file, or an exemption to another tool."""
    if fact.tool == "ci":
        return fact
    return (
        fact.value
        if is_exemption(fact) and fact.value != "true"
        else (fact.tool, fact.name, fact.value)
    )


def _is_imported_preset(fact: Fact, change: Change) -> bool:
    """ESLint's flat settings name their presets in code, as `react.configs.recommended`."""
    flat = " ".join(
        file.after.text for file in change.files if file.after and "eslint.config." in file.path
    )
    plugin = fact.value.removeprefix("plugin:").replace(":", "/").partition("/")[0].lstrip("@")
    return (fact.tool, fact.name) == ("eslint", "extends") and ":" in fact.value and plugin in flat


def _problem(file: FileChange, fact: Fact, how: str, line: int | None = None) -> Problem:
    return loosened(file.path, line, f"{'.'.join(fact.key) or 'a command'} {how}")


def loosened(path: str, line: int | None, what: str) -> Problem:
    return Problem(
        path=path,
        line=line,
        message=f"The gate was loosened: {what}",
        hint="Put the setting back, and fix what the check reports.",
    )


def line_showing(file: FileChange, words: Sequence[str]) -> int | None:
    """Gives the changed line that has most of the words."""
    lines = {number: file.after.line(number) for number in sorted(file.added_lines) if file.after}
    return max(lines, key=lambda number: sum(word in lines[number] for word in words), default=None)
