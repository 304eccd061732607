"""Takes a stored run up in this process, and stores how it ends, whatever happens."""

import os
import signal
from dataclasses import replace

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Unchecked
from zoro.core.report import Report, StopReason
from zoro.history import events as ev
from zoro.history.log import RunLog, attachment
from zoro.history.memory import Memories
from zoro.loop.candidate.definitions import removal_notes
from zoro.loop.candidate.draft import Draft
from zoro.loop.context.task import decision
from zoro.loop.run.applying import recover_write
from zoro.loop.run.assembling import open_models, work
from zoro.loop.run.configuring import open_project
from zoro.loop.run.outcome import best_attempt, final_report
from zoro.loop.session import Front, Session, Stop
from zoro.policy.project import ConfiguredProject
from zoro.testing.testbed import Testbed

REASONS_BY_CAUSE: dict[str, StopReason] = {"model-error": "model-error", "conflict": "conflict"}


def drive(log: RunLog, front: Front, project: ConfiguredProject | None = None) -> Report:
    """Raises an early Ctrl-C and unforeseen errors again, once the run is stored as stopped."""
    _claim(log)
    try:
        front.attach(log)
        started = log.started
        _run(log, front, project or open_project(started.request, started.folder, log.allowed))
    except Stop as stop:
        if _is_done(log):
            return _finish(log, "passed")
        return _finish(log, stop.reason, stop.report, why=str(stop))
    except IncompleteError as error:
        reason = REASONS_BY_CAUSE.get(error.cause, "unchecked")
        return _finish(log, reason, unchecked=Unchecked.of(error))
    except OSError as error:  # such as a full disk
        return _finish(log, "unchecked", unchecked=_failure(error))
    except KeyboardInterrupt:
        if _is_done(log):
            return _finish(log, "passed")
        _finish(log, "interrupted")
        raise
    except Exception as error:
        _finish(log, "unchecked", unchecked=_failure(error))
        raise
    return _finish(log, "passed")


def _is_done(log: RunLog) -> bool:
    """Once the files are written, nothing is left that a stop could prevent."""
    return bool(log.applied) and log.passed


def _claim(log: RunLog) -> None:
    """Makes this process the one at work on the run."""
    with log.history.transaction():
        log.catch_up()
        if not log.process:
            stops_cleanly = signal.getsignal(signal.SIGTERM) is signal.default_int_handler
            log.append(attachment(signals=stops_cleanly))
        elif log.process.pid != os.getpid():
            raise UsageError(f"Run {log.id} is at work in process {log.process.pid}")


def _run(log: RunLog, front: Front, project: ConfiguredProject) -> None:
    log.use_privacy(project.privacy)
    if recovered := recover_write(log, project.root):
        log.append(ev.Note(recovered))
    if _is_done(log):
        return  # it was killed after its write
    memories = Memories(log.history, project.root)
    session = Session(log, front, project.policy().generate, memories)
    models = open_models(session, project)
    if not session.request.sandbox:
        session.note("Model-written code ran without a sandbox (--no-sandbox).")
    with Testbed(project, session.request.sandbox) as testbed, session.watching():
        work(session, project, testbed, models)
    for dispute in log.all(ev.Disputed):
        memories.add("decision", session.request.need, decision(dispute))


def _failure(error: Exception) -> Unchecked:
    return Unchecked(None, "zoro", "failed", str(error))


def _finish(
    log: RunLog,
    reason: StopReason,
    judged: Report | None = None,
    unchecked: Unchecked | None = None,
    why: str = "",
) -> Report:
    report = final_report(log, reason, judged)
    notes = list(report.notes)
    if best := best_attempt(log, reason):
        notes += removal_notes(Draft.load(log.history, best.candidate.files))
    if why:
        notes.append(why)
    if unchecked and unchecked not in report.unchecked:
        report = replace(report, unchecked=(*report.unchecked, unchecked))
    finished = log.masked(ev.Finished(replace(report, notes=tuple(notes))))
    # A run whose end cannot be stored counts as interrupted, and can be resumed.
    log.append_accomplished(finished)
    return finished.report
