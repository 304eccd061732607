"""Answers one event of a coding agent. If Zoro fails, the agent goes on and the user is told."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zoro.api.agents import judge_edit, judge_stop
from zoro.core.digest import digest
from zoro.core.errors import ZoroError
from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.output.escaping import one_line
from zoro.servers.hosts.host import Event, HookAnswer, Host, Json
from zoro.workspace.home import cache_folder

MAX_SHOWN = 15
MAX_RETURNS = 3  # how often in one turn an agent is sent back
LET_GO = "let go"
TURN_ENDED = "the turn ended after {} follow-ups"
RULES = "Fix the code itself. Do not silence a rule, weaken a test or loosen a setting."


def respond(host: Host, data: bytes) -> tuple[Json, str]:
    """The reply in the host's protocol, and the part of it that is meant for the user."""
    try:
        message = json.loads(data)
        event = host.read(message)
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        problem = f"no `{error.args[0]}`" if isinstance(error, KeyError) else error
        notice = f"Zoro checked nothing: the input is not an event of this host ({problem})."
        return host.reply({}, HookAnswer(notice=notice)), notice
    answer = _answer(event) if event else HookAnswer()
    return host.reply(message, answer), answer.notice


def _answer(event: Event) -> HookAnswer:
    if TURN_ENDED.format(event.follow_ups) in _history(event):
        event = replace(event, sent_back=False)
    try:
        if event.edited is not None:
            return _after_edit(judge_edit(event.cwd, event.edited))
        report = judge_stop(event.cwd)
    except Exception as error:
        cause = error if isinstance(error, ZoroError) else f"{type(error).__name__}: {error}"
        failure = HookAnswer(notice=f"Zoro could not check this change: {cause}")
        return failure if event.edited is not None else _let_go(event, failure.notice)
    return _at_stop(event, report)


def _after_edit(report: Report) -> HookAnswer:
    if report.blocking:
        return HookAnswer(
            demand=f"Zoro found new problems:\n{_listed(report.findings)}\n{RULES}",
            notice=_gaps(report),
        )
    advice = (
        f"Zoro has remarks that do not block:\n{_listed(report.findings)}"
        if report.findings
        else ""
    )
    return HookAnswer(advice=advice, notice=_gaps(report))


def _at_stop(event: Event, report: Report) -> HookAnswer:
    """Sends the agent back while that changes the findings, and at most MAX_RETURNS times."""
    if not report.blocking:
        return _let_go(event, _gaps(report))
    earlier, found = _history(event), digest([finding.fingerprint for finding in report.blocking])
    may_return = not event.sent_back or (
        0 < len(earlier) < MAX_RETURNS and not {found, LET_GO} & set(earlier)
    )
    if may_return:
        _remember(event, [*earlier, found])
        demand = f"Zoro does not pass this change yet:\n{_listed(report.blocking)}\n{RULES}"
        return HookAnswer(demand=demand, notice=_gaps(report))
    left = f"Zoro let the agent stop with findings open:\n{_listed(report.blocking)}"
    return _let_go(event, f"{left}\n{_gaps(report)}".strip())


def _let_go(event: Event, notice: str) -> HookAnswer:
    answer = HookAnswer(notice=notice, repeated=LET_GO in _history(event))
    history = [LET_GO] if notice else []
    if event.follow_ups and (answer.repeated or not notice):
        history.append(TURN_ENDED.format(event.follow_ups))
    return (
        answer
        if _remember(event, history)
        else replace(answer, repeated=event.sent_back or event.follow_ups > 0)
    )


def _history(event: Event) -> list[str]:
    """What the earlier stops of this turn came to."""
    with suppress(OSError, ValueError):
        return _history_file(event).read_text().splitlines() if event.sent_back else []
    return []


def _remember(event: Event, history: list[str]) -> bool:
    file = _history_file(event)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(history)) if history else file.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _history_file(event: Event) -> Path:
    return Path(cache_folder(), "stops", digest(event.session))


def _listed(findings: Iterable[Finding]) -> str:
    ordered = sorted(findings, key=lambda finding: not finding.blocking)
    lines = [
        one_line(
            f"{f.place}: {f.severity} {f.rule} {f.message}".removeprefix(": ")
            + (f" ({f.hint})" if f.hint else "")
        )
        for f in ordered[:MAX_SHOWN]
    ]
    more = (
        [f"and {len(ordered) - MAX_SHOWN} more: zoro check --base HEAD"]
        if len(ordered) > MAX_SHOWN
        else []
    )
    return "\n".join([*lines, *more])


def _gaps(report: Report) -> str:
    gaps = (
        one_line(f"{gap.path or 'the change'} with {gap.check}: {gap.reason}")
        for gap in report.unchecked
    )
    return "\n".join([f"Zoro could not check {gap}" for gap in gaps][:MAX_SHOWN])
