"""Keeps the copy equal to a snapshot, at a cost that grows with what differs."""

import os
import shutil
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from zoro.core.errors import IncompleteError
from zoro.sandbox.scratch import files
from zoro.sandbox.scratch.extras import CACHES, Contents, Extras
from zoro.workspace.change import Snapshot
from zoro.workspace.snapshot import Files, blob_id, read_capped
from zoro.workspace.stamps import CLOCK_TICK, SECOND
from zoro.workspace.temporary import temporary_folder

USUAL_CONTENTS = Contents()


@contextmanager
def scratch_copy(snapshot: Snapshot, contents: Contents = USUAL_CONTENTS) -> Iterator["Scratch"]:
    with temporary_folder() as folder:
        scratch = Scratch(folder, cast(Files, snapshot), contents)
        scratch.show(snapshot)
        yield scratch


class Scratch:
    """Serves one thread at a time."""

    def __init__(self, folder: Path, snapshot: Files, contents: Contents) -> None:
        self.project, self.snapshot = snapshot.root, snapshot
        self.root = folder / (self.project.name or "root")
        self.withheld: set[str] = set()  # the files with keys that were left out
        self._contents = contents
        self._ids: dict[str, str] = {}  # of the snapshot's files that were put in
        self._extras: dict[str, list[Path]] = {}  # each with the outside paths on which it relies
        self._marks: dict[str, files.Mark] = {}  # of everything, as it was left

    @property
    def linked(self) -> list[Path]:
        """What the copy reaches through links."""
        return [path for paths in self._extras.values() for path in paths]

    def show(self, snapshot: Snapshot) -> None:
        """Makes the copy equal to the snapshot, and undoes what programs wrote."""
        self.snapshot = cast(Files, snapshot)
        ids = dict(snapshot.ids)
        extras = Extras(self.project, self.root, self._contents, self.withheld)
        unlisted = set(extras.beside(self.snapshot))
        folders = files.folders_of([*ids, *unlisted])
        try:
            self.root.mkdir(exist_ok=True)
            self._clear(ids, unlisted, folders)
            for folder in sorted(folders - self._marks.keys() - {""}):
                os.mkdir(f"{self.root}/{folder}")
                self._marks[folder] = files.FOLDER
            self._put(ids.keys() - self._ids.keys())
            self._bring(extras, unlisted - self._extras.keys())
        except OSError as error:
            raise IncompleteError(
                f"Could not make a scratch copy in {self.root}: {error}", "scratch"
            ) from error
        self._ids = ids
        time.sleep(CLOCK_TICK / SECOND)  # so that the next write to a file cannot share its mark

    def reset(self) -> None:
        self.show(self.snapshot)

    def written(self) -> list[str]:
        """The regular files that programs have written since `show`."""
        now = files.scan(str(self.root))
        return [
            path for path, mark in now if mark != self._marks.get(path) and stat.S_ISREG(mark[0])
        ]

    def changes(self) -> dict[str, bytes | None]:
        """The files whose content programs have changed since `show`, with None for a deleted one. No caches."""
        gone = (
            path
            for path in self._ids.keys() & self._marks.keys()
            if not os.path.isfile(f"{self.root}/{path}")
        )
        changed: dict[str, bytes | None] = dict.fromkeys(gone)
        for path in self.written():
            if path in self._ids or CACHES.isdisjoint(path.split("/")):
                data = read_capped(self.root / path)
                if data is not None and not self._held(path, data):
                    changed[path] = data
        return changed

    def _held(self, path: str, data: bytes) -> bool:
        """Where git converts line ends, only the work tree can tell."""
        from_disk = path in self._marks and path not in self.snapshot.off_disk
        return blob_id(data) == self._ids.get(path) or (
            from_disk and data == read_capped(self.project / path)
        )

    def _clear(self, ids: dict[str, str], unlisted: set[str], folders: set[str]) -> None:
        """Removes all that is not wanted as it is."""
        now = dict(files.scan(str(self.root)))
        touched = {path for path, _ in now.items() ^ self._marks.items()}
        spoilt = touched | files.folders_of(touched)
        self._ids = {
            path: blob
            for path, blob in self._ids.items()
            if ids.get(path) == blob and path not in touched
        }
        self._extras = {
            path: links
            for path, links in self._extras.items()
            if path in unlisted and path not in spoilt
        }
        self._marks = {}
        for path, mark in now.items():
            is_extra = path not in self._ids and not self._extras.keys().isdisjoint(
                files.folders_of([f"{path}/"])
            )
            if path in self._ids or (mark == files.FOLDER and path in folders) or is_extra:
                self._marks[path] = mark
            elif mark == files.FOLDER:
                shutil.rmtree(f"{self.root}/{path}", ignore_errors=True)
            else:
                with suppress(FileNotFoundError):  # it went with its folder
                    files.remove_file(f"{self.root}/{path}")

    def _put(self, paths: set[str]) -> None:
        """The first files keep their time, by which the project's bytecode is valid. Later ones look new to a build."""
        moment = time.time_ns() if self._ids else None
        stored = paths & self.snapshot.off_disk
        for source in self.snapshot.sources(stored):
            (self.root / source.path).write_bytes(source.data)
            with suppress(OSError):
                shutil.copymode(self.project / source.path, self.root / source.path)
        for path in sorted(paths):
            with suppress(
                FileNotFoundError, PermissionError, IsADirectoryError
            ):  # gone or unreadable by now
                if path not in stored:
                    files.copy_file(f"{self.project}/{path}", f"{self.root}/{path}", moment)
                self._marks[path] = files.mark(os.lstat(f"{self.root}/{path}"))
        if not moment:
            files.copy_bytecode(
                str(self.project), str(self.root), {p for p in paths - stored if p.endswith(".py")}
            )

    def _bring(self, extras: Extras, paths: Iterable[str]) -> None:
        for path in paths:
            self._extras[path] = []
            with suppress(FileNotFoundError, PermissionError):
                self._extras[path].extend(extras.bring(path))
                status = os.lstat(self.root / path)
                if stat.S_ISDIR(status.st_mode):
                    self._marks |= {
                        path: files.FOLDER,
                        **dict(files.scan(str(self.root), f"{path}/")),
                    }
                else:
                    self._marks[path] = files.mark(status)
