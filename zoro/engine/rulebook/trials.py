"""Turns a rule's examples into files, at paths to which the rule applies."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from posixpath import normpath

from zoro.engine.linters import linter_named
from zoro.engine.plugins.messages import PluginInfo
from zoro.engine.rules import rule_languages, rule_wants
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES
from zoro.policy.example import Example
from zoro.policy.model import Rule
from zoro.policy.names import LINTERS


@dataclass(frozen=True, eq=False)
class ExampleTrial:
    owner: Rule | PluginInfo
    base: str
    example: Example
    is_valid: bool
    number: int

    @property
    def rule(self) -> str:
        return self.owner.id if isinstance(self.owner, Rule) else self.owner.rule

    @property
    def name(self) -> str:
        return f"{'valid' if self.is_valid else 'invalid'} example {self.number}"

    @property
    def kind(self) -> str:
        return self.owner.kind if isinstance(self.owner, Rule) else "plugin"

    @property
    def in_scope(self) -> bool:
        """Only an example that gives its own path can be out of scope."""
        return not self.example.path or self._applies_to(self.source.path)

    @cached_property
    def source(self) -> Source:
        named = self.example.path or (
            self.example.code.strip() if self.kind == "file_name" else None
        )
        return Source(
            self._inside(named) if named else self._fitting_path(), self.example.code.encode()
        )

    @property
    def other_files(self) -> dict[str, bytes]:
        return {self._inside(path): text.encode() for path, text in self.example.files.items()}

    def _inside(self, path: str) -> str:
        # whatever it says, it cannot lead out of the project
        return self.base + normpath(f"/{path}").lstrip("/")

    def _applies_to(self, path: str) -> bool:
        return (
            rule_wants(self.owner, path)
            if isinstance(self.owner, Rule)
            else path in self.owner.paths
        )

    def _fitting_path(self) -> str:
        file = f"example{self._suffix()}"
        patterns = self.owner.paths.patterns if self.owner.paths else ()
        guesses = (
            self._inside(guess) for pattern in patterns for guess in _paths_like(pattern, file)
        )
        return next(filter(self._applies_to, (self.base + file, *guesses)), self.base + file)

    def _suffix(self) -> str:
        if not isinstance(self.owner, Rule):
            return ".js" if self.owner.origin.endswith("js") else ".py"
        if (name := self.owner.spec.get("tool")) in LINTERS:
            linter = linter_named(name)
            return linter.TRAITS.suffixes[0]
        return LANGUAGES[rule_languages(self.owner)[0]].suffixes[0]


def trials_of(owner: Rule | PluginInfo, base: str) -> Iterator[ExampleTrial]:
    for is_valid, examples in ((True, owner.valid), (False, owner.invalid)):
        for number, example in enumerate(examples, start=1):
            yield ExampleTrial(owner, base, tidied(example), is_valid, number)


def tidied(example: Example) -> Example:
    before, fixed = (text and tidy(text) for text in (example.before, example.fixed))
    files = {path: tidy(text) for path, text in example.files.items()}
    return replace(example, code=tidy(example.code), before=before, fixed=fixed, files=files)


def tidy(text: str) -> str:
    """Text that opens with a line break is a block in triple quotes, indented with the code around
    it.
    """
    return textwrap.dedent(text[1:]) if text.startswith("\n") else text


def _paths_like(pattern: str, file: str) -> list[str]:
    """The pattern read as a file and as a folder, with its wildcards filled in."""
    plain = re.sub(r"\[(\w)[^]]*\]", r"\1", re.sub(r"\*\*/?|(?<=/)\*$", "", pattern))
    plain = (
        re.sub(r"\.\*$", file[file.index(".") :], plain).replace("*", "example").replace("?", "x")
    )
    return (
        [plain, f"{plain}/{file}"]
        if "." in plain.rpartition("/")[2][1:]
        else [f"{plain}/{file}", plain]
    )
