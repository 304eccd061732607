"""Finds a linter's program. A file of the change under judgement is never one."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from zoro.core.errors import IncompleteError
from zoro.languages.paths import folders_above
from zoro.workspace.view import ProjectView


class Program(NamedTuple):
    command: tuple[str, ...]
    files: tuple[Path, ...]  # that change when it, or a plugin of it, is installed anew
    bundled: bool = False  # it is Zoro's own, and runs no code of the project


def executable(
    name: str, project: ProjectView, install: str, folders: Iterable[Path] = ()
) -> Program:
    """Gives the first in the folders or on PATH. A linked worktree borrows the main checkout's."""
    own = list(folders)
    own += [
        root / folder.relative_to(project.root)
        for root in project.files.checkouts.roots[1:]
        for folder in own
        if folder.is_relative_to(project.root)
    ]
    for folder in (*own, *filter(Path.is_absolute, map(Path, os.get_exec_path()))):
        file = folder / name
        if file.is_file() and os.access(file, os.X_OK) and not is_tracked(file, project):
            return Program((*_shell_for(file), str(file)), (file, folder.parent))
    raise IncompleteError(f"{name} is not installed. {install}", name, "missing")


def node_program(name: str, package: str, project: ProjectView, folder: str) -> Program:
    install = f"Install it in the project: npm install --save-dev {package}"
    return executable(name, project, install, node_programs(project, folder))


def node_programs(project: ProjectView, folder: str) -> list[Path]:
    """Gives the folders in which npm puts the programs for a folder of the project."""
    return [project.root / above / "node_modules/.bin" for above in folders_above(folder)]


def python_module(name: str, project: ProjectView) -> Program:
    """Prefers the project's installation, which has its plugins, then Zoro's, then one on PATH."""
    from importlib.util import find_spec

    if python := project.python:
        for site in python.site_packages:
            main = site / name / "__main__.py"
            if main.is_file() and not is_tracked(main, project):
                # The change may have added a `pylint.py`: -I and -P keep its folder off sys.path.
                # In the sandbox, -I would also hide the probe that maps editable installs.
                isolation = "-P" if project.untrusted and python.version >= (3, 11) else "-I"
                command = (str(python.executable), isolation, "-B", "-Xutf8", "-m", name)
                return Program(command, (main, site))
    if (spec := find_spec(name)) and spec.origin and not is_tracked(Path(spec.origin), project):
        return Program(
            (sys.executable, "-P", "-m", name), (Path(spec.origin), Path(spec.origin).parent.parent)
        )
    return executable(name, project, f"Install it in the project's environment: pip install {name}")


def _shell_for(file: Path) -> list[str]:
    """Only a shell can start a script that has no `#!` line, such as conda's launcher of PMD."""
    with file.open("rb") as stream:
        start = stream.read(64)
    return [] if start.startswith(b"#!") or b"\0" in start else ["/bin/sh"]


def is_tracked(file: Path, project: ProjectView) -> bool:
    return any(
        str(form).removeprefix(f"{project.root}/") in project.files.ids
        for form in (file, file.resolve())
    )
