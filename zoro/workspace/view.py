"""What a check may know of the project around a file."""

from dataclasses import dataclass
from pathlib import Path

from zoro.workspace.change import Snapshot


@dataclass(frozen=True)
class Interpreter:
    """The project's own Python."""

    executable: Path
    version: tuple[int, int]
    site_packages: tuple[Path, ...]


@dataclass(frozen=True, eq=False)
class ProjectView:
    root: Path
    base: str  # the folder of the policy that governs the file: "" or "api/"
    files: Snapshot  # the version being judged, which need not be the one on disk
    python: Interpreter | None

    def read(self, path: str) -> str | None:
        """The text of a file, by its path from the root; None when there is no such file."""
        source = self.files.source(path)
        return source.text if source else None
