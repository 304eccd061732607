"""The loop. It keeps no state but the run's events, so a resumed run simply enters it again."""

from collections.abc import Callable

from zoro.core.report import Report
from zoro.engine.plugins.process import workers_ahead
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.rounds import current_round, latest_candidate
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.rejection import Rejected
from zoro.loop.roles.executor import Executor
from zoro.loop.run.judging import RoundJudge
from zoro.loop.run.stalling import attempt_key, require_new_findings
from zoro.loop.session import Session, Stop


def run_rounds(
    session: Session,
    candidate: CandidateFiles,
    executor: Executor,
    judge: RoundJudge,
    task_key: Callable[[], str],
) -> None:
    """Returns once the candidate has passed. Any other end is an exception."""
    log = session.log
    while session.round <= log.started.max_rounds:
        require_new_findings(log)
        with workers_ahead():  # they start up while the executor writes
            try:
                if _needs_candidate(log):
                    executor.write_candidate()
            except Rejected as rejected:
                report = judge.refusal(rejected.findings)
            else:
                report = judge.judge()
        _require_complete(session, report)
        key = "" if report.blocking else task_key()
        attempt = attempt_key(log, candidate.draft)
        session.record(ev.RoundEnded(session.round, _last_stage(report), report, attempt, key))
        if not report.blocking:
            return
    raise Stop("rounds")


def _needs_candidate(log: RunLog) -> bool:
    latest = latest_candidate(log)
    if latest is None or latest.round != current_round(log):
        return True
    return latest.origin in ("tester", "conflict")


def _require_complete(session: Session, report: Report) -> None:
    """Stops the run for a check that could not run, unless the executor has something to fix."""
    if not report.unchecked:
        return
    session.require_budget()
    session.stop_if_cancelled()
    if any(item.cause == "model-error" for item in report.unchecked):
        raise Stop("model-error", report=report)
    if not report.blocking:
        raise Stop("unchecked", report=report)


def _last_stage(report: Report) -> ev.Stage:
    ran = [stage.name for stage in report.stages if stage.ran]
    return ran[-1] if ran else "edits"
