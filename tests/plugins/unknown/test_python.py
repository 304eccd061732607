import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.linters import only, unchecked
from zoro.plugins.unknown.manifests import _names, normal

IMPORT, MEMBER, ARGUMENT = "code/unknown-import", "code/unknown-member", "code/unknown-argument"


def unknown(report):
    assert not report.unchecked
    return [(f.rule, f.path, f.line) for f in report.findings if f.rule.startswith("code/unknown")]


def files_of(cases):
    """Each case as a file, so that one run judges them all."""
    return {f"case{number}.py": f"{code}\n" for number, code in enumerate(cases)}


MADE_UP = {
    "import jsonmagic": (IMPORT, "jsonmagic", ""),
    "import colections": (IMPORT, "colections", "`collections`"),
    "import requests": (IMPORT, "requests", "Declare `requests`"),
    "import yaml  # in Zoro's environment": (IMPORT, "yaml", "`pyyaml`"),
    "import email.parsers": (IMPORT, "email.parsers", "`email.parser`"),
    "from shop.price import net": (IMPORT, "shop.price", "`shop.prices`"),
    "def f():\n    import jsonmagic": (IMPORT, "jsonmagic", ""),
    "def f():\n    import orjson": (IMPORT, "orjson", "Declare `orjson`"),
    "try:\n    import jsonmagic\nexcept KeyError:\n    pass": (IMPORT, "jsonmagic", ""),
    "def f(x):\n    if x:\n        import msgpack": (IMPORT, "msgpack", "Declare `msgpack`"),
    "def f():\n    import ujson": (IMPORT, "ujson", "Declare `ujson`"),
    "@requires_login\ndef f():\n    import jsonmagic": (IMPORT, "jsonmagic", ""),
    "@skipIf(slow, 'slow')\nclass A:\n    import jsonmagic": (IMPORT, "jsonmagic", ""),
    "@requires_shop\ndef f():\n    import shop.basket": (IMPORT, "shop.basket", ""),
    "import json\nwith json.raises(ValueError):\n    pass": (MEMBER, "raises", ""),
    "import json\nwith raises(json.ParseError):\n    pass": (MEMBER, "ParseError", ""),
    "import jsonmagic  # type: ignore": (IMPORT, "jsonmagic", ""),
    "import os\nprint('é', os.path.exist('a').real)": (MEMBER, "exist", "`exists`"),
    "from itertools import (\n    chain,\n    flatten,\n)": (MEMBER, "flatten", ""),
    "from shop.prices import gros": (MEMBER, "gros", "`gross`"),
    "import shop\nshop.gros": (MEMBER, "gros", "`gross`"),
    "import json\ntry:\n    json.parse('')\nexcept Exception:\n    pass": (MEMBER, "parse", ""),
    "import copy\nif hasattr(list, 'sort'):\n    copy.clone": (MEMBER, "clone", ""),
    (
        "class A:\n    def __init__(self, size): ...\n    @classmethod\n"
        "    def f(cls):\n        cls(sizes=1)"
    ): (
        ARGUMENT,
        "sizes",
        "`size`",
    ),
    "import shop\nshop.cart.ad()": (MEMBER, "ad", "`add`"),
    "def f():\n    import shop.basket": (IMPORT, "shop.basket", ""),
    "class A:\n    pass\nA(size=1)": (ARGUMENT, "size", ""),
    "open('a', encodng='utf-8')": (ARGUMENT, "encodng", "`encoding`"),
    "import subprocess\nsubprocess.run(\n    ['a'],\n    capture=True,\n)": (
        ARGUMENT,
        "capture",
        "`capture_output`",
    ),
    "from shop import gross\ngross(1, rates=2)": (ARGUMENT, "rates", "`rate`"),
    "dict(a=1).get('a', default=1)": (ARGUMENT, "default", "position"),
    "import dataclasses\n@dataclasses.dataclass\nclass A:\n    name: str\nA(nam='')": (
        ARGUMENT,
        "nam",
        "`name`",
    ),
}
HONEST = [
    (
        "try:\n    import fastjson\nexcept ImportError:\n    import slowjson\n"
        "else:\n    import fastjson.more"
    ),
    "import contextlib\nwith contextlib.suppress(ImportError):\n    import fastjson",
    "import typing\nif typing.TYPE_CHECKING:\n    import fastjson",
    "import sys\nif sys.platform == 'win32':\n    import winthing\nelse:\n    import posixthing",
    "import sys\nif sys.version_info < (3, 11):\n    import tomlcompat",
    "import winreg, fcntl, _testcapi, encodings.idna, os\nos.startfile, os.fork, os.sys",
    "def plot():\n    'Requires Matplotlib.'\n    import matplotlib.pyplot",
    "def dump(options):\n    if options.use_brotli:\n        import brotli",
    "@requires_units\ndef f():\n    import units.si",
    "@requires_redis\ndef f():\n    import hiredis",
    "@unittest.skipUnless(found, 'no units')\nclass A:\n    def f(self):\n        import units",
    "import json\nwith raises(AttributeError), json.opened():\n    json.parse",
    "def cache():\n    import pymemcache",
    "from itertools import batched\nimport annotationlib",
    "import pathlib\npathlib.Path().glob('*', case_sensitive=True)",
    "import libcst\nfrom zoro import Plugin",
    (
        "import typing\n@typing.dataclass_transform()\nclass Model: ...\n"
        "class A(Model):\n    name: str\nA(alias='')"
    ),
    "from unittest.loader import _FailedTest",
    "import sys\nif getattr(sys, 'frozen', False):\n    sys.frozen",
    "import os\ntry:\n    os.rare\nexcept AttributeError:\n    pass",
    "import json\njson.extra = 1\njson.extra",
    "import shop._speed, shop._version, shop.orders_pb2",
    "from shop import _speed, _version, orders_pb2",
    (
        "import redis, shop\nfrom redis import Redis\n"
        "redis.from_url, shop.cart.add, shop.cart.__name__"
    ),
    "import asyncio\nasyncio.to_thread(lambda: 1, size=1)",
    "import lazy\n@lazy.record(\n    frozen=True,\n)\nclass A:\n    name: str\nA(name='')",
    "import lazy, made, moved\nlazy.anything, made.RED, moved.Cart",
    (
        "class A:\n    def h(self): ...\nclass B(A):\n    def h(self, x=0): ...\n"
        "def f(a: A):\n    a.h(x=1)"
    ),
    "sorted(3, key=4, reverse=5)\nopen(None, encoding=3)",
    "class Mixin:\n    def __init__(self):\n        super().__init__(size=1)",
    (
        "class A:\n    def f(self): ...\n    def g(self):\n        self.f(x=1)\n"
        "class B(A):\n    def f(self, x=0): ..."
    ),
    "import pytest_like as p\nwith p.raises(TypeError):\n    len([], fast=True)",
    "import pytest_like as p\np.raises(lambda: len([], fast=True))",
    "import json as codec\ncodec.mode = 1\ncodec.mode",
    "import builtins, served\nbuiltins.translate, served.anything",
    "import lagging, renamed\nlagging.send(retries=1)\nrenamed.send(tries=1)",
    "def f(folder):\n    (folder / 'plug.py').write_text('')\n    import plug",
    "def f(pytester):\n    pytester.makepyfile(plug='')\n    import plug",
    "def f(folder):\n    folder.ensure('plug', '__init__.py')\n    import plug",
]
PROJECT = {
    "src/shop/__init__.py": "from .prices import *\n",
    "src/shop/prices.py": "def gross(amount, rate=1.2):\n    return amount * rate\n",
    "src/shop/_speed.pyx": "",
    "src/shop/orders.proto": "",
    "src/shop/cart.py": "def add(): ...\n",
    "requirements.txt": "shop-client\nredis\n",
    "README.md": "The cache works with pymemcache.",
    "docs/upgrading.md": "ujson is no longer used.",
    "redis/redis.conf": "",
    "lazy.py": "def __getattr__(name):\n    return name\n",
    "made.py": "for name in ['RED']:\n    globals()[name] = 1\n",
    "moved.py": "from lazy import set_aliases\nset_aliases({'Cart': 'shop.cart'})\n",
    "served.py": "import lazy\nlazy.serve(__name__, {})\n",
    "lagging.py": "def send(retries=0): ...\n",
    "lagging.pyi": "def send() -> None: ...\n",
    "renamed.py": (
        "from typing import Callable, TypeVar\nF = TypeVar('F')\n"
        "def renamed(old) -> Callable[[F], F]: ...\n"
        "@renamed('tries')\ndef send(retries=0): ...\n"
    ),
    "pytest_like.py": "def raises(error): ...\n",
}


def test_made_up_names_are_marked_and_a_real_one_is_offered(repo, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", ":".join(path for path in sys.path if "site-packages" in path))
    repo.write(PROJECT | files_of(MADE_UP))
    findings = [
        finding for finding in repo.check().findings if finding.rule.startswith("code/unknown")
    ]
    for path, (code, (rule, name, hint)) in zip(files_of(MADE_UP), MADE_UP.items(), strict=True):
        own = [finding for finding in findings if finding.path == path]
        marked = [
            (f.rule, code.split("\n")[f.line - 1][f.column - 1 : f.end_column - 1]) for f in own
        ]
        assert marked == [(rule, name)], code
        assert hint in own[0].hint, code


def test_honest_code_is_left_alone(repo):
    repo.write(PROJECT | files_of(HONEST))
    assert unknown(repo.check()) == []


MANIFESTS = {
    "pyproject.toml": """
        [project]
        dependencies = ["Alpha_One[fast] >=1; python_version > '3'", "beautifulsoup4", "flask"]
        optional-dependencies = {extra = ["python-beta"]}
        [dependency-groups]
        dev = ["gamma2-binary", {include-group = "other"}]
        [tool.poetry.group.dev.dependencies]
        delta = {version = "1"}
        epsilon = "^2"
    """,
    "requirements/dev.txt": (
        "# phantom\n-r ../pins.txt\n-e git+https://example.com/a/zeta.git@v1\nkappa  # why\n"
    ),
    "pins.txt": "eta==1 \\\n  --hash=sha256:0\n".encode("utf-16"),
    "setup.cfg": (
        "[options]\ninstall_requires =\n    theta>=1\n[options.extras_require]\nall = iota\n"
    ),
    "setup.py": "from setuptools import setup\n\nsetup(install_requires=['mu>=1'])\n",
    "uv.lock": '[[package]]\nname = "nu"\n',
    "environment.yml": "dependencies:\n  - conda-forge::xi=1\n",
}


def test_every_kind_of_manifest_declares(repo):
    names = (
        "alpha_one, bs4, werkzeug, beta, gamma2, delta, epsilon, "
        "zeta, kappa, eta, theta, iota, mu, nu, xi"
    )
    script = '# /// script\n# dependencies = [\n#   "omicron",\n# ]\n# ///\nimport omicron\n'
    repo.write(
        {**MANIFESTS, "a.py": f"import {names}\nimport phantom\nimport omicron\n", "run.py": script}
    )
    assert unknown(repo.check()) == [(IMPORT, "a.py", 2), (IMPORT, "a.py", 3)]


def test_quotes_in_setup_py(repo):
    setup = r"""
        pattern = "version = \"([^']+)\""  # the module's own
        first = ["alpha", 'beta; os_name == "nt"']  # not "phantom"
        more = ['it\'s', "a#b", "gamma"]
    """
    repo.write({"setup.py": setup, "a.py": "import alpha, beta, gamma\nimport phantom\n"})
    assert unknown(repo.check()) == [(IMPORT, "a.py", 2)]


def test_conda_files_and_local_hooks_declare(repo):
    conda = (
        "channels:\n  - phantom\ndependencies:\n  - alpha>=1  # why\n\n"
        "  # more\n  - pip:\n      - cffi\n"
    )
    hooks = """
        repos:
        - repo: local
          hooks:
          - id: one
            additional_dependencies:
            - beta==1
          - id: two
            additional_dependencies: ["gamma[fast]>=1,<2", delta]
        - repo: https://example.com/mypy
          hooks:
          - id: mypy
            additional_dependencies: [types-phantom]
    """
    repo.write({"ci/requirements/all.yml": conda.replace("\n", "\r\n").encode()})
    repo.write(
        {".pre-commit-config.yaml": hooks, "other/environment.yml": "dependencies: [phantom]\n"}
    )
    repo.write({"a.py": "import alpha, _cffi_backend, beta, gamma, delta\nimport phantom\n"})
    assert unknown(repo.check()) == [(IMPORT, "a.py", 2)]


@given(
    st.from_regex(r"[A-Za-z]([A-Za-z0-9._-]{0,8}[A-Za-z0-9])?", fullmatch=True),
    st.sampled_from(
        [
            "",
            "==1.0",
            " >= 1, <2",
            "~=1 ; os_name == 'nt'",
            " @ https://example.com/x.zip",
            "  # note",
        ]
    ),
)
def test_a_requirement_gives_its_name(name, rest):
    assert _names(iter([name + rest])) == {normal(name)}


def test_the_installed_version_decides(repo):
    files = {
        "paylib/__init__.py": "def charge(amount): ...\n",
        "paylib-1.dist-info/METADATA": "",
        "fast.abi3.so": "",
    }
    site = repo.install({**files, "linked.pth": str(repo.root.parent / "linked")})
    repo.write({repo.root.parent / "linked/sibling.py": "", "requirements.txt": "paylib\n"})
    code = (
        "import fast, paylib, sibling\nfrom paylib.aio import pay\n\n"
        "paylib.charge(1, retry=3)\nsibling.x, fast.y\n"
    )
    repo.write({"a.py": code})
    assert unknown(repo.check()) == [
        (IMPORT, "a.py", 2),
        (ARGUMENT, "a.py", 4),
        (MEMBER, "a.py", 5),
    ]
    repo.write(
        {
            site / "paylib/__init__.py": "def charge(amount, retry=0): ...\n",
            site / "paylib/aio.py": "pay = 1",
        }
    )
    assert unknown(repo.check()) == [(MEMBER, "a.py", 5)]


def test_the_standard_library_is_that_of_the_projects_python(repo):
    repo.write(
        {
            "pyproject.toml": '[project]\nrequires-python = ">=3.13"',
            "a.py": "import cgi\nimport tomllib\n",
        }
    )
    assert "3.12" in only(repo.check(), IMPORT).hint


def test_each_project_and_script_has_its_own_modules(repo):
    repo.write(
        {
            **{f"{name}/pyproject.toml": "" for name in ("api", "cli")},
            **{f"{name}/app/__init__.py": f"{name} = 1\n" for name in ("api", "cli")},
            **{
                f"{name}/tests/test_app.py": "import pytest\nfrom app import api\n"
                for name in ("api", "cli")
            },
            "util.py": "",
            "scripts/util.py": "near = 1\n",
            "scripts/run.py": "from util import near\n",
            "site/settings.py": "import sys\n\nsys.path.insert(0, 'apps')\n",
            **dict.fromkeys(
                ["apps/__init__.py", "apps/users/__init__.py", "apps/users/models.py"], ""
            ),
            "apps/users/views.py": "import users.models\nfrom .model import User\n",
        }
    )
    assert unknown(repo.check()) == [
        (IMPORT, "apps/users/views.py", 2),
        (MEMBER, "cli/tests/test_app.py", 2),
    ]


def test_a_package_that_its_own_module_fills_in(repo):
    filler = "import sys\n\nfrom tools import mirror\n\nmirror(sys.modules['lazy'])\n"
    for name in ("lazy", "plain"):
        repo.write({f"{name}/__init__.py": "from . import _build\n", f"{name}/_build.py": filler})
        repo.write({f"use_{name}.py": f"from {name} import merge\nimport {name}.curried\n"})
    repo.write({"tools.py": "mirror = print\n"})
    assert unknown(repo.check()) == [(MEMBER, "use_plain.py", 1), (IMPORT, "use_plain.py", 2)]


def test_a_module_that_another_test_writes(repo):
    repo.write(
        {
            "tests/test_load.py": (
                "def test_load(tmp_path):\n    (tmp_path / 'addon.py').write_text('')\n"
            )
        }
    )
    repo.write(dict.fromkeys(["tests/child.py", "main.py"], "import addon\nimport add\n"))
    assert unknown(repo.check()) == [
        (IMPORT, "main.py", 1),
        (IMPORT, "main.py", 2),
        (IMPORT, "tests/child.py", 2),
    ]


def test_the_folder_of_manage_py_is_on_the_path(repo):
    repo.write(dict.fromkeys(["web/__init__.py", "web/manage.py", "web/blog/__init__.py"], ""))
    repo.write(dict.fromkeys(["web/conf/urls.py", "main.py"], "import blog\n"))
    assert unknown(repo.check()) == [(IMPORT, "main.py", 1)]


def test_a_scripts_helpers_share_its_path(repo):
    for folder in ("jobs", "app"):
        repo.write(
            {
                f"{folder}/__init__.py": "",
                f"{folder}/common.py": "",
                f"{folder}/step.py": "import common\n",
            }
        )
    repo.write(
        {
            "jobs/run.py": "#!/bin/python\nimport common\n",
            "app/run.py": "#!/bin/python\nimport app.common\n",
        }
    )
    assert unknown(repo.check()) == [(IMPORT, "app/step.py", 1)]


def test_an_adapter_is_named_after_its_package(repo):
    repo.write({"io/sentry.py": "import sentry_sdk\n", "io/graph.py": "import graphviz\n"})
    assert unknown(repo.check()) == [(IMPORT, "io/graph.py", 1)]


@pytest.mark.parametrize(
    "swap", ["cls = Circle", "if cls is Shape:\n            return Circle(**options)"]
)
def test_a_class_that_picks_a_subclass(repo, swap):
    shape = (
        "class {}:\n    def __new__(cls, **options):\n        {}\n"
        "        return super().__new__(cls)\n\n"
        "    def __init__(self): ...\n"
    )
    subclass = "class Circle(Shape):\n    def __init__(self, radius): ...\n"
    plain = shape.format("Dot", "if options:\n            return super().__new__(cls, **options)")
    repo.write({"shapes.py": plain + shape.format("Shape", swap) + subclass})
    repo.write({"a.py": "import shapes\n\nshapes.Shape(radius=1)\nshapes.Dot(radius=1)\n"})
    assert unknown(repo.check()) == [(ARGUMENT, "a.py", 4)]


def test_the_projects_ty_settings_loosen_nothing(repo):
    settings = (
        '[rules]\nall = "ignore"\n[src]\nexclude = ["a.py"]\n[analysis]\n'
        'allowed-unresolved-imports = ["**"]\n'
    )
    repo.write({"ty.toml": settings, ".ignore": "a.py\n", "a.py": "import jsonmagic\n"})
    assert unknown(repo.check()) == [(IMPORT, "a.py", 1)]


def test_the_index_is_judged_and_not_the_disk(repo):
    repo.commit({**PROJECT, "src/shop/cart.py": "from .prices import gross\n\ngross(1, rate=2)\n"})
    repo.stage({"src/shop/prices.py": "def gross(amount):\n    return amount\n"})
    repo.write(PROJECT)
    assert unknown(repo.check(staged=True)) == [(ARGUMENT, "src/shop/cart.py", 3)]


def test_files_as_people_save_them(repo):
    code = "import os\r\nprint('积', os.nope)"
    repo.write(
        {
            "-a b.py": f"# coding: gbk\r\n{code}".encode("gbk"),
            "几何.py": f"\ufeff\r\n{code}".encode(),
        }
    )
    findings = [finding for finding in repo.check().findings if finding.rule == MEMBER]
    assert [finding.place for finding in findings] == ["-a b.py:3:15", "几何.py:3:15"]


def test_a_module_in_another_encoding_keeps_its_names(repo):
    module = "# coding: gbk\ndef area(radius):\n    '面积'\n".encode("gbk")
    repo.write(
        {
            "shapes.py": module,
            "a.py": "from shapes import area, volume\n",
            "bad.py": b"x = '\xe9'\n",
        }
    )
    assert only(repo.check("a.py"), MEMBER).message == "`shapes` has no `volume`"
    assert unknown(repo.check()) == [(MEMBER, "a.py", 1)]


def test_a_file_that_kills_ty_costs_only_itself(repo):
    repo.write({"a.py": "import jsonmagic\n", "deep.py": "x = " + "+".join(["1"] * 100_000)})
    report = repo.check()
    assert only(report, IMPORT).path == "a.py"
    assert set(unchecked(report)) == {("deep.py", "crashed")}
