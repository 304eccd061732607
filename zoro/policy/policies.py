"""Finds the policy that governs a path."""

import os
import posixpath
from contextlib import suppress
from pathlib import Path

from zoro.core.digest import digest
from zoro.core.errors import UsageError
from zoro.policy.model import POLICY_FILE, Policy
from zoro.policy.options import GateOptions
from zoro.workspace.cache import Cache
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import read_capped
from zoro.workspace.project import Project

# The packs may lie inside the project, in its virtual environment.
OWN_FOLDER = Path(__file__).parent.parent
# In the cache, for one file: a change's two sides, the trusted one and the one on disk.
MAX_VERSIONS = 4


class Policies:
    """Reads policy files from `snapshot`.

    One that it lacks comes from the disk, unless a commit was asked for, or `other` has it: that
    is the other side of a change, which adds or deletes the file.
    """

    def __init__(
        self,
        project: Project,
        options: GateOptions,
        cache: Cache,
        snapshot: Snapshot | None,
        other: Snapshot | None = None,
    ) -> None:
        self.project, self.options, self.cache = project, options, cache
        self.snapshot, self.other = snapshot, other
        self.consulted: set[str | Path] = set()
        self._by_folder: dict[str, Policy] = {}

    def of(self, path: str) -> Policy:
        return self._governing("" if self.options.config else posixpath.dirname(path))

    def _governing(self, folder: str) -> Policy:
        if folder not in self._by_folder:
            self._by_folder[folder] = (
                self._configured() if self.options.config else self._nearest(folder)
            )
        return self._by_folder[folder]

    def _nearest(self, folder: str) -> Policy:
        base = f"{folder}/".lstrip("/")
        file = f"{self.project.root}/{base}{POLICY_FILE}"
        self.consulted.add(file)
        stored = self.options.policy_from or (
            self.snapshot and base + POLICY_FILE in self.snapshot.ids
        )
        if (stored or os.path.lexists(file)) and self._read(Path(file)) is not None:
            return self._load(Path(file), base)
        return self._governing(posixpath.dirname(folder)) if folder else self._load(None, "")

    def _configured(self) -> Policy:
        """Paths in it run from the root, unless it is a project's own zoro.yaml."""
        file = (self.project.start / (self.options.config or "")).resolve()
        if self._read(file) is None:
            where = f" in {self.options.policy_from}" if self.options.policy_from else ""
            raise UsageError(
                f"--config names {self.options.config}, but there is no such file{where}"
            )
        own = file.name == POLICY_FILE and file.is_relative_to(self.project.root)
        return self._load(file, f"{self.project.relative(file.parent)}/".lstrip("/") if own else "")

    def _load(self, file: Path | None, base: str) -> Policy:
        key = digest("policy", file, self.project.root, base)
        versions: list[tuple[Policy, str]] = self.cache.get(key) or []
        for known, contents in versions:
            with suppress(UsageError):  # this version may not need the file that cannot be read
                if contents == self._contents(known):
                    return known
        from zoro.policy.load import load_policy

        policy = load_policy(file, self.project.root, base, self._read)
        self.cache.put(key, [(policy, self._contents(policy)), *versions][:MAX_VERSIONS])
        return policy

    def _contents(self, policy: Policy) -> str:
        return digest(*map(self._read, policy.files))

    def _read(self, file: Path) -> bytes | None:
        self.consulted.add(file)
        if (
            self.snapshot
            and file.is_relative_to(self.project.root)
            and not file.is_relative_to(OWN_FOLDER)
        ):
            path = file.relative_to(self.project.root).as_posix()
            if source := self.snapshot.source(path):
                return source.data
            if self.options.policy_from:  # a snapshot holds no links
                return self.project.require_git().through_links(self.options.policy_from, path)
            if self.other and (target := Path(os.path.realpath(file))) != file:
                return self._read(target) if not target.is_symlink() else None
            if self.other and path in self.other.ids:
                return None
        data = read_capped(file)
        if data is None and file.is_file():
            raise UsageError(f"{file} cannot be read")
        return data
