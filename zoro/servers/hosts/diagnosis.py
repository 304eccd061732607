"""Tells, for each coding agent that a project uses, whether it would run Zoro's hook."""

import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

from zoro.api.doctor import Diagnosis
from zoro.core.errors import ZoroError
from zoro.models.agent_settings import read_settings
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.host import InstalledHook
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
            yield Diagnosis("ok", name, f"{host.SETTINGS}\n{host.CAVEAT}")


def _obstacles(root: Path, name: str) -> Iterator[str]:
    host, remedy = HOSTS[name], f"Run `zoro init --agent {name}`."
    settings = read_settings(root / host.SETTINGS)
    by_event = {event: installed_hooks(settings, event) for event in host.settings("")["hooks"]}
    if missing := [event for event, hooks in by_event.items() if not hooks]:
        yield f"{host.SETTINGS} does not call Zoro at {', '.join(missing)}. {remedy}"
    for path in outdated_files(root, host):
        yield f"{path} is missing or out of date. {remedy}"
    hooks = [hook for hooks in by_event.values() for hook in hooks]
    for program in filter(None, (_missing_program(root, hook) for hook in hooks)):
        yield f"it calls {program}, which is not installed or not on PATH."
    yield from host.obstacles(root, hooks)


def _missing_program(root: Path, hook: InstalledHook) -> str | None:
    program = shlex.split(hook.entry["command"])[0]
    if set(program) & set("$=~") or program == "cd":  # only a shell could tell
        return None
    return None if shutil.which(root / program if "/" in program else program) else program
