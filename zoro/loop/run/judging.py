"""Judges a candidate through the one pipeline, and stores what each stage found."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from zoro.core.finding import Finding
from zoro.core.report import Report, StageName, StageResult
from zoro.engine.findings.conceal import masked_report
from zoro.engine.findings.finalizing import finalize
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.polish import relocated, with_fixes
from zoro.loop.roles.mentor import Mentor
from zoro.loop.run.stalling import require_new_candidate
from zoro.loop.run.testing import CandidateTests
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.review.pipeline import Stage, combined, run_pipeline
from zoro.testing.judging import NO_TESTS
from zoro.workspace.change import Change

AGAINST_CHEATING = ("change/", "tests/")
AFTER_UNCHECKED = "an earlier check could not run"


@dataclass(frozen=True)
class RoundJudge:
    session: Session
    project: ConfiguredProject
    candidate: CandidateFiles
    gate: Gate  # in which the rules against cheating are errors
    users_gate: Gate  # in which they are not, for the user's own lines in a repair
    tests: CandidateTests
    mentor: Mentor | None
    _results: dict[StageName, Report] = field(default_factory=dict, init=False)  # of this round

    def judge(self) -> Report:
        """Gives a report that passes only if every check ran on the candidate as it is now."""
        require_new_candidate(self.session.log, self.candidate.draft)
        self._results.clear()
        review = partial(self.mentor.review, self.candidate) if self.mentor else None
        report = run_pipeline(
            self._recorded("rules", self._rules),
            self._tests_stage(everything=False),
            self._recorded("review", review, why_not="--no-review"),
        )
        return self._finalize(report) if report.verdict == "pass" else report

    def refusal(self, problems: Iterable[Finding]) -> Report:
        """Gives the report of a round whose edits could not be applied."""
        findings = self._for_report(problems)
        self.session.record(ev.Judged(self.session.round, "edits", findings))
        return Report(findings=findings)

    def users_change(self, change: Change) -> Report:
        """Judges a version of the user's by the rules and the tests, and stores nothing."""
        return run_pipeline(
            Stage("rules", lambda so_far: self.users_gate.check(change)),
            Stage("tests", lambda so_far: self.tests.judge_users(change)),
        )

    def _finalize(self, approved: Report) -> Report:
        """Polishes approved code, and runs what has not yet run on the bytes to be written."""
        session, candidate = self.session, self.candidate
        session.step("polish")
        plain, judged = candidate.draft, candidate.work_tree.digest
        candidate.refresh()
        drafts = self._drafts_to_try(approved)
        rules = self._recorded("rules", self._rules)
        if drafts == [plain] and candidate.work_tree.digest == judged:
            if self.tests.ran_all(approved):
                return approved
            rules = Stage("rules", lambda so_far: self._results["rules"])
        for draft in drafts:
            if draft != candidate.draft:
                session.propose(candidate, draft, "polish")
            report = run_pipeline(rules, self._tests_stage(everything=True))
            if report.verdict == "pass":
                return replace(combined(report, self._review_of(plain)), stages=approved.stages)
        return report

    def _drafts_to_try(self, approved: Report) -> list[Draft]:
        """Gives the polished draft, and then the plain one in case polish breaks something."""
        plain = self.candidate.draft
        if not any(finding.fix for finding in approved.findings):
            return [plain]
        polished = with_fixes(self.gate, self.candidate.work_tree, plain, _is_worth_fixing)
        return [plain] if polished == plain else [polished, plain]

    def _review_of(self, reviewed: Draft) -> Report:
        """Gives the review, with its findings on the lines to which polish has moved them."""
        review, draft = self._results.get("review", Report()), self.candidate.draft
        moved = (relocated(finding, reviewed, draft) for finding in review.findings)
        return replace(review, findings=self._for_report(moved))

    def _for_report(self, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        return finalize(findings, self.candidate.files, self.project.options.fail_on)

    def _tests_stage(self, everything: bool) -> Stage:
        return self._recorded("tests", lambda so_far: self.tests.judge(everything))

    def _recorded(
        self, name: StageName, run: Callable[[Report], Report] | None, why_not: str = ""
    ) -> Stage:
        """Gives a stage that stores its results, and spends nothing on a run that cannot pass."""
        if run is None:
            return Stage(name, None, why_not)

        def run_and_record(so_far: Report) -> Report:
            if so_far.unchecked:
                return Report(stages=(StageResult(name, False, AFTER_UNCHECKED),))
            report = self._results[name] = masked_report(run(so_far), self.project.privacy)
            if _has_judged(name, report):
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


def _has_judged(stage: StageName, report: Report) -> bool:
    if stage == "review":
        return bool(report.review or report.findings)
    return all(result.ran for result in report.stages)


def _judged(number: int, stage: StageName, report: Report) -> ev.Judged:
    has_run = report.findings or report.unchecked or NO_TESTS not in report.notes
    return ev.Judged(
        round=number,
        stage=stage,
        findings=report.findings,
        review=report.review,
        idle=not has_run,
        tests=report.tests,
        complete=not report.unchecked,
    )


def _is_worth_fixing(finding: Finding) -> bool:
    return finding.severity != "info"
