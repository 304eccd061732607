"""Each real runner narrows its run as it is told, and a suite that goes wrong is no pass."""

import json

import pytest

from tests.support.sandboxed import copy_of, link_node_packages, needs_node
from zoro.sandbox import Sandbox
from zoro.testing.results import WHOLE_COMMAND
from zoro.testing.running import RunOptions, run_tests
from zoro.testing.selection import Selection

UNITTEST = """
import unittest
class T(unittest.TestCase):
    def test_it(self): pass
"""
PYTHON = {
    "pytest": "python -m pytest -q",
    "xdist": "python -m pytest -q -p xdist.plugin -n 1",
    "unittest": "python -m unittest",
}
IMPORTS = {
    "jest": 'require("../{}.js");',
    "mocha": 'require("../{}.js");',
    "vitest": 'import {{ it }} from "vitest"; import "../{}.js";',
    "node --test": 'const {{ it }} = require("node:test"); require("../{}.js");',
}
NODE = [pytest.param(runner, marks=needs_node) for runner in IMPORTS]


class Suite:
    """It has the test files a and b, each with one test."""

    def __init__(self, repo, runner):
        self.repo, self.runner = repo, runner
        if runner in PYTHON:
            self.command = PYTHON[runner]
            self.a, self.b = "test_a.py", "test_b.py"
            repo.write({self.a: UNITTEST, self.b: UNITTEST})
            return
        link_node_packages(repo)
        self.command = "npm test"
        self.a, self.b = "test/a.test.js", "test/b.test.js"
        repo.write({"package.json": json.dumps({"scripts": {"test": runner}})})
        for name in "ab":
            self.write_test(name, "")

    def write_test(self, name, body):
        test = IMPORTS[self.runner].format(name) + f'it("works", () => {{ {body} }});'
        self.repo.write({f"{name}.js": "", f"test/{name}.test.js": test})

    def run(self, **selection):
        options = RunOptions(selection=Selection(**selection))
        with copy_of(self.repo) as scratch:
            return run_tests(Sandbox(), scratch, self.command, timeout=300, options=options)

    def files_run(self, **selection):
        run = self.run(**selection)
        assert not run.failures, run.output
        return [test.path for test in run.results.values()]


@pytest.fixture
def suite(repo, runner):
    return Suite(repo, runner)


@pytest.mark.parametrize("runner", [*PYTHON, *NODE])
def test_only_the_named_file_runs(suite):
    assert suite.files_run(only=(suite.b,)) == [suite.b]


@pytest.mark.parametrize("runner", ["pytest", "unittest", *NODE])
def test_an_ignored_file_is_not_run(suite):
    crash = "import os; os._exit(3)" if suite.runner == "pytest" else None
    if suite.runner == "unittest":
        crash = UNITTEST.replace("pass", "__import__('os')._exit(3)")
    if crash:
        suite.repo.write({suite.a: crash})
    else:
        suite.write_test("a", "process.kill(process.pid, 'SIGKILL');")
    assert suite.files_run(ignore=(suite.a,)) == [suite.b]


@pytest.mark.parametrize("runner", ["pytest", "unittest", *NODE])
def test_shards_run_each_test_once(suite):
    shards = [suite.files_run(shard=(index, 3)) for index in (1, 2, 3)]
    assert sorted(file for shard in shards for file in shard) == [suite.a, suite.b]


@needs_node
@pytest.mark.parametrize("runner", ["jest", "vitest"])
def test_the_runner_chooses_the_tests_of_a_source_file(suite):
    assert suite.files_run(related=("b.js",)) == [suite.b]


@pytest.mark.parametrize("runner", NODE)
def test_a_test_that_ends_its_runner_is_no_pass(suite):
    suite.write_test("a", "process.exit(0);")
    run = suite.run(only=(suite.a,))
    assert run.passed == set()
    assert run.failures or suite.runner == "node --test"


@pytest.mark.parametrize("runner", NODE)
def test_a_later_step_runs_after_a_failed_test(suite):
    suite.write_test("a", "throw new Error('wrong');")
    suite.command += " && echo later step"
    run = suite.run(only=(suite.a,))
    assert [test.id for test in run.failures] == [f"{suite.a}::works"]
    assert "later step" in run.output
    assert WHOLE_COMMAND not in run.results


@needs_node
@pytest.mark.parametrize("runner", ["jest", "vitest"])
def test_a_runner_that_finds_no_tests_says_so(suite):
    suite.repo.write({suite.a: None, suite.b: None})
    assert suite.run().ending == "no-tests"


@pytest.mark.parametrize("runner", ["pytest"])
def test_a_script_that_sets_pythonpath_gives_results_by_test(suite):
    suite.repo.write({"test.sh": f"PYTHONPATH=lib {suite.command}"})
    suite.command = "sh test.sh"
    assert suite.files_run() == [suite.a, suite.b]


@pytest.mark.parametrize("runner", ["pytest"])
def test_keeping_a_record_loses_no_thread(suite):
    test = """
        import sys, threading
        def test_threads():
            sys.setswitchinterval(1e-12)
            ran = []
            threads = [threading.Thread(target=ran.append, args=[n]) for n in range(400)]
            for thread in threads: thread.start()
            for thread in threads: thread.join()
            assert len(ran) == 400
    """
    suite.repo.write({suite.a: test})
    assert suite.files_run(only=(suite.a,), record=True) == [suite.a]
