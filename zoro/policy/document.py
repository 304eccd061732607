"""Reads a policy's YAML into plain values, and remembers the line of each."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

import yaml

from zoro.core.errors import UsageError
from zoro.languages.source import Source

MAX_BYTES = 500_000
MAX_VALUES = 50_000  # with aliases expanded; a long string counts once for every 100 characters
MAX_DEPTH = 50
CORE_TAG = "tag:yaml.org,2002:"
PLAIN_TYPES = ("str", "int", "float", "bool", "null", "timestamp", "value", "merge", "seq", "map")
TOO_MANY = f"With its aliases expanded, a policy may have at most {MAX_VALUES:,} values."
QUOTE_IT = (
    "Put text in single quotes if it starts with one of * ! & @ [ { or holds `: ` or a backslash."
)
# In the indent, or right after a key.
LOOKALIKE = re.compile(r"[ -]*+[\w/]*+:?([\xa0\u3000\uff1a])")
Place = tuple[str | int, ...]  # the keys and indexes that lead to a value


@dataclass(frozen=True)
class Document:
    name: str
    lines: dict[Place, int] = field(default_factory=dict)

    def origin(self, *place: str | int) -> str:
        """Gives `file:line`, skipping steps that the file lacks, as with a string for a list."""
        found: Place = ()
        for step in place:
            if (*found, step) in self.lines:
                found = (*found, step)
        return f"{self.name}:{self.lines.get(found, 1)}"

    def mistake(self, message: str, *place: str | int) -> UsageError:
        return UsageError(f"{self.origin(*place)}: {message}")


def read_document(name: str, data: bytes) -> tuple[Document, Any]:
    if len(data) > MAX_BYTES:
        raise UsageError(f"{name}:1: A policy may have at most {MAX_BYTES:,} bytes.")
    source, document = Source(name, data), Document(name)
    try:
        data.decode(source.encoding)
        root = yaml.compose(source.text, _Loader)
        return document, root and _ValueReader(document).value(root, ())
    except UnicodeDecodeError as error:
        line, problem = (
            data.count(b"\n", 0, error.start) + 1,
            "This line is not UTF-8. Save the file as UTF-8.",
        )
    except yaml.reader.ReaderError as error:
        line, problem = source.position(error.position)[0], "This line holds a control character."
    except yaml.MarkedYAMLError as error:
        line = _line_of(error, source.text)
        problem = _describe(error) + _lookalike(source, line)
    except RecursionError:
        line, problem = 1, f"Values may nest at most {MAX_DEPTH} deep."
    raise UsageError(f"{name}:{line}: {problem}")


def _line_of(error: yaml.MarkedYAMLError, text: str) -> int:
    """A bracket or quote that is never closed is shown where it opens."""
    mark = error.problem_mark
    if error.context_mark and (
        not mark or mark.index >= len(text.rstrip()) or "flow" in (error.context or "")
    ):
        mark = error.context_mark
    return min(mark.line if mark else 0, text.rstrip().count("\n")) + 1


def _describe(error: yaml.MarkedYAMLError) -> str:
    problem = ", ".join(filter(None, [error.context, error.problem]))
    if isinstance(error, yaml.constructor.ConstructorError):
        return problem
    return f"Invalid YAML: {problem}. " + (
        "Indent with spaces." if r"'\t'" in problem else QUOTE_IT
    )


def _lookalike(source: Source, line: int) -> str:
    """YAML stumbles on the line of such a character, or on the next."""
    for number in (line, line - 1):
        if found := LOOKALIKE.match(source.line(number)):
            name = unicodedata.name(found[1]).lower()
            return f" Line {number} has a {name}, where YAML needs the ASCII character."
    return ""


class _Loader(yaml.SafeLoader):
    room = MAX_VALUES

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Stops early, because scanning the rest of a full file takes seconds."""
        self.room -= index is not None  # a key has no index
        if self.room < 0:
            raise yaml.constructor.ConstructorError(problem=TOO_MANY, problem_mark=self.get_mark())
        return super().compose_node(parent, index)

    def fetch_flow_collection_start(self, token: Any) -> None:
        """Stops early, because scanning open brackets takes quadratic time."""
        if self.flow_level > MAX_DEPTH:
            raise RecursionError
        super().fetch_flow_collection_start(token)

    def fetch_more_tokens(self) -> None:
        try:
            super().fetch_more_tokens()
        except (ValueError, OverflowError):
            raise yaml.MarkedYAMLError(
                None, None, "an escape or a number is out of range", self.get_mark()
            ) from None

    def scan_flow_scalar(self, style: Any) -> Any:
        """Joins the two escapes in which JSON writes an emoji. Half of such a pair is an error."""
        token = super().scan_flow_scalar(style)
        token.value = token.value.encode("utf-16", "surrogatepass").decode("utf-16")
        return token


class _ValueReader:
    """Keeps scalars such as `off` and `1.10` as text. Only plugins' options get YAML's types."""

    def __init__(self, document: Document) -> None:
        self.lines = document.lines
        self.room = MAX_VALUES

    def value(self, node: yaml.Node, place: Place, depth: int = 0) -> Any:
        self.room -= 1 + len(node.value) // 100
        if self.room < 0:
            raise _refusal(node, TOO_MANY)
        if depth > MAX_DEPTH:
            raise _refusal(node, f"Values may nest at most {MAX_DEPTH} deep.")
        if node.tag.removeprefix(CORE_TAG) not in PLAIN_TYPES:
            raise _refusal(node, f"`{node.tag}` reads as a YAML tag. {QUOTE_IT}")
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place, depth + 1)
        is_option = place[:1] == ("options",)
        if isinstance(node, yaml.SequenceNode):
            items = [item for item in node.value if is_option or item.tag != CORE_TAG + "null"]
            return [
                self.value(item, (*place, index), depth + 1) for index, item in enumerate(items)
            ]
        return _typed(node) if is_option or node.tag == CORE_TAG + "null" else node.value

    def _mapping(self, node: yaml.MappingNode, place: Place, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _refusal(key, f"A key must be plain text. {QUOTE_IT}")
            if key.value in own:
                first = self.lines[*place, key.value]
                raise _refusal(
                    key, f"The key `{key.value}` is repeated; it first stands on line {first}."
                )
            self.lines[*place, key.value] = key.start_mark.line + 1
            own[key.value] = self.value(value, (*place, key.value), depth)
        merged = own.pop("<<", [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise _refusal(node, "`<<` takes a mapping, or a list of them.")
            own |= {key: value for key, value in inherited.items() if key not in own}
        return own


def _typed(node: yaml.Node) -> Any:
    try:
        typed = yaml.constructor.SafeConstructor().construct_object(node)
    except (ValueError, KeyError, AttributeError, yaml.YAMLError):
        # Such as 2026-13-01, which only looks like a date.
        return node.value
    return typed if isinstance(typed, bool | int | float | None) else node.value


def _refusal(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.constructor.ConstructorError(problem=problem, problem_mark=node.start_mark)
