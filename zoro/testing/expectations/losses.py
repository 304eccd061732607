"""What a change takes from the tests, and the findings that say so: one for each cause."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from zoro.core.finding import Finding, Proof
from zoro.core.listing import first_few
from zoro.testing.causes import error_line
from zoro.testing.comparing import VOLATILE
from zoro.testing.results import TestResult

CHANGED, DROPPED = "tests/expectation-changed", "tests/dropped"
HINTS = {
    CHANGED: "Check that the change means to alter this. If not, fix the code and not the test.",
    DROPPED: "Bring the test back, unless what it tested is gone too.",
}
ASSERTION = re.compile(r"assert|expect|snapshot|mismatch", re.IGNORECASE)
ERROR_CLASS = re.compile(r"[\w.]*(?<!Assertion)(?:Error|Exception)\b")
ASSERTED_CALL = re.compile(r"\+ +where .*? = ([\w.]+)\(")  # as pytest explains a value


@dataclass(frozen=True)
class Loss:
    rule: str
    test: TestResult
    what: str  # follows the ids, of one test or of several
    cause: str  # tests with the same one make a group
    line: int | None = None
    proof: Proof | None = None
    needs_permission: bool = False


def dropped(test: TestResult, how: str) -> Loss:
    return Loss(DROPPED, test, f"passed before, and {how}", f"{test.path} {how}")


def cause_of(failure: TestResult) -> str:
    """Assertions differ in their values, so they go by the function that they are about."""
    line = error_line(failure)
    if ERROR_CLASS.match(line) and not ASSERTION.search(line.partition(":")[0]):
        return VOLATILE.sub("", line)
    called = ASSERTED_CALL.search(failure.text)
    return called[1] if called else failure.path or ""


def findings(losses: Iterable[Loss]) -> Iterator[Finding]:
    groups: dict[tuple[str, str, bool], list[Loss]] = defaultdict(list)
    for loss in losses:
        groups[loss.rule, loss.cause, loss.needs_permission].append(loss)
    for group in groups.values():
        first, ids = group[0], tuple(loss.test.id for loss in group)
        yield Finding(
            first.rule,
            f"{first_few(ids)} {first.what}",
            "error" if first.needs_permission else "warning",
            first.test.path,
            first.line,
            hint=HINTS[first.rule],
            evidence="reproduced" if first.proof else None,
            proof=first.proof,
            tests=ids,
        )
