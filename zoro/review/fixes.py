"""Tries the mentor's fix of an issue that was reproduced."""

from collections.abc import Iterator

from zoro.core.errors import IncompleteError
from zoro.core.finding import Edit, Fix
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.review.places import unwrapped
from zoro.review.trials import TriedIssue
from zoro.testing.counterexample import run_counterexample
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, Snapshot


def tried_fix(
    testbed: Testbed, files: Snapshot, plan: TestPlan, tried: TriedIssue, test: str
) -> Fix | None:
    """Gives the fix if the counterexample `test` and the affected tests pass, and no rule fails."""
    source = files.source(tried.place.path or "")
    if not (source and tried.issue.sample_fix and tried.place.quoted_lines):
        return None
    # The quote was found in the masked text, and a fix must not write a mask into the code.
    shown = testbed.project.privacy.mask(source.text).split("\n")
    if any(shown[number - 1] != source.line(number) for number in tried.place.quoted_lines):
        return None
    for edit in _edits(source, tried):
        try:
            fixed = files.with_files({source.path: source.edited([edit]).data})
            if run_counterexample(testbed, fixed, test, source.path).passed:
                holds = _breaks_nothing(testbed, Change.between(files, fixed), plan)
                return Fix((edit,)) if holds else None
        except (IncompleteError, UnicodeError):
            return None
    return None


def _edits(source: Source, tried: TriedIssue) -> Iterator[Edit]:
    """A model indents the later lines of a fix either as in the file, or from the margin."""
    place, text = tried.place, unwrapped(tried.issue.sample_fix or "")
    assert place.line and place.column and place.end_line and place.end_column
    first = source.line(place.line)
    margin = first[: len(first) - len(first.lstrip())]
    head, *rest = text.split("\n")
    as_in_the_file = all(line.startswith(margin) for line in rest if line.strip())
    indented = "\n".join([head, *(margin + line if line.strip() else "" for line in rest)])
    for version in dict.fromkeys([text, indented] if as_in_the_file else [indented, text]):
        yield Edit(place.line, place.column, place.end_line, place.end_column, version)


def _breaks_nothing(testbed: Testbed, change: Change, plan: TestPlan) -> bool:
    # A linter that cannot run is in the review's report already, and says nothing against the fix.
    if Gate(testbed.project).check(change).blocking:
        return False
    report = judge_by_tests(testbed, change, plan)
    is_error = (finding.severity == "error" for finding in report.findings)
    return all(stage.ran for stage in report.stages) and not (report.unchecked or any(is_error))
