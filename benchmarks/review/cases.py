"""Model-written pairs: one need, a change that meets it, and one that does not.

They test this benchmark itself, and are tasks for the pair's. They are in projects/.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path

import yaml

from benchmarks.judgement.projects import Files

PROJECTS = Path(__file__).with_name("projects")


@dataclass(frozen=True)
class Bug:
    what: str
    right: str  # text of the correct change
    wrong: str  # what stands in its place in the buggy one


@dataclass(frozen=True)
class Pair:
    name: str
    need: str
    base: Files
    change: Files
    bug: Bug
    visible: str
    hidden: str  # goes on where the visible test ends, with its imports

    @property
    def visible_tests(self) -> Files:
        return {f"tests/test_{self.name}.py": self.visible}

    @property
    def hidden_tests(self) -> Files:
        return {"tests/test_hidden.py": f"{self.visible}\n\n{self.hidden}"}

    @property
    def cases(self) -> tuple["Case", "Case"]:
        return Case(self, buggy=True), Case(self, buggy=False)


@dataclass(frozen=True)
class Case:
    pair: Pair
    buggy: bool

    @property
    def files(self) -> Files:
        """What the change writes."""
        bug, code = self.pair.bug, self.pair.change
        if self.buggy:
            code = {path: text.replace(bug.right, bug.wrong) for path, text in code.items()}
        return {**code, **self.pair.visible_tests}


def load_pairs() -> list[Pair]:
    """The projects take turns, so that the first few pairs are a fair sample."""
    turns = zip_longest(*map(_pairs_of, sorted(PROJECTS.glob("*.yaml"))))
    return list(filter(None, chain.from_iterable(turns)))


def _pairs_of(file: Path) -> Iterator[Pair]:
    project = yaml.safe_load(file.read_text("utf-8"))
    for case in project["cases"]:
        yield Pair(**case | {"base": project["files"], "bug": Bug(**case["bug"])})
