"""Runs a counterexample twice on the new code and once on the old, and says what that proves."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from zoro.languages.source import Source
from zoro.languages.test_files import in_scope
from zoro.testing.counterexample.attempt import Attempt, Counterexample, Fault
from zoro.testing.counterexample.constant import is_constant_at
from zoro.testing.counterexample.quote import Quote
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change

Before = Literal["passes", "fails-otherwise", "absent", "fails-alike"]
WORST_FIRST: tuple[Before, ...] = ("passes", "fails-otherwise", "absent", "fails-alike")
VOLATILE = re.compile(r"0x[0-9a-f]+|zoro-(tmp-)?[\w-]+|pytest-\d+")
ALWAYS_FAILS = "It fails whatever the code does: line {} does not depend on the project."
NO_CALL = "It called no function of the project."


@dataclass(frozen=True)
class Trial:
    outcome: Literal["reproduced", "refuted", "handed-back", "cannot-run", "unsupported"]
    why: str
    output: str = ""
    before: Before | None = None  # of one that is reproduced


def try_counterexample(
    testbed: Testbed, change: Change, code: str, path: str | None, lines: Collection[int] = ()
) -> Trial:
    """`lines` are the quoted ones of `path`. Raises IncompleteError with no sandbox."""
    example = Counterexample.of(testbed, change.after, code, path)
    if not example:
        return Trial("unsupported", "Its language has no counterexamples.")
    first = example.run(testbed, change.after)
    if first.hitch == "cannot-run":
        return Trial("cannot-run", first.why, first.output)
    quote = Quote(change.after.source(path) if path else None, frozenset(lines))
    if why := _flaw(example, first, quote):
        return Trial("handed-back", why, first.output)
    second = example.run(testbed, change.after)
    if first.outcome != second.outcome or _places(first) != _places(second):
        why = f"Its result varies from run to run. First: {first.why} Then: {second.why}"
        return Trial("handed-back", why, second.output if first.passed else first.output)
    if first.passed:
        return Trial("refuted", first.why, first.output)

    old = _run_before(testbed, change, example)
    if old and old.hitch == "cannot-run" and change.before and path in change.before.ids:
        return Trial("cannot-run", f"It cannot run on the old code. {old.why}", first.output)
    before = _compare(first, second, old) if old else "absent"
    why = _always_fails(example, old) if old else ""
    # What passed before and fails now is proved, wherever the cause may lie.
    if not why and before != "passes" and quote.is_untouched(first):
        why = quote.complaint(first)
    if why:
        return Trial("handed-back", why, first.output)
    return Trial("reproduced", first.why, first.output, before)


def _flaw(example: Counterexample, attempt: Attempt, quote: Quote) -> str:
    """Says why a run on the new code is worth no second one."""
    if attempt.outcome == "nothing":
        return attempt.why
    if why := _always_fails(example, attempt):
        return why
    called = any(fault.called for _, fault in attempt.faults) if attempt.faults else attempt.called
    if not (called or quote.has_run_on_loading(attempt)):
        return NO_CALL
    return quote.complaint(attempt) if attempt.passed and not quote.has_run(attempt) else ""


def _always_fails(example: Counterexample, attempt: Attempt) -> str:
    source = Source(example.path, example.code.encode(errors="replace"))
    lines = (line for _, fault in attempt.faults for line in fault.lines)
    return next((ALWAYS_FAILS.format(line) for line in lines if is_constant_at(source, line)), "")


def _places(attempt: Attempt) -> set[tuple[int, ...]]:
    return {fault.lines for _, fault in attempt.faults}


def _run_before(testbed: Testbed, change: Change, example: Counterexample) -> Attempt | None:
    """Neither a file's new name nor a new fixture makes an old bug new, so both are lent."""
    if not change.before:
        return None
    moved = {
        file.path: file.before.data
        for file in change.files
        if file.before and file.before.path != file.path
    }
    files = change.before.with_files(moved) if moved else change.before
    old = example.run(testbed, files)
    helpers = [path for path in change.paths if in_scope(path, None) and path != example.subject]
    if old.hitch == "does-not-fit" and helpers:
        lent = {source.path: source.data for source in change.after.sources(helpers)}
        return example.run(testbed, files.with_files(lent))
    return old


def _compare(first: Attempt, second: Attempt, old: Attempt) -> Before:
    earlier, again = dict(old.faults), dict(second.faults)

    def before(test: str, fault: Fault) -> Before:
        if test in old.passing:
            return "passes"
        if test not in earlier:
            return "fails-otherwise" if old.hitch == "stopped" else "absent"
        is_steady = test in again and _message(again[test]) == _message(fault)
        is_same = _message(earlier[test], is_steady) == _message(fault, is_steady)
        return (
            "fails-alike" if is_same and earlier[test].lines == fault.lines else "fails-otherwise"
        )

    return min((before(*each) for each in first.faults), key=WORST_FIRST.index)


def _message(fault: Fault, is_steady: bool = True) -> str:
    """Of a message that differs between two runs of the same code, only the words count."""
    message = VOLATILE.sub("", fault.message)
    return message if is_steady else re.sub(r"\w*\d\w*", "", message)
