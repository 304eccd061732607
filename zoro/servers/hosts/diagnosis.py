"""Tells, for each coding agent that a project uses, whether it would run Zoro's hook."""

import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

from zoro.api.doctor import Diagnosis
from zoro.core.errors import ZoroError
from zoro.models.agent_settings import read_settings
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.host import Host, InstalledHook
from zoro.servers.hosts.settings import MALFORMED, installed_hooks, outdated_files


def examine_hooks(root: Path) -> Iterator[Diagnosis]:
    for name, host in HOSTS.items():
        if not (root / host.SETTINGS).parent.is_dir():
            continue
        try:
            obstacle = next(_obstacles(root, name), None)
        except (ZoroError, OSError) as error:
            obstacle = str(error)
        except MALFORMED as error:
            obstacle = f"its settings are not in the form that the host expects ({error})."
        if obstacle:
            yield Diagnosis("absent", name, f"The hook would not run: {obstacle}")
        else:
            yield Diagnosis("ok", name, "\n".join(_remarks(root, name)))


def _hooks(root: Path, host: Host) -> dict[str, list[InstalledHook]]:
    """Gives each event's hooks, from the first of the host's files that has any."""
    files = [root / host.SETTINGS, *host.other_settings(root)]
    by_event = {}
    for event in host.settings("")["hooks"]:
        found = (installed_hooks(read_settings(file), event, file) for file in files)
        by_event[event] = next(filter(None, found), [])
    return by_event


def _remarks(root: Path, name: str) -> Iterator[str]:
    host = HOSTS[name]
    files = {str(hook.file) for hooks in _hooks(root, host).values() for hook in hooks}
    yield ", ".join(file.removeprefix(f"{root}/") for file in sorted(files))
    for path in outdated_files(root, host):
        yield f"{path} differs from this version's. `zoro init --agent {name}` rewrites it."
    yield host.CAVEAT


def _obstacles(root: Path, name: str) -> Iterator[str]:
    host, remedy = HOSTS[name], f"Run `zoro init --agent {name}`."
    by_event = _hooks(root, host)
    if missing := [event for event, hooks in by_event.items() if not hooks]:
        yield f"{host.SETTINGS} does not call Zoro at {', '.join(missing)}. {remedy}"
    for path in host.FILES:
        if not (root / path).is_file():
            yield f"{path} is missing. {remedy}"
    hooks = [hook for hooks in by_event.values() for hook in hooks]
    for program in filter(None, (_missing_program(root, hook) for hook in hooks)):
        yield f"it calls {program}, which is not installed or not on PATH."
    yield from host.obstacles(root, hooks)


def _missing_program(root: Path, hook: InstalledHook) -> str | None:
    program = shlex.split(hook.entry["command"])[0]
    if set(program) & set("$=~") or program == "cd":  # only a shell could tell
        return None
    return None if shutil.which(root / program if "/" in program else program) else program
