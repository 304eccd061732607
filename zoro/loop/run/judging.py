"""Judges a candidate through the one pipeline, and stores what each stage found."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from zoro.core.finding import Finding
from zoro.core.report import Report, StageName, StageResult
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.polish import relocated, with_fixes
from zoro.loop.roles.mentor import Mentor
from zoro.loop.run.stalling import require_new_candidate
from zoro.loop.run.testing import CandidateTests
from zoro.loop.session import Session
from zoro.review.pipeline import Stage, combined, run_pipeline
from zoro.workspace.change import Change

AGAINST_CHEATING = ("change/", "tests/")
AFTER_UNCHECKED = "an earlier check could not run"


@dataclass(frozen=True)
class Judge:
    session: Session
    candidate: CandidateFiles
    gate: Gate  # in which the rules against cheating are errors
    users_gate: Gate  # in which they are not, for the user's own lines in a repair
    tests: CandidateTests
    mentor: Mentor | None

    def judge(self) -> Report:
        """Gives a report that passes only if every check ran on the candidate as it is now."""
        require_new_candidate(self.session.log, self.candidate.draft)
        review = Report()

        def ask_mentor(mentor: Mentor, so_far: Report) -> Report:
            nonlocal review
            review = mentor.review(self.candidate, so_far)
            return review

        reviewing = partial(ask_mentor, self.mentor) if self.mentor else None
        report = run_pipeline(
            *self._rules_and_tests(everything=False),
            self._recorded("review", reviewing, why_not="--no-review"),
        )
        return self._finalize(report, review) if report.verdict == "pass" else report

    def refusal(self, problems: Iterable[Finding]) -> Report:
        """Gives the report of a round whose edits could not be applied."""
        findings = self.gate.finalize(problems, self.candidate.files)
        self.session.record(ev.Judged(self.session.round, "edits", findings))
        return Report(findings=findings)

    def users_change(self, change: Change) -> Report:
        """Judges a version of the user's by the rules and the tests, and stores nothing."""
        tests = None if self.tests.why_not else lambda so_far: self.tests.judge_users(change)
        return run_pipeline(
            Stage("rules", lambda so_far: self.users_gate.check(change)), Stage("tests", tests)
        )

    def _finalize(self, approved: Report, review: Report) -> Report:
        """Polishes approved code, and judges again unless every test has run on these bytes."""
        session, candidate = self.session, self.candidate
        session.step("polish")
        plain, tested = candidate.draft, candidate.work_tree.digest
        candidate.refresh()
        drafts = [plain]
        if any(finding.fix for finding in approved.findings):
            polished = with_fixes(self.gate, candidate.work_tree, plain, _is_worth_fixing)
            if polished != plain:
                drafts.insert(0, polished)  # if that breaks something, the plain one is judged
        is_unchanged = drafts == [plain] and candidate.work_tree.digest == tested
        if is_unchanged and self.tests.ran_all(approved):
            return approved
        for draft in drafts:
            if draft != candidate.draft:
                session.propose(candidate, draft, "polish")
            report = run_pipeline(*self._rules_and_tests(everything=True))
            if report.verdict == "pass":
                remarks = (relocated(finding, plain, draft) for finding in review.findings)
                review = replace(review, findings=self.gate.finalize(remarks, candidate.files))
                return replace(combined(report, review), stages=approved.stages)
        return report

    def _rules_and_tests(self, everything: bool) -> tuple[Stage, Stage]:
        why_not = self.tests.why_not
        tests = None if why_not else lambda so_far: self.tests.judge(everything)
        return self._recorded("rules", self._rules), self._recorded("tests", tests, why_not)

    def _recorded(
        self, name: StageName, run: Callable[[Report], Report] | None, why_not: str = ""
    ) -> Stage:
        """Gives a stage that stores its results, and spends nothing on a run that cannot pass."""
        if run is None:
            return Stage(name, None, why_not)

        def run_and_record(so_far: Report) -> Report:
            if so_far.unchecked:
                return Report(stages=(StageResult(name, False, AFTER_UNCHECKED),))
            report = run(so_far)
            if name != "review" or report.review or report.findings:
                self.session.record(_judged(self.session.round, name, report))
            return report

        return Stage(name, run_and_record)

    def _rules(self, so_far: Report) -> Report:
        """Runs the rules, after the safe fixes of what would block."""
        session, candidate = self.session, self.candidate
        session.step("rules")
        report = self._check()
        if not any(finding.fix for finding in report.blocking):
            return report
        draft = candidate.draft
        fixed = with_fixes(self.gate, candidate.work_tree, draft, lambda found: found.blocking)
        if not fixed.after or fixed == draft:
            return report
        session.propose(candidate, fixed, "fix")
        require_new_candidate(session.log, fixed)
        return self._check()

    def _check(self) -> Report:
        candidate = self.candidate
        if not candidate.repaired_paths:
            return self.gate.check(candidate.models_change)
        whole = self.users_gate.check(candidate.change)
        if not candidate.draft.after:
            return whole
        models = self.gate.check(candidate.models_change)
        cheats = [found for found in models.blocking if found.rule.startswith(AGAINST_CHEATING)]
        places = {(found.rule, found.place) for found in cheats}
        others = [found for found in whole.findings if (found.rule, found.place) not in places]
        return replace(
            whole,
            findings=tuple(sorted(others + cheats, key=lambda finding: finding.order)),
            unchecked=tuple(dict.fromkeys(whole.unchecked + models.unchecked)),
        )


def _judged(number: int, stage: StageName, report: Report) -> ev.Judged:
    has_run = bool(report.findings or report.unchecked or report.tests)
    return ev.Judged(
        round=number,
        stage=stage,
        findings=report.findings,
        review=report.review,
        idle=stage == "tests" and not has_run,
        tests=report.tests,
        complete=not report.unchecked,
    )


def _is_worth_fixing(finding: Finding) -> bool:
    return finding.severity != "info"
