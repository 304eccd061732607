"""Gemini CLI."""

import os
from collections.abc import Iterator
from pathlib import Path

from zoro.models.agent_settings import first_setting, read_settings, settings_folder
from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, InstalledHook, Json

SETTINGS = ".gemini/settings.json"
FILES: dict[str, Path] = {}
STOP = "AfterAgent"
SECOND = 1000
CAVEAT = "Trust the folder in Gemini CLI itself: with `--skip-trust` it runs no project hooks."
EDITING_TOOLS = ("write_file", "replace")


def settings(command: str) -> Json:
    hooks = {
        "SessionStart": host.groups(command, host.TIMEOUT * SECOND),
        "AfterTool": host.groups(command, host.TIMEOUT * SECOND, "|".join(EDITING_TOOLS)),
        STOP: host.groups(command, host.STOP_TIMEOUT * SECOND),
    }
    return {"hooks": hooks}


def other_settings(root: Path) -> list[Path]:
    return [settings_folder("GEMINI_CLI_HOME", "") / SETTINGS]


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == "SessionStart":
        return host.event("start", message)
    if name == "AfterTool" and message.get("tool_name", "replace") in EDITING_TOOLS:
        return host.event("edit", message, host.text(message["tool_input"], "file_path"))
    return host.event("stop", message) if name == STOP else None


def reply(message: Json, answer: HookAnswer) -> Json:
    if message.get("hook_event_name") == "AfterTool":  # a denial would hide that the edit was made
        return host.after_edit(message, answer)
    return {**host.decision("deny", answer.demand), **host.notice(answer)}


def obstacles(root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
    folder = settings_folder("GEMINI_CLI_HOME", "") / ".gemini"
    system = os.environ.get("GEMINI_CLI_SYSTEM_SETTINGS_PATH") or "/etc/gemini-cli/settings.json"
    files = [Path(system), root / SETTINGS, folder / "settings.json"]
    is_on, file = first_setting(files, "hooksConfig", "enabled")
    if is_on is False:
        yield f"{file} turns `hooksConfig.enabled` off. Remove that setting."
    names = {hook.entry.get("name") or hook.entry["command"] for hook in hooks}
    for file in files:
        if names.intersection(first_setting([file], "hooksConfig", "disabled")[0] or ()):
            yield f"{file} lists it under `hooksConfig.disabled`. Remove it there."
    asks, _ = first_setting([files[0], files[2]], "security", "folderTrust", "enabled")
    said = os.environ.get("GEMINI_CLI_TRUST_WORKSPACE")
    if said == "false" or not (said == "true" or asks is False or _is_trusted(root, folder)):
        yield "Gemini CLI does not trust this folder. Start `gemini` here, and trust it."


def _is_trusted(root: Path, folder: Path) -> bool:
    """The longest path decides, among those that the user has ruled on."""
    file = os.environ.get("GEMINI_CLI_TRUSTED_FOLDERS_PATH") or folder / "trustedFolders.json"
    rules = read_settings(Path(file))
    for path in sorted(rules, key=len, reverse=True):
        covered = Path(path).parent if rules[path] == "TRUST_PARENT" else Path(path)
        if root.is_relative_to(covered.resolve()):
            return rules[path] in ("TRUST_FOLDER", "TRUST_PARENT")
    return False
