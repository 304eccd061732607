"""What a check may know of the project around a file."""

from dataclasses import dataclass
from pathlib import Path

from zoro.core.globs import Globs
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
    test_scope: Globs | None = None  # the policy's scope `test`; None stands for the built-in one
    untrusted: bool = False  # its environment came with the change, so its programs are confined
    cache: Path | None = None  # a folder for what tools keep between runs, unless caching is off

    def is_test_file(self, path: str) -> bool:
        """Tells whether a file belongs to the tests, as a test, a helper or data."""
        from zoro.languages.test_files import in_scope  # Only plugins pay for it.

        return in_scope(path, self.test_scope)

    def read(self, path: str) -> str | None:
        """The text of a file, by its path from the root; None when there is no such file."""
        source = self.files.source(path)
        return source.text if source else None
