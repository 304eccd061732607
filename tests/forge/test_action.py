import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
WORKFLOW = """
on: pull_request
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with: {token: "", review: "off", args: --fail-on warning, working-directory: api}
"""


def action_steps():
    return yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["runs"]["steps"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_action_and_the_workflow_pass_actionlint(repo):
    # actionlint reads only an action's metadata, so its steps are also shown to it as a workflow's.
    inputs = {name: {"type": "string"} for name in ("token", "review", "args", "working-directory")}
    job = {"runs-on": "ubuntu-latest", "steps": action_steps()}
    repo.write(
        {
            "action.yml": (ROOT / "action.yml").read_bytes(),
            ".github/workflows/uses.yml": WORKFLOW,
            ".github/workflows/steps.yml": yaml.safe_dump(
                {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}
            ),
            ".github/workflows/zoro.yml": (ROOT / "zoro/forge/templates/github.yml").read_bytes(),
        }
    )
    done = subprocess.run(["actionlint"], cwd=repo.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_action_finds_packages_in_the_python_that_the_job_set_up(repo, github, tmp_path):
    repo.install({"shapes.py": "SIDES = 4\n"})
    (repo.root / ".venv").rename(tmp_path / "python")
    repo.commit()
    repo.git("checkout", "-qb", "topic")
    repo.commit({"test_a.py": "import shapes\n\n\ndef test_a():\n    assert shapes.SIDES == 4\n"})
    (tmp_path / "zoro").symlink_to(sys.prefix)
    job = {"RUNNER_TEMP": str(tmp_path), "pythonLocation": str(tmp_path / "python")}
    env = os.environ | github.environment() | job | {"REVIEW": "off", "PYTHON": sys.executable}
    subprocess.run(["bash", "-ec", action_steps()[-1]["run"]], cwd=repo.root, env=env, check=True)
    assert "1 passed" in github.general[0]["body"]


def test_the_last_step_of_the_action_gates_a_pull_request(repo, github, tmp_path):
    repo.commit()
    repo.git("checkout", "-qb", "topic")
    repo.commit({"a.py": "import os\n"})
    (tmp_path / "zoro").symlink_to(sys.prefix)
    env = (
        os.environ
        | github.environment()
        | {"RUNNER_TEMP": str(tmp_path), "REVIEW": "off", "ARGS": "--fail-on warning"}
    )
    done = subprocess.run(
        ["bash", "-ec", action_steps()[-1]["run"]], cwd=repo.root, env=env, capture_output=True
    )
    assert (done.returncode, done.stdout[:7]) == (1, b"::error")
    assert "```suggestion\n```" in github.inline[0]["body"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_repositorys_own_workflows_pass_actionlint():
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert "macos.yml" in [file.name for file in workflows]
    assert (done.returncode, done.stdout) == (0, "")
