"""Shorthands for running things on a scratch copy of a test's repository."""

import shutil

import pytest

from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import scratch_copy
from zoro.workspace.interpreter import describe
from zoro.workspace.project import Project

needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")


def work_tree(repo):
    return Project.find(repo.root).work_tree()


def copy_of(repo):
    return scratch_copy(work_tree(repo))


def with_own_python(repo):
    return Sandbox(python=describe(repo.root / ".venv/bin/python"))
