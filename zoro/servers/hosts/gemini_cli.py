"""Gemini CLI."""

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, Json

SETTINGS = ".gemini/settings.json"
STOP = "AfterAgent"
SECOND = 1000
EDITING_TOOLS = ("write_file", "replace")


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT * SECOND),
        "AfterTool": host.groups(command, host.TIMEOUT * SECOND, "|".join(EDITING_TOOLS)),
        STOP: host.groups(command, host.STOP_TIMEOUT * SECOND),
    }
    return {"hooks": hooks}


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "SessionStart":
        return host.event("start", message)
    if name == "AfterTool" and message.get("tool_name", "replace") in EDITING_TOOLS:
        return host.event("edit", message, host.text(message["tool_input"], "file_path"))
    return host.event("stop", message) if name == STOP else None


def reply(message: Json, answer: HookAnswer) -> Json:
    if message.get("hook_event_name") == "AfterTool":  # a denial would hide that the edit was made
        return {**host.context(message, answer.demand or answer.advice), **host.notice(answer)}
    return {**host.decision("deny", answer.demand), **host.notice(answer)}
