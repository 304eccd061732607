"""Which files can see an edit."""

import pytest

from zoro.engine.incremental.spreading import Spread, changed_names
from zoro.engine.incremental.statements import UnboundedError, statements
from zoro.languages.source import Source

F = "def f(x): ...\n"
G = "def f(y): ...\n"
CLASS = "class C:\n    def m(self):\n        {}\n"


def affected(old, new, others, path="lib.py", limit=50):
    before, after = (statements(Source(path, text.encode())) for text in (old, new))
    files = {path: new, **others}
    spread = Spread([Source(name, text.encode()) for name, text in files.items()], limit)
    spread.follow({path: changed_names(before, after)}, set())
    return sorted(spread.affected - {path})


def names(old, new, path="lib.py"):
    return changed_names(*(statements(Source(path, text.encode())) for text in (old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("def f():\n    return 1\n", "def f():\n    return 2\n"),
        (CLASS.format("return 1"), CLASS.format("return self.x")),
        (F, f'"""Doc."""\n\n# A comment\n{F}'),
        ("class C:\n    'One'\n    x = 1\n", "class C:\n    'Two'\n    x = 1\n"),
    ],
    ids=["function body", "method body", "comment", "docstring"],
)
def test_an_edit_that_no_other_module_can_see(old, new):
    assert names(old, new) == set()


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        (F, G, {"f"}),
        (F, f"@wraps\n{F}", {"f"}),
        ("async def f():\n    pass\n", "async def f():\n    yield\n", {"f"}),
        ("def f():\n    global a\n    a = 1\n", "def f():\n    global a\n    a = f\n", {"f", "a"}),
        (CLASS.format("self.a = 1"), CLASS.format("self.a = len"), {"C"}),
        (CLASS.format("for self.a in x: ..."), CLASS.format("for self.a in y: ..."), {"C"}),
        (CLASS.format("with x as self.a: ..."), CLASS.format("with y as self.a: ..."), {"C"}),
        (
            "class C:\n  class D:\n    a = 1\n    b = 1",
            "class C:\n  class D:\n    a = 1\n  b = 1",
            {"C"},
        ),
        ("from m import a, b\n", "from m import a, c as d\n", {"b", "d"}),
        ("a = b = 1\nc = 1\n", "a = b = 2\nc = 1\n", {"a", "b"}),
        ("if x:\n    a = 1\nb = 1\n", "if y:\n    a = 1\nb = 1\n", {"a"}),
        ("if x:\n    a = 1\n    b = 1\n", "if x:\n    a = 2\n    b = 1\n", {"a"}),
        ("a = []\nb: list[C] = a\n", "a = []\nb: list[D] = a\n", {"a", "b"}),
        ("def f(x=(a := 1)): ...\n", F, {"f", "a"}),
        ("a = 1\na = len\n", "a = len\na = 1\n", {"a"}),
    ],
)
def test_the_names_that_an_edit_changes(old, new, changed):
    assert names(old, new) == changed


def test_a_package_gains_the_submodule_that_it_imports():
    assert names("", "from pkg.sub import a\n", "pkg/__init__.py") == {"a", "sub"}


@pytest.mark.parametrize(
    "user",
    [
        "from lib import f",
        "from lib import (g,\n    f as h)",
        "import lib\nlib.f()",
        "import lib as other\n(other.  # why\n    f())",
        "import lib\nhasattr(lib, 'f')",
        "def run():\n    from .lib import f",
        "from lib import *",
        "from linked import f",
        "from lib import \N{FULLWIDTH LATIN SMALL LETTER F}",
    ],
)
def test_a_file_that_takes_the_name_is_affected(user):
    assert affected(F, G, {"user.py": user}) == ["user.py"]


@pytest.mark.parametrize("user", ["from lib import g", "from own import f", "def f(): ...\nf()"])
def test_a_file_that_takes_another_is_not(user):
    assert affected(F, G, {"user.py": user, "own.py": F}) == []


@pytest.mark.parametrize(
    ("middle", "name"),
    [
        ("from lib import f", "f"),
        ("from lib import f as g", "g"),
        ("from lib import *", "f"),
        ("from lib import *\ng = f", "g"),
        ("import lib\ndef make() -> 'lib.f': ...", "make"),
        ("from lib import f\nclass C:\n    def m(self):\n        self.call = f", "C"),
        ("from lib import f\nif f:\n    g = 1", "g"),
        ("from lib import f\nf()\ng = 1", "g"),
        ("from lib import f\ng = set()\ng.add(f)", "g"),
        ("from lib import f\ng = [1]\nh: list[f] = g", "g"),
        ("from lib import f\ng = [f for _ in __all__]", "g"),
    ],
)
def test_a_name_is_handed_on(middle, name):
    others = {"middle.py": middle, "user.py": f"from middle import {name}"}
    assert affected(F, G, others) == ["middle.py", "user.py"]


def test_a_name_that_was_made_from_the_public_ones_is_missed():
    assert affected("g = set(__all__)\n", "", {"user.py": "from lib import g"}) == ["user.py"]


def test_an_argument_of_a_call_hands_nothing_on():
    others = {"middle.py": "from lib import f\nuse(f)\ng = []", "user.py": "from middle import g"}
    assert affected(F, G, others) == ["middle.py"]


def test_a_use_in_a_body_hands_nothing_on():
    others = {
        "middle.py": "from lib import f\ndef g():\n    f()",
        "user.py": "from middle import g",
    }
    assert affected(F, G, others) == ["middle.py"]


@pytest.mark.parametrize(
    "line", ["__all__ = []", "raise SystemExit", "for f in x: ...", "(y := 1)"]
)
def test_some_statements_bear_on_every_name_of_their_module(line):
    assert affected(F, f"{line}\n{F}", {"user.py": "from lib import f"}) == ["user.py"]


@pytest.mark.parametrize("new", ["from os import *", "def __getattr__(name): ...", "def f(:"])
def test_some_edits_have_no_bounds(new):
    with pytest.raises(UnboundedError):
        affected("", new, {"user.py": "import lib"})


def test_a_script_that_nothing_imports_may_gain_any_name():
    assert affected("", "from os import *", {"other.py": F}) == []


def test_it_gives_up_past_the_limit():
    with pytest.raises(UnboundedError):
        affected(F, G, {"a.py": "from lib import f", "b.py": "from lib import f"}, limit=2)
