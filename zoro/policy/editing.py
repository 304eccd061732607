"""Adds to a YAML file, and keeps all that is in it."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

import yaml

from zoro.core.finding import Edit
from zoro.languages.source import Source

Splice = tuple[int, int, str]  # a span of the text, and what takes its place
NO_WRAPPING = 1_000_000


class _Dumper(yaml.SafeDumper):
    """Writes YAML as people do: lists indented, and text of several lines as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def as_yaml(value: object, flow: bool = False) -> str:
    """Gives whole lines, or with `flow` one line without its end."""
    text = yaml.dump(
        [value] if flow else value,
        Dumper=_Dumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=NO_WRAPPING,
    )
    return text.strip()[1:-1] if flow else text.removesuffix("...\n")


def with_item(file: Source, keys: Sequence[str], item: object) -> Source:
    """Adds to the end of the list under these keys, which need not exist yet.

    Raises ValueError for a file that is laid out so that this would alter something else.
    """
    return _extended(file, keys, [item])


def with_entry(file: Source, keys: Sequence[str], name: str, value: object) -> Source:
    """Adds a new name to the mapping under these keys, as `with_item` does to a list."""
    return _extended(file, keys, {name: value})


def _extended(file: Source, keys: Sequence[str], more: Any) -> Source:
    try:
        root = yaml.compose(file.text, yaml.SafeLoader)
        splices = _splices(file.text, root, keys, more, None)
        new = file.edited(
            Edit(*file.position(start), *file.position(end), text) for start, end, text in splices
        )
        if yaml.safe_load(new.text) == _merged(yaml.safe_load(file.text), keys, more):
            return new
    except (yaml.YAMLError, TypeError, AttributeError):
        pass
    raise ValueError(f"Cannot add to `{'.'.join(keys)}` as {file.path} is laid out.")


def _merged(data: Any, keys: Sequence[str], more: Any) -> Any:
    if keys:
        return {**(data or {}), keys[0]: _merged((data or {}).get(keys[0]), keys[1:], more)}
    if isinstance(more, dict):
        return {**(data or {}), **more}
    return [*(data if isinstance(data, list) else [] if data is None else [data]), *more]


def _splices(
    text: str,
    node: yaml.Node | None,
    keys: Sequence[str],
    more: Any,
    parent: yaml.MappingNode | None,
) -> list[Splice]:
    if isinstance(node, yaml.MappingNode) and keys:
        for key, value in node.value:
            if key.value == keys[0]:
                return _splices(text, value, keys[1:], more, node)
    added = _merged(None, keys, more)
    if node is None or node.tag.endswith(":null"):
        return _in_place_of_nothing(text, node, added, parent)
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(added, list) and not isinstance(node, yaml.SequenceNode):  # one item, unlisted
        if isinstance(node, yaml.ScalarNode) or getattr(node, "flow_style", True):
            return [(start, start, "["), (end, end, f", {as_yaml(added[0], flow=True)}]")]
        return _listing_block(text, node, added)
    if getattr(node, "flow_style", True):
        inner = as_yaml(added, flow=True)[1:-1]
        if not node.value:
            return [(end - 1, end - 1, inner)]
        last = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return [(last.end_mark.index, last.end_mark.index, f", {inner}")]
    return [_after_block(text, end, _column(text, node), added)]


def _in_place_of_nothing(
    text: str, node: yaml.Node | None, added: object, parent: yaml.MappingNode | None
) -> list[Splice]:
    if not node or not parent:
        return [_after_block(text, len(text), 0, added)]
    start, end = node.start_mark.index, node.end_mark.index
    if parent.flow_style:
        return [(start, end, f" {as_yaml(added, flow=True)}")]
    indent = _column(text, parent) + 2
    comments = re.match(rf".*(?:\n {{{indent},}}#.*)*\n?", text[end:])
    at = end + len(comments[0] if comments else "")
    return [(start, end, ""), _lines_at(text, at, indent, added)]


def _listing_block(text: str, mapping: yaml.Node, added: object) -> list[Splice]:
    start, column = mapping.start_mark.index, mapping.start_mark.column
    last = _after_block(text, mapping.end_mark.index, column, added)
    starts = (start + line.end() for line in re.finditer(r"\n(?=.)", text[start : last[0]]))
    return [(start, start, "- "), *((at, at, "  ") for at in starts), last]


def _column(text: str, block: yaml.Node) -> int:
    """Gives that of its keys or dashes. An anchor may stand before the first of them."""
    first = block.value[0][0] if isinstance(block, yaml.MappingNode) else block.value[0]
    at = first.start_mark.index
    at = at if isinstance(block, yaml.MappingNode) else text.rindex("-", 0, at)
    return at - text.rfind("\n", 0, at) - 1


def _after_block(text: str, end: int, indent: int, added: object) -> Splice:
    """A block ends where the next begins, so blank lines and comments there belong to the next."""
    lines = text[:end].split("\n")
    while len(lines) > 1 and re.fullmatch(rf"\s*| {{0,{indent}}}#.*", lines[-1]):
        lines.pop()
    return _lines_at(text, min(len("\n".join(lines)) + 1, len(text)), indent, added)


def _lines_at(text: str, at: int, indent: int, added: object) -> Splice:
    line_break = "\n" if text[:at].rpartition("\n")[2] else ""
    return at, at, line_break + textwrap.indent(as_yaml(added), " " * indent)
