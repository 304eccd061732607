"""A test that could not run is told which key mends that."""

import pytest

from zoro.policy.project import ConfiguredProject
from zoro.testing.causes import remedy
from zoro.testing.results import TestResult, TestRun
from zoro.workspace.project import Project

REFUSED = "[Errno 111] Connection refused: ('127.0.0.1', 5432)"


@pytest.fixture
def policy(repo):
    return ConfiguredProject.of(Project.find(repo.root)).policy()


def test_the_port_is_the_one_that_was_refused(policy):
    test = TestResult("a", "failed", "<socket laddr=('127.0.0.1', 40000)>", causes=REFUSED)
    assert "Add 5432 to `sandbox.ports`" in remedy(test, TestRun({}), policy)


@pytest.mark.parametrize(("refusals", "names_the_port"), [(REFUSED, True), ("", False)])
def test_a_suite_that_waited_for_a_server_is_told_its_port(policy, refusals, names_the_port):
    run = TestRun({}, "stopped", limit="time", refusals=refusals)
    said = remedy(TestResult("a", "error"), run, policy)
    assert "`tests.timeout`" in said
    assert ("Add 5432 to `sandbox.ports`" in said) == names_the_port
