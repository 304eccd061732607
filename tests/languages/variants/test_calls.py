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
    return list(
        Module("m", SOURCE, SOURCE).scripts(Target("m.py", 1, name, "edited"), {name, *edited})
    )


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
        ("from a import b\ndef f(): b()", "from a import c as b\ndef f(): b()", True),
        ("from a import B\ndef f(x: B): 0", "from c import B\ndef f(x: B): 0", False),
        ("class A: pass", "class A:\n    def __eq__(self, other): 0", True),
        ("class A(B): pass", "class A(B):\n    def save(self): 0", True),
        ("class A: pass", "class A:\n    def save(self): 0", False),
        ("RATE = 1", "", True),
        ("def _g(): 0\ndef f(): _g()", "from a import _g\ndef f(): _g()", True),
        ("RATES['a'] = 1", "RATES['b'] = 1", True),
        ("LOW, HIGH = 1, 2", "HIGH, LOW = 1, 2", True),
        ("RATE = 1", "RATE: int = 1", False),
        ("@d\nclass A:\n a: int\n b: int", "@d\nclass A:\n b: int\n a: int", True),
        ("for a in b:\n    T[a] = 1", "for a in c:\n    T[a] = 1", True),
        ("FIRST = ROWS[0]", "FIRST = ROWS[1]", True),
        ("if a:\n    RATE = 1", "if b:\n    RATE = 1", True),
    ],
)
def test_what_needs_comparing(before, after, needs_comparing):
    targets = Targets()
    targets.add_file("m.py", before, after, "m.py")
    assert any(target.needs_comparing for target in targets.all) is needs_comparing


@pytest.mark.parametrize(
    ("name", "before", "after", "expected"),
    [
        ("f", "def f(n): 0", "def f(n: int): 1", ["from m import f\nf(3)"]),
        ("f", "def f(n): 0", "def f(text: str): 1", []),
        ("_f", "def _f(n: int): 0", "def _f(n: int, more: int): 1", []),
    ],
)
def test_the_new_signature_has_a_say_in_a_made_up_call(name, before, after, expected):
    found = Module("m", before, after).scripts(Target("m.py", 1, name, "edited"), {name})
    assert list(found) == expected
