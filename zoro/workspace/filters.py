"""git's filters, such as LFS and git-crypt, which store something else than the work tree holds."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from zoro.languages.source import SNIFFED_BYTES, Source
from zoro.workspace.blobs import read_blobs
from zoro.workspace.contents import Withheld, read_capped
from zoro.workspace.git import Git, GitSettings, user_settings_folder

ATTRIBUTES_FILE = ".gitattributes"
# What the well-known filters store. These count even where the filter is not set up, as in CI.
STAND_IN = (
    rb"version https://git-lfs\S+\n(?:[\w.-]+ [\w:]+\n)+"
    rb"|/annex/objects/\S+\n?"
    rb"|\0GITCRYPT\0(?s:.*)"
    rb"|U2FsdGVk[A-Za-z0-9+/=\r\n]+"  # OpenSSL, as transcrypt uses it
    rb"|(?:age-encryption\.org/v1|-----BEGIN (?:AGE ENCRYPTED FILE|PGP MESSAGE)-----)\n(?s:.*)"
)
BASE64 = rb"[A-Za-z0-9+/]{16}[A-Za-z0-9+/\r\n]*={0,2}\r?\n?"
CONTROL_BYTE = rb"[\x00-\x08\x0e-\x1a]"


class Filters(NamedTuple):
    """Of a repository in which some attributes file names a filter."""

    git: Git
    configured: frozenset[str]  # the names of the filters that are set up here
    by_path: Mapping[str, str]  # the name of each filtered file's filter

    def including(self, paths: Collection[str]) -> Self:
        """Gives a copy that knows the filters of these paths too."""
        if not paths:
            return self
        asked = os.fsencode("".join(f"{path}\0" for path in paths))
        fields = self.git.records("check-attr", "-z", "--stdin", "filter", stdin=asked)
        pairs = zip(fields[::3], fields[2::3], strict=True)
        found = {path: name for path, name in pairs if name not in ("unspecified", "unset", "set")}
        return self._replace(by_path={**self.by_path, **found})

    def changes(self, path: str) -> bool:
        """Tells whether git runs a filter when it stores this file."""
        return self.by_path.get(path) in self.configured

    def screen(self, stored: Source) -> Source:
        """Withholds a file that its filter stores as a pointer, or encrypted, or packed."""
        if stored.path not in self.by_path:
            return stored
        start = Source(stored.path, stored.data[:SNIFFED_BYTES])
        if re.fullmatch(STAND_IN, start.data) or (self.changes(stored.path) and _is_noise(start)):
            return Withheld(stored.path, start.data, "filtered")
        return stored

    def clean(self, files: Mapping[str, bytes | None]) -> Iterator[tuple[str, Source]]:
        """Gives the id and content that git would store for each file. None is the one on disk."""
        from zoro.workspace.temporary import temporary_folder

        if not files:
            return
        with temporary_folder() as objects:
            git = self.git._replace(variables={"GIT_OBJECT_DIRECTORY": str(objects)})
            ids = _store_from_disk(git, [path for path, data in files.items() if data is None])
            for path, data in files.items():
                if data is not None:
                    blob = git.run("hash-object", "-w", "--stdin", f"--path={path}", stdin=data)
                    ids[path] = blob.decode().strip()
            for source in read_blobs(git, ids.items()):
                yield ids[source.path], self.screen(source)


def find_filters(git: Git, settings: GitSettings, paths: Iterable[str]) -> Filters | None:
    """Gives the filters of a work tree that has these paths."""
    files = {git.root / path for path in paths if path.endswith(ATTRIBUTES_FILE)}
    files |= {git.root / ATTRIBUTES_FILE, git.common_dir / "info/attributes", *settings.files}
    files |= {user_settings_folder() / "attributes", Path("/etc/gitattributes")}
    if any(b"filter=" in (read_capped(file) or b"") for file in files if file.is_file()):
        return Filters(git, settings.filters, {})
    return None


def _store_from_disk(git: Git, paths: list[str]) -> dict[str, str]:
    if not paths:
        return {}
    # git reads one path a line, and takes C's escapes within quotes.
    escaped = (
        path.translate({ord("\\"): r"\\", ord('"'): r"\"", ord("\n"): r"\n"}) for path in paths
    )
    asked = os.fsencode("".join(f'"{path}"\n' for path in escaped))
    ids = git.run("hash-object", "-w", "--stdin-paths", stdin=asked).decode().split()
    return dict(zip(paths, ids, strict=True))


def _is_noise(start: Source) -> bool:
    """Tells whether the first bytes of a file are no text, in any encoding."""
    if Source("", start.data).is_binary:
        return True
    if "\N{REPLACEMENT CHARACTER}" in start.text and re.search(CONTROL_BYTE, start.data):
        return True
    return bool(re.fullmatch(BASE64, start.data))
