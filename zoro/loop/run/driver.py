"""Takes a stored run up in this process, and sees to it that however it ends, the end has a name."""

import os
import signal
from dataclasses import replace
from pathlib import Path

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Unchecked
from zoro.core.globs import Globs
from zoro.core.report import Report, StopReason
from zoro.core.secrets import mask
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.history.log import RunLog, attachment
from zoro.loop.candidate.bench import Bench
from zoro.loop.context.selection import Context
from zoro.loop.run.applying import settle
from zoro.loop.run.outcome import final_report
from zoro.loop.run.recording import Recorded
from zoro.loop.run.rounds import go_round
from zoro.loop.run.session import Front, Session, Stop
from zoro.loop.run.suite import Suite
from zoro.loop.run.team import Team, decision
from zoro.models.choosing import ModelFlags, choose_model, pairing_notes
from zoro.models.model import Model, ModelError
from zoro.models.providers import lacks, open_model
from zoro.policy.model import ModelChoice
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

REASONS: dict[str, StopReason] = {
    "model-error": "model-error",
    "conflict": "conflict",
}  # by an error's cause


def gate_for(request: ev.Request, folder: str | Path) -> Gate:
    project = Project.find(folder)
    try:
        allow = Globs.of(
            f"/{project.relative(path) or '**'}".replace("[", "[[]") for path in request.allow
        )
    except ValueError as error:
        raise UsageError(f"--allow: {error}") from error
    shared = {
        name: getattr(request, name)
        for name in ("fail_on", "config", "python", "policy_from", "cache")
    }
    return Gate(ConfiguredProject.of(project, GateOptions(agent=True, allow=allow, **shared)))


def choices_for(request: ev.Request, gate: Gate) -> dict[str, ModelChoice]:
    """For each role that takes part."""
    roles: list[ev.Role] = ["executor"]
    roles += ["mentor"] if request.review or request.plan or request.tester else []
    roles += ["tester"] if request.tester else []
    flags = ModelFlags(executor=request.executor, mentor=request.mentor)
    chosen = {role: choose_model(role, gate.project, flags) for role in roles}
    return {
        role: replace(choice, effort=request.efforts.get(role) or choice.effort)
        for role, choice in chosen.items()
    }


def claim(log: RunLog) -> None:
    """Makes this process the one at work on the run."""
    with log.history.transaction():
        log.catch_up()
        if (other := log.process) and other.pid != os.getpid():
            raise UsageError(f"Run {log.id} is at work in process {other.pid}")
        if not other:
            log.append(
                attachment(signals=signal.getsignal(signal.SIGTERM) is signal.default_int_handler)
            )


def drive(log: RunLog, front: Front, gate: Gate | None = None) -> Report:
    """Ctrl-C and errors that nobody foresaw are raised again, once the run is stored as stopped."""
    claim(log)
    try:
        front.attach(log)
        _work(log, front, gate or gate_for(log.started.request, log.started.folder))
    except Stop as stop:
        return _finish(log, stop.reason, stop.unchecked, str(stop))
    except IncompleteError as error:
        return _finish(log, REASONS.get(error.cause, "unchecked"), (Unchecked.of(error),))
    except OSError as error:  # such as a full disk
        return _finish(log, "unchecked", (Unchecked(None, "zoro", "failed", str(error)),))
    except KeyboardInterrupt:
        _finish(log, "interrupted")
        raise
    except Exception as error:
        _finish(log, "unchecked", (Unchecked(None, "zoro", "failed", str(error)),))
        raise
    return _finish(log, "passed")


def _work(log: RunLog, front: Front, gate: Gate) -> None:
    if recovered := settle(log, gate.project.root):
        log.append(ev.Note(recovered))
    if log.applied and log.passed:
        return  # it was killed after its write
    session = Session(log, gate, front)
    choices = choices_for(session.request, gate)
    if missing := next(filter(None, map(lacks, choices.values())), None):
        raise ModelError(missing)
    for note in (
        pairing_notes(choices["executor"], choices["mentor"]) if "mentor" in choices else ()
    ):
        session.note(note)
    if not session.request.sandbox:
        session.note("Model-written code ran without a sandbox (--no-sandbox).")
    opened: dict[ModelChoice, Model] = {
        choice: open_model(choice) for choice in set(choices.values())
    }
    models = {role: Recorded(session, opened[choice]) for role, choice in choices.items()}
    with Testbed(gate.project, session.request.sandbox) as testbed, session.watching():
        bench = Bench(session, testbed)
        go_round(Team(session, bench, Context(bench), Suite(bench), models))
    for dispute in log.all(ev.Disputed):
        session.memories.add("decision", session.request.need, decision(dispute))


def _finish(
    log: RunLog, reason: StopReason, unchecked: tuple[Unchecked, ...] = (), why: str = ""
) -> Report:
    report = final_report(
        log, reason, tuple(replace(item, reason=mask(item.reason)) for item in unchecked)
    )
    report = replace(report, notes=(*report.notes, why)) if why else report
    log.witness(
        ev.Finished(report)
    )  # a run whose end is not stored counts as interrupted, and can be resumed
    return report
