"""A candidate's files, each with the bytes that it replaces."""

import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from zoro.core.diff import unified_diff
from zoro.history.events import FileVersions
from zoro.history.masking import Mask
from zoro.history.store import History
from zoro.languages.source import Source
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.writer import on_disk

Content = bytes | None  # None for a file that is not there


@dataclass(frozen=True)
class Draft:
    before: Mapping[str, Content] = field(default_factory=dict)
    after: Mapping[str, Content] = field(default_factory=dict)

    @classmethod
    def of(cls, before: Mapping[str, Content], after: Mapping[str, Content]) -> Self:
        """Leaves out the files that stay as they are."""
        paths = sorted(path for path in after if after[path] != before[path])
        return cls({path: before[path] for path in paths}, {path: after[path] for path in paths})

    @classmethod
    def load(cls, history: History, files: Iterable[FileVersions]) -> Self:
        """Of several versions of one path, the first gives `before` and the last `after`."""
        before: dict[str, Content] = {}
        after: dict[str, Content] = {}
        for file in files:
            before.setdefault(file.path, history.blob(file.before) if file.before else None)
            after[file.path] = history.blob(file.after) if file.after else None
        return cls.of(before, after)

    def store(self, history: History) -> tuple[FileVersions, ...]:
        def blob(data: Content) -> str | None:
            return None if data is None else history.put_blob(data)

        return tuple(
            FileVersions(path, blob(self.before[path]), blob(data))
            for path, data in self.after.items()
        )

    @property
    def deleted(self) -> list[str]:
        return [path for path, data in self.after.items() if data is None]

    def diff(self, mask: Mask) -> str:
        patches = []
        for path in self.after:
            before = _shown(path, self.before[path], mask)
            after = _shown(path, self.after[path], mask)
            patches.append(unified_diff(path, before, after))
        return "".join(patches)

    def change(self, files: Snapshot) -> Change:
        """Gives the draft as a change to a version of the project."""
        before, after = files.with_files(self.before), files.with_files(self.after)
        return Change(before, after, tuple(self.after))

    def outdated(self, root: Path) -> list[str]:
        """Gives the files that the user has changed since."""
        return [path for path, data in self.before.items() if on_disk(root, path) != data]

    def is_written(self, root: Path) -> bool:
        if not self.after:
            return False
        return all(on_disk(root, path) == data for path, data in self.after.items())

    def rebased(self, root: Path) -> tuple["Draft", list[str]]:
        """Gives the draft on top of today's files, and the paths whose edits clashed and went."""
        now = {path: on_disk(root, path) for path in self.before}
        after = dict(self.after)
        clashes = []
        for path in self.outdated(root):
            merged = _merge(self.before[path], now[path], self.after[path])
            if merged is None and now[path] != self.after[path]:
                clashes.append(path)
            after[path] = now[path] if merged is None else merged
        return Draft.of(now, after), clashes


def _shown(path: str, data: Content, mask: Mask) -> str | None:
    """Masks a file whole, since a secret of several lines cannot be recognised in a hunk."""
    if data is None:
        return None
    source = Source(path, data)
    return "(binary)\n" if source.is_binary else mask(source.text)


def _merge(base: Content, theirs: Content, ours: Content) -> Content:
    """Gives None when the two edits clash."""
    if base is None or theirs is None or ours is None:
        return None
    with temporary_folder() as folder:
        for name, data in {"theirs": theirs, "base": base, "ours": ours}.items():
            (folder / name).write_bytes(data)
        command = ["git", "merge-file", "--stdout", "theirs", "base", "ours"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    return done.stdout if done.returncode == 0 else None
