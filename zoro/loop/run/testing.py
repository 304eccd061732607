"""The tests stage of a round: the project's tests, and the tests that the run has gained."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding
from zoro.core.report import Report, StageResult
from zoro.engine.findings.finalizing import finalize
from zoro.history import events as ev
from zoro.history.goals import counterexamples, testers_files
from zoro.history.log import RunLog
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.roles.permissions import all_allowed
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.review.pipeline import combined
from zoro.testing.counterexample import run_counterexample
from zoro.testing.permission import granted
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests, require_tests
from zoro.testing.testbed import Testbed
from zoro.testing.verdicts import failure
from zoro.workspace.change import Change, Snapshot

LEFT_OUT = Report(stages=(StageResult("tests", False, "--no-tests"),))


@dataclass(frozen=True)
class CandidateTests:
    session: Session
    project: ConfiguredProject
    testbed: Testbed
    candidate: CandidateFiles

    def require(self) -> None:
        """Raises IncompleteError if the starting point's tests could not judge a candidate."""
        if not self._is_on() or self.session.request.review_only:
            return
        if self.session.log.last(ev.Reply):
            return  # they ran before the first token was spent
        self.session.step("baseline")
        try:
            require_tests(self.testbed, self.candidate.start, self._plan(everything=True))
        except IncompleteError:
            self.session.require_budget()
            raise

    def judge(self, everything: bool) -> Report:
        """The counterexamples must pass even where the project's tests are left out."""
        if self._is_on() or counterexamples(self.session.log):
            self.session.step("tests")
        report = LEFT_OUT
        if self.session.request.tests:
            report = judge_by_tests(self.testbed, self.candidate.change, self._plan(everything))
            report = granted(report, all_allowed(self.project, self.session.log), "user")
        return with_counterexamples(report, self.session.log, self.testbed, self.candidate.files)

    def compare_behaviour(self) -> Report:
        from zoro.testing.behaviour.stage import compare_behaviour  # slow to load

        self.session.step("behaviour")
        plan, same = self._plan(everything=False), self.session.request.same_behaviour
        return compare_behaviour(self.testbed, self.candidate.change, plan, must_be_same=same)

    def judge_users(self, change: Change) -> Report:
        """Judges a change that no model wrote, as `zoro verify` would."""
        if not self.session.request.tests:
            return LEFT_OUT
        plan = TestPlan(seconds_left=self.session.seconds_left, listen=self.session.show_tests)
        return judge_by_tests(self.testbed, change, plan)

    def ran_all(self, report: Report) -> bool:
        """Tells whether a round's tests were all that there are, so they need not run again."""
        if self.session.request.all_tests or not report.tests:
            return True
        policies = map(self.project.policy, (None, *self.candidate.change.paths))
        has_quick = any(policy.tests.quick for policy in policies)
        # Even a round that left out no test leaves out the project's demands on coverage.
        tests = report.tests
        return not (has_quick or tests.ran or tests.skipped or tests.unaffected)

    def _is_on(self) -> bool:
        return self.session.request.tests and self.project.policy().tests.enabled

    def _plan(self, everything: bool) -> TestPlan:
        everything = everything or self.session.request.all_tests
        return TestPlan(
            everything=everything,
            quick=not everything,
            mutate=self.session.request.mutate,
            must_pass=self.session.request.must_pass,
            goal_files=testers_files(self.session.log),
            needs_permission=True,
            given=self.candidate.models_change.before,
            seconds_left=self.session.seconds_left,
            listen=self.session.show_tests,
        )


def with_counterexamples(report: Report, log: RunLog, testbed: Testbed, files: Snapshot) -> Report:
    """Adds the run's counterexamples that fail to the report of the tests."""
    failing = _failing_counterexamples(log, testbed, files)
    findings = finalize(failing, files, testbed.project.options.fail_on)
    if not findings:
        return report
    return replace(combined(report, Report(findings=findings)), stages=())


def _failing_counterexamples(log: RunLog, testbed: Testbed, files: Snapshot) -> Iterator[Finding]:
    for example in counterexamples(log):
        path = example.issue.path
        trial = run_counterexample(testbed, files, example.code, path)
        if trial.outcome == "passed":
            continue
        how = "fails" if trial.outcome == "failed" else f"does not pass ({trial.why.rstrip('.')})"
        message = f"{example.name} {how}: {example.issue.message}"
        yield replace(failure(message, trial.output, path, example.code), evidence="reproduced")
