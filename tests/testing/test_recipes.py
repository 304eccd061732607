"""The mentor is told the project's runner, and where its test will stand."""

import json
import re

import pytest

from tests.support.counterexamples import bed_of, recipe
from zoro.testing.counterexample import place_of


def manifest(script="", **dependencies):
    return json.dumps({"scripts": {"test": script}, "devDependencies": dependencies})


@pytest.mark.parametrize(
    ("files", "path", "runner", "place"),
    [
        ({}, "a.py", "pytest", "test_counterexample.py"),
        ({"tests/test_a.py": ""}, "src/a.py", "pytest", "tests/test_counterexample.py"),
        (
            {"zoro.yaml": "tests: {command: python -m unittest}"},
            "a.py",
            "unittest",
            "test_counterexample.py",
        ),
        (
            {"web/manage.py": "import django", "web/shop/tests.py": "", "tests/test_b.py": ""},
            "web/shop/views.py",
            "Django",
            "web/shop/test_counterexample.py",
        ),
        (
            {"manage.py": "import django", "pytest.ini": ""},
            "a.py",
            "pytest",
            "test_counterexample.py",
        ),
        ({}, "lib/a.js", "node --test", "lib/counterexample.test.js"),
        (
            {"package.json": manifest("eslint . && vitest"), "test/a.spec.ts": ""},
            "src/a.ts",
            "Vitest",
            "test/counterexample.spec.ts",
        ),
        (
            {"package.json": manifest(jest="30"), "src/__tests__/b-test.js": ""},
            "src/a.jsx",
            "Jest",
            "src/__tests__/counterexample-test.jsx",
        ),
        (
            {
                "package.json": manifest("vitest"),
                "one/package.json": "{}",
                "one/tests/b.test.ts": "",
                "two/package.json": "{}",
            },
            "two/src/a.ts",
            "Vitest",
            "two/tests/counterexample.test.ts",
        ),
        (
            {"package.json": manifest("vitest"), "api/package.json": manifest("mocha")},
            "api/a.js",
            "Mocha",
            "api/counterexample.test.js",
        ),
        ({"go.mod": "module a"}, "calc/a.go", "go test", "calc/counterexample_test.go"),
    ],
)
def test_the_runner_and_the_place(repo, files, path, runner, place):
    repo.write({path: "", **files})
    found = recipe(repo, path)
    assert found.runner == runner
    assert found.path == place


@pytest.mark.parametrize("path", ["A.java", "README.md"])
def test_a_file_with_no_counterexamples(repo, path):
    repo.write({path: ""})
    assert recipe(repo, path) is None


def test_the_fixtures_and_the_files_own_test(repo):
    names = ("conftest.py", "tests/conftest.py", "other/conftest.py", "tests/test_a.py")
    repo.write(dict.fromkeys([*names, "tests/test_cart.py", "shop/cart.py"], ""))
    found = recipe(repo, "shop/cart.py")
    assert found.fixtures == ("tests/conftest.py", "conftest.py")
    assert found.example == "tests/test_cart.py"


def test_a_missing_toolchain_is_an_obstacle(repo, monkeypatch):
    repo.write({"a.go": ""})
    monkeypatch.setattr("zoro.testing.runners.go.shutil.which", lambda name, **options: None)
    assert recipe(repo, "a.go").obstacle == "Go is not installed."


@pytest.mark.parametrize(
    ("code", "path", "start"),
    [
        ('require("./src/a.js")', "src/a.js", "counterexample_"),
        ('require("./a")', "src/a.js", "src/counterexample_"),
        ('require("../../src/a")', "src/a.js", "src/test/counterexample_"),
        ("def test_page(): pass", "page.html", "test_counterexample_"),
        ("package api_test\n\nfunc TestA(t *T) {}", "calc/a.go", "api/counterexample_"),
    ],
)
def test_a_test_is_placed_where_its_code_belongs(repo, code, path, start):
    repo.write({"src/a.js": "", "calc/a.go": "package calc", "api/b.go": "package api"})
    with bed_of(repo) as testbed:
        placed, _ = place_of(testbed.project, testbed.project.work_tree(), code, path)
    assert placed.startswith(start)


def test_a_go_test_does_not_take_the_name_of_another(repo):
    code = "package a\n\nfunc TestA(t *T) {}\nfunc TestAB(t *T) {}\n"
    repo.write({"a.go": "package a", "a_test.go": "package a\n\nfunc TestA(t *T) {}\n"})
    with bed_of(repo) as testbed:
        _, fitted = place_of(testbed.project, testbed.project.work_tree(), code, "a.go")
    assert re.findall(r"func (\w+?)(?:_\w{8})?\(", fitted) == ["TestA", "TestAB"]
    assert "func TestA(" not in fitted
