"""Puts what a comparison showed into findings, and says what it could not compare."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from zoro.core.finding import Difference, Finding, Proof, Severity, Unchecked
from zoro.core.listing import first_few
from zoro.core.report import BehaviourSummary, Report
from zoro.languages.paths import folder_of
from zoro.languages.python.variants.claims import STREAMS, shown_call
from zoro.testing.behaviour.comparison import Result
from zoro.testing.behaviour.proving import Proved
from zoro.testing.behaviour.server import OutOfTime
from zoro.testing.behaviour.subject import Subject
from zoro.testing.reading import both_ends

RAISES, CHANGED = "behaviour/raises", "behaviour/changed"
MAX_RESULT, MAX_CALL, MAX_IN_MESSAGE, MAX_OUTPUT = 200, 1500, 80, 2000
LEAD_IN = 40  # characters of two long results that are shown before they part


def report_of(subject: Subject, result: Result) -> Report:
    """What is `unchecked` here is a note unless the behaviour must be the same."""
    targets = [target for target in subject.targets.all if target.needs_comparing]
    compared = [target for target in targets if target in result.compared]
    return Report(
        findings=tuple(_finding(subject, it) for it in result.proved if it.standing == "proved"),
        unchecked=tuple(_gaps(subject, result)),
        notes=tuple(_unreached(subject, result)) if subject.must_be_same else (),
        behaviour=BehaviourSummary(len(targets), len(compared), result.variants),
    )


def _finding(subject: Subject, proved: Proved) -> Finding:
    mask, attempt = subject.privacy.mask, proved.attempt
    mismatch, place = attempt.cause.mismatch, attempt.cause.place
    call = mask(shown_call(attempt.cause.trial.script, attempt.claim))
    before, after = _where_they_part(*map(mask, mismatch.sides))
    if mismatch.fact in STREAMS:
        before, after = f"prints {before}", f"prints {after}"
    severity: Severity = "warning" if mismatch.now_raises else "info"
    folder = folder_of(attempt.path)
    return Finding(
        RAISES if mismatch.now_raises else CHANGED,
        _message(proved, call.rpartition("\n")[2].strip(), before, after),
        severity,
        place.path,
        place.line if place.path in subject.after.ids else None,
        hint=f"If that is not meant, keep the proof as a test{f' in {folder}' if folder else ''}.",
        evidence="reproduced",
        proof=Proof(mask(attempt.test), both_ends(mask(proved.output), MAX_OUTPUT), "passes"),
        difference=Difference(both_ends(call, MAX_CALL), before, after),
    )


def _message(proved: Proved, call: str, before: str, after: str) -> str:
    mismatch = proved.attempt.cause.mismatch
    call, before, after = (_cut(text, MAX_IN_MESSAGE) for text in (call, before, after))
    if mismatch.fact in STREAMS:
        return f"`{call}` now {after}, not {before.removeprefix('prints ')}"
    was = f"raised {before}" if mismatch.old.raised else f"gave {before}"
    if raised := mismatch.new.raised:
        return f"`{call}` {was}, and now {after if raised.limit else f'raises {after}'}"
    return f"`{call}` {was}, and now gives {after}"


def _where_they_part(before: str, after: str) -> tuple[str, str]:
    alike = len(list(takewhile(bool, map(eq, before, after))))
    if alike > MAX_RESULT - LEAD_IN:
        before, after = (f"…{text[alike - LEAD_IN :]}" for text in (before, after))
    return _cut(before, MAX_RESULT), _cut(after, MAX_RESULT)


def _cut(text: str, most: int) -> str:
    text = text.replace("\r", "\\r").replace("\n", "\\n")
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _gaps(subject: Subject, result: Result) -> Iterator[Unchecked]:
    for path in subject.unreadable:
        reason = f"{path} was not compared, since the Python that runs Zoro cannot parse it."
        yield Unchecked(path, "behaviour", "unreadable", reason)
    for proved in result.proved:
        if proved.standing == "unproved":
            place = proved.attempt.cause.place
            reason = f"A difference at {place.path}:{place.line} did not show in a test of its own."
            yield Unchecked(place.path, "behaviour", "failed", reason)
    if result.problem:
        reason = f"The comparison of behaviour did not finish. {result.problem}"
        yield Unchecked(None, "behaviour", result.problem.cause, subject.privacy.mask(reason))
        return
    left: dict[str, list[str]] = {}
    for target in subject.targets.all:
        if target.needs_comparing and target not in result.compared:
            left.setdefault(target.path, []).append(target.name)
    for path, names in left.items():
        reason = (
            f"Nothing could compare {first_few(names)} in {path}. "
            "That takes a test that gets to its changed lines, or annotations to call it by."
        )
        if result.lacked_time:
            reason = f"{first_few(names)} in {path} was not compared. {OutOfTime()}"
        yield Unchecked(path, "behaviour", "timeout" if result.lacked_time else "missing", reason)


def _unreached(subject: Subject, result: Result) -> Iterator[str]:
    places = {place for it in result.compared for place in subject.targets.places_of(it)}
    left = places.intersection(subject.targets.new.places.values()) - result.reached
    if left:
        lines = sorted({(place.path, place.line) for place in left})
        named = [f"{path}:{line}" for path, line in lines]
        yield f"No input got to these changed lines: {first_few(named)}."
