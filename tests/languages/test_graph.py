import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.builtins import snapshot_of
from zoro.languages.graph import ImportGraph
from zoro.languages.python.imports import imported_names
from zoro.languages.python.syntax import imports
from zoro.languages.source import Source

SHOP = ("shop/__init__.py", "shop/cart.py", "shop/db/__init__.py", "shop/db/pool.py")
POOL = {"shop/__init__.py", "shop/db/__init__.py", "shop/db/pool.py"}
CART = {"shop/__init__.py", "shop/cart.py"}


def imported(path, code, *empty, texts=None):
    files = snapshot_of({**dict.fromkeys(empty, ""), **(texts or {}), path: code})
    return ImportGraph(files).imports(path)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import shop.db.pool as pool", POOL),
        ("import os, shop.cart", CART),
        ("from shop import (  # the )\n    cart as basket,\n    db,\n)", {*CART, SHOP[2]}),
        ("from shop.db \\\n    import pool", POOL),
        ("from shop.cart import *", CART),
        ("def load():\n    if x: from shop.cart import add; y = 1", CART),
        ("pool = importlib.import_module('shop.db.pool')", POOL),
        ("from shop import missing", {"shop/__init__.py"}),
        ("'''\nimport shop.cart\n'''\n# import shop\nreimport = 'import shop'", set()),
        ("import cart, pool", set()),
    ],
)
def test_the_forms_of_a_python_import(code, expected):
    assert imported("main.py", code, *SHOP) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("from . import pool", POOL),
        ("from .pool import connect", POOL),
        ("from..cart import add", {*CART, SHOP[2]}),
        ("from ..... import cart", {SHOP[0], SHOP[2]}),
        ("import pool", {SHOP[0], SHOP[2]}),
    ],
)
def test_a_module_loads_its_own_packages_and_its_relative_imports(code, expected):
    assert imported("shop/db/query.py", code, *SHOP) == expected


def test_a_src_layout():
    files = [f"src/{path}" for path in SHOP]
    found = imported("tests/test_cart.py", "from shop import cart", *files)
    assert found == {f"src/{path}" for path in CART}


def test_each_project_of_a_repository_has_its_own_module_of_a_name():
    files = ("api/src/app/__init__.py", "web/src/app/__init__.py")
    assert imported("web/tests/test_app.py", "import app", *files) == {files[1]}


def test_a_package_of_another_project_in_the_repository():
    assert imported("web/main.py", "import kit", "libs/kit/kit/__init__.py") == {
        "libs/kit/kit/__init__.py"
    }


def test_a_distant_script_is_not_taken_for_an_installed_package():
    assert imported("app/main.py", "import redis", "tools/redis.py") == set()


def test_only_the_projects_root_can_hide_a_standard_module():
    found = imported("app/main.py", "import json, queue", "app/json.py", "queue.py")
    assert found == {"queue.py"}


def test_a_namespace_package():
    assert imported("main.py", "from acme.tax import rate", "acme/tax.py") == {"acme/tax.py"}


NAME = st.sampled_from(["a", "b_1", "important", "from_", "é", "ask"])
DOTTED = st.lists(NAME, min_size=1, max_size=3).map(".".join)
ALIAS = st.sampled_from(["", " as c"])
STATEMENT = st.one_of(
    st.builds("import {}{}, {}".format, DOTTED, ALIAS, DOTTED),
    st.builds("from {}{} import {}{}".format, st.sampled_from(["", ".."]), DOTTED, NAME, ALIAS),
    st.builds("from . import (\n  {}{},  # it's (\n  {},\n)".format, NAME, ALIAS, NAME),
    st.builds("x = {!r}".format, st.text("import a'\"\\\n#", max_size=15)),
    st.sampled_from(['"""a "" \\"""\nimport a\n"""', "# ' import a", "raise a from b", "r'\\''"]),
)


@settings(derandomize=True)
@given(st.lists(STATEMENT, max_size=6))
def test_the_scanner_finds_the_imports_that_the_parser_finds(statements):
    source = Source("a.py", "\n".join(statements).encode())
    scanned = [name for name, _ in imported_names(source.text)]
    assert scanned == [found.name for found in imports(source.tree)]


SCRIPTS = ("src/utils.ts", "src/cart/utils.ts", "src/db/index.ts", "src/index.ts", "src/a.json")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import { sum } from './utils';", "src/cart/utils.ts"),
        ("import {\n  sum,\n} from '../utils.js';", "src/utils.ts"),
        ('const db = require("../db");', "src/db/index.ts"),
        ("export * from '..';", "src/index.ts"),
        ("export { sum as total } from '../db/index.js';", "src/db/index.ts"),
        ("import './utils?raw';", "src/cart/utils.ts"),
        ("await import(/* chunk */ `./utils`);", "src/cart/utils.ts"),
        ("import data from '../a.json' with { type: 'json' };", "src/a.json"),
        ("import { sum } from '@/utils';", "src/utils.ts"),
        ("const all = `src/*`, quote = /'/;\nimport './utils'; /* */", "src/cart/utils.ts"),
        ("import utils from 'utils';", None),
        ("// import './utils'\n/*\nimport '../db'\n*/ log(\"from '..'\");", None),
    ],
)
def test_the_forms_of_a_scripts_import(code, expected):
    assert imported("src/cart/add.ts", code, *SCRIPTS) == {expected} - {None}


@pytest.mark.parametrize("ending", ["js", "ts"])
def test_of_two_files_of_one_name_each_language_takes_its_own(ending):
    assert imported(f"a.{ending}", "import './b'", "b.js", "b.ts") == {f"b.{ending}"}


MONOREPO = {
    "tsconfig.base.json": '{"compilerOptions": {"paths": {"~kit/*": ["kit/src/*"],}}} // shared',
    "app/tsconfig.json": '{"extends": "../tsconfig.base", "compilerOptions": {"strict": true}}',
    "app/package.json": '{"imports": {"#db/*": {"node": "./db/*.js"}}}',
    "old/jsconfig.json": '{"compilerOptions": {"baseUrl": "lib", "paths": 1}}',
    "kit/package.json": '{"name": "@acme/kit", "exports": {"./tax": "./dist/rates.js"}}',
    "ui/package.json": '{"name": "ui", "main": "dist/button.js"}',
}


@pytest.mark.parametrize(
    ("path", "name", "expected"),
    [
        ("app/a.ts", "~kit/rates", "kit/src/rates.ts"),
        ("app/a.ts", "#db/pool", "app/db/pool.ts"),
        ("app/a.ts", "@acme/kit/tax", "kit/src/rates.ts"),
        ("app/a.ts", "@acme/kit", "kit/src/index.ts"),
        ("app/a.ts", "ui", "ui/src/button.tsx"),
        ("old/a.js", "text/pad", "old/lib/text/pad.js"),
    ],
)
def test_aliases_and_workspaces(path, name, expected):
    assert imported(path, f"import '{name}'", expected, texts=MONOREPO) == {expected}


def test_a_go_file_has_the_packages_that_it_imports_and_its_own():
    code = 'package cart\nimport (\n  "fmt"\n  t "acme.dev/shop/tax"\n)\n'
    files = ("go/cart/b.go", "go/cart/a_test.go", "go/tax/a.go", "go/tax/a_test.go", "go/fmt/a.go")
    found = imported("go/cart/a.go", code, *files, texts={"go/go.mod": "module acme.dev/shop\n"})
    assert found == {"go/cart/b.go", "go/tax/a.go"}


def test_a_java_file_has_the_classes_that_it_names():
    code = """
        package shop;
        import static tax.Rates.vat;
        import db.*;
        class CartTest { Cart cart; Pool pool; }
    """
    used = {f"src/main/java/{name}.java" for name in ("shop/Cart", "tax/Rates", "db/Pool")}
    others = ("src/main/java/old/Cart.java", "src/main/java/db/Query.java")
    assert imported("src/test/java/shop/CartTest.java", code, *used, *others) == used


CIRCLE = {"a.py": "import b", "b.py": "import c", "c.py": "import b", "d.py": "", "e.md": ""}


def test_who_imports_a_file():
    assert ImportGraph(snapshot_of(CIRCLE)).importers("b.py") == {"a.py", "c.py"}


def test_what_a_file_reaches():
    assert ImportGraph(snapshot_of(CIRCLE)).reaches("a.py") == {"a.py", "b.py", "c.py"}


def test_what_reaches_a_file():
    assert ImportGraph(snapshot_of(CIRCLE)).reached_by("c.py") == {"a.py", "b.py", "c.py"}


@pytest.mark.parametrize("path", ["e.md", "gone.py"])
def test_a_file_that_is_missing_or_no_code_imports_nothing(path):
    assert ImportGraph(snapshot_of(CIRCLE)).imports(path) == set()
