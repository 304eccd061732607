"""Codex. Its edits come as one patch."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

from zoro.models.agent_settings import first_setting, settings_folder
from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, InstalledHook, Json

SETTINGS = ".codex/hooks.json"
FILES: dict[str, Path] = {}
STOP = "Stop"
SECOND = 1
CAVEAT = "Codex skips a new or changed hook in silence until you trust it under /hooks."


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT),
        "PostToolUse": host.groups(command, host.TIMEOUT, "apply_patch"),
        STOP: host.groups(command, host.STOP_TIMEOUT),
    }
    return {"hooks": hooks}


def other_settings(root: Path) -> list[Path]:
    return [settings_folder("CODEX_HOME", ".codex") / "hooks.json"]


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "SessionStart":
        return host.event("start", message)
    if name == "PostToolUse" and message.get("tool_name", "apply_patch") == "apply_patch":
        patch = host.text(message["tool_input"], "command")
        return host.event("edit", message, *host.patched_files(patch))
    return host.event("stop", message) if name == STOP else None


def reply(message: Json, answer: HookAnswer) -> Json:
    # Codex edits through a script. A block would throw in it, and drop the edits that follow.
    if message.get("hook_event_name") == "PostToolUse":
        return host.after_edit(message, answer)
    return {**host.decision("block", answer.demand), **host.notice(answer)}


def obstacles(root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
    users = [settings_folder("CODEX_HOME", ".codex") / "config.toml"]
    is_on, file = first_setting([root / ".codex/config.toml", *users], "features", "hooks")
    if is_on is False:
        yield f"{file} turns the feature `hooks` off. Remove that line."
    is_projects = any(hook.file == root / SETTINGS for hook in hooks)
    if is_projects and first_setting(users, "projects", str(root), "trust_level")[0] == "untrusted":
        yield "Codex does not trust this folder. Start `codex` here, and trust it."
    for hook in hooks:
        event = re.sub(r"\B(?=[A-Z])", "_", hook.event).lower()
        key = "{}:{}:{}:{}".format(hook.file, event, *hook.position)
        state = first_setting(users, "hooks", "state", key)[0] or {}
        if state.get("enabled") is False:
            yield f"its {hook.event} hook is turned off. Start `codex`, and see /hooks."
        elif state.get("trusted_hash") != trust_hash(event, hook):
            yield f"its {hook.event} hook is new or changed. Start `codex`, and trust it in /hooks."


def trust_hash(event: str, hook: InstalledHook) -> str:
    """Gives what Codex stores when its user trusts this hook."""
    entry = {"async": False, "timeout": 600, **hook.entry}
    identity = {**hook.group, "event_name": event, "hooks": [entry]}
    text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"
