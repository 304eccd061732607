"""Turns a rule's examples into files, at paths to which the rule applies."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from posixpath import normpath

from zoro.engine.linters import linter_named
from zoro.engine.plugins.messages import PluginInfo
from zoro.engine.rules import rule_languages, rule_wants
from zoro.languages.flaws import grammar_errors
from zoro.languages.paths import embedded_path, host_path, suffix_of
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES, embedded_in, language_for, languages_in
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
        return not self.example.path or any(map(self._applies_to, self.earlier_files))

    @cached_property
    def source(self) -> Source:
        if isinstance(self.owner, Rule) and not self.owner.traits.any_file:
            return self._code(self.owner)
        named = self.example.path or (
            self.example.code.strip() if self.kind == "file_name" else None
        )
        return Source(
            self._inside(named) if named else self._fitting_path(self._suffix()),
            self.example.code.encode(),
        )

    @property
    def other_files(self) -> dict[str, bytes]:
        return {self._inside(path): text.encode() for path, text in self.example.files.items()}

    @property
    def earlier_files(self) -> dict[str, bytes | None]:
        """The files that the change touches, as they were. None stands for no file."""
        texts = {self._inside(path): text for path, text in self.example.files_before.items()}
        texts[self.source.path] = self.example.before
        return {path: None if text is None else text.encode() for path, text in texts.items()}

    def _inside(self, path: str) -> str:
        # whatever it says, it cannot lead out of the project
        return self.base + normpath(f"/{path}").lstrip("/")

    def _applies_to(self, path: str) -> bool:
        return (
            rule_wants(self.owner, path, host_path(path))
            if isinstance(self.owner, Rule)
            else path in self.owner.paths
        )

    def _code(self, rule: Rule) -> Source:
        """With no path, it is in the language in which it and most of the other examples parse."""
        examples = [self.example.code, *(one.code for one in (*rule.valid, *rule.invalid))]
        suffixes = [suffix for name in rule_languages(rule) for suffix in LANGUAGES[name].suffixes]
        candidates = []
        for suffix in suffixes:
            path = (
                self._inside(self.example.path) if self.example.path else self._fitting_path(suffix)
            )
            source = _as_code(Source(path, self.example.code.encode()), suffix)
            parses = [_parses(tidy(code), source.path) for code in examples]
            candidates.append(((self._applies_to(source.path), parses[0], sum(parses)), source))
        return max(candidates, key=lambda candidate: candidate[0])[1]

    def _fitting_path(self, suffix: str) -> str:
        file = f"example{suffix}"
        patterns = self.owner.paths.patterns if self.owner.paths else ()
        guesses = (
            self._inside(guess) for pattern in patterns for guess in _paths_like(pattern, file)
        )
        fitting = (
            path
            for path in (self.base + file, *guesses)
            if self._applies_to(path) or self._applies_to(_as_code(Source(path, b""), suffix).path)
        )
        return next(fitting, self.base + file)

    def _suffix(self) -> str:
        if not isinstance(self.owner, Rule):
            return ".js" if self.owner.origin.endswith("js") else ".py"
        if (name := self.owner.spec.get("tool")) in LINTERS:
            linter = linter_named(name)
            return linter.TRAITS.suffixes[0]
        return ".py"


def _as_code(file: Source, suffix: str) -> Source:
    """An example for a component or the like may be the whole file, or only its code."""
    if file.language or not suffix_of(file.path) or not languages_in(file.path):
        return file
    with suppress(ValueError):
        if code := embedded_in(file):
            return Source(embedded_path(file.path, code.suffix), code.text.encode())
    return Source(embedded_path(file.path, suffix), file.data)


def _parses(code: str, path: str) -> bool:
    language, source = language_for(path), Source(path, f"{code}\n".encode())
    return bool(language and not grammar_errors(source.tree) and not language.is_rejected(code))


def trials_of(owner: Rule | PluginInfo, base: str) -> Iterator[ExampleTrial]:
    for is_valid, examples in ((True, owner.valid), (False, owner.invalid)):
        for number, example in enumerate(examples, start=1):
            yield ExampleTrial(owner, base, tidied(example), is_valid, number)


def tidied(example: Example) -> Example:
    before, fixed = (text and tidy(text) for text in (example.before, example.fixed))
    files = {path: tidy(text) for path, text in example.files.items()}
    earlier = {path: text and tidy(text) for path, text in example.files_before.items()}
    return Example(tidy(example.code), example.path, fixed, before, files, earlier)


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
