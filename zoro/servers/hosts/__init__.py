"""The coding agents whose hook Zoro can be."""

import json
import os
import shlex
import sys
from pathlib import Path
from typing import Any

from zoro.core.errors import UsageError
from zoro.languages.source import Source
from zoro.servers.hosts import claude_code, codex, cursor, gemini_cli
from zoro.servers.hosts.host import Host
from zoro.workspace.writer import write_files

HOSTS: dict[str, Host] = {
    "claude-code": claude_code,
    "codex": codex,
    "cursor": cursor,
    "gemini-cli": gemini_cli,
}


def install_hook(root: Path, name: str) -> str:
    """Merges the hook into the host's settings in the project, and says what it did."""
    host, call = HOSTS[name], f"agent-hook {name}"
    file = (root / host.SETTINGS).resolve()
    old = file.read_bytes() if file.is_file() else None
    text = Source(host.SETTINGS, old or b"").text
    wanted = host.settings(f"{_zoro_command()} {call}")
    try:
        settings = json.loads(text.strip() or "{}")
        added = _merge(settings, dict(wanted), call)
    except (ValueError, TypeError, AttributeError) as error:
        problem = f"{host.SETTINGS} was left alone: it is not the JSON that Zoro expects ({error})."
        raise UsageError(
            f"{problem} Mend it, or add this yourself:\n{json.dumps(wanted, indent=2)}"
        ) from error
    if not added:
        return f"{host.SETTINGS} has the hook already."
    indent = next(
        (
            line.removesuffix(line.lstrip())
            for line in text.split("\n")
            if line.startswith((" ", "\t"))
        ),
        "  ",
    )
    new = Source(host.SETTINGS, old or b"").rewritten(
        json.dumps(settings, indent=indent, ensure_ascii=False) + "\n"
    )
    path = os.path.relpath(file, root.resolve())
    write_files(root, {path: new.data}, {path: old})
    trust = " Codex runs it once you have trusted it under /hooks." if name == "codex" else ""
    return f"Added the hook to {host.SETTINGS}.{trust}"


def _merge(settings: dict[str, Any], wanted: dict[str, Any], call: str) -> bool:
    events = wanted["hooks"]
    for key, value in wanted.items():
        settings.setdefault(key, {} if key == "hooks" else value)
    missing = [event for event in events if call not in json.dumps(settings["hooks"].get(event))]
    for event in missing:
        settings["hooks"].setdefault(event, []).extend(events[event])
    return bool(missing)


def _zoro_command() -> str:
    """The bare name suits a file that a team shares, but only works where the PATH has it."""
    from shutil import which

    return "zoro" if which("zoro") else f"{shlex.quote(sys.executable)} -P -m zoro"
