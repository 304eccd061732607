"""V8 and Go say which lines ran, through each real runner."""

import json
import subprocess

import pytest

from tests.support.counterexamples import JAVASCRIPT, SAMPLES, TYPESCRIPT, bed_of
from tests.support.sandboxed import NODE_MODULES, needs_node
from tests.support.toolchains import needs_go
from zoro.languages.source import Source
from zoro.testing.measuring import statement_lines
from zoro.testing.plan import TestPlan
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite

pytestmark = needs_node
NODE = ["Vitest", "Jest", "Mocha", "node --test"]


def measured(repo, *sources, watched=()):
    with bed_of(repo) as testbed:
        files = testbed.project.work_tree()
        suite = Suite.of(testbed, testbed.project.policy(), TestPlan(), files)
        run = suite.run(files, Selection(coverage=sources, watched=watched), "")
    assert not run.failures, run.output
    return run


def script_of_node(repo, test, script="node --test"):
    head = 'const { test } = require("node:test"), child = require("child_process");\n'
    manifest = json.dumps({"scripts": {"test": script}})
    repo.write({"package.json": manifest, "test/a.test.js": head + test})


@pytest.mark.parametrize("runner", NODE)
def test_lines_by_test(repo, runner):
    sample = SAMPLES[runner]
    sample.commit(repo)
    (file,) = (path for path in sample.files if "test" in path)
    unloaded = sample.path.replace("pages", "other")
    idle = 'it("is idle", () => void pages.name);\n'
    repo.write({file: sample.files[file] + idle, unloaded: sample.files[sample.path]})
    run = measured(repo, sample.path, unloaded, watched=(file,))
    assert sample.line in run.lines[sample.path].ran[f"{file}::counts"]
    assert run.lines[sample.path].missed == {8}
    assert run.lines[unloaded].missed >= {4, 8}
    assert {test: run.results[test].called for test in run.watched} == {
        f"{file}::counts": True,
        f"{file}::is idle": False,
    }


def test_the_workers_of_jest_give_lines_by_file(repo):
    SAMPLES["Jest"].commit(repo)
    other = 'it("other", () => void require("../src/pages").unused(1));'
    repo.write({"package.json": '{"scripts": {"test": "jest -w 2"}}', "test/b.test.js": other})
    ran = measured(repo, "src/pages.js").lines["src/pages.js"].ran
    assert {file for file in ran if 4 in ran[file]} == {"test/pages.spec.js"}
    assert {file for file in ran if 8 in ran[file]} == {"test/b.test.js"}


def test_built_code_leads_back_to_its_source(repo):
    repo.write({"src/pages.ts": TYPESCRIPT})
    options = ["--sourceMap", "--outDir", "dist", "--noCheck", "--noLib", "--types", "none"]
    subprocess.run([NODE_MODULES / ".bin/tsc", "src/pages.ts", *options], cwd=repo.root)
    script_of_node(repo, 'test("a", () => require("../dist/pages").pages(1, 1));')
    lines = measured(repo, "src/pages.ts").lines["src/pages.ts"]
    assert 4 in lines.covered
    assert lines.missed == {8}


def test_a_function_on_one_line_must_be_called(repo):
    repo.write({"a.js": "const one = () => 1;\nconst two = () => 2;\nexports.one = one;\n"})
    script_of_node(repo, 'test("a", () => require("../a").one());')
    assert measured(repo, "a.js").lines["a.js"].missed == {2}


def test_a_process_that_a_test_starts_counts_unless_it_is_killed(repo):
    repo.write(
        {"a.js": JAVASCRIPT + "exports.pages(1, 1);", "b.js": "process.kill(process.pid, 9);"}
    )
    script_of_node(repo, 'test("a", () => ["a", "b"].map((f) => child.spawnSync("node", [f])));')
    run = measured(repo, "a.js", "b.js", watched=("test/a.test.js",))
    assert run.lines["a.js"].missed == {8}
    assert "b.js" not in run.lines
    assert run.results["test/a.test.js::a"].called


def test_a_project_that_measures_with_v8_keeps_its_counts(repo):
    repo.write({"a.js": JAVASCRIPT})
    script_of_node(repo, 'test("a", () => require("../a"));', "NODE_V8_COVERAGE=out node --test")
    assert measured(repo, "a.js").lines == {}


@needs_go
def test_go_counts_the_tests_of_other_packages(repo):
    sample = SAMPLES["go test"]
    sample.commit(repo)
    test = 'package app\nimport ("testing"; "example.com/shop/pages")\n'
    test += "func TestApp(t *testing.T) { pages.Unused(1) }\n"
    lonely = sample.files[sample.path].replace("package pages", "package lonely")
    repo.write({"app/app_test.go": test, "pages/pages_test.go": None, "lonely/a.go": lonely})
    lines = measured(repo, sample.path, "lonely/a.go").lines
    assert 8 in lines[sample.path].covered
    assert lines[sample.path].missed == {4}
    assert lines["lonely/a.go"].missed == {4, 8}


def test_types_and_comments_are_no_statements():
    text = 'import a from "a";\ninterface A {\n  b: 1;\n}\n// c\nconst d = () =>\n  a(1);\n'
    assert statement_lines(Source("a.ts", text.encode())) == {6, 7}
