import shutil
import subprocess

import pytest
import yaml
from pre_commit.clientlib import load_config, load_manifest

from tests.support.manual import DOCS, examples

(PRE_COMMIT,), (WORKFLOW,) = examples("hook.md", "yaml"), examples("ci.md", "yaml")


def test_the_pre_commit_example_names_a_hook(tmp_path):
    (tmp_path / "config.yaml").write_text(PRE_COMMIT)
    (hook,) = load_config(str(tmp_path / "config.yaml"))["repos"][0]["hooks"]
    assert hook["id"] in [
        known["id"] for known in load_manifest(str(DOCS.parent / ".pre-commit-hooks.yaml"))
    ]


def test_the_workflow_example_clones_and_may_write_as_the_template_does():
    shown, template = map(
        yaml.safe_load, (WORKFLOW, (DOCS.parent / "zoro/forge/templates/github.yml").read_text())
    )
    checkout, wanted = (workflow["jobs"]["zoro"]["steps"][0] for workflow in (shown, template))
    assert (checkout["uses"], checkout["with"]["fetch-depth"]) == (wanted["uses"], 0)
    assert shown["permissions"] == template["permissions"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflow_example_passes_actionlint():
    done = subprocess.run(["actionlint", "-"], input=WORKFLOW, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
