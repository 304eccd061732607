"""What an annotation admits, and source code for values that fit it."""

import ast
from collections.abc import Callable, Iterator
from functools import lru_cache

from zoro.languages.python.variants import trees

SAMPLES = {
    "int": ["3", "0", "-1"],
    "float": ["2.5", "0.0", "3"],
    "str": ["'Ab c'", "''", "'12'"],
    "bytes": ["b'Ab c'", "b''"],
    "bool": ["True", "False"],
    "None": ["None"],
    "Any": ["3", "'Ab c'"],
    "object": ["3", "'Ab c'"],
}
# These need their modules, which only a script that stands alone imports.
LIBRARY_SAMPLES = {
    "Decimal": ["decimal.Decimal('2.50')"],
    "Fraction": ["fractions.Fraction(5, 2)"],
    "date": ["datetime.date(2024, 2, 28)"],
    "datetime": ["datetime.datetime(2024, 2, 28, 12, 30)"],
    "timedelta": ["datetime.timedelta(days=1, seconds=90)"],
    "Path": ["pathlib.Path('a/b.txt')"],
}
SEQUENCES = ("list", "List", "Sequence", "MutableSequence", "Collection", "Iterable")
SETS = ("set", "Set", "AbstractSet")
MAPPINGS = ("dict", "Dict", "Mapping", "MutableMapping")
Others = Callable[[str], list[str]]  # gives values of a class, by its name


def _nothing(name: str) -> list[str]:
    return []


@lru_cache(maxsize=256)
def admitted(annotation: str) -> frozenset[str]:
    """Gives the names of the types in a union. It is empty where any type will do."""
    names = frozenset(name for name, _ in _choices(annotation))
    return frozenset() if names & {"Any", "object"} else names


def item_annotation(annotation: str) -> str:
    """Gives that of a container's items, or of a mapping's values."""
    inner = [parts[-1] for _, parts in _choices(annotation) if parts]
    return " | ".join(part for part in inner if part != "...")


def samples(annotation: str, others: Others = _nothing) -> list[str]:
    """The most ordinary value comes first."""
    choices = sorted(_choices(annotation), key=lambda choice: choice[0] == "None")
    return [value for name, parts in choices for value in _samples(name, parts, others)]


def _samples(name: str, parts: list[str], others: Others) -> list[str]:
    if name == "Literal":
        return [part for part in parts if trees.is_literal(trees.expression(part))]
    inner = [samples(part, others) for part in parts if part != "..."] or [SAMPLES["int"]]
    if name in SAMPLES or not all(inner):
        return SAMPLES.get(name, [])
    items = ", ".join(inner[0][:3])
    if name in SEQUENCES:
        return [f"[{items}]", "[]"]
    if name in SETS:
        return [f"{{{items}}}", "set()"]
    if name == "Iterator":
        return [f"iter([{items}])"]
    if name in MAPPINGS:
        pairs = zip(inner[0][:2], inner[-1], strict=False)
        return [f"{{{', '.join(f'{key}: {value}' for key, value in pairs)}}}", "{}"]
    if name in ("tuple", "Tuple"):
        return [f"({items if '...' in parts else ', '.join(each[0] for each in inner)},)"]
    return others(name)


def _choices(annotation: str) -> list[tuple[str, list[str]]]:
    tree = trees.shared_tree(annotation.strip())
    if not tree or len(tree.body) != 1 or not isinstance(tree.body[0], ast.Expr):
        return [("?", [])] if annotation else []
    return list(_members(tree.body[0].value))


def _members(node: ast.expr) -> Iterator[tuple[str, list[str]]]:
    match node:
        case ast.Constant(str(text)):
            yield from _choices(text)
        case ast.Constant(None) | ast.Name("NoneType"):
            yield "None", []
        case ast.BinOp(left, ast.BitOr(), right):
            yield from (*_members(left), *_members(right))
        case ast.Subscript(generic, inside):
            name = trees.last_name(generic)
            parts = inside.elts if isinstance(inside, ast.Tuple) else [inside]
            if name == "Optional":
                parts = [*parts, ast.Constant(None)]
            if name in ("Union", "Optional", "Annotated"):
                for part in parts[:1] if name == "Annotated" else parts:
                    yield from _members(part)
            else:
                yield name, list(map(ast.unparse, parts))
        case _:
            yield trees.last_name(node), []
