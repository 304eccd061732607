"""The same need on the same code and policy starts from the candidate that passed before."""

from zoro.core.digest import digest
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.loop.run.goals import testers_files


def task_key(bench: Bench) -> str:
    session, request = bench.session, bench.session.request
    code = bench.tree.digest, bench.start.digest if bench.users_paths else ""
    skills = [skill.data for skill in session.skills]
    return digest(
        request.need,
        code,
        session.policy.digest,
        skills,
        request.tester,
        request.allow,
        request.must_pass,
    )


def reuse(bench: Bench) -> bool:
    """Makes it the candidate of round 0, where it is judged like any other."""
    session, history = bench.session, bench.session.log.history
    for run in (
        history.passed_with(bench.project.root, task_key(bench)) if session.request.cache else ()
    ):
        earlier = RunLog.light(history, run)
        rated, candidate = earlier.last(ev.Rated), earlier.last(ev.Candidate)
        if candidate and not (rated and rated.rating == "logic-error"):
            draft = Draft.load(history, candidate.files)
            if draft.after and not draft.outdated(bench.project.root):
                session.note(
                    f"Run {run} passed with the same need, code and policy, so its candidate was tried first."
                )
                bench.propose(draft, "start", 0)
                if paths := testers_files(earlier):
                    session.record(ev.TestsWritten(paths))
                return True
    return False
