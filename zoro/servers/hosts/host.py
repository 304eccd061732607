"""What Zoro needs to know of a coding agent in order to be its hook."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

Json = Mapping[str, Any]
EventKind = Literal["start", "edit", "stop"]
TIMEOUT = 120  # seconds for a start or an edit
STOP_TIMEOUT = 600  # seconds, since a stop runs tests
PATCHED_FILE = re.compile(r"^\*\*\* (?:Add File|Update File|Move to): (.*\S)", re.MULTILINE)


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


@dataclass(frozen=True)
class InstalledHook:
    """One of Zoro's entries in a host's settings."""

    event: str
    position: tuple[int, int]  # of its group among the event's, and of itself in the group
    group: Json
    entry: dict[str, Any]
    file: Path | None = None


class Host(Protocol):
    SETTINGS: str  # the file, from the project's root or the home folder
    STOP: str  # its name for the event
    SECOND: int  # in the unit of its timeouts
    CAVEAT: str  # a way to start the host in which the hook does not run

    @property
    def FILES(self) -> Mapping[str, Path]:
        """Further files that the project needs, each with the one that it is a copy of."""

    def settings(self, command: str) -> Json:
        """What that file must hold."""

    def other_settings(self, root: Path) -> list[Path]:
        """The further files that the host takes hooks from."""

    def read(self, message: Json) -> Event | None:
        """Gives None for another's event, and raises KeyError or TypeError for a malformed one."""

    def reply(self, message: Json, answer: HookAnswer) -> Json: ...

    def obstacles(self, root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
        """Says what in the host's own state keeps it from running the hooks, with the remedy."""


def text(message: Json, *keys: str) -> str:
    """The first of these fields that is there."""
    value = next((message[key] for key in keys if key in message), None)
    if not isinstance(value, str):
        raise TypeError(f"`{keys[0]}` is missing or is not text")
    return value


def event(kind: EventKind, message: Json, *edited: str) -> Event:
    """Reads the fields that most hosts share."""
    cwd = text({"cwd": ".", **message}, "cwd")
    session = str(message.get("session_id") or "")
    return Event(kind, cwd, session, edited, bool(message.get("stop_hook_active")))


def patched_files(patch: str) -> list[str]:
    return PATCHED_FILE.findall(patch)


def groups(command: str, timeout: int, matcher: str | None = None) -> list[Json]:
    hooks = [{"type": "command", "command": command, "timeout": timeout}]
    return [{"matcher": matcher, "hooks": hooks} if matcher else {"hooks": hooks}]


def decision(word: str, reason: str) -> Json:
    return {"decision": word, "reason": reason} if reason else {}


def context(message: Json, addition: str) -> Json:
    output = {"hookEventName": message.get("hook_event_name"), "additionalContext": addition}
    return {"hookSpecificOutput": output} if addition else {}


def after_edit(message: Json, answer: HookAnswer) -> Json:
    """Gives even a demand as advice, for a host whose work a block would break."""
    return {**context(message, answer.demand or answer.advice), **notice(answer)}


def notice(answer: HookAnswer) -> Json:
    return {"systemMessage": answer.notice} if answer.notice else {}
