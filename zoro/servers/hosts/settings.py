"""Zoro's entries in a host's settings file."""

import json
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from zoro.core.errors import UsageError
from zoro.languages.source import Source
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.host import TIMEOUT, Host, InstalledHook, Json
from zoro.workspace.writer import write_files

CALL = re.compile(rf" agent-hook ({'|'.join(HOSTS)})\b")
MALFORMED = (ValueError, TypeError, AttributeError, LookupError)
SHORTEST_DEFAULT = 60  # seconds that a host gives a hook which has no `timeout`


def install_hook(root: Path, name: str) -> str:
    """Merges the hook into the host's settings in the project, and says what it did."""
    host = HOSTS[name]
    file = (root / host.SETTINGS).resolve()
    old = _content(file)
    source = Source(host.SETTINGS, old or b"")
    command = f"{_zoro_command()} agent-hook {name}"
    try:
        settings = json.loads(source.text.strip() or "{}")
        before = json.dumps(settings)
        present = [hook for event in settings.get("hooks", {}) for hook in _own(settings, event)]
        for hook in present:
            program = shlex.split(hook["command"])[0]
            if os.path.isabs(program) and not os.path.exists(program):  # Zoro has moved
                hook["command"] = command
        # The user may have chosen how Zoro is started.
        _merge(settings, host.settings(present[0]["command"] if present else command))
    except MALFORMED as error:
        problem = f"{host.SETTINGS} was left alone: it is not the JSON that Zoro expects ({error})."
        wanted = json.dumps(host.settings(command), indent=2)
        raise UsageError(f"{problem} Fix it, or add this yourself:\n{wanted}") from error
    copies = {path: host.FILES[path].read_bytes() for path in outdated_files(root, host)}
    if json.dumps(settings) == before and not copies:
        return f"{host.SETTINGS} has the hook already."
    indent = re.search(r"(?m)^[ \t]+", source.text)
    text = json.dumps(settings, indent=indent[0] if indent else 2, ensure_ascii=False) + "\n"
    path = os.path.relpath(file, root.resolve())
    olds = {path: old} | {copy: _content(root / copy) for copy in copies}
    write_files(root, {path: source.rewritten(text).data} | copies, olds)
    done = "Updated the hook in" if present else "Added the hook to"
    return f"{done} {' and '.join([host.SETTINGS, *host.FILES])}. {host.CAVEAT}"


def outdated_files(root: Path, host: Host) -> list[str]:
    """Gives those of the host's further files that are missing, or are not today's."""
    return [path for path, own in host.FILES.items() if _content(root / path) != own.read_bytes()]


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def stop_timeout(host: Host, cwd: str) -> float:
    """Gives the seconds that the host allows a stop, by the nearest settings that have the hook."""
    here = Path(cwd).absolute()
    for folder in (here, *here.parents, Path(os.path.expanduser("~"))):
        with suppress(OSError, *MALFORMED):
            hook = _own(json.loads((folder / host.SETTINGS).read_bytes()), host.STOP)[0]
            return float(hook["timeout"]) / host.SECOND if "timeout" in hook else SHORTEST_DEFAULT
    return TIMEOUT


def _merge(settings: dict[str, Any], wanted: Json) -> None:
    """Adds what is missing. Of a hook that is there, it only raises a timeout that is too short."""
    for key, value in wanted.items():
        settings.setdefault(key, {} if key == "hooks" else value)
    for event, entries in wanted["hooks"].items():
        present = _own(settings, event)
        if not present:
            settings["hooks"].setdefault(event, []).extend(entries)
        timeout = _own(wanted, event)[0]["timeout"]
        for hook in present:
            hook["timeout"] = max(hook.get("timeout", 0), timeout)


def _own(settings: Json, event: str) -> list[dict[str, Any]]:
    return [hook.entry for hook in installed_hooks(settings, event)]


def installed_hooks(settings: Json, event: str, file: Path | None = None) -> list[InstalledHook]:
    """Gives Zoro's hooks for an event. Some hosts keep hooks in groups, and others do not."""
    groups = settings.get("hooks", {}).get(event)
    return [
        InstalledHook(event, (outer, inner), group, entry, file)
        for outer, group in enumerate(groups if isinstance(groups, list) else [])
        for inner, entry in enumerate(group.get("hooks", [group]))
        if CALL.search(entry.get("command", ""))
    ]


def _zoro_command() -> str:
    """The bare name suits a file that a team shares, but only works where the PATH has it."""
    from shutil import which

    return "zoro" if which("zoro") else f"{shlex.quote(sys.executable)} -P -m zoro"
