"""What else can make a name real.

Each project holds the lines to report, marked `# made up`, beside honest ones.
"""

import sys
import textwrap

import pytest

PROJECTS = {
    "a stub only guesses at a proxy": {
        "relay.py": (
            "class Relay:\n    def __getattr__(self, name): ...\n    def close(self): ...\n"
        ),
        "relay.pyi": (
            "class Relay:\n    def send(self) -> None: ...\n    def close(self) -> None: ...\n"
        ),
        "a.py": """
            from relay import Relay
            Relay().send(urgent=True)
            Relay().close(urgent=True)  # made up
        """,
    },
    "a folder of tests is skipped as a whole": {
        "tests/queue/__init__.py": "import pytest\npytest.importorskip('conveyor')\n",
        "tests/queue/test_a.py": "import conveyor_mocks\n",
        "tests/cache/conftest.py": (
            "import pytest\ndef store():\n    pytest.importorskip('conveyor')\n"
        ),
        "tests/cache/test_b.py": "import conveyor_mocks  # made up\n",
    },
    "a module keeps the flags": {
        "compat.py": "modern = bool(input())\ndef text(): ...\n",
        "a.py": """
            import compat, json
            if compat.modern:
                json.newer
            if compat.text():
                json.other  # made up
        """,
    },
    "a flag tells of a probe": {
        "a.py": """
            import sys
            try:
                import turbo
                fast = True
            except ImportError:
                fast = False
            verbose = sys.argv
            modern = sys.version_info >= (3, 99)
            if fast:
                import turbo_extras
            if modern:
                sys.later
            if verbose:
                sys.chatty  # made up
        """,
        "b.py": """
            import json
            from settings import NUMPY2, USE_S3
            if NUMPY2:
                json.newer
            if USE_S3:
                json.upload  # made up
        """,
        "settings.py": "NUMPY2 = USE_S3 = bool(input())",
    },
    "the file tries the import elsewhere": {
        "a.py": """
            def has_tracer():
                try:
                    import tracer
                except ImportError:
                    return False
            def start():
                import tracer
                import tracer_magic  # made up
        """,
    },
    "the module or the test is skipped": {
        "test_a.py": (
            "import os, pytest\npytestmark = pytest.mark.skipif(os.name != 'nt', "
            "reason='')\nimport winthing"
        ),
        "test_b.py": "import pytest\npytest.importorskip('store')\nimport store_codecs",
        "test_c.py": "import pytest\npytest.importorskip('json')\nimport jsonmagic  # made up",
        "test_d.py": "import pytest\n@pytest.mark.with_units\ndef test_it():\n    import units",
        "extra/test_e.py": "import gadget",
        "conftest.py": "collect_ignore = ['extra']",
        "a.py": "import os\nif os.name != 'nt':\n    raise OSError\nimport winthing",
        "c.py": (
            "import sys\nif sys.version_info < (3, 8):\n    sys.exit()\nimport jsonmagic  # made up"
        ),
    },
    "the caller has the guard": {
        "a.py": """
            import json
            def load():
                import turbo
            def parse():
                json.parse()  # made up
            try:
                load()
            except ImportError:
                json.older()
            try:
                parse()
            except Exception:
                pass
        """,
    },
    "the importer has the guard": {
        "app/__init__.py": (
            "import os\nfrom . import core\nif os.name == 'nt':\n    from . import win, shared"
        ),
        "app/win.py": "import winthing\nfrom .console import paint",
        "app/console.py": "import winconsole\npaint = 1",
        "app/core.py": "from app import shared",
        "app/shared.py": "import jsonmagic  # made up",
    },
    "the project installs it somewhere else": {
        ".github/workflows/ci.yml": "run: python -m pip install -U 'plotter>=1' \\\n  mapper",
        "docs/requirements.txt": "themer",
        "mypy.ini": "[mypy-tuner.*]\nignore_missing_imports = True",
        "CHANGES.md": "pip install dropped",
        "app/__init__.py": "from . import core",
        "app/core.py": "import plotter  # made up\ndef draw():\n    import mapper, tuner",
        "app/plugin.py": "import plotter\nimport dropped  # made up",
        "scripts/build.py": "import themer\nimport jsonmagic  # made up",
    },
    "a declared package has another name": {
        "requirements.txt": "zorbprotocol\nquuxlib\npytest-cov\npywin32\nhost-extra\nh2",
        "Dockerfile": "RUN pip install --no-cache-dir boxed && echo phantom",
        "PKG-INFO": "Requires-Dist: released>=1; extra == 'all'",
        "host/__init__.py": "",
        "a.py": """
            import quuxlib, zorbclient, win32pipe, host.extra, hpack, boxed, released
            import quuxclient  # made up
            import pytest_magic  # made up
            import host.other  # made up
            import phantom  # made up
        """,
    },
    "a host, a hook or a build supplies it": {
        "native/lib.cpp": "PYBIND11_MODULE(_core, m) {}",
        "app/__init__.py": "",
        "compat.py": "import sys\nsys.modules['alias'] = sys",
        "pyproject.toml": (
            "[project]\nname = 'own-tool'\n[tool.setuptools]\npackage-dir = {mapped = 'lib'}"
        ),
        "ffi.py": "def build(ffi):\n    ffi.set_source('app._bound', '')",
        "app/types.pyi": "import plotter\nimport app.typos  # made up",
        "bin/rules.pystate": "",
        "bin/run.py": "import sys\nsys.path.append(sys.argv[1])\nimport theirs",
        "bin/near.py": (
            "import sys\nsys.path.append(__file__)\nimport rules\nimport theirs  # made up"
        ),
        "tests/conftest.py": "import sys\nsys.modules['mocked'] = sys",
        "tests/test_a.py": "import mocked",
        "a.py": """
            import js, _frozen_thing, alias, app._core, app._bound, mapped
            import own_tool  # made up
            from app import _core
            import app._shell  # made up
            import mocked  # made up
        """,
    },
    "helpers lie beside tests and scripts": {
        **dict.fromkeys(
            ["tests/__init__.py", "tests/helpers.py", "ci/__init__.py", "ci/steps.py"], ""
        ),
        "tests/test_a.py": "import helpers",
        "ci/deploy.py": "import steps",
        "a.py": "import helpers  # made up",
    },
    "examples and material": {
        "examples/plot.py": "import matplotlib\nimport plotmagic  # made up",
        "app/__init__.py": "",
        "app/demo/view.py": "import matplotlib  # made up",
        "app/_vendor/old.py": "import urllib2",
        "{{name}}/main.py": "import framework",
        "tests/data/broken.py": "import missing",
        "tests/fixtures/db.py": "import pytest\nimport dbmagic  # made up",
        "tests/lint/unused.py": "import missing",
        "tests/support/clock.py": "import timemagic  # made up",
        "tests/test_a.py": "from tests.support import clock",
    },
    "a module fills its own namespace": {
        "copy_of.py": "from helper import fill\nfill(\n    'os',\n    globals(),\n)",
        "shim/__init__.py": "import json, sys\nsys.modules[str('shim')] = json",
        "table.py": "from helper import fill\n__all__ = ['gone']\nfill(['listed'])",
        "reader.py": "def find(name):\n    return globals()[name] if name in globals() else None",
        "helper.py": "import filled\ndef fill(*args):\n    setattr(filled, args[0], 1)",
        "filled.py": "",
        "front.py": "from back import *",
        "back.py": "import sys\nsys.modules['front.extra'] = sys",
        "fast.pyi": "def run() -> None: ...",
        "fast.pyx": "def run(): pass\ndef debug(): pass",
        "a.py": """
            import copy_of, shim, table, reader, filled, fast, front.extra
            copy_of.path, shim.loads, table.listed, filled.anything, fast.debug
            table.gone  # made up
            reader.anything  # made up
            fast.bug  # made up
        """,
    },
    "a class takes more than its constructor shows": {
        "a.py": """
            import dataclasses
            def record(cls):
                return dataclasses.dataclass(cls)
            def tagged(cls):
                def make(*args, tag=None):
                    return cls(*args)
                return make
            class Base:
                def __init__(self): ...
            @record
            class Point(Base):
                x: int = 0
            @tagged
            class Note:
                def __init__(self): ...
            class Sized(Base):
                limit = 1
                def __init__(self, size): ...
            def build(kind: type[Base]):
                kind(size=1)
                kind(colour=1)  # made up
            Point(x=1), Note(tag=1)
            Point(y=1)  # made up
            Note(label=1)  # made up
            Base(size=1)  # made up
            Sized(1, limit=2)  # made up
        """,
    },
    "a function takes more than its signature shows": {
        "a.py": """
            import shutil, tkinter
            from typing import overload
            @overload
            def read(key: int) -> int: ...
            @overload
            def read(key: str) -> str: ...
            def read(key, strict=False): ...
            def copy(source, target, verify=False): ...
            shutil.copy = copy
            class Store:
                def get(self): ...
                def put(self): ...
            class Cache(Store):
                def get(self, **options): ...
            def use(store: Store, canvas: tkinter.Canvas):
                read(1, strict=True), store.get(fresh=True), canvas.create_line(1, 2, 3, 4, tag="a")
                shutil.copy("a", "b", verify=True)
                read(1, lax=True)  # made up
                store.put(fresh=True)  # made up
                canvas.create_line(1, 2, 3, 4, colour="red")  # made up
                shutil.move("a", "b", force=True)  # made up
        """,
        "b.py": """
            import subprocess
            try:
                Expired = subprocess.TimeoutExpired
            except AttributeError:
                class Expired(Exception): ...
            Expired("ls", timeout=1)
        """,
        "test_b.py": "from a import Store\nclass Fake(Store):\n    def put(self, **options): ...",
        "test_a.py": "import shutil\ndef move(source, target, force): ...\nshutil.move = move",
    },
    "helpers among the inputs are loaded": {
        "tests/conftest.py": (
            "pytest_plugins = [\n    'tests.fixtures.db',\n    'tests.plugins.clock',\n]"
        ),
        "tests/test_a.py": """
            import json, pytest
            from tests.fixtures.factories import user
            with pytest.raises(ImportError):
                import tests.data.broken
            CODE = '''
            import tests.data.sibling
            '''
        """,
        "tests/fixtures/factories.py": "import fakemagic  # made up\nfrom .names import user",
        "tests/fixtures/names.py": "from json import user  # made up",
        "tests/fixtures/db.py": "import dbmagic  # made up",
        "tests/plugins/clock.py": "import timemagic  # made up",
        "tests/data/broken.py": "import missing\nfrom . import sibling",
        "tests/data/sibling.py": "import missing\nfrom . import broken",
        "tests/data/json.py": "import missing",
    },
    "only an error that could be this one is expected": {
        "errors.py": "class Invalid(ValueError): ...\nclass Misuse(Invalid, TypeError): ...",
        "test_a.py": """
            import json, pytest, errors
            Either = (KeyError, TypeError)
            def parse(text): ...
            def test_it(case, error):
                with pytest.raises(errors.Invalid, match="TypeError"):
                    parse("", strict=True)  # made up
                with case.assertRaises((KeyError, ValueError)):
                    json.parse("")  # made up
                    import jsonmagic  # made up
                case.assertRaises(KeyError, lambda: parse("", strict=True))  # made up
                case.assertRaises(AttributeError, lambda: json.parse)
                with pytest.raises((KeyError, TypeError)):
                    parse("", strict=True)
                with pytest.raises(error):
                    parse("", strict=True)
                with pytest.raises(Either):
                    parse("", strict=True)
                with pytest.raises(Exception):
                    parse("", strict=True)
                with pytest.raises(errors.Misuse):
                    parse("", strict=True)
        """,
    },
    "an application's own tests are no probes": {
        "conftest.py": (
            "collect_ignore = ['setup.py']\ndef client(request):\n    return request.get('shop')"
        ),
        "shop/settings.py": "IS_PRODUCTION = S3_BUCKET = SCHEMA_VERSION = input()",
        "shop/views.py": """
            import json, sys
            from shop.settings import IS_PRODUCTION, S3_BUCKET, SCHEMA_VERSION
            STORES = {"linux": 1, "ios": 2}
            def buy(product, platform, store):
                if not product.is_available or platform == "ios" or store not in STORES:
                    return
                import paymagic  # made up
            def edit(key):
                page = json.loads(key)
                if page.frozen or page.version > 3 or page["schema"] != SCHEMA_VERSION:
                    raise ValueError
                json.parse(key)  # made up
            def upload(request):
                require_role(request.platform)
                if IS_PRODUCTION and getattr(request, "user", None):
                    import cloudmagic  # made up
                if S3_BUCKET:
                    json.upload  # made up
            @require_stripe_signature
            def hook(request):
                import stripe  # made up
                try:
                    return request.body.text
                except (KeyError, AttributeError):
                    import logmagic  # made up
            @require_slacker_token
            def notify(request):
                import slacker  # made up
            @requires_plotter
            def draw(self):
                import plotter
                if self.platform == "win32":
                    import winthing
                if sys.platform == "ios":
                    import phonething
        """,
    },
    "an unrelated class lends no keyword": {
        "a.py": """
            from dataclasses import dataclass, field
            @dataclass
            class User:
                name: str
                key: int = field(init=False)
            @dataclass
            class Order:
                total: int
            class Users:
                def __init__(self): ...
                def create(self, name): ...
            class Staff(Users):
                def __init__(self, timeout):
                    super().__init__(timeout=timeout)  # made up
            class Admins(Staff):
                def create(self, name, level=0): ...
            class Orders:
                def __init__(self, retries): ...
                def create(self, total): ...
            class Retrying(Users):
                def __init__(self):
                    super().__init__(retries=1)
            class Both(Retrying, Orders): ...
            def use(users: Users):
                users.create("a", level=1)
            User("a", total=1)  # made up
            User("a", key=1)  # made up
        """,
        "b.py": """
            class Carts:
                def create(self, owner): ...
            Carts().create("a", total=1)  # made up
        """,
    },
    "the tool for the manual brings nothing to the application": {
        "requirements-docs.txt": "mkdocs\nmkdocs-material",
        "hooks.py": "import mkdocs.plugins, yaml",
        "a.py": "import yaml  # made up",
    },
    "names and manifests are odd": {
        "pyproject.toml": "tool = 3",
        "environment.yml": "dependencies: &all [*all, {pip: [[a]]}]",
        "a.py": """
            import json
            import données  # made up
            def größe(maß):
                if maß.is_available:
                    json.größe  # made up
            größe(1, höhe=2)  # made up
        """,
    },
}


def marked(files):
    lines = ((path, textwrap.dedent(text).split("\n")) for path, text in files.items())
    return sorted(
        (path, at)
        for path, text in lines
        for at, line in enumerate(text, 1)
        if line.endswith("# made up")
    )


def reported(repo):
    report = repo.check()
    assert not report.unchecked
    return sorted((f.path, f.line) for f in report.findings if f.rule.startswith("code/unknown"))


@pytest.mark.parametrize("files", PROJECTS.values(), ids=PROJECTS)
def test_only_what_is_made_up_is_reported(repo, files):
    repo.write(files)
    assert reported(repo) == marked(files)


def test_an_installed_package_is_read_beyond_the_module(repo):
    stub = "from typing import overload\n@overload\ndef span(start_or_stop: int, /) -> int: ...\n"
    repo.install(
        {
            "post/__init__.py": "",
            "post/mail.py": "",
            "post/testing.py": "from post import mail\ndef set_up():\n    mail.sent = []\n",
            "post/fast.pyi": f"{stub}@overload\ndef span(low: str, high: str, /) -> str: ...\n",
        }
    )
    code = """
        from post import fast, mail
        mail.sent, fast.span(start=1), fast.span(low="a", high="b")
        mail.received  # made up
        fast.span(first=1)  # made up
    """
    repo.write({"a.py": code})
    assert reported(repo) == marked({"a.py": code})


@pytest.mark.skipif(
    sys.version_info >= (3, 14), reason="needs a name that is newer than this Python"
)
def test_a_newer_name_where_it_does_not_run(repo):
    repo.install({})
    files = {
        "a.py": """
            from __future__ import annotations
            import ast, multiprocessing.connection
            multiprocessing.connection.reduce_pipe_connection
            def visit(node: ast.TemplateStr): ...
            def make():
                "Needs Python 3.14."
                return ast.TemplateStr
            def leave(node: ast.Magic): ...  # made up
            ast.TemplateStr  # made up
        """,
        "compat_py314.py": "from ast import TemplateStr\nfrom ast import Magic  # made up",
    }
    repo.write(files)
    assert reported(repo) == marked(files)


@pytest.mark.parametrize(
    "text", ["dependencies: [", "dependencies: 3", "- dependencies", "dependencies: [[a], {b: c}]"]
)
def test_a_broken_conda_file_declares_nothing(repo, text):
    hooks = "repos: [additional_dependencies, {repo: local, hooks: [7]}]"
    repo.write(
        {"environment.yml": text, ".pre-commit-config.yaml": hooks, "a.py": "import phantom\n"}
    )
    assert reported(repo) == [("a.py", 1)]


def test_a_script_among_the_inputs_is_judged_if_a_test_loads_it(repo):
    files = {
        "package.json": "{}",
        "test/a.test.js": "const { user } = require('./fixtures/users');\nit('runs', () => {});\n",
        "test/fixtures/users.js": "require('fakemagic');\n",
        "test/fixtures/broken.js": "require('missing');\n",
        "game.js": "if (isWinner) require('confettimagic');\nif (isWindows) require('winthing');\n",
    }
    repo.write(files)
    assert reported(repo) == [("game.js", 1), ("test/fixtures/users.js", 1)]


def test_a_large_generated_module_is_judged(repo):
    records = "".join(f"@dataclass\nclass R{number}:\n    x: int\n" for number in range(6000))
    table = (
        "def find(name):\n    return globals()[name]\n"
        + "\n" * 40000
        + f"X = [{'list(()), ' * 20000}]\n"
    )
    files = {
        "a.py": (
            "from dataclasses import dataclass\nimport table\n"
            f"{records}R0(y=2)  # made up\ntable.Y  # made up\n"
        ),
        "table.py": table,
    }
    repo.write(files)
    assert reported(repo) == marked(files)
