"""What the ways ask of a task, wherever it comes from."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from benchmarks.judgement.projects import TEST_SECONDS
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project

# Waiting for a turn must not use the time up, and an endless loop should cost little.
POLICY = {"version": 1, "generate": {"time_limit": 1_000_000}, "tests": {"timeout": TEST_SECONDS}}


class Task(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def need(self) -> str: ...

    @property
    def key(self) -> str:
        """Names its stored results, and changes whenever the task does."""

    @property
    def must_pass(self) -> Collection[str]: ...

    @property
    def origins(self) -> Collection[Path]:
        """The files and folders that give the answer away."""

    def project(self) -> AbstractContextManager[Project]:
        """Puts the starting point on disk."""

    def merit(self, project: Project, answer: Snapshot) -> int:
        """Scores an answer by the visible tests alone. Higher is better."""

    def is_right(self, project: Project, answer: Snapshot) -> bool: ...
