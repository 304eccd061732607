"""Claude Code."""

from collections.abc import Iterator
from pathlib import Path

from zoro.models.agent_settings import first_setting, settings_folder
from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, InstalledHook, Json

SETTINGS = ".claude/settings.json"
FILES: dict[str, Path] = {}
STOP = "Stop"
SECOND = 1
CAVEAT = "`claude --bare` and `--safe-mode` run no hooks."
MANAGED = ("/etc/claude-code", "/Library/Application Support/ClaudeCode")
EDITING_TOOLS = ("Edit", "Write", "MultiEdit", "NotebookEdit")


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT),
        "PostToolUse": host.groups(command, host.TIMEOUT, "|".join(EDITING_TOOLS)),
        STOP: host.groups(command, host.STOP_TIMEOUT),
    }
    return {"hooks": hooks}


def other_settings(root: Path) -> list[Path]:
    users = settings_folder("CLAUDE_CONFIG_DIR", ".claude") / "settings.json"
    return [root / ".claude/settings.local.json", users]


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


def obstacles(root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
    managed = [Path(folder, "managed-settings.json") for folder in MANAGED]
    only_managed, file = first_setting(managed, "allowManagedHooksOnly")
    if only_managed:
        yield f"{file} has `allowManagedHooksOnly`. Ask your administrator to add the hook."
    local, users = other_settings(root)
    files = [*managed, local, root / SETTINGS, users]
    is_off, file = first_setting(files, "disableAllHooks")
    if is_off:
        yield f"{file} has `disableAllHooks`. Remove it."
