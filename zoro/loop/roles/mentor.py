"""The mentor's part of a round: a review that knows the run so far."""

from dataclasses import dataclass, replace

from zoro.core.finding import Finding
from zoro.core.listing import first_few
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.goals import is_overturned, testers_files
from zoro.history.log import RunLog
from zoro.history.rounds import attempts, current_round
from zoro.languages.source import Source
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.earlier import earlier_run
from zoro.loop.context.task import allowed, decisions, typed_words, users_words
from zoro.loop.session import Session
from zoro.models.model import Model, Status, prompt_room
from zoro.review.brief import Assessment, Brief
from zoro.review.ledger import Ledger
from zoro.review.mentor import assess_change
from zoro.testing.testbed import Testbed

MAX_NAMED = 20
AUTHORS_LIMITS = (
    "The author cannot change the policy or the set-up of lint, tests or CI, "
    "and cannot add a dependency."
)


@dataclass(frozen=True)
class Mentor:
    session: Session
    testbed: Testbed
    model: Model
    skills: tuple[Source, ...]

    def review(self, candidate: CandidateFiles, so_far: Report) -> Report:
        """The mentor may ask the user one question a round, and then judges with the answer."""
        log = self.session.log
        assessed = self._assess(candidate, so_far)
        if assessed.question and _may_ask(log, assessed.question):
            objects = any(finding.blocking for finding in assessed.findings)
            if self.session.put_mentors_question(assessed.question, objects):
                assessed = self._assess(candidate, so_far)
        findings = tuple(found for found in assessed.findings if not is_overturned(log, found))
        review = assessed.review
        has_errors = any(finding.severity == "error" for finding in findings)
        if review and findings != assessed.findings and not has_errors:
            review = replace(review, ruling="conditional")
        return replace(assessed.report, findings=findings, review=review)

    def _assess(self, candidate: CandidateFiles, so_far: Report) -> Assessment:
        session, log = self.session, self.session.log
        session.step("review", "mentor")
        messages = len(log.all(ev.Message))
        open_issues, reviewed = _last_review(log)
        settled = decisions(log)
        if earlier := earlier_run(log, prompt_room(self.model.window)):
            settled += (earlier,)
        if plan := log.last(ev.Planned):
            settled += (f"The plan:\n{plan.card}",)
        brief = Brief(
            need=session.request.need,
            skills=self.skills,
            limits=_authors_limits(log),
            answers=users_words(log, "executor", "mentor"),
            typed_answers=typed_words(log),
            decisions=settled,
            findings=so_far.findings,
            tests=so_far.tests,
            dismissals=Ledger(self.testbed.project).dismissals,
            open_issues=open_issues,
            reviewed=candidate.work_tree.with_files(reviewed.after) if reviewed else None,
            block_on=session.request.block_on,
        )
        change, cancel = candidate.change, session.cancel
        assessed = assess_change(self.testbed, change, self.model, brief, self._listen, cancel)
        if not assessed.unchecked:
            session.mark_read("mentor", messages)
        return assessed

    def _listen(self, status: Status) -> None:
        if status.kind == "lookup" or status.kind == "retry":
            self.session.record(ev.Inquiry(self.session.round, status.kind, status.text))
        else:
            self.session.front.listen(status)


def _may_ask(log: RunLog, question: str) -> bool:
    if any(asked.role == "mentor" for asked in log.all(ev.Question, since=ev.RoundEnded)):
        return False
    return all(answer.question != question for answer in log.all(ev.Answer))


def _authors_limits(log: RunLog) -> tuple[str, ...]:
    if log.started.request.review_only:
        return ()
    limits = [AUTHORS_LIMITS]
    if names := ", ".join(allowed(log)):
        limits.append(
            "As an exception, the user lets the author change the tests and settings "
            f"in {names}, or remove them."
        )
    if written := sorted({path for ran in log.all(ev.TaskRan) for path in ran.paths}):
        limits.append(f"Commands of the project wrote {first_few(written, MAX_NAMED)}.")
    if testers := ", ".join(testers_files(log)):
        limits.append(f"A tester wrote {testers}, which the author cannot edit.")
    return tuple(limits)


def _last_review(log: RunLog) -> tuple[tuple[Finding, ...], Draft | None]:
    """Gives the open issues of an earlier round's review, and the draft that it saw."""
    number = current_round(log)
    for attempt in reversed(attempts(log)):
        if "review" in attempt.stages and attempt.candidate.round < number:
            blocking = (found for found in attempt.stages["review"].findings if found.blocking)
            issues = tuple(issue for issue in blocking if not is_overturned(log, issue))
            return issues, Draft.load(log.history, attempt.candidate.files) if issues else None
    return (), None
