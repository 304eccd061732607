"""The hooks, through the real pre-commit program. It is one test, since pip is slow to install."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.chat_server import APPROVAL
from tests.support.repo import Repo

ROOT = Path(__file__).parents[2]
UNDEFINED = "def area(r):\n    return PI * r * r\n"
CONFIG = """
repos:
  - repo: {source}
    rev: "{commit}"
    hooks: [{{id: zoro}}, {{id: zoro-files, stages: [manual]}}, {{id: zoro-review}}]
"""


def publish_hooks(folder):
    source = Repo.create(folder)
    for name in ("zoro", "rules", "prompts", "plugins"):
        shutil.copytree(
            ROOT / name, folder / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in (
        *ROOT.glob("*.md"),
        *ROOT.glob("LICENSE*"),
        ROOT / "pyproject.toml",
        ROOT / ".pre-commit-hooks.yaml",
    ):
        shutil.copy(file, folder)
    return CONFIG.format(source=folder, commit=source.commit())


def run(repo, *command):
    done = subprocess.run(
        command, cwd=repo.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    print(done.stdout)
    return done.returncode, done.stdout


def test_the_three_hooks(repo, chat, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    pre_commit = (sys.executable, "-m", "pre_commit")
    repo.install({"shapes.py": "def square(side):\n    return side * side\n"})
    policy = "models: {mentor: openai/mentor}\n"
    base = repo.commit(
        {
            ".pre-commit-config.yaml": publish_hooks(tmp_path / "hooks"),
            "zoro.yaml": policy,
            "-old.py": UNDEFINED,
        }
    )
    repo.git("init", "--quiet", "--bare", tmp_path / "remote")
    repo.git("remote", "add", "origin", tmp_path / "remote")
    repo.git("push", "--quiet", "origin", "main")
    assert (
        run(repo, *pre_commit, "install", "--install-hooks", "-t", "pre-commit", "-t", "pre-push")[
            0
        ]
        == 0
    )

    # The project's environment has `shapes`. The hook's, which does not count, has `jinja2`.
    repo.stage({"a.py": "import jinja2\nimport shapes\n\nprint(jinja2, shapes.cube(2))\n"})
    status, output = run(repo, "git", "commit", "-m", "Bad")
    assert (status, "-old.py" in output) == (1, False)
    assert all(rule in output for rule in ("code/unknown-import", "code/unknown-member"))

    # Old findings and unstaged edits block nothing.
    repo.stage(
        {"a.py": "import shapes\n\nprint(shapes.square(2))\n", "-old.py": f"X = 1\n{UNDEFINED}"}
    )
    repo.write({"a.py": "print(unstaged)\n"})
    assert (run(repo, "git", "commit", "-m", "Good")[0], repo.read("a.py")) == (
        0,
        "print(unstaged)\n",
    )

    chat.says("mentor", APPROVAL)
    status, output = run(repo, "git", "push", "origin", "main")
    assert (status, "approved" in output, "shapes.square" in chat.prompts("mentor")[0]) == (
        0,
        True,
        True,
    )

    # A commit waits for no test, and a push does.
    repo.write({"test_b.py": "def test_b():\n    assert len('b') == 2\n"})
    repo.git("add", "test_b.py")
    assert run(repo, "git", "commit", "-m", "Broken")[0] == 0
    status, output = run(repo, "git", "push", "origin", "main")
    assert status == 1
    assert "tests/failed" in output

    repo.git("commit", "--all", "--no-verify", "-m", "Smuggled")
    status, output = run(repo, *pre_commit, "run", "zoro", "--from-ref", base, "--to-ref", "HEAD")
    assert (status, "a.py:1:7" in output, "-old.py" in output) == (1, True, False)

    status, output = run(
        repo, *pre_commit, "run", "zoro-files", "--all-files", "--hook-stage", "manual"
    )
    assert (status, "-old.py:3:12" in output) == (1, True)
