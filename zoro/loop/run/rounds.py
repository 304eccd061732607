"""The loop. It keeps no state but the run's events, so a resumed run simply enters it again."""

from collections.abc import Callable
from dataclasses import replace

from zoro.core.report import Report
from zoro.engine.plugins.process import workers_ahead
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.rounds import has_candidate
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.rejection import Rejected
from zoro.loop.roles.executor import Executor
from zoro.loop.run.judging import RoundJudge, SentBack
from zoro.loop.run.stalling import attempt_key, require_new_findings
from zoro.loop.session import Session, Stop


def run_rounds(
    session: Session,
    candidate: CandidateFiles,
    executor: Executor | None,
    judge: RoundJudge,
    pass_keys: Callable[[], tuple[str, str]],
) -> None:
    """Returns once the candidate has passed. Any other end is an exception."""
    log = session.log
    while session.round <= log.started.max_rounds:
        require_new_findings(log)
        with workers_ahead():  # they start up while the executor writes
            try:
                if executor and _is_executors_turn(session.catch_up()):
                    executor.write_candidate()
                report = judge.judge()
            except Rejected as rejected:
                report = judge.refusal(rejected.findings)
            except SentBack:
                continue
        _require_complete(session, report)
        attempt = attempt_key(log, candidate.draft)
        ended = ev.RoundEnded(session.round, _last_stage(report), report, attempt)
        if report.blocking:
            session.record(ended)
            continue
        key, project = pass_keys()
        if session.record_pass(replace(ended, key=key, project=project)):
            return
    raise Stop("rounds")


def _is_executors_turn(log: RunLog) -> bool:
    """To be sent back to a candidate that has not failed uses no round."""
    is_sent_back = log.unread("executor") or log.last(ev.Reminded, since=ev.Candidate)
    return bool(is_sent_back) or not has_candidate(log)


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
