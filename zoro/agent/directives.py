"""Reads an executor's plain-text reply: its edits, and what it asks for."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from zoro.agent.reasoning import without_reasoning
from zoro.languages.source import LINE_END

Verb = Literal["READ", "FIND", "RUN", "TASK", "ASK", "DISPUTE"]
# The quantifiers are possessive, since a model that is lost can fill a line with one character.
HEADER = re.compile(
    r"\s*+(?:#++|//|\d++\.)?\s*+(?P<mark>\*\*|`)?"
    r"(?P<verb>FILE|File|EDIT|DELETE|READ|FIND|RUN|TASK|ASK|DISPUTE)"
    r"(?:\*\*)?[:：](?:\*\*)?(?P<rest>.*)"
)
REMARK = re.compile(r" \([^()/]*\):?$")  # as in `FILE: a.py (updated)`
LONE_PATH = re.compile(r"\s*+(?:#++|//)?\s*+[*`]*+([\w./-]*\w\.[A-Za-z]{1,5})[*`:]*+\s*+")
FENCE = re.compile(r"(?P<indent>[ \t]*+)(?P<marks>`{3,}+|~{3,}+)\s*+(?P<info>[^`]*+)")
SEARCH = re.compile(r"<{5,9} ?SEARCH\s*")
DIVIDER = re.compile(r"={7}\s*")
REPLACE = re.compile(r">{5,9} ?REPLACE\s*")
MARKDOWN = (".md", ".mdx", ".markdown")
EDIT_FORM = "An EDIT needs the lines `<<<<<<< SEARCH`, `=======` and `>>>>>>> REPLACE`"
FILE_FORM = "The file's text must follow in a code block that is opened and closed"
MAX_DIVIDERS = 20  # lines `=======` in one block


@dataclass(frozen=True)
class Write:
    path: str
    text: str


@dataclass(frozen=True)
class Replace:
    path: str
    # Pairs of the text to find and its replacement. A file's own `=======` lines make several
    # readings, of which the one with the longest search is first.
    readings: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Delete:
    path: str


@dataclass(frozen=True)
class Malformed:
    path: str
    reason: str


@dataclass(frozen=True)
class Query:
    verb: Verb
    text: str

    def __str__(self) -> str:
        return f"{self.verb}: {self.text}"


Instruction = Write | Replace | Delete | Malformed


def parse(reply: str) -> tuple[list[Instruction], list[Query]]:
    """Skips reasoning and prose, but never an edit: one that cannot be read is Malformed."""
    lines = _lines_of(reply)
    found = _DirectiveReader(lines).read() or list(_labelled_blocks(deque(lines)))
    edits = [item for item in found if not isinstance(item, Query)]
    queries = [item for item in found if isinstance(item, Query)]
    return edits, queries


def code_blocks(reply: str) -> list[str]:
    lines = deque(_lines_of(reply))
    blocks = []
    while lines:
        if fence := FENCE.fullmatch(lines.popleft()):
            body, closed = _block(lines, fence)
            if body and closed:
                blocks.append(_joined(body))
    return blocks


def _lines_of(reply: str) -> list[str]:
    return LINE_END.split(without_reasoning(reply))


class _DirectiveReader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = deque(lines)
        self._edited: str | None = None  # the path to which a SEARCH block would belong
        self._around: list[re.Match[str]] = []  # the open fences that hold directives

    def read(self) -> list[Instruction | Query]:
        found: list[Instruction | Query] = []
        while self._lines:
            line = self._lines.popleft()
            if header := HEADER.fullmatch(line):
                found += self._directive(header)
            elif SEARCH.fullmatch(line):
                found.append(self._replacement())
            elif fence := FENCE.fullmatch(line):
                found += self._fence(fence)
            elif line.strip():
                self._edited = None
        return found

    def _fence(self, fence: re.Match[str]) -> Iterator[Malformed]:
        if self._around and not fence["info"] and _same_fence(fence.string, self._around[-1]):
            self._around.pop()
        elif HEADER.fullmatch(following := _peek(self._lines)) or SEARCH.fullmatch(following):
            self._around.append(fence)
        else:
            example, _ = _block(self._lines, fence)
            if stray := next(filter(_is_edit, example), None):
                yield Malformed(
                    "", f"`{stray.strip()[:80]}` stands inside another code block. Mind the fences"
                )

    def _directive(self, header: re.Match[str]) -> Iterator[Instruction | Query]:
        verb = header["verb"]
        rest = header["rest"].strip().removesuffix(header["mark"] or "").strip()
        path = REMARK.sub("", rest).strip("`*\"' ").removesuffix(":")
        self._edited = path if verb == "EDIT" else None
        if verb == "EDIT":
            ahead = (line for line in self._lines if line.strip() and not FENCE.fullmatch(line))
            if not SEARCH.fullmatch(next(ahead, "")):
                yield Malformed(path, EDIT_FORM)
        elif verb == "DELETE":
            yield Delete(path)
        elif verb.upper() != "FILE":
            text = path if verb in ("READ", "TASK") else re.sub(r"^`([^`]+)`$", r"\1", rest)
            if text:
                yield Query(cast(Verb, verb), text)
        elif verb == "FILE" or self._around or FENCE.fullmatch(_peek(self._lines)):
            # With no code block at hand, `File:` is prose.
            yield from self._whole_file(path)

    def _whole_file(self, path: str) -> Iterator[Instruction]:
        if fence := FENCE.fullmatch(_peek(self._lines)):
            self._lines.popleft()
        elif self._around:
            fence = self._around.pop()
        if SEARCH.fullmatch(next(filter(str.strip, self._lines), "")):  # it meant EDIT
            self._edited = path
            if fence:
                self._around.append(fence)
            return
        body, closed = _block(self._lines, fence) if fence else ([], False)
        if not (fence and closed):
            yield Malformed(path, FILE_FORM)
        elif path.endswith(MARKDOWN) and _closed_again(self._lines, fence):
            yield Malformed(path, "The block's fence must be longer than any fence inside the file")
        else:
            yield Write(path, _joined(body))

    def _replacement(self) -> Instruction:
        """Goes by the markers alone, so it does not matter how the fences between them fall."""
        lines, body = self._lines, []
        while lines and not REPLACE.fullmatch(lines[0]) and not SEARCH.fullmatch(lines[0]):
            body.append(lines.popleft())
        dividers = [index for index, line in enumerate(body) if DIVIDER.fullmatch(line)]
        if self._edited is None:
            return Malformed("", "Each SEARCH block needs the line `EDIT: path` right before it")
        if not (dividers and lines and REPLACE.fullmatch(lines[0])):
            return Malformed(self._edited, EDIT_FORM)
        lines.popleft()
        if len(dividers) > MAX_DIVIDERS:
            return Malformed(
                self._edited, f"One SEARCH block has more than {MAX_DIVIDERS} lines `=======`"
            )
        return Replace(
            self._edited,
            tuple((_joined(body[:at]), _joined(body[at + 1 :])) for at in reversed(dividers)),
        )


def _block(lines: deque[str], opening: re.Match[str]) -> tuple[list[str], bool]:
    """Takes the lines up to the closing fence, and says whether it came."""
    body: list[str] = []
    depth = 0
    while lines:
        line = lines.popleft()
        if fence := _same_fence(line, opening):
            depth += 1 if fence["info"] else -1  # one that names a language opens a block within
            if depth < 0:
                return _dedented(body, opening["indent"]), True
        body.append(line)
    return body, False


def _dedented(lines: list[str], indent: str) -> list[str]:
    if all(line.startswith(indent) for line in lines if line.strip()):
        return [line.removeprefix(indent) for line in lines]
    return lines


def _is_edit(line: str) -> bool:
    header = HEADER.fullmatch(line)
    return header["verb"] in ("FILE", "EDIT", "DELETE") if header else bool(SEARCH.fullmatch(line))


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _same_fence(line: str, opening: re.Match[str]) -> re.Match[str] | None:
    fence = FENCE.fullmatch(line)
    fits = (
        fence
        and fence["marks"].startswith(opening["marks"])
        and len(fence["indent"]) <= len(opening["indent"])
    )
    return fence if fits else None


def _closed_again(lines: deque[str], opening: re.Match[str]) -> bool:
    following = next(
        (line for line in lines if HEADER.fullmatch(line) or _same_fence(line, opening)), ""
    )
    fence = FENCE.fullmatch(following)
    return fence is not None and not fence["info"]


def _labelled_blocks(lines: deque[str]) -> Iterator[Instruction]:
    """Reads a reply with no directive, whose paths stand alone above blocks or first in them."""
    label = None
    while lines:
        line = lines.popleft()
        if fence := FENCE.fullmatch(line):
            if not label and (label := LONE_PATH.fullmatch(_peek(lines))):
                lines.popleft()
            body, closed = _block(lines, fence)
            if body and label:
                yield Write(label[1], _joined(body)) if closed else Malformed(label[1], FILE_FORM)
        if line.strip():
            label = LONE_PATH.fullmatch(line)


def _peek(lines: deque[str]) -> str:
    """Gives the next line that is not blank, and drops the blank ones before it."""
    while lines and not lines[0].strip():
        lines.popleft()
    return lines[0] if lines else ""
