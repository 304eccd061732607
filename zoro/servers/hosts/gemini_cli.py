"""Gemini CLI."""

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, Json

SETTINGS = ".gemini/settings.json"
EDITING_TOOLS = ("write_file", "replace")
TIMEOUT = host.TIMEOUT * 1000  # milliseconds


def settings(command: str) -> Json:
    edits = host.groups(command, TIMEOUT, "|".join(EDITING_TOOLS))
    return {"hooks": {"AfterTool": edits, "AfterAgent": host.groups(command, TIMEOUT)}}


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "AfterTool" and message.get("tool_name", "replace") in EDITING_TOOLS:
        return host.event(message, (host.text(message["tool_input"], "file_path"),))
    return host.event(message, None) if name == "AfterAgent" else None


def reply(message: Json, answer: HookAnswer) -> Json:
    if message.get("hook_event_name") == "AfterTool":  # a denial would hide that the edit was made
        return {**host.context(message, answer.demand or answer.advice), **host.notice(answer)}
    return {**host.decision("deny", answer.demand), **host.notice(answer)}
