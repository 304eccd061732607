"""Runs the behaviour stage alone, on a test's repository."""

from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.behaviour.stage import compare_behaviour
from zoro.testing.plan import TestPlan
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

# Ample on a busy machine. The stage ends long before, once nothing new turns up.
POLICY = "tests: {compare_seconds: 200}\n"


def compared(repo, before, after, same=False, **plan):
    """Commits the files `before`, writes those `after`, and compares the two."""
    repo.commit({"zoro.yaml": POLICY, **before})
    repo.write(after)
    return compared_again(repo, same, **plan)


def compared_again(repo, same=False, **plan):
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions())
    with Testbed(project) as testbed:
        change = project.since("HEAD")
        return compare_behaviour(testbed, change, TestPlan(**plan), must_be_same=same)


def edited(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


def by_line(report):
    """Gives the findings by the source line at which each stands."""
    found = {finding.excerpt.strip(): finding for finding in report.findings}
    assert len(found) == len(report.findings)
    return found
