"""How long a run has been at work. Only what its own process stores moves the clock."""

from collections.abc import Iterable
from dataclasses import dataclass

from zoro.history import events as ev

AT_WORK = (
    *(ev.Step, ev.Prompt, ev.Retrying, ev.Reply, ev.Lookup, ev.Inquiry),
    *(ev.Testing, ev.TaskRan, ev.Judged, ev.RoundEnded),
)
IDLE = (ev.Waiting, ev.Question, ev.Asking, ev.Finished)


@dataclass(frozen=True)
class Clock:
    seconds: float  # up to the process's last event
    working_since: float | None  # the time of that event, unless the process then went idle


def clock_of(entries: Iterable[ev.Entry]) -> Clock:
    seconds = 0.0
    since: float | None = None
    process: ev.Attached | None = None
    for entry in entries:
        event = entry.event
        if isinstance(event, ev.Attached):
            process, since = event, entry.time
        elif process is None:
            continue
        elif isinstance(event, AT_WORK + IDLE):
            if since is not None:
                seconds += entry.time - since
            since = None if isinstance(event, IDLE) else entry.time
            if isinstance(event, ev.Finished):
                process = None
        elif not process.marks_waits and isinstance(event, ev.Control | ev.Answer):
            since = None
    return Clock(seconds, since)
