"""Keeps the copy of a large project in the cache, so that the next run copies only what differs.

A run moves the copy into its own temporary folder and back, so no two runs ever share one. Only
files that no program has touched are kept. Whatever goes wrong here costs time only.
"""

import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zoro.core.digest import digest
from zoro.sandbox.scratch import files
from zoro.workspace.home import cache_folder

LEAST_FILES = 500  # fewer are as soon copied anew
MAX_BYTES = 500_000_000  # of one copy
MAX_COPIES = 4
LISTING = "listing.json"  # beside the copy, where no sandboxed program can write


class KeptFile(NamedTuple):
    blob: str  # "" for bytecode
    mark: files.Mark
    modified: int
    size: int

    def equals(self, path: str) -> bool:
        """Tells whether the project's file still has the mode, the time and the size of this."""
        try:
            status = os.lstat(path)
        except OSError:
            return False
        own = (self.mark[0], self.modified, self.size)
        return (status.st_mode, status.st_mtime_ns, status.st_size) == own


def take_out(project: Path, folder: Path) -> dict[str, KeptFile]:
    """Moves the project's kept copy to `folder`, which must not exist, and lists its files."""
    try:
        _place(project).rename(folder)
        listed = json.loads((folder / LISTING).read_bytes())
        return {
            path: KeptFile(blob, (mode, changed, inode), modified, size)
            for path, (blob, (mode, changed, inode), modified, size) in listed.items()
        }
    except (OSError, ValueError, TypeError, AttributeError):
        shutil.rmtree(folder, ignore_errors=True)
        return {}


def put_away(project: Path, root: Path, clean: Mapping[str, tuple[str, files.Mark]]) -> None:
    """Keeps the files that still have the mark which `clean` gives beside their blob."""
    place = _place(project)
    with suppress(OSError):
        place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if place.parent.stat().st_dev != root.stat().st_dev:
            return
        kept = _strip(root, clean)
        if sum(file.size for file in kept.values()) <= MAX_BYTES:
            (root.parent / LISTING).write_text(json.dumps(kept))
            os.utime(root.parent)
            root.parent.rename(place)  # which fails where another run was first
            for old in sorted(place.parent.iterdir(), key=os.path.getmtime)[:-MAX_COPIES]:
                shutil.rmtree(old)


def _strip(root: Path, clean: Mapping[str, tuple[str, files.Mark]]) -> dict[str, KeptFile]:
    """Removes all else, and gives each folder the mode of a new one."""
    new_mode = root.parent.stat().st_mode
    root.chmod(new_mode)
    kept, folders = {}, []
    for path, status in files.entries(str(root), with_bytecode=True):
        blob, mark = clean.get(path, ("", None))
        if files.mark(status) == files.FOLDER:
            folders.append((path, status.st_mode))
        elif files.mark(status) == mark:
            kept[path] = KeptFile(blob, files.mark(status), status.st_mtime_ns, status.st_size)
        else:
            os.unlink(f"{root}/{path}")
    # Bytecode is valid only beside the very file with which it came.
    for path in [path for path in kept if not kept[path].blob and _source_of(path) not in kept]:
        os.unlink(f"{root}/{path}")
        del kept[path]
    needed = files.folders_of(kept)
    for path, mode in reversed(folders):
        if path not in needed:
            os.rmdir(f"{root}/{path}")
        elif mode != new_mode:
            os.chmod(f"{root}/{path}", new_mode)
    return kept


def _source_of(bytecode: str) -> str:
    folder, _, name = bytecode.rpartition(f"{files.BYTECODE}/")
    return f"{folder}{name.partition('.')[0]}.py"


def _place(project: Path) -> Path:
    return Path(cache_folder(), "copies", digest(project))
