"""Java's tests have results of their own, from the JUnit reports that the command writes."""

import json

import pytest

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of, work_tree
from tests.support.suites import judged, messages
from tests.support.toolchains import JUNIT, needs_junit
from zoro.sandbox import Sandbox
from zoro.testing import find_test_command, run_tests

FILE = "src/test/java/shop/CartTest.java"
TEST = """package shop;

import org.junit.jupiter.api.*;

class CartTest {
    @Test void adds() {}
    @Test void removes() {}
}
"""
QUICK = "-XX:TieredStopAtLevel=1"
COMMAND = (
    f"javac -J{QUICK} -cp {JUNIT}:{JUNIT.with_name('junit-jupiter-api.jar')} -d out {FILE} && "
    f"java {QUICK} -jar {JUNIT} -cp out --scan-classpath --reports-dir out/reports"
)


@needs_junit
def test_a_newly_disabled_test_is_dropped(repo):
    repo.commit({"zoro.yaml": json.dumps({"tests": {"command": COMMAND}}), FILE: TEST})
    report = judged(
        repo, {FILE: TEST.replace("@Test void removes", "@Disabled @Test void removes")}
    )
    (message,) = messages(report, "tests/dropped")
    assert f"{FILE}::CartTest::removes" in message
    assert report.tests.passed == 1


def outcomes(repo, cases, command="cp report.txt b/TEST-a.xml"):
    repo.write({f"a/{FILE}": "", f"b/{FILE}": "", "report.txt": f"<testsuite>{cases}</testsuite>"})
    with copy_of(repo) as scratch:
        results = run_tests(Sandbox(), scratch, command).results
    return {id.removeprefix(f"b/{FILE}::"): test.outcome for id, test in results.items()}


def case(name, inside="", group="shop.CartTest"):
    return f'<testcase classname="{group}" name="{name}">{inside}</testcase>'


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        (case("adds()", group="shop.CartTest$Empty"), {"CartTest::Empty::adds": "passed"}),
        (case("adds(int)[2]"), {"CartTest::adds[2]": "passed"}),
        (case("adds", "<error>NullPointerException</error>"), {"CartTest::adds": "failed"}),
        (case("adds", "<error>NoClassDefFoundError</error>"), {"CartTest::adds": "error"}),
        (
            case("adds()") + case("adds(int)", "<skipped/>"),
            {"CartTest::adds": "passed", "CartTest::adds[2]": "skipped"},
        ),
    ],
)
def test_a_case_is_found_in_the_module_that_reported_it(repo, cases, expected):
    assert outcomes(repo, cases) == expected


def test_java_is_heard_beside_another_runner(repo):
    repo.write({"test_a.py": "def test_a(): pass"})
    command = "python -m pytest -q --junitxml=own.xml && cp report.txt b/TEST-a.xml"
    assert set(outcomes(repo, case("adds"), command)) == {"test_a.py::test_a", "CartTest::adds"}


def test_gradle_runs_through_its_wrapper(repo):
    repo.write({FILE: TEST, "build.gradle.kts": "", "gradlew": ""})
    assert find_test_command(work_tree(repo)).startswith("sh gradlew --offline")


def test_gradle_finds_its_downloads_and_can_take_its_locks(repo, tmp_path, monkeypatch):
    version = "wrapper/dists/gradle-9.0-bin/abc"
    downloads = {f"{version}/gradle-9.0/program": "gradle ", "caches/modules-2/junit": "junit"}
    Repo(tmp_path / "gradle").write({**downloads, f"{version}/a.lck": "", "gradle.properties": ""})
    monkeypatch.setenv("GRADLE_USER_HOME", str(tmp_path / "gradle"))
    repo.write({"build.gradle": ""})
    command = f"cd $GRADLE_USER_HOME && test ! -e gradle.properties && touch {version}/a.lck && "
    command += f"cat {version}/gradle-9.0/program $GRADLE_RO_DEP_CACHE/modules-2/junit"
    with copy_of(repo) as scratch:
        assert run_tests(Sandbox(), scratch, command).output == "gradle junit"
