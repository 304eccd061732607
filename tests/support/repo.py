"""A real git repository in which to run Zoro."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

from zoro.core.serial import report_from_dict

ZORO = str(Path(sys.executable).with_name("zoro"))


@dataclass
class Ran:
    status: int
    stdout: str
    stderr: str

    @property
    def report(self):
        return report_from_dict(json.loads(self.stdout))


@dataclass
class Repo:
    root: Path

    @classmethod
    def create(cls, root):
        root.mkdir(parents=True)
        repo = cls(root)
        repo.git("init", "--quiet", "--initial-branch=main")
        return repo

    def git(self, *args):
        return subprocess.run(
            ["git", *args], cwd=self.root, check=True, capture_output=True, text=True
        ).stdout.strip()

    def write(self, files):
        """Text is dedented, bytes are written as they are, and None deletes."""
        for name, content in files.items():
            path = self.root / name
            if content is None:
                path.unlink()
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(
                textwrap.dedent(content).encode() if isinstance(content, str) else content
            )

    def stage(self, files=None):
        self.write(files or {})
        self.git("add", "--all")

    def commit(self, files=None):
        self.stage(files)
        self.git("commit", "--quiet", "--allow-empty", "--message=Work")
        return self.git("rev-parse", "HEAD")

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def contents(self):
        """Every file outside .git, to show that nothing was written."""
        found = (path.relative_to(self.root) for path in self.root.rglob("*") if path.is_file())
        return {
            path.as_posix(): (self.root / path).read_bytes()
            for path in found
            if ".git" not in path.parts
        }

    def install(self, files):
        """Puts files into the site-packages of the project's environment, and gives that folder."""
        environment = self.root / ".venv"
        if not environment.exists():
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
            (environment / ".gitignore").write_text("*\n")
        (site,) = environment.glob("lib/*/site-packages")
        self.write({site / name: content for name, content in files.items()})
        return site

    def check(self, *paths, **options):
        """Through the Python API, which is quicker than the command."""
        import zoro

        return zoro.check(paths, cwd=self.root, **options)

    def zoro(self, *args, cwd=".", stdin="", env=None):
        """Through the real command."""
        done = subprocess.run(
            [ZORO, *args],
            cwd=self.root / cwd,
            env=os.environ | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        print(done.stdout, done.stderr)  # pytest shows it when the test fails
        return Ran(done.returncode, done.stdout, done.stderr)


def places(report, rule):
    return [(finding.path, finding.line) for finding in report.findings if finding.rule == rule]


def rules(report):
    return [finding.rule for finding in report.findings]
