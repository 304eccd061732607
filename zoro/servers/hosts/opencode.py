"""OpenCode. It has plugins in place of hooks, so one of Zoro's runs the commands."""

import os
from collections.abc import Iterator
from pathlib import Path

from zoro.servers.hosts import host
from zoro.servers.hosts.host import Event, HookAnswer, InstalledHook, Json

SETTINGS = ".opencode/zoro.json"
PLUGIN = ".opencode/plugins/zoro.js"
FILES = {PLUGIN: Path(__file__).with_suffix(".js")}
START, EDIT, STOP = "chat.message", "tool.execute.after", "session.idle"
SECOND = 1
CAVEAT = "`opencode --pure` loads no plugins."
SWITCHES = ("OPENCODE_PURE", "OPENCODE_DISABLE_PROJECT_CONFIG")


def settings(command: str) -> Json:
    timeouts = {START: host.TIMEOUT, EDIT: host.TIMEOUT, STOP: host.STOP_TIMEOUT}
    return {"hooks": {name: [{"command": command, "timeout": it}] for name, it in timeouts.items()}}


def other_settings(root: Path) -> list[Path]:
    return []


def read(message: Json) -> Event | None:
    name = host.text(message, "hook_event_name")
    if name == START:
        return host.event("start", message)
    if name == EDIT:
        given = message["tool_input"]
        if "patchText" in given:
            return host.event("edit", message, *host.patched_files(host.text(given, "patchText")))
        return host.event("edit", message, host.text(given, "filePath"))
    return host.event("stop", message) if name == STOP else None


def reply(message: Json, answer: HookAnswer) -> Json:
    fields = {"message": answer.demand or answer.advice, "notice": answer.notice}
    return {name: text for name, text in fields.items() if text}


def obstacles(root: Path, hooks: list[InstalledHook]) -> Iterator[str]:
    for name in SWITCHES:
        if os.environ.get(name, "").lower() in ("1", "true"):
            yield f"the variable {name} turns the project's plugins off."
