"""The files outside a snapshot that its code can import, on which cached findings depend."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from zoro.workspace.change import Snapshot
from zoro.workspace.folders import MODULE_SUFFIXES, names_in
from zoro.workspace.view import Interpreter
from zoro.workspace.worktrees import PACKAGES_FOLDER, Checkouts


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
        for place in _editable_places(site):
            if not checkouts.relative(place):
                yield from _modules_in(str(place))


def _editable_places(site: Path) -> Iterator[Path]:
    from zoro.languages.python.editable import editables_in

    editables = editables_in(site)
    yield from editables.folders
    for module in editables.modules.values():
        yield from (module, Path(f"{module}.py"))


def ignored_modules(root: Path, files: Snapshot) -> Iterator[str]:
    """Generated modules and the like, which lie beside the sources but are not in the snapshot."""
    yield from map(str, files.borrowed.values())
    for path in files.untracked:
        name = path.rpartition("/")[2]
        if name.endswith(MODULE_SUFFIXES) or name == PACKAGES_FOLDER:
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
            if n.isidentifier() and n not in ("__pycache__", PACKAGES_FOLDER, "venv")
        ]
        yield from (f"{folder}/{name}" for name in subfolders)
        yield from (f"{folder}/{name}" for name in names if name.endswith(MODULE_SUFFIXES))
