"""The run that a follow-up continues, as every role is told it."""

from zoro.agent.excerpts import clipped
from zoro.agent.prompts import fenced
from zoro.history import events as ev
from zoro.history.log import RunLog

MAX_DIFF_TOKENS = 4_000
MAX_LIST_TOKENS = 1_500
NOT_WRITTEN = "Its diff is NOT in the project, so what is still wanted of it must be done again:"


def earlier_run(log: RunLog, room: int) -> str:
    """Gives it for a prompt of `room` tokens, or nothing if this is no follow-up."""
    earlier = log.last(ev.Continued)
    if not earlier:
        return ""
    parts = [
        "The need follows up on an earlier run. Keep what that achieved, unless it says not to."
    ]
    for title, lines in (
        ("The earlier needs, oldest first:", earlier.needs),
        ("What the user said then:", earlier.answers),
        ("What the reviewer suggested then:", earlier.suggestions),
        ("What was still open at its end:", earlier.open_issues),
    ):
        if lines:
            listing = "\n".join(f"- {line}" for line in lines)
            parts += [title, fenced(clipped(listing, min(room // 24, MAX_LIST_TOKENS)))]
    if earlier.diff:
        parts.append("Its diff, which is in the project:" if earlier.written else NOT_WRITTEN)
        parts.append(fenced(clipped(earlier.diff, min(room // 8, MAX_DIFF_TOKENS)), "diff"))
    return "\n".join(parts)
