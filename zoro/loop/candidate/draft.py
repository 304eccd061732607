"""A candidate's files, each with the bytes that it replaces."""

import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from zoro.core.diff import unified_diff
from zoro.core.secrets import mask
from zoro.history.events import FileVersions
from zoro.history.store import History
from zoro.languages.source import Source
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.writer import on_disk

Content = bytes | None  # None for a file that is not there


@dataclass(frozen=True)
class Draft:
    before: Mapping[str, Content] = field(default_factory=dict)
    after: Mapping[str, Content] = field(default_factory=dict)

    @classmethod
    def of(cls, before: Mapping[str, Content], after: Mapping[str, Content]) -> Self:
        """Without the files that stay as they are."""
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
    def diff(self) -> str:
        """Each side is masked whole, since a secret of several lines cannot be told from a hunk."""

        def text(path: str, data: Content) -> str | None:
            source = Source(path, data or b"")
            return None if data is None else "(binary)\n" if source.is_binary else mask(source.text)

        return "".join(
            unified_diff(p, text(p, self.before[p]), text(p, self.after[p])) for p in self.after
        )

    def outdated(self, root: Path) -> list[str]:
        """The files that the user has changed since."""
        return [path for path, data in self.before.items() if on_disk(root, path) != data]

    def is_written(self, root: Path) -> bool:
        return bool(self.after) and all(
            on_disk(root, path) == data for path, data in self.after.items()
        )

    def rebased(self, root: Path) -> tuple["Draft", list[str]]:
        """On top of the user's files as they are now, and the paths whose edits clash and are dropped."""
        now = {path: on_disk(root, path) for path in self.before}
        after, clashes = dict(self.after), []
        for path in self.outdated(root):
            merged = _merge(self.before[path], now[path], self.after[path])
            if merged is None and now[path] != self.after[path]:
                clashes.append(path)
            after[path] = now[path] if merged is None else merged
        return Draft.of(now, after), clashes


def _merge(base: Content, theirs: Content, ours: Content) -> Content:
    """None when the two edits clash."""
    if base is None or theirs is None or ours is None:
        return None
    with temporary_folder() as folder:
        for name, data in {"theirs": theirs, "base": base, "ours": ours}.items():
            (folder / name).write_bytes(data)
        command = ["git", "merge-file", "--stdout", "theirs", "base", "ours"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    return done.stdout if done.returncode == 0 else None
