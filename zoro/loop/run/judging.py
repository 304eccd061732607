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
from zoro.loop.run.allowing import ask_user
from zoro.loop.run.stalling import require_new_candidate
from zoro.loop.run.testing import CandidateTests
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.review.pipeline import Stage, combined, run_pipeline
from zoro.testing.judging import NO_TESTS
from zoro.testing.permission import granted, ids_and_files, judged_by_text, lacks_only_permission
from zoro.workspace.change import Change

AGAINST_CHEATING = ("change/", "tests/", "code/test-aware")
AFTER_UNCHECKED = "an earlier check could not run"


class SentBack(Exception):
    """The executor is to look at its candidate once more, before that is reviewed."""


@dataclass(frozen=True)
class RoundJudge:
    session: Session
    project: ConfiguredProject
    candidate: CandidateFiles
    gate: Gate  # in which the rules against cheating are errors
    users_gate: Gate  # in which they are not, for the user's own lines in a repair
    tests: CandidateTests
    mentor: Mentor | None
    left_alone: Callable[[], list[str]]  # of the files that the need names
    _results: dict[StageName, Report] = field(default_factory=dict, init=False)  # of this round
    _mentors_permission: set[str] = field(default_factory=set, init=False)  # for this candidate

    def judge(self) -> Report:
        """Gives a report that passes only if every check ran on the candidate as it is now."""
        require_new_candidate(self.session.log, self.candidate.draft)
        self._results.clear()
        self._mentors_permission.clear()
        report = run_pipeline(
            self._recorded("rules", self._rules),
            Stage("tests", self._tests_then_reminder),
            self._behaviour_stage(),
            self._review_stage(),
        )
        report = self._permitted(report)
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

    def _tests_then_reminder(self, so_far: Report) -> Report:
        """Raises SentBack, once a run, if sound code may stand in the wrong file."""
        session = self.session
        report = self._run_and_record("tests", lambda _: self.tests.judge(False), so_far)
        is_sound = not (report.blocking or report.unchecked or so_far.unchecked)
        is_due = is_sound and session.round and not session.log.last(ev.Reminded)
        if is_due and (names := self.left_alone()):
            session.record(ev.Reminded(session.round, tuple(names)))
            raise SentBack
        return report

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
        compared = self._results.get("behaviour", Report())
        behaviour = Stage("behaviour", lambda so_far: self._moved(compared, plain))
        if session.request.same_behaviour:  # then it is a gate, and must see the final code
            behaviour = self._behaviour_stage()
        all_tests = self._recorded("tests", lambda so_far: self.tests.judge(everything=True))
        for draft in drafts:
            if draft != candidate.draft:
                session.propose(candidate, draft, "polish")
            report = run_pipeline(rules, all_tests, behaviour)
            report = granted(report, self._mentors_permission, "mentor")
            if not report.unchecked and (lacks_only_permission(report) or not report.blocking):
                return replace(self._with_review(report, plain), stages=approved.stages)
        return report

    def _with_review(self, report: Report, reviewed: Draft) -> Report:
        """The whole suite may have changed tests that nobody has been asked about yet."""
        if report.blocking and (review_again := self._review_stage().run):
            review_again(report)
            reviewed = self.candidate.draft
        review = self._moved(self._results.get("review", Report()), reviewed)
        return self._permitted(combined(report, review))

    def _permitted(self, report: Report) -> Report:
        """Lifts what the mentor allows, and puts the rest to the user."""
        if report.review:
            self._mentors_permission.update(
                ids_and_files(report.review.test_changes, report.findings)
            )
        report = granted(report, self._mentors_permission, "mentor")
        return ask_user(self.session, self.project, report)

    def _drafts_to_try(self, approved: Report) -> list[Draft]:
        """Gives the polished draft, and then the plain one in case polish breaks something."""
        plain = self.candidate.draft
        if not any(finding.fix for finding in approved.findings):
            return [plain]
        polished = with_fixes(self.gate, self.candidate.work_tree, plain, _is_worth_fixing)
        return [plain] if polished == plain else [polished, plain]

    def _moved(self, report: Report, judged: Draft) -> Report:
        """Gives a stage's report, with its findings on the lines to which polish has moved them."""
        moved = (relocated(found, judged, self.candidate.draft) for found in report.findings)
        return replace(report, findings=self._for_report(moved))

    def _for_report(self, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        return finalize(findings, self.candidate.files, self.project.options.fail_on)

    def _behaviour_stage(self) -> Stage:
        request = self.session.request
        if not request.tests:
            return Stage("behaviour", None, "--no-tests")
        if not (self.mentor or request.same_behaviour):
            return Stage("behaviour", None, "--no-review")
        return self._recorded("behaviour", lambda so_far: self.tests.compare_behaviour())

    def _review_stage(self) -> Stage:
        review = partial(self.mentor.review, self.candidate) if self.mentor else None
        return self._recorded("review", review, why_not="--no-review")

    def _recorded(
        self, name: StageName, run: Callable[[Report], Report] | None, why_not: str = ""
    ) -> Stage:
        return Stage(name, partial(self._run_and_record, name, run) if run else None, why_not)

    def _run_and_record(
        self, name: StageName, run: Callable[[Report], Report], so_far: Report
    ) -> Report:
        """Stores a stage's results, and spends nothing on a run that cannot pass."""
        if so_far.unchecked:
            return Report(stages=(StageResult(name, False, AFTER_UNCHECKED),))
        report = self._results[name] = masked_report(run(so_far), self.project.privacy)
        if _has_judged(name, report):
            self.session.record(_judged(self.session.round, name, report))
        return report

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
            return self._check_models_lines()
        whole = self.users_gate.check(candidate.change)
        if not candidate.draft.after:
            return whole
        models = self._check_models_lines()
        cheats = [found for found in models.blocking if found.rule.startswith(AGAINST_CHEATING)]
        places = {(found.rule, found.place) for found in cheats}
        others = [found for found in whole.findings if (found.rule, found.place) not in places]
        return replace(
            whole,
            findings=tuple(sorted(others + cheats, key=lambda finding: finding.order)),
            unchecked=tuple(dict.fromkeys(whole.unchecked + models.unchecked)),
        )

    def _check_models_lines(self) -> Report:
        change, tests = self.candidate.models_change, self.session.request.tests
        return judged_by_text(self.gate.check(change), self.project, change, tests)


def _has_judged(stage: StageName, report: Report) -> bool:
    if stage == "review":
        return bool(report.review or report.findings)
    return all(result.ran for result in report.stages)


def _judged(number: int, stage: StageName, report: Report) -> ev.Judged:
    has_run = report.blocking or report.unchecked or NO_TESTS not in report.notes
    return ev.Judged(
        round=number,
        stage=stage,
        findings=report.findings,
        review=report.review,
        idle=not has_run,
        tests=report.tests,
        complete=not report.unchecked,
        behaviour=report.behaviour,
    )


def _is_worth_fixing(finding: Finding) -> bool:
    return finding.severity != "info"
