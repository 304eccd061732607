"""A clone, and its commits that change both code and tests."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TESTS = re.compile(r"(^|/)tests?/|(^|/)tests?\.py$")
NOT_CODE = re.compile(r"setup\.py|docs/|bench|examples/|scripts/|fuzz|profiler/")


@dataclass(frozen=True)
class Commit:
    id: str
    paths: tuple[str, ...]

    @property
    def parent(self) -> str:
        return f"{self.id}^"

    @property
    def tests(self) -> list[str]:
        return [path for path in self.paths if TESTS.search(path)]

    @property
    def changes_both(self) -> bool:
        others = set(self.paths).difference(self.tests)
        has_code = any(path.endswith(".py") and not NOT_CODE.match(path) for path in others)
        return has_code and bool(self.tests)


@dataclass(frozen=True)
class Clone:
    root: Path

    @classmethod
    def of(cls, source: str, root: Path) -> "Clone":
        if not root.exists():
            subprocess.run(["git", "clone", "--quiet", "--", source, root], check=True)
        return cls(root)

    def git(self, *args: str) -> str:
        command = ["git", "-c", "core.quotePath=false", *args]
        return subprocess.run(
            command, cwd=self.root, check=True, capture_output=True
        ).stdout.decode()

    def check_out(self, commit: str) -> None:
        self.git("checkout", "--quiet", "--force", "--detach", commit)
        self.git("clean", "--quiet", "-ffdx")

    def content(self, commit: str, path: str) -> bytes | None:
        shown = subprocess.run(
            ["git", "cat-file", "blob", f"{commit}:{path}"], cwd=self.root, capture_output=True
        )
        return None if shown.returncode else shown.stdout

    def commits(self, head: str) -> Iterator[Commit]:
        """Yields the newest first, less merges."""
        options = ("--no-merges", "--min-parents=1", "--no-renames", "--name-only")
        for entry in self.git("log", *options, "--format=%x00%H", head).split("\0")[1:]:
            first, *paths = filter(None, entry.split("\n"))
            if (commit := Commit(first, tuple(paths))).changes_both:
                yield commit
