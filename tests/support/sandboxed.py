"""Shorthands for running things on a scratch copy of a test's repository."""

import shutil
from pathlib import Path

import pytest

from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import scratch_copy
from zoro.workspace.interpreter import describe
from zoro.workspace.project import Project

NODE_MODULES = Path(__file__).parents[1] / "node/node_modules"
needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")


def work_tree(repo):
    return Project.find(repo.root).work_tree()


def copy_of(repo):
    return scratch_copy(work_tree(repo))


def link_node_packages(repo):
    if not NODE_MODULES.exists():
        pytest.skip("needs Jest, Mocha and Vitest: run npm ci in tests/node")
    (repo.root / "node_modules").symlink_to(NODE_MODULES)


def with_own_python(repo):
    return Sandbox(python=describe(repo.root / ".venv/bin/python"))
