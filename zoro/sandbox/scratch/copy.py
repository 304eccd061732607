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
from zoro.sandbox.scratch import files, kept
from zoro.sandbox.scratch.bytecode import copy_bytecode, remove_bytecode
from zoro.sandbox.scratch.extras import CACHES, Contents, Extras
from zoro.sandbox.scratch.repository import BorrowedHistory
from zoro.sandbox.scratch.stored import StoredLayout
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import blob_id, read_capped
from zoro.workspace.snapshot import Files
from zoro.workspace.stamps import CLOCK_TICK, SECOND
from zoro.workspace.temporary import temporary_folder

USUAL_CONTENTS = Contents()
REPOSITORY = ".git"


@contextmanager
def scratch_copy(
    snapshot: Snapshot, contents: Contents = USUAL_CONTENTS, keep: bool = False
) -> Iterator["Scratch"]:
    """With `keep`, the untouched files of a large project serve the next such copy too."""
    keep = keep and len(snapshot.ids) >= kept.LEAST_FILES
    with temporary_folder() as temporary:
        scratch = Scratch(temporary / "copy", cast(Files, snapshot), contents)
        if keep:
            scratch.take_over_kept_files()
        scratch.show(snapshot)
        yield scratch
        if keep:
            scratch.put_away()


class Scratch:
    """A writable copy of the project. It serves one thread at a time."""

    def __init__(self, folder: Path, snapshot: Files, contents: Contents) -> None:
        self.project, self.snapshot = snapshot.root, snapshot
        self.root = folder / (self.project.name or "root")
        # The copy stands for these: the project and, of a linked worktree, its main checkout.
        self.originals = [root.resolve() for root in snapshot.checkouts.roots]
        self.withheld: set[str] = set()  # the files with keys that were left out
        self._contents = contents
        self._history = None
        if snapshot.git and contents.ignored and contents.history:
            self._history = BorrowedHistory(snapshot.git)
        self._layout = StoredLayout()
        self._ids: dict[str, str] = {}  # of the snapshot's files that were put in
        self._extras: dict[str, list[Path]] = {}  # each with the outside paths on which it relies
        self._marks: dict[str, files.Mark] = {}  # of everything but the repository, as it was left
        self._bytecode: dict[str, files.Mark] = {}  # that came from the project
        self._is_first = True

    @property
    def linked(self) -> list[Path]:
        """Lists what the copy reaches through links."""
        return [path for paths in self._extras.values() for path in paths]

    @property
    def objects(self) -> list[Path]:
        """Lists the folders of git objects that the copy's repository reads."""
        return self._history.objects if self._history else []

    def show(self, snapshot: Snapshot) -> None:
        """Makes the copy equal to the snapshot, and undoes what programs wrote."""
        snapshot = cast(Files, snapshot)
        layout = self._layout
        if snapshot is not self.snapshot or self._is_first:
            layout = StoredLayout.of(snapshot)
        outdated = layout.differences(self._layout)
        self.snapshot, self._layout = snapshot, layout
        extras = Extras(snapshot, layout, self.root, self._contents, self.withheld)
        unlisted = set(extras.paths())
        folders = files.folders_of([*snapshot.ids, *unlisted])
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            self._clear(unlisted, folders, outdated)
            for folder in sorted(folders - self._marks.keys() - {""}):
                os.mkdir(f"{self.root}/{folder}")
                self._marks[folder] = files.FOLDER
            self._put(snapshot.ids.keys() - self._ids.keys())
            self._bring(extras, unlisted - self._extras.keys())
            self._add_repository()
        except OSError as error:
            reason = f"Could not make a scratch copy in {self.root}: {error}"
            raise IncompleteError(reason, "scratch") from error
        self._ids, self._is_first = dict(snapshot.ids), False
        time.sleep(CLOCK_TICK / SECOND)  # so that the next write to a file cannot share its mark

    def take_over_kept_files(self) -> None:
        """Call it before the first `show`, which removes those that are not wanted."""
        for path, file in kept.take_out(self.project, self.root.parent).items():
            self._marks[path] = file.mark
            if path not in self.snapshot.off_disk and file.equals(f"{self.project}/{path}"):
                self._ids[path] = file.blob

    def put_away(self) -> None:
        """Moves to the cache what is still as the work tree had it. The copy is then gone."""
        on_disk = (self._ids.keys() & self._marks.keys()) - self.snapshot.off_disk
        clean = {path: (self._ids[path], self._marks[path]) for path in on_disk}
        clean |= {path: ("", mark) for path, mark in self._bytecode.items()}
        kept.put_away(self.project, self.root, clean)

    def reset(self) -> None:
        self.show(self.snapshot)

    def written(self) -> list[str]:
        """Lists the regular files that programs have written since `show`."""
        return [
            path
            for path, mark in files.scan(str(self.root))
            if mark != self._marks.get(path)
            and stat.S_ISREG(mark[0])
            and not path.startswith(f"{REPOSITORY}/")
        ]

    def changes(self) -> dict[str, bytes | None]:
        """Gives the files, less caches, that programs have changed. A deleted one has None."""
        changed: dict[str, bytes | None] = {}
        for path in self._ids.keys() & self._marks.keys():
            if not os.path.isfile(f"{self.root}/{path}"):
                changed[path] = None
        for path in self.written():
            if path in self._ids or CACHES.isdisjoint(path.split("/")):
                data = read_capped(self.root / path)
                if data is not None and not self._was_shown(path, data):
                    changed[path] = data
        return changed

    def _was_shown(self, path: str, data: bytes) -> bool:
        if blob_id(data) == self._ids.get(path) or data == self.snapshot.held.get(path):
            return True
        # Where git converts a file, only the work tree can tell.
        is_from_disk = path in self._marks and path not in self.snapshot.off_disk
        return is_from_disk and data == read_capped(self.project / path)

    def _clear(self, unlisted: set[str], folders: set[str], outdated: set[str]) -> None:
        """Removes all that is not wanted as it is."""
        now = dict(files.scan(str(self.root)))
        touched = outdated | {path for path, _ in now.items() ^ self._marks.items()}
        spoilt = touched | files.folders_of(touched)
        self._ids = {
            path: blob
            for path, blob in self._ids.items()
            if self.snapshot.ids.get(path) == blob and path not in touched
        }
        self._extras = {
            path: links
            for path, links in self._extras.items()
            if path in unlisted and path not in spoilt
        }
        self._marks = {}
        for path, mark in now.items():
            is_folder = mark == files.FOLDER
            if path in self._ids or (is_folder and path in folders) or self._is_extra(path):
                self._marks[path] = mark
            elif is_folder:
                shutil.rmtree(f"{self.root}/{path}", ignore_errors=True)
            else:
                with suppress(FileNotFoundError):  # it went with its folder
                    os.unlink(f"{self.root}/{path}")
                    remove_bytecode(f"{self.root}/{path}")

    def _is_extra(self, path: str) -> bool:
        return not self._extras.keys().isdisjoint(files.folders_of([f"{path}/"]))

    def _put(self, paths: set[str]) -> None:
        """Writes the snapshot's files.

        The first ones keep their time, by which the project's bytecode is valid. Later ones must
        look new to a build.
        """
        moment = None if self._is_first else time.time_ns()
        stored = paths & self.snapshot.off_disk
        self.snapshot.check_out(stored, self.root)
        for path in sorted(paths):
            target = f"{self.root}/{path}"
            # It may be gone or unreadable by now.
            with suppress(FileNotFoundError, PermissionError, IsADirectoryError):
                if path not in stored:
                    files.copy_file(f"{self.project}/{path}", target, moment)
                if path in self._layout.executable:
                    os.chmod(target, 0o755 if self._layout.executable[path] else 0o644)
                self._marks[path] = files.mark(os.lstat(target))
        if self._is_first:
            on_disk = self.snapshot.ids.keys() - self.snapshot.off_disk
            modules = {path for path in on_disk if path.endswith(".py")}
            self._bytecode = copy_bytecode(str(self.project), str(self.root), modules)

    def _bring(self, extras: Extras, paths: Iterable[str]) -> None:
        for path in paths:
            self._extras[path] = []
            with suppress(FileNotFoundError, PermissionError):
                self._extras[path].extend(extras.bring(path))
                status = os.lstat(self.root / path)
                if stat.S_ISDIR(status.st_mode):
                    self._marks[path] = files.FOLDER
                    self._marks.update(files.scan(str(self.root), f"{path}/"))
                else:
                    self._marks[path] = files.mark(status)

    def _add_repository(self) -> None:
        """Makes it anew. It has no marks, so `_clear` has removed what programs did to the last."""
        if self._history:
            commit = None if self.snapshot.live else self.snapshot.commit
            links = (path for path, outside in self._extras.items() if outside)
            self._history.write(self.root / REPOSITORY, commit, links)
