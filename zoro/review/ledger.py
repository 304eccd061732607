"""What this machine knows of a project's reviews: recent findings, and dismissals by branch."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Finding, is_mentors
from zoro.core.serial import plain
from zoro.review.dismissals import Dismissal, issue_key
from zoro.workspace.home import data_folder
from zoro.workspace.project import Project

T = TypeVar("T")
MAX_FINDINGS = 500


class Ledger:
    """Each entry is a file of its own, so that reviews side by side lose none."""

    def __init__(self, project: Project) -> None:
        self._git = project.git
        self._folder = Path(data_folder(), "reviews", digest(str(project.root)))
        self._findings = self._folder / "findings"

    def remember(self, findings: Iterable[Finding]) -> None:
        """Takes masked findings. A review does not depend on their being stored."""
        with suppress(OSError):
            for finding in filter(is_mentors, findings):
                _write(self._findings / finding.fingerprint, finding)
            for file in sorted(self._findings.glob("*"), key=_age)[:-MAX_FINDINGS]:
                file.unlink()

    def finding(self, fingerprint: str) -> Finding:
        """Takes the start of a fingerprint too. Raises UsageError unless just one fits."""
        files = (file for file in self._findings.glob("*") if file.name.startswith(fingerprint))
        found = _read(files, Finding)
        if len(found) > 1:
            raise UsageError(f"Several findings begin with `{fingerprint}`. Give more of it.")
        if not found:
            raise UsageError(
                f"No review of this project gave a finding with the fingerprint `{fingerprint}`. "
                "Only the mentor's findings count; zoro review shows them."
            )
        return found[0]

    @property
    def dismissals(self) -> tuple[Dismissal, ...]:
        return _read(sorted(self._dismissed.glob("*")), Dismissal)

    def dismiss(self, finding: Finding, reason: str) -> None:
        try:
            _write(self._dismissed / issue_key(finding), Dismissal.of(finding, reason))
        except OSError as error:
            raise IncompleteError(f"The dismissal cannot be stored: {error}") from error

    def reopen(self, finding: Finding) -> None:
        try:
            (self._dismissed / issue_key(finding)).unlink()
        except FileNotFoundError:
            raise UsageError("That finding is not dismissed on this branch.") from None

    @cached_property
    def _dismissed(self) -> Path:
        branch = self._git.run("branch", "--show-current") if self._git else b""
        return self._folder / "dismissed" / digest(branch)


def _age(file: Path) -> int:
    return file.stat().st_mtime_ns


def _write(file: Path, value: Finding | Dismissal) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.write_text(json.dumps(plain(value)), "ascii")


def _read(files: Iterable[Path], kind: type[T]) -> tuple[T, ...]:
    values = []
    for file in files:
        with suppress(OSError, ValueError):  # a damaged dismissal lets its issue block again
            values.append(TypeAdapter(kind).validate_python(json.loads(file.read_bytes())))
    return tuple(values)
