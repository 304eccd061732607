"""`go test` gives results by test, however the command starts it."""

import os

import pytest

from tests.support.counterexamples import bed_of
from tests.support.sandboxed import work_tree
from tests.support.suites import judged, messages
from tests.support.toolchains import needs_go
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing import find_test_command
from zoro.testing.go_cache import kept_go_cache
from zoro.testing.running import RunOptions, run_tests
from zoro.testing.selection import Selection
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

pytestmark = needs_go


def go_tests(package, *imports, **bodies):
    head = f"package {package}\n" + "".join(f'import "{name}"\n' for name in ("testing", *imports))
    return head + "".join(f"func {name}(t *testing.T) {{ {bodies[name]} }}\n" for name in bodies)


MODULE = {
    "go.mod": "module example.com/m\n\ngo 1.21\n",
    "a/a.go": "package a\nfunc One() int { return 1 }\n",
    "a/a_test.go": go_tests("a", TestA="", TestOther=""),
    "b/b_test.go": go_tests("b", "example.com/m/a", TestB="if a.One() != 1 { t.Fail() }"),
    "c/c_test.go": go_tests("c", TestC=""),
}


def run(repo, files=None, command="go test ./...", **selection):
    repo.write({**MODULE, **(files or {})})
    with bed_of(repo) as testbed:
        sandbox = testbed.sandbox(testbed.project.policy())
        scratch = testbed.copy_for_tests(testbed.project.work_tree())
        options = RunOptions(selection=Selection(**selection))
        return run_tests(sandbox, scratch, command, options=options)


def outcomes(result):
    return {test.id.partition("::")[2] or test.id: test.outcome for test in result.results.values()}


def test_each_outcome_is_seen_and_a_later_step_runs(repo):
    subtests = 't.Run("x y", func(t *testing.T) { t.Error("wrong") })'
    tests = go_tests("a", TestPass="", TestSkip='t.Skip("later")', TestSub=subtests)
    result = run(
        repo, {"a/a_test.go": tests}, "cd a && go test -failfast -timeout 5m && echo later"
    )
    assert outcomes(result) == {
        "TestPass": "passed",
        "TestSkip": "skipped",
        "TestSub": "failed",
        "TestSub/x_y": "failed",
    }
    assert "a_test.go:5: wrong" in result.results["a/a_test.go::TestSub/x_y"].text
    assert result.output.endswith("later\n")


def test_the_tests_after_a_crash_still_run(repo):
    tests = go_tests("a", "os", TestPanic='panic("no")', TestExit="os.Exit(3)", TestLast="")
    result = run(repo, {"a/a_test.go": tests}, "go test ./a")
    assert outcomes(result) == {"TestPanic": "failed", "TestExit": "failed", "TestLast": "passed"}


def test_a_package_that_does_not_build_hides_no_other(repo):
    result = run(repo, {"a/a.go": "package a\nfunc One() int { return two }\n"})
    assert outcomes(result) == {"a/a_test.go": "error", "b/b_test.go": "error", "TestC": "passed"}
    assert "undefined: two" in result.results["b/b_test.go"].text


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        ({"only": ("a/a_test.go::TestOther/sub",)}, {"TestOther"}),
        ({"related": ("a/a.go",)}, {"TestA", "TestOther", "TestB"}),
        ({"ignore": ("b", "a/a_test.go::TestA")}, {"TestOther", "TestC"}),
    ],
)
def test_a_run_is_narrowed(repo, selection, names):
    assert set(outcomes(run(repo, **selection))) == names


def test_shards_run_each_test_once(repo):
    names = [name for index in (1, 2) for name in outcomes(run(repo, shard=(index, 2)))]
    assert sorted(names) == ["TestA", "TestB", "TestC", "TestOther"]


def test_a_change_fails_the_test_of_another_package(repo):
    repo.commit(MODULE)
    report = judged(repo, {"a/a.go": "package a\nfunc One() int { return 2 }\n"})
    (message,) = messages(report)
    assert "b/b_test.go::TestB" in message


def test_a_newly_skipped_test_is_dropped(repo):
    repo.commit(MODULE)
    report = judged(repo, {"c/c_test.go": go_tests("c", TestC='t.Skip("flaky")')})
    (message,) = messages(report, "tests/dropped")
    assert "c/c_test.go::TestC" in message


def test_each_module_has_its_own_step(repo):
    repo.write({**MODULE, "c/go.mod": "module c\n", "a/testdata/go.mod": "module d\n"})
    repo.write({"a/testdata/d_test.go": ""})
    result = run(repo, command=find_test_command(work_tree(repo)))
    assert set(outcomes(result)) == {"TestA", "TestOther", "TestB", "TestC"}


def test_builds_are_kept_for_each_project_apart(tmp_path):
    assert kept_go_cache(tmp_path / "a") == kept_go_cache(tmp_path / "a")
    assert kept_go_cache(tmp_path / "a") != kept_go_cache(tmp_path / "b")


def test_a_stranger_gets_the_standard_library_built_and_leaves_nothing(repo):
    repo.write(MODULE)
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions(untrusted=True))
    with Testbed(project) as testbed:
        scratch = testbed.copy_for_tests(project.work_tree())
        command = "go list -f {{.Stale}} testing; echo $GOCACHE"
        stale, folder = testbed.sandbox(project.policy()).run(scratch, command).output.split()
    assert stale == "false"
    assert not os.path.exists(folder)
