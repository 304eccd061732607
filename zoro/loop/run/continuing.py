"""What a follow-up takes from the run before it."""

from collections.abc import Iterable
from pathlib import Path

from zoro.core.finding import Finding, is_mentors
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Draft
from zoro.loop.context.task import users_words
from zoro.loop.run.outcome import best_attempt
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject

MAX_NEEDS = 5
MAX_FINDINGS = 20


def take_up_earlier_run(session: Session, project: ConfiguredProject) -> None:
    """Stores it once, so that a resumed run is told the same."""
    run = session.request.continues
    if not run or session.log.last(ev.Continued):
        return
    continued = _continued(RunLog(session.log.history, run), project)
    session.record(continued)
    if continued.diff and not continued.written:
        session.note(
            f"The change of run {run} is not in your files, so this run starts without it."
        )


def search_text(log: RunLog) -> str:
    """Gives the words by which files are chosen. A follow-up's own need often names none."""
    need, earlier = log.started.request.need, log.last(ev.Continued)
    if not earlier:
        return need
    best = best_attempt(RunLog(log.history, earlier.run))
    paths = [file.path for file in best.candidate.files] if best else []
    return "\n".join([need, *earlier.needs[-1:], *paths])


def _continued(earlier: RunLog, project: ConfiguredProject) -> ev.Continued:
    request, before, best = (
        earlier.started.request,
        earlier.last(ev.Continued),
        best_attempt(earlier),
    )
    needs = (*(before.needs if before else ()), request.need)
    answers = (*(before.answers if before else ()), *users_words(earlier, "executor", "mentor"))
    if (rated := earlier.last(ev.Rated)) and rated.comment:
        answers += (f"On the result, rated {rated.rating}: {rated.comment}",)
    privacy = project.privacy
    draft = Draft.load(earlier.history, best.candidate.files if best else ())
    findings = best.report.findings if best else ()
    findings = tuple(found for found in findings if not privacy.is_hidden(found.path or ""))
    return ev.Continued(
        run=earlier.id,
        needs=tuple(filter(None, needs))[-MAX_NEEDS:],
        diff=(best.candidate.whole_diff or best.candidate.diff) if best else "",
        answers=answers,
        suggestions=_told(found for found in findings if is_mentors(found) and not found.blocking),
        open_issues=_told(found for found in findings if found.blocking),
        written=_is_in_the_files(draft, project.root, was_applied=bool(earlier.applied)),
    )


def _is_in_the_files(draft: Draft, root: Path, was_applied: bool) -> bool:
    """The user may have taken the change back, or made it, without Zoro."""
    if not draft.after or draft.is_written(root):
        return True
    return was_applied and bool(draft.outdated(root))


def _told(findings: Iterable[Finding]) -> tuple[str, ...]:
    lines = (" ".join(filter(None, [found.place, found.message, found.hint])) for found in findings)
    return tuple(lines)[:MAX_FINDINGS]
