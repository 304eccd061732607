import subprocess
import sys

import pytest

from tests.support.samples import GOOD
from zoro import UsageError
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project


def found(repo, **options):
    gate = Gate(ConfiguredProject.of(Project.find(repo.root), GateOptions(**options)))
    python = gate.project.interpreter(gate.project.policy())
    return python and python.executable.parent.parent


@pytest.fixture
def outside(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", tmp_path / "outside"], check=True
    )
    return tmp_path / "outside"


def test_the_order_is_flag_policy_project_and_active_environment(repo, outside, monkeypatch):
    monkeypatch.setenv("VIRTUAL_ENV", str(outside))
    assert found(repo) == outside
    repo.install({})
    assert found(repo) == repo.root / ".venv"
    repo.write({"zoro.yaml": f"python: {outside}/bin/python\n"})
    assert found(repo) == outside
    assert found(repo, python=".venv") == repo.root / ".venv"


@pytest.mark.parametrize("marker", [".install_state_v2", "pipx_metadata.json", "uv-receipt.toml"])
def test_an_environment_made_for_a_tool_is_not_the_projects(repo, outside, monkeypatch, marker):
    monkeypatch.setenv("VIRTUAL_ENV", str(outside))
    (outside / marker).touch()
    repo.write({"a.py": GOOD})
    assert found(repo) is None
    assert "No project interpreter" in repo.check().notes[0]


@pytest.mark.parametrize(
    ("name", "words"), [("nowhere/python", "no Python there"), ("a.py", "does not run")]
)
def test_a_wrong_interpreter_is_named(repo, name, words):
    repo.write({"a.py": GOOD})
    with pytest.raises(UsageError, match=words):
        repo.check(python=name)


def test_an_interpreter_that_the_change_brings_is_not_run(repo, tmp_path):
    repo.commit()
    repo.write({".venv/bin/python": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    (repo.root / ".venv/bin/python").chmod(0o755)
    repo.commit({"a.py": GOOD})
    assert repo.check(base="HEAD~", policy_from="HEAD~").verdict == "pass"
    assert not (tmp_path / "ran").exists()
