"""What a change took from the tests."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from zoro import Change, Problem, Source
from zoro.plugins.syntax import field_text
from zoro.plugins.testing.assertions import Assertion
from zoro.plugins.testing.comparing import Weakness, bent_values, new_skips, weaker_assertions
from zoro.plugins.testing.pairing import paired
from zoro.plugins.testing.reading import SuiteFile, SuitePart
from zoro.plugins.testing.revision import RevisedPart, checks
from zoro.plugins.testing.values import ChangedProgram, canonical, literals

_HINT = (
    "Restore the test and make the code pass it. If the test is wrong, "
    "say so and let a person decide."
)


def weakenings(change: Change, is_test_file: Callable[[str], bool]) -> Iterable[Problem]:
    old = _suites((file.before for file in change.files), is_test_file)
    new = _suites((file.after for file in change.files), is_test_file)
    new = _with_moved_helpers(old, new)
    revisions, removed = paired(_units(old), _units(new))
    edited = [
        revision
        for revision in revisions
        if not revision.old or revision.old.text != revision.new.text
    ]
    moved = Counter(gain for r in edited if _is_run(r.new, edited) for gain in r.gained.elements())
    program = ChangedProgram(change, is_test_file)
    new_cases = {case for r in edited for case in r.new_cases}
    weaknesses = [
        *((r, found) for r in revisions for found in [*new_skips(r), *_left_out(r, new_cases)]),
        *(
            (r, found)
            for r in edited
            for found in [*weaker_assertions(r, moved, program), *bent_values(r, program)]
        ),
    ]
    problems = [
        Problem.at(*found, path=r.new.file.source.path, hint=_HINT) for r, found in weaknesses
    ]
    removed = [
        test for test in removed if not _is_split(test, edited) and not _is_tabled(test, edited)
    ]
    return dict.fromkeys([*problems, *_removals(removed, moved, new_cases, change)])


def _suites(
    sources: Iterable[Source | None], is_test_file: Callable[[str], bool]
) -> list[SuiteFile]:
    return [SuiteFile(source) for source in sources if source and is_test_file(source.path)]


def _with_moved_helpers(old: list[SuiteFile], new: list[SuiteFile]) -> list[SuiteFile]:
    """A helper that went to another file, maybe without its underscore, still asserts for those who
    call it.
    """
    was, now = (
        {
            (suite.source.path, unit.name)
            for suite in side
            for unit in suite.units
            if not unit.is_test
        }
        for side in (old, new)
    )
    arrived = {name for _, name in now - was}
    left = (
        name
        for path, name in was - now
        for suite in old
        if suite.source.path == path and name in suite.helpers
    )
    moved = frozenset(
        arrived & {spelling for name in left for spelling in (name, name.lstrip("_"))}
    )
    return [SuiteFile(suite.source, moved) for suite in new] if moved else new


def _units(suites: list[SuiteFile]) -> list[SuitePart]:
    # In Python, a function hides an earlier one of the same name.
    return [
        unit
        for suite in suites
        for unit in (
            {unit.full_name: unit for unit in suite.units}.values()
            if suite.is_python
            else suite.units
        )
    ]


def _is_run(unit: SuitePart, edited: list[RevisedPart]) -> bool:
    """A test that was renamed into a helper which nothing calls has not moved there."""
    others = (revision.new.text for revision in edited if revision.new is not unit)
    return (
        unit.is_test
        or unit.name.lower().startswith(("set", "tear"))
        or any(unit.name in text for text in others)
    )


def _left_out(revision: RevisedPart, new_cases: set[str]) -> Iterator[Weakness]:
    old, new = revision.old, revision.new
    if not old or not old.is_test:
        return
    if old.is_collected and not new.is_collected:
        yield new.header, f"`{new.name}` is no longer found by the test runner"
    was, now = old.cases, new.cases
    if 0 < len(now) < len(was) and set(was) - set(now) - new_cases:
        yield new.header, f"`{new.name}` runs fewer cases"


def _is_split(test: SuitePart, edited: list[RevisedPart]) -> bool:
    """Tells whether several new tests beside it carry on its name, and together assert more, and as
    firmly.
    """
    fresh = (revision.new for revision in edited if revision.old is None and _counts(revision.new))
    beside = (unit for unit in fresh if unit.file.source.path == test.file.source.path)
    heirs = [
        unit
        for unit in beside
        if re.match(rf"{re.escape(test.full_name)}[_ ]", unit.full_name) and checks(unit)
    ]
    has_more = sum(checks(heir).total() for heir in heirs) > checks(test).total()
    return len(heirs) > 1 and has_more and max(map(_firmness, heirs)) >= _firmness(test)


def _is_tabled(test: SuitePart, edited: list[RevisedPart]) -> bool:
    """Tells whether it became a row: a test with new rows has all its values, makes all its calls,
    and asserts as firmly.
    """
    if not (
        grown := [revision for revision in edited if revision.new_cases and _counts(revision.new)]
    ):
        return False
    code = re.sub(r'(?s:""".*?""")|(?m:^\s*(?:#|//).*)', "", test.text.replace(test.name, "", 1))
    values = set(literals(canonical(code))) - {'""', "None"}
    return any(
        values & set(literals(",".join(revision.new_cases)))
        and values <= set(literals(",".join([canonical(revision.new.text), *revision.new_cases])))
        and _callees(test) <= _callees(revision.new)
        and _firmness(revision.new) >= _firmness(test)
        for revision in grown
    )


def _counts(unit: SuitePart) -> bool:
    return unit.is_test and unit.is_collected and not unit.skips


def _callees(test: SuitePart) -> set[str]:
    return {
        name
        for call in test.calls
        if (name := field_text(call, "function")) not in ("it", "test", "")
    }


def _firmness(test: SuitePart) -> int:
    return max((assertion.strength for assertion in checks(test)), default=0)


def _removals(
    removed: list[SuitePart], moved: Counter[Assertion], new_cases: set[str], change: Change
) -> Iterator[Problem]:
    """A test is not gone while its assertions live on in other tests, or its values in the rows of
    a table.
    """
    renamed = {file.before.path: file.path for file in change.files if file.before}
    rows = " ".join(new_cases)
    by_path: dict[str, list[str]] = {}
    for test in removed:
        lost = [assertion for assertion in checks(test) if assertion not in moved]
        if lost and not (rows and all(assertion.expected in rows for assertion in lost)):
            by_path.setdefault(renamed[test.file.source.path], []).append(test.name)
    for path, names in by_path.items():
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        listed = ", ".join(f"`{name}`" for name in names[:3])
        yield Problem(path=path, message=f"Removed from the tests: {listed}{more}", hint=_HINT)
