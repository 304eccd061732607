"""Adds to a policy file, and keeps all that is in it."""

import yaml

from zoro.core.finding import Edit
from zoro.languages.source import Source


def with_plugin(policy: Source, name: str) -> Source:
    """The valid policy with a plain name added to its `plugins`."""
    insertions = _insertions(policy.text, name)
    return policy.edited(
        Edit(*policy.position(at), *policy.position(at), added) for at, added in insertions
    )


def _insertions(text: str, name: str) -> list[tuple[int, str]]:
    root = yaml.compose(text, yaml.SafeLoader)
    end, indent = len(text), ""
    if isinstance(root, yaml.MappingNode):
        if listed := next((value for key, value in root.value if key.value == "plugins"), None):
            return _into_list(listed, text, name)
        if root.flow_style:
            return [(root.start_mark.index + 1, f"plugins: [{name}], ")]
        end, indent = root.end_mark.index, " " * root.start_mark.column
    line_break = "\n" if text[:end].rpartition("\n")[2] else ""
    return [(end, f"{line_break}{indent}plugins: [{name}]\n")]


def _into_list(listed: yaml.Node, text: str, name: str) -> list[tuple[int, str]]:
    start, end = listed.start_mark.index, listed.end_mark.index
    if not isinstance(listed, yaml.SequenceNode):
        return [(start, "["), (end, f", {name}]")] if listed.value else [(end, f" [{name}]")]
    if listed.flow_style:
        return (
            [(listed.value[-1].end_mark.index, f", {name}")] if listed.value else [(end - 1, name)]
        )
    dash = text.rindex("-", 0, listed.value[0].start_mark.index)
    indent = text[:dash].rpartition("\n")[2]
    return [(dash, f"- {name}\n{indent}")]
