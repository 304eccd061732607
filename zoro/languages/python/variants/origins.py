"""The test from which a script is made, as its runner saw it and as its file has it."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zoro.languages.python.variants import trees
from zoro.languages.python.variants.trees import Function

Reader = Callable[[str], str]  # gives the text of a file of the tests, and "" for any other


class Position(NamedTuple):
    """Where a function stands."""

    path: str
    line: int
    module: str

    def find(self, read: Reader) -> Function | None:
        text = read(self.path)
        if outer := trees.functions_by_line(text).get(self.line):
            return outer
        around = trees.functions_by_line(text).values()
        inner = trees.nodes(it for it in around if self.line in trees.lines_of(it))
        functions = (it for it in inner if isinstance(it, Function))
        return next((it for it in functions if trees.first_line(it) == self.line), None)


@dataclass(frozen=True, kw_only=True)
class Origin:
    id: str
    place: Position  # which is in another file than the id's if the test is inherited
    owner: str = ""  # the class of `self`
    names: Sequence[str] = ()  # its arguments
    values: Mapping[str, str] = field(default_factory=dict)  # the plain ones that it names
    helpers: Mapping[str, Position] = field(default_factory=dict)  # such as `self.check`
    # By the names in a `parametrize`, the row that this test has, if that is known.
    rows: Mapping[str, int | None] = field(default_factory=dict)
    cases: Mapping[str, int] = field(default_factory=dict)  # the same for fixtures' parameters
    has_database: bool = False
    set_up_seconds: float = 0

    @property
    def path(self) -> str:
        return self.id.partition("::")[0]

    @property
    def parameters(self) -> list[str]:
        return [name for names in self.rows for name in names.split(",")]

    def arguments(self, function: Function, tree: ast.Module) -> dict[str, ast.expr]:
        """Gives source code for those of the test's arguments that can be spelled out."""
        # An empty container may be there to be filled.
        plain = {name: self.values[name] for name in self.names if name in self.values}
        found = {
            name: trees.expression(text)
            for name, text in plain.items()
            if name in self.parameters or text not in ("[]", "{}", "set()", "None")
        }
        classes = (it for _, it in trees.members(tree) if isinstance(it, ast.ClassDef))
        around = [mark for it in classes if function in it.body for mark in it.decorator_list]
        for mark in [*function.decorator_list, *around]:
            names = parametrized_names(mark)
            row = self.rows.get(",".join(names))
            if row is not None and isinstance(mark, ast.Call):
                cells = _cells(mark.args[1], row, len(names), tree)
                found = dict(zip(names, cells, strict=False)) | found
        return found


def parametrized_names(mark: ast.expr) -> list[str]:
    match mark:
        case ast.Call(_, [names, _, *_]) if trees.last_name(mark) == "parametrize":
            texts = (it.value for it in ast.walk(names) if isinstance(it, ast.Constant))
            return " ".join(map(str, texts)).replace(",", " ").split()
    return []


def _cells(table: ast.expr, index: int, width: int, tree: ast.Module) -> list[ast.expr]:
    name = table.id if isinstance(table, ast.Name) else None
    named = [it for it in tree.body if trees.assigned_name(it) == name]
    rows = named[0].value if len(named) == 1 and isinstance(named[0], ast.Assign) else table
    is_plain = isinstance(rows, ast.List | ast.Tuple) and index < len(rows.elts)
    if is_plain and not any(isinstance(it, ast.Starred) for it in getattr(rows, "elts", ())):
        row = ast.unparse(getattr(rows, "elts", [])[index])
    else:
        row = f"({ast.unparse(table)})[{index}]"
    match trees.expression(row):
        case ast.Call(_, cells) as call if trees.last_name(call) == "param":
            return cells
        case ast.Tuple(cells) | ast.List(cells) if width > 1:
            return cells
        case cell if width == 1:
            return [cell]
    return [trees.expression(f"({row})[{column}]") for column in range(width)]
