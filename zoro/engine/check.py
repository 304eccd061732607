"""The one protocol behind linters, YAML rules and plugins."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, Self

from zoro.core.finding import Finding, Unchecked
from zoro.languages.source import Source
from zoro.policy.built_in import Basis
from zoro.workspace.change import Change
from zoro.workspace.view import ProjectView

# What a check's findings on a file depend on, and so how long they stay cached:
# that file alone, the project's other files and packages too, or the change as a whole.
# "dependents" is as "project", and in a change the check also reports on the files that it broke.
Reach = Literal["file", "project", "dependents", "change"]


class Job(NamedTuple):
    sources: Sequence[Source]
    project: ProjectView
    change: Change | None = None  # None when the files are judged by themselves
    advance: Callable[[int], None] = lambda files: None
    # This is for a check that can time its parts.
    spent: Callable[[str, float], None] = lambda part, seconds: None


class Outcome(NamedTuple):
    """A file of the job that is not named in `unchecked` counts as checked."""

    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    # The rest are kept for a check that reaches beyond single files.
    notes: tuple[str, ...] = ()
    consulted: tuple[str, ...] = ()  # the files outside the snapshot that it turned out to read
    # The rule, path and line of each finding of another check that it knows to be wrong.
    cleared: tuple[tuple[str, str, int], ...] = ()
    bases: tuple[tuple[str, Basis], ...] = ()  # of each path, from a check that can tell

    @classmethod
    def of(cls, outcomes: Iterable["Outcome"]) -> Self:
        outcomes = list(outcomes)
        return cls(
            tuple(finding for outcome in outcomes for finding in outcome.findings),
            tuple(item for outcome in outcomes for item in outcome.unchecked),
            tuple(note for outcome in outcomes for note in outcome.notes),
            tuple(file for outcome in outcomes for file in outcome.consulted),
            tuple(place for outcome in outcomes for place in outcome.cleared),
            tuple(basis for outcome in outcomes for basis in outcome.bases),
        )


class Check(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def reach(self) -> Reach: ...

    @property
    def identity(self) -> str:
        """A hash of its settings. The gate adds the policy and the state of `watched`."""

    @property
    def watched(self) -> Sequence[Path]:
        """The files outside the snapshot that decide its findings, such as its program."""

    def versions(self) -> Mapping[str, str]:
        """Of the tools behind it. May be slow: the gate caches the answer."""

    def wants(self, path: str) -> bool: ...

    def run(self, job: Job) -> Outcome:
        """Gives each finding its own severity; the gate applies the policy's table.

        Raising IncompleteError leaves every file of the job unchecked. Checks run in threads.
        """
