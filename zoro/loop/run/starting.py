"""The candidate that a run starts from: its own when it resumes, or one that passed before."""

from collections.abc import Sequence
from pathlib import Path

from zoro.core.digest import digest
from zoro.history import events as ev
from zoro.history.goals import testers_files
from zoro.history.log import RunLog
from zoro.history.rounds import latest_candidate
from zoro.languages.source import Source
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.proposals import holds_work
from zoro.loop.roles.permissions import opened_paths
from zoro.loop.session import Session, Stop
from zoro.policy.model import Policy
from zoro.workspace.change import Snapshot

ALREADY_THERE = "Your files hold the candidate's edits already. A repair judges them there."


def restore_candidate(session: Session, candidate: CandidateFiles, root: Path) -> None:
    """Puts a resumed run's draft on top of the user's files as they are now."""
    log = session.log
    latest = latest_candidate(log)
    if not latest:
        return
    stored = Draft.load(log.history, latest.files)
    draft, clashes = stored.rebased(root)
    candidate.adopt(draft)
    if clashes:
        paths = ", ".join(clashes)
        session.note(f"Your changes to {paths} clash with the executor's, which it must redo.")
        session.propose(candidate, draft, "conflict")
    elif holds_work(log, stored) and not holds_work(log, draft) and not candidate.repaired_paths:
        raise Stop("conflict", ALREADY_THERE)
    elif draft != stored:
        session.note("Merged the candidate with the changes that you made meanwhile.")
        session.propose(candidate, draft, latest.origin, latest.round)


def recall_memories(session: Session) -> None:
    if session.log.last(ev.Step):
        return  # a resumed run keeps what it recalled at first
    if related := session.memories.related(session.request.need):
        session.record(ev.Recalled(tuple(memory.text for memory in related)))


def has_begun(log: RunLog) -> bool:
    """Tells whether all that comes before the rounds is done."""
    return log.rounds > 0 or any(made.origin == "start" for made in log.all(ev.Candidate))


def task_key(
    request: ev.RunRequest, candidate: CandidateFiles, policy: Policy, skills: Sequence[Source]
) -> str:
    """Gives a hash of the need, the code and the policy, under which a pass can be reused."""
    repaired_from = candidate.start.digest if candidate.repaired_paths else ""
    code = (candidate.work_tree.digest, repaired_from)
    guides = [skill.data for skill in skills]
    options = (request.tester, request.allow, request.must_pass, request.continues)
    return digest(request.need, code, policy.digest, guides, *options)


def project_key(work_tree: Snapshot, policy: Policy) -> str:
    return digest(work_tree.digest, policy.digest)


def reuse_candidate(session: Session, candidate: CandidateFiles, root: Path, key: str) -> bool:
    """Makes a draft that passed under this key the candidate of round 0, if there is one."""
    history = session.log.history
    request = session.request
    if not request.cache or request.review_only or latest_candidate(session.log):
        return False
    for run in history.passed_with(root, key):
        earlier = RunLog.light(history, run)
        rated, passed = earlier.last(ev.Rated), earlier.last(ev.Candidate)
        if not passed or (rated and rated.rating == "logic-error"):
            continue
        draft = Draft.load(history, passed.files)
        if not draft.after or draft.outdated(root):
            continue
        opened = opened_paths(earlier.allowed)
        if any(path in opened for path in draft.after):
            continue  # that permission was for the earlier run alone
        session.note(
            f"Run {run} passed with the same need, code and policy, "
            "so its candidate was tried first."
        )
        session.propose(candidate, draft, "start", 0)
        if paths := testers_files(earlier):
            session.record(ev.TestsWritten(paths))
        return True
    return False


def start_repair(session: Session, candidate: CandidateFiles) -> None:
    """Has the user's change judged as round 0."""
    if not candidate.repaired_paths:
        session.note("There is no uncommitted change. To take in commits, name a base (--base).")
    session.propose(candidate, candidate.draft, "start", 0)
