"""Claude Code."""

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, Json

SETTINGS = ".claude/settings.json"
EDITING_TOOLS = ("Edit", "Write", "MultiEdit", "NotebookEdit")


def settings(command: str) -> Json:
    edits = host.groups(command, host.TIMEOUT, "|".join(EDITING_TOOLS))
    return {"hooks": {"PostToolUse": edits, "Stop": host.groups(command, host.TIMEOUT)}}


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "PostToolUse" and message.get("tool_name", "Edit") in EDITING_TOOLS:
        return host.event(
            message, (host.text(message["tool_input"], "file_path", "notebook_path"),)
        )
    return host.event(message, None) if name in ("Stop", "SubagentStop") else None


def reply(message: Json, answer: HookAnswer) -> Json:
    return {
        **host.decision("block", answer.demand),
        **host.context(message, answer.advice),
        **host.notice(answer),
    }
