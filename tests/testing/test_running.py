import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.sandboxed import (
    copy_of,
    link_node_packages,
    needs_node,
    with_own_python,
    work_tree,
)
from zoro.sandbox import Sandbox
from zoro.testing import (
    WHOLE_COMMAND,
    TestResult,
    TestRun,
    find_test_command,
    run_test_files,
    run_tests,
)
from zoro.testing.junit import junit_records
from zoro.testing.reading import probe_records

PYTEST = "python -m pytest -q"
PASSING = "def test_ok():\n    assert True\n"
JAVASCRIPT = """
describe("sum", () => {
  it("adds", () => {});
  it("fails", () => { throw new Error("it is wrong"); });
  it.skip("waits", () => {});
});
"""


def run(repo, command, files, base="", timeout=120):
    repo.write(files)
    with copy_of(repo) as scratch:
        return run_tests(Sandbox(), scratch, command, base, timeout)


def outcomes(run):
    return {id: result.outcome for id, result in run.results.items()}


def test_pytest(repo):
    tests = """
        import pytest, subprocess, sys
        @pytest.fixture
        def broken():
            raise OSError
        class TestA:
            @pytest.mark.parametrize("n", [1, 2])
            def test_n(self, n):
                assert n == 1
        def test_set_up(broken): pass
        def test_skip():
            pytest.skip("later")
        def test_nested():
            subprocess.run([sys.executable, "-m", "pytest", "inner.py"], check=True)
    """
    files = {
        "api/tests/test_a.py": tests,
        "api/inner.py": PASSING,
        "api/test_old.py": "import gone\n",
    }
    result = run(repo, f"PYTHONPATH=lib {PYTEST} -x", files, "api/")
    assert outcomes(result) == {
        "api/test_old.py": "error",
        "api/tests/test_a.py::TestA::test_n[1]": "passed",
        "api/tests/test_a.py::TestA::test_n[2]": "failed",
        "api/tests/test_a.py::test_set_up": "error",
        "api/tests/test_a.py::test_skip": "skipped",
        "api/tests/test_a.py::test_nested": "passed",
    }
    assert result.ending == "not-collected"
    assert "assert 2 == 1" in result.results["api/tests/test_a.py::TestA::test_n[2]"].text


def test_unittest(repo):
    tests = """
        import unittest
        class A(unittest.TestCase):
            def test_ok(self): pass
            def test_part(self):
                for n in 1, 2:
                    with self.subTest(n): self.assertEqual(n, 2)
            @unittest.skip("later")
            def test_skip(self): pass
    """
    result = run(repo, "python -m unittest", {"test_a.py": tests})
    expected = {"ok": "passed", "part": "failed", "skip": "skipped"}
    assert outcomes(result) == {
        f"test_a.py::A::test_{name}": outcome for name, outcome in expected.items()
    }
    assert result.ending == "finished"
    assert "1 != 2" in result.results["test_a.py::A::test_part"].text


@pytest.mark.parametrize(
    ("command", "files", "ending"),
    [
        (PYTEST, {}, "no-tests"),
        ("python -m unittest", {}, "no-tests"),
        ("python -m unittest; false", {}, "not-collected"),
        (PYTEST, {"test_a.py": "import os\ndef test_a():\n    os._exit(0)\n"}, "early-exit"),
        (
            PYTEST,
            {"test_a.py": "import pytest\ndef test_a():\n    pytest.exit('bye', 0)\n"},
            "early-exit",
        ),
        (PYTEST, {"test_a.py": PASSING, "conftest.py": "import os\nos._exit(0)\n"}, "early-exit"),
        (PYTEST, {"test_a.py": PASSING, "conftest.py": "import gone\n"}, "not-collected"),
        ("python -m unittest", {"test_a.py": "import gone\n"}, "not-collected"),
        ("no-such-runner", {}, "not-started"),
    ],
)
def test_endings_are_told_apart(repo, command, files, ending):
    result = run(repo, command, files)
    assert (result.ending, result.passed) == (ending, set())
    assert result.problem


def test_a_test_that_hangs(repo):
    result = run(repo, "sleep 30", {}, timeout=0.3)
    assert (result.ending, outcomes(result)) == ("stopped", {WHOLE_COMMAND: "failed"})
    assert "limit on time" in result.problem


@pytest.mark.parametrize(
    ("command", "outcome"), [("echo fine", "passed"), ("echo bad; exit 1", "failed")]
)
def test_any_other_command_is_one_test(repo, command, outcome):
    assert outcomes(run(repo, command, {})) == {WHOLE_COMMAND: outcome}


def test_a_failing_step_after_passing_tests_counts(repo):
    result = run(repo, f"{PYTEST} && false", {"test_a.py": PASSING})
    assert outcomes(result) == {"test_a.py::test_ok": "passed", WHOLE_COMMAND: "failed"}


def test_junit_that_this_run_wrote(repo):
    cases = (
        '<testcase classname="A" name="ok"/>'
        '<testcase classname="A" name="坏"><failure message="no"/></testcase>'
        '<testcase classname="A" name="off" status="notrun"/>'
    )
    files = {
        "made.txt": f"<testsuite>{cases}</testsuite>",
        "test.sh": "mkdir out; cp made.txt out/report.xml; exit 1",
        "old.xml": '<testsuite><testcase name="old"/></testsuite>',
    }
    result = run(repo, "sh test.sh", files)
    expected = {"A::ok": "passed", "A::坏": "failed", "A::off": "skipped"}
    # With no probe, nothing tells which of the steps gave the status.
    assert outcomes(result) == {**expected, WHOLE_COMMAND: "failed"}


@pytest.mark.parametrize("encoding", ["GBK", "unheard-of"])
def test_xml_that_cannot_be_decoded_is_no_report(tmp_path, encoding):
    (file := tmp_path / "report.xml").write_text(
        f'<?xml version="1.0" encoding="{encoding}"?><testsuite/>'
    )
    assert list(junit_records(file)) == []


@needs_node
@pytest.mark.parametrize(
    ("script", "head"),
    [
        ("node --test", 'import { describe, it } from "node:test";'),
        ("node --test --test-reporter=spec", 'import { describe, it } from "node:test";'),
        ("jest --watchAll", ""),
        ("mocha --watch", ""),
        ("vitest watch", 'import { describe, it } from "vitest";'),
    ],
)
def test_npm_test(repo, script, head):
    link_node_packages(repo)
    file = f"test/sum.test.{'mjs' if head else 'js'}"
    result = run(
        repo,
        "npm test",
        {"package.json": json.dumps({"scripts": {"test": script}}), file: head + JAVASCRIPT},
    )
    expected = {"adds": "passed", "fails": "failed", "waits": "skipped"}
    assert outcomes(result) == {
        f"{file}::sum > {name}": outcome for name, outcome in expected.items()
    }, result.output
    assert result.ending == "finished"
    assert "it is wrong" in result.results[f"{file}::sum > fails"].text


@needs_node
@pytest.mark.parametrize(
    ("code", "ending"), [("require('gone')", "not-collected"), ("process.exit(0)", "finished")]
)
def test_a_node_file_that_ends_before_its_tests(repo, code, ending):
    result = run(
        repo, "node --test", {"a.test.js": f"require('node:test')('a', () => {{}}); {code}"}
    )
    assert (result.ending, result.passed) == (ending, set())


@needs_node
def test_a_suite_that_throws_is_not_hidden_by_another_failure(repo):
    code = """
        const t = require('node:test');
        t('old', () => { throw 1 });
        t.describe('new', () => { throw 2 });
    """
    result = run(repo, "node --test", {"a.test.js": code})
    assert outcomes(result) == {"a.test.js::old": "failed", "a.test.js::new": "error"}


@needs_node
def test_files_alone_in_a_project_without_pytest(repo):
    repo.install({})
    repo.write(
        {
            "test_a.py": PASSING,
            "test_b.py": PASSING,
            "a.test.js": "require('node:test')('js', () => {})",
        }
    )
    repo.write({"pytest.ini": "[pytest]\naddopts = --plugin-that-is-missing\n"})
    with copy_of(repo) as scratch:
        result = run_test_files(with_own_python(repo), scratch, ["test_a.py", "a.test.js"])
    assert outcomes(result) == {"test_a.py::test_ok": "passed", "a.test.js::js": "passed"}


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"a.py": "", "package.json": '{"scripts": {"test": "echo no test specified"}}'}, None),
        ({"package.json": "[broken"}, None),
        ({"tests/test_a.py": ""}, PYTEST),
        ({"manage.py": "import django", "shop/tests.py": ""}, "python manage.py test"),
        ({"tests.py": ""}, "python -m unittest"),
        ({"package.json": '\ufeff{"scripts": {"test": "jest"}}'}, "npm test"),
        ({"package.json": '{"scripts": {"test": "jest"}}', ".yarnrc.yml": "a: b"}, "yarn test"),
        ({"a.test.mjs": "import test from 'node:test'"}, "node --test"),
        (
            {"pom.xml": "", "src/test/java/ATest.java": ""},
            "mvn --offline test -Dmaven.test.failure.ignore=true",
        ),
        ({"go.mod": ""}, None),
    ],
)
def test_finding_the_command(repo, files, command):
    repo.write({f"api/{name}": text for name, text in files.items()} | {"other/test_b.py": ""})
    assert find_test_command(work_tree(repo), "api/") == command


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("t", 3),
        ("./t/a.py", 2),
        ("a.py", 2),
        ("t/a.py::test_x", 2),
        ("test_x", 2),
        ("test_x[1]", 1),
        ("test", 0),
    ],
)
def test_matching(name, count):
    ids = ["t/a.py::test_x[1]", "t/a.py::test_x[2]", "t/ba.py::test_xy"]
    assert len(TestRun({id: TestResult(id, "passed") for id in ids}).matching(name)) == count


@given(
    data=st.binary()
    | st.text().map(lambda text: f"<testsuite><testcase name='{text}'/></testsuite>".encode())
)
@example(data=b"[" * 100_000)
def test_any_report_is_read_without_a_crash(tmp_path, data):
    (file := tmp_path / "report").write_bytes(data)
    assert all(isinstance(record, dict) for record in [*junit_records(file), *probe_records(file)])
