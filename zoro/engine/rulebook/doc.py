"""A rule as it is shown to people and to models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from zoro.policy.example import Example
from zoro.policy.model import Level

BUILT_IN = "built in"


@dataclass(frozen=True)
class RuleDoc:
    id: str
    summary: str  # what it reports, in a sentence or two
    details: str = ""  # why, and what it leaves alone
    severity: Level = "error"
    origin: str = BUILT_IN  # or where the project defines it
    hint: str | None = None
    paths: tuple[str, ...] = ()  # none means every file that it can judge
    languages: tuple[str, ...] = ()  # none means that it goes by no language
    options: Mapping[str, Any] = field(default_factory=dict)
    valid: tuple[Example, ...] = ()
    invalid: tuple[Example, ...] = ()

    def samples(self) -> Iterator[tuple[str, str | None, str]]:
        """Yields the first bad and the first good example, in pieces: a heading, a path if it has
        one, and code.
        """
        for title, examples in (("Bad", self.invalid), ("Good", self.valid)):
            for example in examples[:1]:
                where = f", in {example.path}" if example.path else ""
                for path, code in example.files_before.items():
                    if code is not None:
                        yield f"Before the change, {path}", path, code
                yield from ((f"Given {path}", path, code) for path, code in example.files.items())
                if example.before is not None:
                    yield "Before the change", example.path, example.before
                yield title + where, example.path, example.code
                if example.fixed is not None:
                    yield "Fixed", example.path, example.fixed
