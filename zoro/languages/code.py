"""What a language may ask of one file."""

from typing import Protocol

from ast_grep_py import SgNode


class Code(Protocol):
    """The part of a `Source` that a language reads."""

    @property
    def path(self) -> str: ...

    @property
    def text(self) -> str: ...

    @property
    def lines(self) -> list[str]: ...

    @property
    def tree(self) -> SgNode: ...
