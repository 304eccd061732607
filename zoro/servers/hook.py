"""Answers one event of a coding agent. If Zoro fails, the agent goes on and the user is told."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from zoro.api.agents import JudgedWork, judge_edit, judge_stop
from zoro.api.sessions.state import AgentSession
from zoro.core.digest import digest
from zoro.core.errors import ZoroError
from zoro.core.report import Report
from zoro.servers.hook_tests import ChangedTests
from zoro.servers.hook_texts import gaps, listed, open_findings, outputs
from zoro.servers.hosts.host import Event, HookAnswer, Host, Json
from zoro.servers.hosts.settings import stop_timeout
from zoro.workspace.home import cache_folder
from zoro.workspace.project import Project

MAX_RETURNS = 3  # how often in one turn an agent is sent back
LET_GO = "let go"
TURN_ENDED = "the turn ended after {} follow-ups"
RULES = "Fix the code itself. Do not silence a rule, weaken a test or loosen a setting."
OUT_OF_TIME = (
    "The {seconds:g} s of the stop hook ran out before Zoro had finished the rules and the tests. "
    "Run `zoro verify`, and raise the hook's `timeout` in {file}."
)
MORE_TIME = "The stop hook has {seconds:g} s, by its `timeout` in {file}."
NO_EVENT = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
# Of the host's time, the tests may use the first share. At the second, Zoro answers regardless.
TESTS_SHARE, LAST_SHARE = 0.8, 0.95
START_SECONDS = 1  # that the host has counted before Zoro's own clock starts

# Sends a reply and a notice, and ends the process, whose main thread is still at work.
Abandon = Callable[[Json, str], None]


def respond(host: Host, data: bytes, abandon: Abandon | None = None) -> tuple[Json, str]:
    """Gives the reply in the host's protocol, and the part of it that is meant for the user."""
    try:
        message = json.loads(data)
        event = host.read(message)
    except NO_EVENT as error:
        problem = f"no `{error.args[0]}`" if isinstance(error, KeyError) else error
        notice = f"Zoro checked nothing: the input is not an event of this host ({problem})."
        return host.reply({}, HookAnswer(notice=notice)), notice

    def answer_early(early: HookAnswer) -> None:
        if abandon:
            abandon(host.reply(message, early), early.notice)

    answer = _answer(host, event, answer_early) if event else HookAnswer()
    return host.reply(message, answer), answer.notice


def _answer(host: Host, event: Event, answer_early: Callable[[HookAnswer], None]) -> HookAnswer:
    session = AgentSession(event.session)
    if TURN_ENDED.format(event.follow_ups) in _history(event):
        event = replace(event, sent_back=False)
    try:
        if event.kind == "start":
            return _at_start(event, session)
        if event.kind == "edit":
            return _after_edit(judge_edit(session, event.cwd, event.edited), session.troubles)
        return _judge_in_time(host, event, session, answer_early)
    except Exception as error:
        cause = error if isinstance(error, ZoroError) else f"{type(error).__name__}: {error}"
        notice = f"Zoro could not check this change: {cause}"
        return _let_go(event, notice) if event.kind == "stop" else HookAnswer(notice=notice)


def _at_start(event: Event, session: AgentSession) -> HookAnswer:
    """A session that is resumed or compacted starts again under its name, and keeps its state."""
    if not event.session:
        session.forget()
    session.visit(Project.find(event.cwd))
    session.forget_old_ones()
    return HookAnswer(notice=_joined(*session.troubles))


def _after_edit(report: Report, troubles: list[str]) -> HookAnswer:
    notice = _joined(gaps(report), *troubles)
    if report.blocking:
        demand = f"Zoro found new problems:\n{listed(report.findings)}\n{RULES}"
        return HookAnswer(demand=demand, notice=notice)
    if report.findings:
        advice = f"Zoro has remarks that do not block:\n{listed(report.findings)}"
        return HookAnswer(advice=advice, notice=notice)
    return HookAnswer(notice=notice)


def _judge_in_time(
    host: Host, event: Event, session: AgentSession, answer_early: Callable[[HookAnswer], None]
) -> HookAnswer:
    """A host lets the agent go in silence when its time is up, so Zoro answers before that."""
    seconds = stop_timeout(host, event.cwd)
    facts = {"seconds": seconds, "file": host.SETTINGS}
    deadline = time.monotonic() + seconds * TESTS_SHARE - START_SECONDS
    judged: list[JudgedWork] = []

    def give_up() -> None:
        answer_early(_at_stop(event, judged, OUT_OF_TIME.format(**facts)))

    with _alarm(seconds * LAST_SHARE - START_SECONDS, give_up):
        for work in judge_stop(session, event.cwd, lambda: deadline - time.monotonic()):
            judged.append(work)
    is_late = time.monotonic() > deadline and any(work.report.unchecked for work in judged)
    return _at_stop(event, judged, *session.troubles, MORE_TIME.format(**facts) if is_late else "")


@contextmanager
def _alarm(seconds: float, action: Callable[[], None]) -> Iterator[None]:
    timer = threading.Timer(seconds, action)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()  # so that the host never gets two replies


def _at_stop(event: Event, judged: list[JudgedWork], *troubles: str) -> HookAnswer:
    """Sends the agent back while that changes the findings, and at most MAX_RETURNS times."""
    tests = ChangedTests(AgentSession(event.session), judged)
    notice = _joined(gaps(*(work.report for work in judged)), *troubles)
    judged = tests.left_out_of(judged, keep_unasked=True)
    blocking = [finding for work in judged for finding in work.report.blocking]
    earlier = _history(event)
    found = digest([(finding.fingerprint, finding.message) for finding in blocking])
    is_progress = 0 < len(earlier) < MAX_RETURNS and not {found, LET_GO} & set(earlier)
    if not blocking or (event.sent_back and not is_progress):
        left = open_findings(tests.left_out_of(judged, keep_unasked=False))
        left = left and f"Zoro let the agent stop with findings open:\n{left}"
        return _let_go(event, _joined(left, tests.tell(), notice))
    _remember(event, [*earlier, found])
    heading = "Zoro does not pass this change yet:"
    rules = RULES if any(finding not in tests.unasked for finding in blocking) else ""
    demand = _joined(heading, open_findings(judged), outputs(blocking), rules, tests.ask())
    return HookAnswer(demand=demand, notice=notice)


def _let_go(event: Event, notice: str) -> HookAnswer:
    answer = HookAnswer(notice=notice, repeated=LET_GO in _history(event))
    history = [LET_GO] if notice else []
    if event.follow_ups and (answer.repeated or not notice):
        history.append(TURN_ENDED.format(event.follow_ups))
    if _remember(event, history):
        return answer
    return replace(answer, repeated=event.sent_back or event.follow_ups > 0)


def _history(event: Event) -> list[str]:
    """Gives what the earlier stops of this turn came to."""
    with suppress(OSError, ValueError):
        return _history_file(event).read_text().splitlines() if event.sent_back else []
    return []


def _remember(event: Event, history: list[str]) -> bool:
    file = _history_file(event)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if history:
            file.write_text("\n".join(history))
        else:
            file.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _history_file(event: Event) -> Path:
    return Path(cache_folder(), "stops", digest(event.session))


def _joined(*texts: str) -> str:
    return "\n".join(filter(None, texts))
