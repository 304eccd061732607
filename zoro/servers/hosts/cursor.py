"""Cursor. It has no message for the user alone, so a notice goes through the agent."""

import os
from collections.abc import Iterator
from pathlib import Path

from zoro.models.agent_settings import read_settings
from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, InstalledHook, Json

SETTINGS = ".cursor/hooks.json"
FILES: dict[str, Path] = {}
STOP = "stop"
SECOND = 1
CAVEAT = "`cursor-agent -p` runs no stop hook, so follow it with `zoro verify`."
EDITING_TOOLS = ("Write", "Edit", "StrReplace", "MultiEdit")
PASS_ON = "Change nothing more. Tell the user this, and stop:\n"


def settings(command: str) -> Json:
    hook = {"command": command, "timeout": host.TIMEOUT}
    edits = {**hook, "matcher": "|".join(EDITING_TOOLS)}
    # Cursor's limit is for the whole conversation. Zoro has its own for a turn.
    stops = {**hook, "timeout": host.STOP_TIMEOUT, "loop_limit": None}
    return {"version": 1, "hooks": {"sessionStart": [hook], "postToolUse": [edits], STOP: [stops]}}


def other_settings(root: Path) -> list[Path]:
    return [Path(os.path.expanduser("~"), SETTINGS)]


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    cwd = os.fspath(message.get("cwd") or next(iter(message.get("workspace_roots") or ["."])))
    session = str(message.get("conversation_id") or message.get("session_id") or "")
    if name == "sessionStart":
        return Event("start", cwd, session)
    if name == "postToolUse" and message.get("tool_name", "Write") in EDITING_TOOLS:
        return Event("edit", cwd, session, (host.text(message["tool_input"], "file_path", "path"),))
    if name == STOP and message.get("status", "completed") == "completed":
        count = int(message.get("loop_count") or 0)
        return Event("stop", cwd, session, sent_back=count > 0, follow_ups=count)
    return None


def reply(message: Json, answer: HookAnswer) -> Json:
    # Passing a notice on makes the agent stop once more.
    notice = "" if answer.repeated else answer.notice
    if message.get("hook_event_name") == STOP:
        followup = answer.demand or (notice and PASS_ON + notice)
        return {"followup_message": followup} if followup else {}
    addition = "\n".join(filter(None, [answer.demand, answer.advice, notice]))
    return {"additional_context": addition} if addition else {}


def obstacles(root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
    for file in {hook.file for hook in hooks}:
        if file and "version" not in read_settings(file):
            yield f'{file} lacks `"version": 1`. Add it.'
