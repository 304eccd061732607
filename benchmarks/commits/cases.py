"""Reads the list of commits, which is in cases.yaml."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml
from pydantic import TypeAdapter

LIST = Path(__file__).with_name("cases.yaml")

Kind = Literal["bug", "other", "refactoring"]
Language = Literal["python", "typescript"]
Part = Literal["tuning", "reported"]


@dataclass(frozen=True)
class Project:
    name: str
    repository: str
    language: Language
    command: str  # runs the suite, from the root
    packages: tuple[str, ...] = ()
    imports: str = "."  # the folder that holds a Python project's package
    application: bool = False


@dataclass(frozen=True)
class Bug:
    fix: str
    test: str  # fails at the commit, and passes at the fix
    # What that test does on the commit's parent. It passes there if the bug is a regression.
    before: Literal["passes", "fails-otherwise"]
    what: str


@dataclass(frozen=True)
class Case:
    project: Project
    kind: Kind
    commit: str
    lines: int  # added and removed, in all files
    bug: Bug | None = None
    own_command: str | None = None  # a part of the suite, where the whole is slow

    @property
    def command(self) -> str:
        return self.own_command or self.project.command

    @property
    def name(self) -> str:
        """Tells nothing of the kind."""
        return f"{self.project.name}-{self.commit[:8]}"

    @property
    def part(self) -> Part:
        """Follows from the commit's hash alone, so no later case moves another."""
        return "tuning" if int(self.commit, 16) % 3 == 0 else "reported"


def load_cases(
    file: Path = LIST,
    *,
    kinds: tuple[Kind, ...] = ("bug", "other", "refactoring"),
    language: Language | None = None,
    part: Part | None = None,
) -> list[Case]:
    """Gives the cases in the order of their hashes, so that the first few are a fair sample."""
    entries = [
        {**case, "project": project}
        for project in yaml.safe_load(file.read_text("utf-8"))
        for case in project["cases"]
    ]
    cases = TypeAdapter(list[Case]).validate_python(entries)
    return [
        case
        for case in sorted(cases, key=lambda case: case.commit)
        if case.kind in kinds
        and language in (None, case.project.language)
        and part in (None, case.part)
    ]
