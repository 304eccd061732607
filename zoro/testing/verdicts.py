"""Puts what the tests showed into findings, notes and the list of what went unchecked."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from zoro.core.finding import Finding, Proof, Unchecked
from zoro.core.listing import first_few
from zoro.policy.model import Policy
from zoro.testing.causes import error_line, remedy
from zoro.testing.reading import both_ends
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun

FAILED, FLAKY = "tests/failed", "tests/flaky"
MAX_OUTPUT = 4_000


def failure(
    message: str, output: str = "", path: str | None = None, test: str = "", hint: str = ""
) -> Finding:
    shown = both_ends(output, MAX_OUTPUT)
    proof = Proof(test, shown) if test or shown else None
    return Finding(FAILED, message, path=path, hint=hint or None, proof=proof)


def failed(test: TestResult, run: TestRun, policy: Policy) -> Finding:
    ended_the_run = run.is_cut_short and (test.outcome == "error" or test.id == WHOLE_COMMAND)
    hint = remedy(test, run, policy) if ended_the_run else ""
    if test.id == WHOLE_COMMAND:
        message = run.problem if run.is_cut_short else _failed_command(run)
    elif test.outcome == "skipped":
        message = f"{test.id} is skipped"
    elif test.id == test.path and test.outcome == "error":
        message = f"{test.id} cannot be loaded"
    else:
        message = f"{test.id} {'fails' if test.outcome == 'failed' else 'ends in an error'}"
    return failure(message, test.text or run.output, test.path, hint=hint)


def _failed_command(run: TestRun) -> str:
    if len(run.results) > 1:
        return "A step of the test command fails"
    return "The test command fails"


def flaky(test: TestResult) -> Finding:
    message = f"{test.id} failed, and passed when the same tests ran again"
    proof = Proof("", both_ends(test.text, MAX_OUTPUT))
    return Finding(FLAKY, message, "warning", test.path, proof=proof)


def could_not_run(tests: Iterable[TestResult], run: TestRun, policy: Policy) -> Iterator[Unchecked]:
    """Yields one entry for each remedy."""
    by_remedy: dict[str, list[TestResult]] = defaultdict(list)
    for test in tests:
        by_remedy[remedy(test, run, policy)].append(test)
    for how, own in by_remedy.items():
        said = run.problem if run.is_cut_short else _quoted(error_line(own[0]))
        ids = [test.id for test in own]
        subject = first_few(ids).replace(WHOLE_COMMAND, "The test command", 1)
        reason = " ".join(filter(None, [f"{subject} could not run to a result.", said, how]))
        yield Unchecked(None, "tests", "timeout" if run.limit == "time" else "failed", reason)


def _quoted(line: str) -> str:
    return f"It said: {line.rstrip('.')}." if line else ""


def skipped_note(run: TestRun, reaches: Callable[[str | None], bool]) -> Iterator[str]:
    skipped = [test for test in run.results.values() if test.outcome == "skipped"]
    count = sum(reaches(test.path) for test in skipped)
    if count:
        yield f"{count} skipped {'test' if count == 1 else 'tests'} can reach the change."
