"""What Zoro needs to know of a coding agent in order to be its hook."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Json = Mapping[str, Any]
EventKind = Literal["start", "edit", "stop"]
TIMEOUT = 120  # seconds for a start or an edit
STOP_TIMEOUT = 600  # seconds, since a stop runs tests


@dataclass(frozen=True)
class Event:
    kind: EventKind
    cwd: str
    session: str  # empty where the host names none
    edited: tuple[str, ...] = ()
    sent_back: bool = False  # a stop hook has already made the agent go on in this turn
    # For a host that counts those of the whole conversation, and tells no turns apart.
    follow_ups: int = 0


@dataclass(frozen=True)
class HookAnswer:
    demand: str = ""  # what the agent must fix
    advice: str = ""  # what it may want to know
    notice: str = ""  # for the user
    repeated: bool = False  # the notice was given in this turn already


class Host(Protocol):
    SETTINGS: str  # the file, from the project's root or the home folder
    STOP: str  # its name for the event
    SECOND: int  # in the unit of its timeouts

    def settings(self, command: str) -> Json:
        """What that file must hold."""

    def read(self, message: Json) -> Event | None:
        """Gives None for another's event, and raises KeyError or TypeError for a malformed one."""

    def reply(self, message: Json, answer: HookAnswer) -> Json: ...


def text(message: Json, *keys: str) -> str:
    """The first of these fields that is there."""
    value = next((message[key] for key in keys if key in message), None)
    if not isinstance(value, str):
        raise TypeError(f"`{keys[0]}` is missing or is not text")
    return value


def event(kind: EventKind, message: Json, *edited: str) -> Event:
    """Reads the fields that three of the hosts share."""
    cwd = text({"cwd": ".", **message}, "cwd")
    session = str(message.get("session_id") or "")
    return Event(kind, cwd, session, edited, bool(message.get("stop_hook_active")))


def groups(command: str, timeout: int, matcher: str | None = None) -> list[Json]:
    hooks = [{"type": "command", "command": command, "timeout": timeout}]
    return [{"matcher": matcher, "hooks": hooks} if matcher else {"hooks": hooks}]


def decision(word: str, reason: str) -> Json:
    return {"decision": word, "reason": reason} if reason else {}


def context(message: Json, addition: str) -> Json:
    output = {"hookEventName": message.get("hook_event_name"), "additionalContext": addition}
    return {"hookSpecificOutput": output} if addition else {}


def notice(answer: HookAnswer) -> Json:
    return {"systemMessage": answer.notice} if answer.notice else {}
