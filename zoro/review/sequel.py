"""A review that follows others of the same pull request, so that it comes to an end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zoro.core.digest import digest
from zoro.core.finding import Finding, Proof, is_mentors
from zoro.core.report import Report, Review
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.review.dismissals import Dismissal, set_aside
from zoro.review.evidence import ruling_on
from zoro.review.opinion import Issue
from zoro.review.trials import Trials, TriedIssue
from zoro.workspace.change import Change

UNCHANGED = "Nothing has changed since the last review, so no model was called."


@dataclass(frozen=True)
class LastReview:
    """A whole review, as the next run is to know it."""

    commit: str
    content: str
    basis: str  # a hash of the base, the policy and the terms
    need: str  # a hash too
    review: Review
    findings: tuple[Finding, ...]
    dismissals: tuple[Dismissal, ...]


@dataclass(frozen=True)
class EarlierReviews:
    last: LastReview | None = None
    dismissals: tuple[Dismissal, ...] = ()
    terms: str = ""  # a hash of the present job's choices that bear on a verdict

    def standing_verdict(
        self, project: ConfiguredProject, change: Change, brief: Brief
    ) -> Report | None:
        """Gives the last verdict less new dismissals, so that a job run again rolls no dice."""
        last, now = (
            self.last,
            (change.after.digest, self._basis(project, change), _hash(brief.need)),
        )
        if not (last and project.options.cache) or (last.content, last.basis, last.need) != now:
            return None
        findings, by_user = set_aside(last.findings, self.dismissals)
        others = (one for one in last.review.dismissed if one.why != "by-user")
        review = replace(
            last.review, ruling=ruling_on(findings), dismissed=(*others, *by_user), tokens=0
        )
        return Report(findings=findings, notes=(UNCHANGED,), review=review)

    def told(self, project: ConfiguredProject, change: Change, brief: Brief) -> Brief:
        """After a rebase, a merge or a new policy, the mentor sees the whole change again."""
        brief, last = replace(brief, dismissals=self.dismissals), self.last
        if not last:
            return brief
        findings, _ = set_aside(last.findings, self.dismissals)
        is_sequel = (
            last.basis == self._basis(project, change) and last.content != change.after.digest
        )
        commit = project.require_git().resolve(last.commit) if is_sequel else None
        seen = project.at(commit) if commit else None
        return replace(
            brief,
            open_issues=tuple(finding for finding in findings if finding.severity != "info"),
            reviewed=seen if seen and seen.digest == last.content else None,
            retries_proofs=True,
        )

    def after(
        self, report: Report, project: ConfiguredProject, change: Change, need: str
    ) -> LastReview | None:
        """Gives None unless the mentor has ruled on all of the change."""
        if not (report.review and change.heads) or report.unchecked:
            return None
        return LastReview(
            commit=change.heads[0],
            content=change.after.digest,
            basis=self._basis(project, change),
            need=_hash(need),
            review=report.review,
            findings=tuple(filter(is_mentors, report.findings)),
            dismissals=self.dismissals,
        )

    def _basis(self, project: ConfiguredProject, change: Change) -> str:
        policies = {project.policy(path).digest for path in change.paths}
        return digest(change.base, sorted({project.policy().digest, *policies}), self.terms)


def still_proved(trials: Trials, raised: Sequence[TriedIssue]) -> list[TriedIssue]:
    """Gives the open issues that the mentor did not repeat, though their tests still fail."""
    brief = trials.context.brief
    places = {(one.place.path, one.place.line) for one in raised if one.is_proved}
    proved = []
    for finding in brief.open_issues if brief.retries_proofs else ():
        if not finding.proof:
            continue
        tried = trials.try_issue(_as_issue(finding, finding.proof, brief.need))
        could_not_run = not tried.trial or tried.trial.outcome == "cannot-run"
        is_repeated = (tried.place.path, tried.place.line) in places
        if (tried.is_proved or could_not_run) and not is_repeated:
            proved.append(tried)
    return proved


def _as_issue(finding: Finding, proof: Proof, need: str) -> Issue:
    return Issue(
        path=finding.path or "",
        line=finding.line,
        quote=finding.excerpt or "",
        category=finding.rule.removeprefix("review/"),
        issue=finding.message,
        severity="high" if finding.severity == "error" else "low",
        suggestion=finding.hint or "",
        counterexample=proof.test,
        # An old bug was an error only for breaking the need.
        clause=need if proof.before == "fails-alike" and finding.severity == "error" else None,
    )


def _hash(need: str) -> str:
    return digest(need.strip())
