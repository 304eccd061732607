"""Follows docs/plugins.md as a reader would."""

import re
import shutil
from pathlib import Path

import pytest

GUIDE = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text("utf-8")
BLOCKS = re.compile(r"(?:`([^`\s]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
TUTORIAL, REFERENCE = GUIDE.partition("## From nothing")[2].split("## Where plugins come from")


def test_the_tutorial(repo):
    repo.write({"requirements.txt": "requests\n"})
    for path, language, code in BLOCKS.findall(TUTORIAL):
        if language == "sh":
            assert [repo.zoro(*command.split()[1:]).status for command in code.splitlines()] == [
                0
            ] * code.count("\n")
        else:
            repo.write({path: repo.read(path) + code if language == "yaml" else code})
    assert 'status", timeout=5)' in repo.read("app/status.py")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_plugins_of_the_reference(repo):
    plugins = {path: code for path, _, code in BLOCKS.findall(REFERENCE) if path}
    repo.write({**plugins, "zoro.yaml": "plugins: .zoro/plugins"})
    ran = repo.zoro("rules", "test")
    assert (len(plugins), ran.status) == (2, 0)
    assert "4 of 4 examples passed" in ran.stdout
