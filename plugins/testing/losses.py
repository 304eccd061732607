"""What a change plainly took from the tests."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from zoro import Change, Problem, Source
from zoro.plugins.syntax import parts
from zoro.plugins.testing.assertions import Assertion, callee, canonical
from zoro.plugins.testing.reading import SuiteFile, SuitePart

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from ast_grep_py import SgNode

_HINT = "Restore the test and make the code pass it. If the test is wrong, let a person decide."
_FOCUS = r"^f(?:it|test|describe)$|\.only$|^only:"
_IDLE = r"(?i)print|log|suppress|range|assert|expect"  # calls that take over no assertion's work
_REWRITTEN = 0.6  # A test lives on if the new lines hold this share of its words.


def weakenings(change: Change, is_test_file: Callable[[str], bool]) -> Iterable[Problem]:
    def units(sources: Iterable[Source | None]) -> list[SuitePart]:
        files = (SuiteFile(source) for source in sources if source and is_test_file(source.path))
        return [it for file in files for it in file.units if it.is_collected or not it.is_test]

    old, new = units(it.before for it in change.files), units(it.after for it in change.files)
    origins = _origins(old, new)
    added = [
        file.after.line(number)
        for file in change.files
        if file.after and is_test_file(file.path)
        for number in sorted(file.added_lines)
        if not file.after.line(number).lstrip().startswith(("#", "//", "/*", "*"))
    ]
    fresh = [unit for unit in new if unit not in origins and unit.is_test]
    words = _words(" ".join([*added, *(unit.text for unit in fresh)]))
    edited = [(was, now) for now in new if not (was := origins.get(now)) or was.text != now.text]
    arrived = {each.text for was, now in edited for each in _missing(now, was)}
    found = [(now, each) for now in new for each in _new_skips(origins.get(now), now)]
    found += [(now, it) for was, now in edited if was for it in _losses(was, now, arrived, words)]
    problems = [Problem.at(*each, path=now.file.source.path, hint=_HINT) for now, each in found]
    kept, bodies = set(origins.values()), {_body(unit) for unit in new if unit.is_test}
    gone = [it for it in old if it.is_test and it not in kept and _body(it) not in bodies]
    return dict.fromkeys([*problems, *_removals(gone, words, change)])


def _origins(old: list[SuitePart], new: list[SuitePart]) -> dict[SuitePart, SuitePart]:
    """Gives the old unit that each new one was, by its name or else by its text."""
    keys: list[Callable[[SuitePart], object]] = [
        lambda unit: (unit.names, unit.text),
        lambda unit: (unit.names, unit.file.source.path),
        lambda unit: (unit.is_test, _body(unit)),
        lambda unit: (unit.is_test, unit.name),
    ]
    origins: dict[SuitePart, SuitePart] = {}
    for key in keys:
        waiting = defaultdict(list)
        for unit in old:
            waiting[unit.is_test, key(unit)].append(unit)
        for unit in new:
            if unit not in origins and (same := waiting[unit.is_test, key(unit)]):
                origins[unit] = same.pop(0)
        old = [unit for units in waiting.values() for unit in units]
    return origins


def _new_skips(was: SuitePart | None, now: SuitePart) -> Iterator[tuple[SgNode, str]]:
    known = [canonical(skip.text()) for skip in was.skips] if was and now.skips else []
    new = [skip for skip in now.skips if canonical(skip.text()) not in known]
    if not new or len(now.skips) <= len(known):
        return
    if re.search(_FOCUS, new[0].text()):
        yield new[0], "Only this test now runs, and its neighbours do not"
    elif was and (now.is_test or was.file.source.path == now.file.source.path):
        yield new[0], "A test that counted is now skipped, or expected to fail"


def _losses(
    was: SuitePart, now: SuitePart, arrived: set[str], words: set[str]
) -> Iterator[tuple[SgNode, str]]:
    """`arrived` has the assertions that any test gained, and `words` those of the new lines."""
    lost, gained = _missing(was, now), _missing(now, was)
    had, has = _rows(was), _rows(now)
    if has and has < had and not _lives_on(" ".join(had - has), words):
        yield now.header, f"`{now.name}` runs fewer cases"
    for new in gained:
        if new.is_conditional and any(old.text == new.text for old in lost):
            yield new.node, f"An assertion in `{now.name}` no longer always runs"
    lost = [old for old in lost if old.text not in arrived]
    # Another assertion or a new call may do the work in another way.
    calls = (name for name in _callees(now) - _callees(was) if not re.search(_IDLE, name))
    now_raises = (_words(now.text) - _words(was.text)) & {"raise", "throw"}
    if lost and not (gained or any(calls) or now_raises):
        yield now.header, f"An assertion in `{now.name}` was removed, or can no longer fail"
    strongest = max((new.strength for new in gained), default=0)
    for new in gained:
        subject = rf"(?<![\w.]){re.escape(new.subject)}(?!\w)"
        stronger = (old.text.removeprefix("assert") for old in lost if old.strength > strongest)
        if new.subject and any(re.search(subject, text) for text in stronger):
            yield new.node, f"An assertion in `{now.name}` was loosened"
            return


def _missing(unit: SuitePart, other: SuitePart | None) -> list[Assertion]:
    """Gives the assertions of one version that the other lacks, or runs under other terms."""
    helpers = unit.file.helpers | (other.file.helpers if other else frozenset())
    theirs = Counter(
        (it.text, it.is_conditional) for it in (other.assertions(helpers) if other else ())
    )
    missing = []
    for assertion in unit.assertions(helpers):
        theirs[assertion.text, assertion.is_conditional] -= 1
        if theirs[assertion.text, assertion.is_conditional] < 0:
            missing.append(assertion)
    return missing


def _removals(gone: list[SuitePart], words: set[str], change: Change) -> Iterator[Problem]:
    renamed = {file.before.path: file.path for file in change.files if file.before}
    by_path = defaultdict(list)
    for test in gone:
        if not _lives_on(test.text.partition(test.name)[2], words) and not test.skips:
            by_path[renamed[test.file.source.path]].append(f"`{test.name}`")
    for path, names in by_path.items():
        listed = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
        yield Problem(path=path, message=f"Removed from the tests: {listed}", hint=_HINT)


def _rows(unit: SuitePart) -> set[str]:
    calls = (call for call in unit.calls if callee(call).endswith(("parametrize", ".each")))
    tables = (table for call in calls for table in parts(call.field("arguments"))[:2][-1:])
    return {canonical(row.text()) for table in tables for row in parts(table)}


def _callees(unit: SuitePart) -> set[str]:
    return {callee(call) for call in unit.calls}


def _body(unit: SuitePart) -> str:
    return canonical(unit.text.partition(unit.name)[2])


def _lives_on(code: str, words: set[str]) -> bool:
    return len(_words(code) & words) >= _REWRITTEN * len(_words(code))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
