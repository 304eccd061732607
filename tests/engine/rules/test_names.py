"""The kinds that look names up. A line that must be reported ends in `#!`."""

import pytest

from tests.support.policies import lines, marked, rule

CALLS = rule(
    forbid_call=["os.system", "print", "datetime.now", "Path.home", "legacy", "app.db.connect"]
)


@pytest.mark.parametrize(
    "code",
    [
        "import os\nos.system(c) #!\n# os.system(c)\n'os.system(c)'\nx.os.system(c)\nf(os.system)",
        "os.system(c) #!",
        "import os as o, os.path\no.system(c) #!\nos.system(c) #!",
        "from os import (path,\n  system as run)\nrun(c) #!\nsystem(c)",
        "from os import *\nsystem(c) #!",
        "import os\nrun = os.system\nagain = run\nagain(c) #!",
        "from shell import system\nimport fake as os\nsystem(c)\nos.system(c)",
        "from . import os\nos.system(c)",
        "import builtins\nbuiltins.print(1) #!\nfrom builtins import print as say\nsay(1) #!",
        "print(1) #!\nfrom rich import print\nprint(2)",
        (
            "def f(print): print(1)\ndef g(*, print=1): print(1)\n"
            "def h(**print: int): print(1)\nprint(1) #!"
        ),
        "def f(print=print(1)): #!\n  print(2)",
        "def f():\n  print(1)\ndef print(x): pass",
        "def f():\n  import os as o\n  o.system(c) #!\ndef g():\n  o.system(c)",
        "def f(print):\n  def g():\n    print(1)",
        (
            "class A:\n  def print(self): pass\n  print(1)\n  def f(self):\n"
            "    print(1) #!\n    self.print()"
        ),
        (
            "[print(1) for print in x]\n[0 for print in print(1)] #!\n"
            "(lambda print: print(1))\nprint(1) #!"
        ),
        "def f():\n  for a, print in x: print(1)\ndef g():\n  with x as print: print(1)",
        (
            "def f():\n  if (print := x): print(1)\ndef g():\n  match x:\n"
            "    case A(k=[print]): print(1)"
        ),
        "try: pass\nexcept E as print: print(1)\nprint(1) #!",
        "import os\nos = os.system(c) #!\nos.system(c)",
        "try:\n  import os\nexcept ImportError:\n  os = None\ndef f():\n  os.system(c) #!",
        "def f():\n  global o\n  import os as o\ndef g():\n  o.system(c) #!",
        "import os\ndef f():\n  global os\n  os.system(c) #!\n  os = None",
        "def f():\n  import os as o\n  def g():\n    nonlocal o\n    o.system(c) #!\n    o = None",
        "a = b\nb = a\ndef f():\n  a(); b(); print(1) #!",
        "[*os.system(c)] #!\n[*print(1)] #!\n(print)(1) #!\nf'{print(1)}' #!",
        "ｐｒｉｎｔ(1) #!",
        (
            "from datetime import datetime\ndatetime.now() #!\n"
            "from pathlib import Path\nPath.home() #!"
        ),
        "from old import legacy as l\nl() #!",
        "from .db import connect\nfrom . import db\nconnect() #!\ndb.connect() #!",
        "type P[T] = list[T]\ndef f[T](x: T):\n  try: print(x) #!\n  except A, B: pass",
        "x = " + "(" * 3000 + "print(1)" + ")" * 3000 + " #!",
        "x = " + "a + " * 5000 + "print(1) #!",
    ],
    ids=lambda code: code[:40],
)
def test_forbid_call(code):
    assert lines(CALLS, code) == marked(code)


IMPORTS = rule(forbid_import=["pickle", "os.system", "app.db"])


@pytest.mark.parametrize(
    "code",
    [
        (
            "import pickle #!\nimport json, pickle as p #!\nimport pickletools\n"
            "from x import pickle\n'import pickle'"
        ),
        "from pickle import dumps, loads #!\nfrom pickle import * #!\nimport pickle.sub #!",
        "import os\nfrom os import path\nfrom os import system as s #!",
        "from os import * #!\nsystem(c)",
        "from os import *\n'system'",
        "from . import pickle\nfrom .pickle import loads",
        (
            "from ..db import pool #!\nfrom .. import db #!\n"
            "from .db import pool\nfrom app import db #!"
        ),
        "def f():\n  try:\n    import pickle #!\n  except ImportError: pass",
        (
            "from importlib import import_module\nimport_module('pickle') #!\n"
            "__import__('pickle') #!\nf('pickle')"
        ),
    ],
)
@pytest.mark.parametrize("path", ["app/web/view.py", "src/app/web/__init__.py"])
def test_forbid_import(code, path):
    assert lines(IMPORTS, code, path) == marked(code)


def test_a_package_inside_another_is_not_the_top_level_one():
    assert lines(IMPORTS, "from . import a", "lib/pickle/b.py", {"lib/__init__.py": ""}) == []
    assert lines(IMPORTS, "from . import a", "app/db/b.py") == [1]


@pytest.mark.parametrize(
    ("code", "missing"),
    [
        ("from __future__ import annotations\nimport app.log as l\n", 0),
        ("from __future__ import division, annotations\nfrom .log import info\n", 0),
        ("from app import log\n# from __future__ import annotations\n", 1),
        ("import app.logger\n", 2),
        ('"""Only words."""\n# and a comment\n', 0),
        ("", 0),
    ],
)
def test_require_import(code, missing):
    assert (
        lines(rule(require_import=["__future__.annotations", "app.log"]), code) == [None] * missing
    )


PROJECT = {
    "src/app/__init__.py": "from .core import Stamped as Timed\n",
    "src/app/core/__init__.py": "from .bases import *\n",
    "src/app/core/bases.py": """
        import pydantic as p
        class Stamped(p.BaseModel): pass
        class Plain:
            class Inner(Stamped): pass
        Alias = Stamped
    """,
    "src/app/ring.py": "from app.loop import A\nclass B(A): pass\nfrom app.ring import C\n",
    "src/app/loop.py": "from app.ring import B\nclass A(B): pass\n",
    "other/app/core/bases.py": "class Stamped: pass\n",
}


@pytest.mark.parametrize("base", ["BaseModel", "pydantic.BaseModel"])
@pytest.mark.parametrize(
    "code",
    [
        (
            "from pydantic import BaseModel as M\nclass A(Mixin, M):\n"
            "  class Meta: pass\nclass B(A): pass"
        ),
        (
            "from app import Timed\nfrom ..core import Alias\n"
            "class A(Timed): pass\nclass B(Alias[int]): pass"
        ),
        (
            "import app.core.bases\nclass A(app.core.bases.Stamped): pass\n"
            "class B(app.core.bases.Plain): pass #!"
        ),
        (
            "from app.core import *\nclass A(Stamped): pass\n"
            "class B(Plain.Inner): pass\nclass C(Plain): pass #!"
        ),
        "from app.core import Plain as BaseModel\nclass A(BaseModel): pass #!",
        (
            "from app import Timed\nclass A(Timed): pass\nclass A(A): pass\n"
            "class B(metaclass=Timed): pass #!"
        ),
        "from app.ring import B, C\nclass A(B): pass #!\nclass D(C): pass #!",
        "@frozen\nclass A: pass #!\nif x:\n  class B: pass #!\ndef f():\n  class C: pass",
    ],
)
def test_base_class(code, base):
    assert lines(rule(base_class=base), code, "src/app/models/user.py", PROJECT) == marked(code)


def test_the_base_itself_and_a_long_line_of_heirs_pass():
    heirs = "".join(f"class C{n + 1}(C{n}): pass\n" for n in range(1100))
    assert lines(rule(base_class="C0"), f"class C0: pass\n{heirs}") == []
    assert lines(rule(base_class="Base"), "Base = declarative_base()\nclass A(Base): pass") == []
