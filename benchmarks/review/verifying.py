"""Proves that a change is what its label says."""

from collections.abc import Iterator

from benchmarks.judgement.projects import all_pass, project_of, run_files, with_texts
from benchmarks.review.cases import Case
from zoro.engine.gate import Gate
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change


def flaws(case: Case) -> Iterator[str]:
    """Why the case cannot be used."""
    pair = case.pair
    visible = {
        path: text
        for path, text in {**pair.base, **case.files}.items()
        if path.startswith("tests/")
    }
    with project_of(pair.base) as project:
        before = project.work_tree()
        after = with_texts(before, case.files)
        report = Gate(ConfiguredProject.of(project)).check(Change.between(before, after))
        run = run_files(after, {**visible, **pair.hidden_tests})
    # Even a warning would be shown to the mentor, and could give the label away.
    yield from (f"{finding.place} {finding.rule}: {finding.message}" for finding in report.findings)
    yield from (item.reason for item in report.unchecked)
    failed = [result for result in run.results.values() if result.outcome != "passed"]
    if not case.buggy and not all_pass(run):
        yield f"It should pass every test:\n{run.output}"
    if case.buggy and (
        run.problem or {(test.path, test.outcome) for test in failed} != _expected(case)
    ):
        yield f"It should fail the hidden test, and no other:\n{run.output}"


def _expected(case: Case) -> set[tuple[str, str]]:
    return {(path, "failed") for path in case.pair.hidden_tests}
