"""Writes a set of files into the project: all of them or none, whenever the process dies.

Each new content is first staged beside its target, so that a full disk strikes before anything is
touched. Only renames follow. A journal in the user's data folder lets the next command finish or
undo what was begun.
"""

import fcntl
import json
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.workspace.home import data_folder

Contents = Mapping[str, bytes | None]  # by path from the root; None stands for no file


class Conflict(IncompleteError):
    """Files are not as they were when the new content was made."""

    def __init__(self, paths: list[str]) -> None:
        super().__init__(
            f"{', '.join(paths)} changed in the meantime, so no file was written",
            "write",
            "conflict",
        )
        self.paths = paths


class _Step(NamedTuple):
    path: str
    staged: str | None  # the file that holds the new content; None for a deletion
    old: str  # a hash of what the path must still hold


def write_files(root: Path, new: Contents, expected: Contents) -> None:
    """Raises Conflict unless every path in `expected` still holds that content."""
    root = root.resolve()
    try:
        with _locked(root):
            _resume(root)
            deleted = {root / path for path, data in new.items() if data is None}
            for path in new:
                _require_writable(root, path, new, deleted)
            _require(root, expected)
            _write(root, new, expected)
    except OSError as error:
        place = os.path.dirname(error.filename) if error.filename else root
        pending = _own_file(root, "staged").exists()
        outcome = "The next command will finish the write." if pending else "No file was changed."
        raise IncompleteError(
            f"Could not write in {place}: {error.strerror}. {outcome}", "write"
        ) from error


def recover(root: Path) -> str | None:
    """Finishes or undoes a write that was cut short, and says which. None when there was none."""
    root = root.resolve()
    if not any(_own_file(root, state).exists() for state in ("staging", "staged")):
        return None
    try:
        with _locked(root):
            return _resume(root)
    except OSError as error:
        raise IncompleteError(f"Could not finish an interrupted write: {error}", "write") from error


def on_disk(root: Path, path: str) -> bytes | None:
    return (root / path).read_bytes() if (root / path).is_file() else None


def _write(root: Path, new: Contents, expected: Contents) -> None:
    steps = []
    # Deletions come first, to make room.
    for path in sorted(new, key=lambda path: new[path] is not None):
        staged = None if new[path] is None else _staging_name(root, path)
        steps.append(_Step(path, staged, digest(on_disk(root, path))))
    journal = _own_file(root, "staging")
    try:
        _put(journal, json.dumps(steps).encode())
        for step in steps:
            if step.staged:
                _put(root / step.staged, new[step.path] or b"", like=root / step.path)
        _require(root, expected)
    except BaseException:
        _discard(root, steps, journal)
        raise
    try:
        journal.replace(_own_file(root, "staged"))
        _finish(root, steps)
    except KeyboardInterrupt:
        _resume(root)
        raise


def _resume(root: Path) -> str | None:
    if (journal := _own_file(root, "staging")).exists():
        _discard(root, _steps(journal), journal)
        return "Rolled back a write that was interrupted; no file was changed."
    if (journal := _own_file(root, "staged")).exists():
        steps = _steps(journal)
        kept = _finish(root, steps)
        written = ", ".join(step.path for step in steps if step.path not in kept) or "no file"
        edited = f" Left as you have edited them since: {', '.join(kept)}." if kept else ""
        return f"Completed a write that was interrupted: {written}.{edited}"
    return None


def _finish(root: Path, steps: list[_Step]) -> list[str]:
    """Takes the open steps, and gives the paths that it left because the user has edited them."""
    kept = []
    for step in steps:
        target = root / step.path
        if not ((root / step.staged).exists() if step.staged else target.is_file()):
            continue
        if digest(on_disk(root, step.path)) != step.old or target.resolve() != target:
            kept.append(step.path)
        elif step.staged:
            target.parent.mkdir(parents=True, exist_ok=True)
            (root / step.staged).replace(target)
        else:
            target.unlink()
            _prune(root, target.parent)
    _discard(root, steps, _own_file(root, "staged"))
    return kept


def _discard(root: Path, steps: list[_Step], journal: Path) -> None:
    for step in steps:
        if step.staged:
            (root / step.staged).unlink(missing_ok=True)
    journal.unlink(missing_ok=True)


def _steps(journal: Path) -> list[_Step]:
    try:
        return [_Step(*fields) for fields in json.loads(journal.read_bytes())]
    except ValueError:
        return []  # cut short itself, so nothing was staged yet


def _require(root: Path, expected: Contents) -> None:
    if changed := sorted(path for path, data in expected.items() if on_disk(root, path) != data):
        raise Conflict(changed)


def _require_writable(root: Path, path: str, new: Contents, deleted: set[Path]) -> None:
    """Rules out whatever would make a later rename fail or land elsewhere."""
    target = root / path
    files_above = (
        up
        for up in target.parents
        if up.is_file() or new.get(os.path.relpath(up, root)) is not None
    )
    if target.resolve() != target or root not in target.parents:
        reason = "it leads through a link or outside the project"
    elif ".git" in path.lower().split("/"):
        reason = "it belongs to git"
    elif new[path] is not None and not deleted.issuperset(files_above):
        reason = "a file stands where its folder would be"
    elif target.is_dir() and new[path] is not None and not _emptied(target, deleted):
        reason = "it is a folder"
    elif not os.access(_nearest_folder(target), os.W_OK):
        reason = "its folder is read-only"
    else:
        return
    raise IncompleteError(
        f"{path} cannot be written, since {reason}. No file was changed.", "write"
    )


def _emptied(path: Path, deleted: set[Path]) -> bool:
    inside = list(path.iterdir()) if path.is_dir() else []
    return path in deleted or (bool(inside) and all(_emptied(entry, deleted) for entry in inside))


def _staging_name(root: Path, path: str) -> str:
    return os.path.relpath(_nearest_folder(root / path) / f".zoro-{digest(path)}", root)


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.parents if folder.is_dir())


def _put(path: Path, data: bytes, like: Path | None = None) -> None:
    with path.open("xb") as file:
        if like and like.is_file():
            status = like.stat()
            with suppress(PermissionError):
                os.fchown(file.fileno(), status.st_uid, status.st_gid)
            os.fchmod(file.fileno(), stat.S_IMODE(status.st_mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _prune(root: Path, folder: Path) -> None:
    with suppress(OSError):  # at the first folder that is not empty
        while folder != root:
            folder.rmdir()
            folder = folder.parent


def _own_file(root: Path, kind: str) -> Path:
    return Path(data_folder(), "writes", f"{digest(str(root))}.{kind}")


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """One write at a time in a project. The lock dies with its process."""
    path = _own_file(root, "lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
