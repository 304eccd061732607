"""Runs the tests stage alone, on a test's repository."""

from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

HALF = "def half(n):\n    return n / 2\n"
FLOORED = HALF.replace("/", "//")
TEST_HALF = "from calc import half\n\ndef test_half():\n    assert half(1) == 0.5\n"


def judged(repo, files=None, shard=None, cache=True, **plan):
    """Writes the files, and judges the work tree against HEAD."""
    repo.write(files or {})
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions(shard=shard, cache=cache))
    with Testbed(project) as testbed:
        return judge_by_tests(testbed, project.since("HEAD"), TestPlan(**plan))


def messages(report, rule="tests/failed"):
    return [finding.message for finding in report.findings if finding.rule == rule]


def reasons(report):
    return "\n".join(item.reason for item in report.unchecked)
