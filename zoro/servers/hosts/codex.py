"""Codex. Its edits come as one patch."""

import re

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, Json

SETTINGS = ".codex/hooks.json"
STOP = "Stop"
SECOND = 1
PATCHED_FILE = re.compile(r"^\*\*\* (?:Add File|Update File|Move to): (.*\S)", re.MULTILINE)
APPLIED = "The patch was applied. "  # a block takes the place of the tool's own result


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT),
        "PostToolUse": host.groups(command, host.TIMEOUT, "apply_patch"),
        STOP: host.groups(command, host.STOP_TIMEOUT),
    }
    return {"hooks": hooks}


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "SessionStart":
        return host.event("start", message)
    if name == "PostToolUse" and message.get("tool_name", "apply_patch") == "apply_patch":
        patch = host.text(message["tool_input"], "command")
        return host.event("edit", message, *PATCHED_FILE.findall(patch))
    return host.event("stop", message) if name == STOP else None


def reply(message: Json, answer: HookAnswer) -> Json:
    is_edit = message.get("hook_event_name") == "PostToolUse"
    demand = APPLIED + answer.demand if is_edit and answer.demand else answer.demand
    return {
        **host.decision("block", demand),
        **host.context(message, answer.advice),
        **host.notice(answer),
    }
