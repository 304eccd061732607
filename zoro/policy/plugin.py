"""The plugin API. YAML rules and the built-in checks are written against it too."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from ast_grep_py import SgNode
    from libcst.metadata import MetadataWrapper

    from zoro.core.finding import Fix
    from zoro.languages.source import Source
    from zoro.policy.example import Example
    from zoro.workspace.change import Change
    from zoro.workspace.view import ProjectView


@dataclass(frozen=True, kw_only=True)
class Problem:
    """What a plugin reports.

    Lines and columns start at 1; with no line it is about the whole file.
    """

    message: str
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    hint: str | None = None
    path: str | None = None
    fix: Fix | None = None

    @classmethod
    def at(cls, node: SgNode, message: str, **fields: Any) -> Self:
        """A problem that spans a node of `context.tree`."""
        start, end = node.range().start, node.range().end
        fields |= {"line": start.line + 1, "column": start.column + 1}
        return cls(message=message, end_line=end.line + 1, end_column=end.column + 1, **fields)


@dataclass(frozen=True)
class Context:
    """For `check_change`, which has no one file, `source` is empty."""

    source: Source
    project: ProjectView
    options: Mapping[str, Any]
    before: str | None = None  # the text before the change
    # every path of this run, so that a slow tool can be started once for all
    batch: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def language(self) -> str | None:
        return self.source.language

    @property
    def tree(self) -> SgNode:
        return self.source.tree

    @cached_property
    def cst(self) -> MetadataWrapper:
        import libcst

        return libcst.MetadataWrapper(libcst.parse_module(self.source.text), unsafe_skip_copy=True)


class Plugin:
    """A rule in Python.

    Define `check` or `check_change`; the docstring says what it reports and why.
    """

    rule: str
    severity: str = "error"
    paths: Sequence[str] = ("*.py",)
    options: Mapping[str, Any] = {}
    valid: Sequence[str | Example] = ()
    invalid: Sequence[str | Example] = ()
    cross_file: bool = False  # whether a change to one file can bring a problem to another
    timeout: float = 20  # seconds for one call

    def check(self, code: str, context: Context) -> Iterable[Problem] | None:
        """Judges one file. `code` has `\\n` for every line end."""
        return ()

    def check_change(self, change: Change, context: Context) -> Iterable[Problem] | None:
        """Judges a change as a whole, deleted files included. Each problem names its `path`."""
        return ()
