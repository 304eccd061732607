"""Pairs the tests before a change with those after it."""

import re
from collections.abc import Callable

from zoro.plugins.testing.reading import SuitePart
from zoro.plugins.testing.revision import RevisedPart, inputs
from zoro.plugins.testing.values import canonical


def _content(unit: SuitePart) -> tuple[bool, str]:
    return unit.is_test, canonical(unit.text.replace(unit.name, "", 1))


def paired(old: list[SuitePart], new: list[SuitePart]) -> tuple[list[RevisedPart], list[SuitePart]]:
    """Every new unit with the old one that it was, and the old tests that are left."""
    keys: list[Callable[[SuitePart], object]] = [
        lambda unit: (unit.full_name, unit.text),
        lambda unit: (unit.file.source.path, unit.full_name),
        _content,
        lambda unit: unit.name,
    ]
    origins: dict[SuitePart, SuitePart] = {}
    for key in keys:
        waiting: dict[object, list[SuitePart]] = {}
        for unit in old:
            waiting.setdefault(key(unit), []).append(unit)
        for unit in new:
            if unit not in origins and waiting.get(key(unit)):
                origins[unit] = waiting[key(unit)].pop(0)
        old = [unit for units in waiting.values() for unit in units]
    fresh = [unit for unit in new if unit.is_test and unit not in origins]
    origins |= _by_likeness([unit for unit in old if unit.is_test], fresh)
    kept, contents = set(origins.values()), set(map(_content, new if old else ()))
    gone = [
        unit for unit in old if unit.is_test and unit not in kept and _content(unit) not in contents
    ]
    return [RevisedPart(origins.get(unit), unit) for unit in new], gone


def _by_likeness(old: list[SuitePart], new: list[SuitePart]) -> dict[SuitePart, SuitePart]:
    """Pairs tests that were both renamed and edited, the most alike first."""
    if not old or not new:
        return {}
    words, given = (
        {unit: _words(unit) for unit in old + new},
        {unit: inputs(unit) for unit in old + new},
    )

    def likeness(was: SuitePart, now: SuitePart) -> float:
        has_same_inputs = bool(given[was]) and given[was] == given[now]
        return len(words[was] & words[now]) / len(words[was] | words[now]) + 0.25 * has_same_inputs

    alike = {
        (was, now): score for was in old for now in new if (score := likeness(was, now)) >= 0.5
    }
    origins: dict[SuitePart, SuitePart] = {}
    free = set(old)
    for was, now in sorted(alike, key=alike.__getitem__, reverse=True):
        if was in free and now not in origins:
            origins[now] = was
            free.remove(was)
    return origins


def _words(unit: SuitePart) -> set[str]:
    return set(re.findall(r"[^\W_]+", unit.text))
