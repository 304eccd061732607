"""The files outside a snapshot that its code can import, on which cached findings depend."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from zoro.workspace.change import Snapshot
from zoro.workspace.folders import MODULE_SUFFIXES, names_in
from zoro.workspace.view import Interpreter
from zoro.workspace.worktrees import Checkouts


def installed_files(python: Interpreter, checkouts: Checkouts) -> Iterator[str]:
    """Of an installer's packages the top is enough, since it replaces whole folders."""
    yield from map(str, (python.executable, python.executable.parent.parent / "pyvenv.cfg"))
    for site in python.site_packages:
        yield str(site)
        records = (
            record.read_text("utf-8", "replace") for record in site.glob("*.dist-info/RECORD")
        )
        owned = {name for record in records for name in re.findall(r"(?m)^[^/,\n]+", record)}
        for entry in site.iterdir():
            if entry.name != "__pycache__":
                yield from (
                    (str(entry), f"{entry}/__init__.py")
                    if entry.name in owned
                    else _modules_in(str(entry))
                )
        for folder in _editable_folders(site):
            if not checkouts.relative(folder):
                yield from _modules_in(str(folder))


def _editable_folders(site: Path) -> Iterator[Path]:
    for file in site.glob("*.pth"):
        lines = file.read_text("utf-8", "replace").splitlines()
        yield from (site / line for line in lines if line and not line.startswith(("#", "import ")))
    for file in site.glob("__editable__*finder.py"):
        yield from map(Path, re.findall(r": '(/[^']+)'", file.read_text("utf-8", "replace")))


def ignored_modules(root: Path, files: Snapshot) -> Iterator[str]:
    """Generated modules and the like, which lie beside the sources but are not in the snapshot."""
    yield from map(str, files.borrowed.values())
    for path in files.untracked:
        name = path.rpartition("/")[2]
        if name.endswith(MODULE_SUFFIXES) or name == "node_modules":
            yield f"{root}/{path}"
        elif name.isidentifier() and any(
            inner.endswith(".py") for inner in names_in(f"{root}/{path}")
        ):
            yield from _modules_in(f"{root}/{path}")


def _modules_in(top: str) -> Iterator[str]:
    yield top
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [
            n
            for n in subfolders
            if n.isidentifier() and n not in ("__pycache__", "node_modules", "venv")
        ]
        yield from (f"{folder}/{name}" for name in subfolders)
        yield from (f"{folder}/{name}" for name in names if name.endswith(MODULE_SUFFIXES))
