"""Claude Code."""

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, Json

SETTINGS = ".claude/settings.json"
STOP = "Stop"
SECOND = 1
EDITING_TOOLS = ("Edit", "Write", "MultiEdit", "NotebookEdit")


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT),
        "PostToolUse": host.groups(command, host.TIMEOUT, "|".join(EDITING_TOOLS)),
        STOP: host.groups(command, host.STOP_TIMEOUT),
    }
    return {"hooks": hooks}


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "SessionStart":
        return host.event("start", message)
    if name == "PostToolUse" and message.get("tool_name", "Edit") in EDITING_TOOLS:
        file = host.text(message["tool_input"], "file_path", "notebook_path")
        return host.event("edit", message, file)
    return host.event("stop", message) if name in (STOP, "SubagentStop") else None


def reply(message: Json, answer: HookAnswer) -> Json:
    return {
        **host.decision("block", answer.demand),
        **host.context(message, answer.advice),
        **host.notice(answer),
    }
