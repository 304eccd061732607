import pytest

from zoro.languages.python.variants.calls import Module, importable_as
from zoro.languages.python.variants.targets import Target, Targets

SOURCE = """\
class Colour(Enum):
    RED = 1
class Box:
    def __init__(self, size: int, lid=True): ...
    def __len__(self): ...
    @property
    def area(self): ...
    @classmethod
    def of(cls, colour: Colour): ...
class Node:
    parent: "Node"
    def depth(self): ...
async def due(day: date, *, late: bool): ...
def add(*terms: int): ...
def unknown(a): ...
def _inner(n: int): ...
def outer(n: float):
    return _inner(n)
"""


def scripts(name, *edited):
    return list(Module("m", SOURCE).scripts(Target("m.py", 1, name, "edited"), {name, *edited}))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Box.__len__", ["from m import Box\nlen(Box(3))"]),
        ("Box.area", ["from m import Box\nBox(3).area"]),
        ("Box.of", ["from m import Box\nfrom m import Colour\nBox.of(Colour.RED)"]),
        ("Node.depth", []),
        (
            "due",
            [
                "import datetime\nfrom m import due\n"
                "await due(datetime.date(2024, 2, 28), late=True)"
            ],
        ),
        ("add", ["from m import add\nadd(3, 3)"]),
        ("unknown", []),
        ("_inner", ["from m import _inner\n_inner(3)", "from m import outer\nouter(2.5)"]),
    ],
)
def test_calls_are_made_up_from_annotations(name, expected):
    assert scripts(name) == expected


def test_a_private_function_is_not_called_alone_if_its_caller_changed_with_it():
    assert scripts("_inner", "outer") == ["from m import outer\nouter(2.5)"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("lib/shop/cart.py", ("lib/", "shop.cart")),
        ("lib/shop/__init__.py", ("lib/", "shop")),
        ("src/app/tax.py", ("src/", "app.tax")),
        ("my-tools/run.py", ("my-tools/", "run")),
        ("run-me.py", ("", "")),
    ],
)
def test_the_name_by_which_a_file_is_imported(path, expected):
    assert importable_as(path, {"lib/shop/__init__.py"}, "") == expected


BEFORE = """\
from a import b
TABLE = {}
TABLE["x"] = 1
def kept():
    return TABLE
def gone(): pass
def limit(n=1):
    return n
def short(n):
    if n:
        n += 1
    return n
"""
AFTER = """\
from c import b
TABLE = {}
TABLE["x"] = 2
def kept():
    return TABLE
def limit(n=2):
    return n
def short(n):
    return n
def new(): pass
"""


def test_targets_and_the_lines_that_stand_for_them():
    targets = Targets()
    assert targets.add_file("m.py", BEFORE, AFTER, "m.py")
    targets.add_readers("m.py", AFTER, targets.new)

    assert {it.name: it.kind for it in targets.all} == {
        "b": "other",
        "TABLE": "value",
        "gone": "removed",
        "limit": "edited",
        "short": "edited",
        "new": "added",
    }
    assert targets.new.places["m.py", 5].line == 3  # the use of a value
    assert targets.new.places["m.py", 6].line == 6  # a default
    assert targets.old.places["m.py", 11].line == 9  # what was removed


@pytest.mark.parametrize(
    ("before", "after", "needs_comparing"),
    [
        ("Sizes = List[int]", "Sizes = list[int]", False),
        ("T = TypeVar('T')", "T = TypeVar('T', bound=int)", False),
        ("size: TypeAlias = int", "size: TypeAlias = float", False),
        ("FIRST = ROWS[0]", "FIRST = ROWS[1]", True),
        ("if a:\n    RATE = 1", "if b:\n    RATE = 1", True),
    ],
)
def test_a_changed_value_needs_comparing_and_a_type_does_not(before, after, needs_comparing):
    targets = Targets()
    targets.add_file("m.py", before, after, "m.py")
    (target,) = targets.all
    assert target.needs_comparing is needs_comparing
