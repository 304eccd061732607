"""What a JavaScript plugin may ask while it runs. The syntax trees stay on this side."""

from collections.abc import Sequence
from typing import Any

from ast_grep_py import SgNode

from zoro.languages.source import Source
from zoro.workspace.change import FileChange
from zoro.workspace.view import ProjectView

NODE_METHODS = (
    *("find", "find_all", "matches", "inside", "has", "get_match", "get_multiple_matches"),
    *("field", "field_children", "parent", "ancestors", "child", "children", "named_children"),
    *("next", "next_all", "prev", "prev_all"),
)


class Queries:
    """For one call of a plugin, which knows sources and nodes by their numbers."""

    def __init__(self, project: ProjectView, files: Sequence[FileChange] = ()) -> None:
        self._project, self._files = project, files
        self._sources: list[Source] = []
        self._nodes: list[SgNode] = []

    def offer(self, source: Source | None) -> dict[str, Any] | None:
        if source is None:
            return None
        self._sources.append(source)
        number = len(self._sources) - 1
        return {"id": number, "path": source.path, "language": source.language, "text": source.text}

    def answer(self, name: str, *arguments: Any) -> dict[str, Any]:
        """A failure goes back as an error, which then has the plugin's own line."""
        try:
            return {"value": self._value(name, *arguments)}
        except Exception as error:  # ast-grep refuses a bad rule in several ways
            return {"error": " ".join(str(error).split())}

    def _value(self, name: str, subject: Any, arguments: Any = (), rule: Any = None) -> Any:
        if name == "read":
            return self._project.read(subject)
        if name == "tree":
            return self._described(self._sources[subject].tree)
        if name == "diff":
            return self._files[subject].diff
        if name == "added_lines":
            return sorted(self._files[subject].added_lines)
        if name not in NODE_METHODS:
            raise ValueError(f"a node has no method {name}")
        return self._described(getattr(self._nodes[subject], name)(*arguments, **rule or {}))

    def _described(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._described(item) for item in value]
        if not isinstance(value, SgNode):
            return value
        self._nodes.append(value)
        start, end = value.range().start, value.range().end
        places = [[start.line, start.column], [end.line, end.column]]
        number = len(self._nodes) - 1
        return {"id": number, "kind": value.kind(), "named": value.is_named(), "places": places}
