"""Keeps the probes in Python when a Makefile or a script gives PYTHONPATH a new value."""

import os
import shlex
import shutil
from pathlib import Path

# The programs through which tests reach Python.
PROGRAMS = ("python", "python3", "pytest", "py.test", "coverage", "django-admin", "uv", "poetry")
LAUNCHER = """#!/bin/sh
probes={probes}
case ":$PYTHONPATH:" in
    *":$probes:"*) ;;
    *) export PYTHONPATH="$probes${{PYTHONPATH:+:$PYTHONPATH}}" ;;
esac
exec {program} "$@"
"""


def path_file(site_packages: Path, probes: Path) -> tuple[str, str]:
    """Gives the path and text of a file that Python obeys however it is started."""
    folder = ascii(str(probes))
    line = f"import sys; {folder} in sys.path or sys.path.insert(0, {folder})\n"
    return str(site_packages / "zoro-probes.pth"), line


def with_launchers(search_path: str, folder: Path, probes: Path) -> str:
    """Gives a PATH whose programs put the probes back, for a sandbox that cannot add that file."""
    folder.mkdir()
    for name in PROGRAMS:
        if program := shutil.which(name, path=search_path):
            text = LAUNCHER.format(probes=shlex.quote(str(probes)), program=shlex.quote(program))
            (folder / name).write_bytes(os.fsencode(text))
            (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{search_path}"
