"""Puts a case on disk, and runs its own suite or Zoro on it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.heldout.cases import Case, Files
from zoro.core.errors import IncompleteError, UsageError

IGNORED = "node_modules\n__pycache__/\n.pytest_cache/\nbuild/\n"


@dataclass(frozen=True)
class Outcome:
    verdict: str  # pass, fail or incomplete
    rules: tuple[str, ...] = ()  # those that blocked
    details: tuple[str, ...] = ()


def run(
    command: Sequence[str | Path], folder: Path, variables: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """`python` is this interpreter, and none of the caller's model settings is passed on."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ZORO_", "OPENAI_", "PYTEST_"))
    }
    kept["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{kept['PATH']}"
    kept |= {"GOPROXY": "off", **(variables or {})}
    return subprocess.run(command, cwd=folder, env=kept, capture_output=True, text=True)


def write(root: Path, files: Files) -> None:
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")


def node_packages(tools: Path | None) -> Path:
    if tools is None or not (tools / "node_modules").is_dir():
        raise UsageError("These cases need --tools: see docs/benchmarks/languages.md.")
    return tools / "node_modules"


@contextmanager
def project(files: Files, tools: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "app")
        write(root, {".gitignore": IGNORED, **files})
        if "devDependencies" in files.get("package.json", ""):
            (root / "node_modules").symlink_to(node_packages(tools))
        yield root


@contextmanager
def repository(files: Files, tools: Path | None) -> Iterator[Path]:
    author = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com")
    with project(files, tools) as root:
        for args in (("init",), ("add", "."), (*author, "commit", "-m", "Start")):
            run(["git", *args], root, {"GIT_CONFIG_GLOBAL": os.devnull}).check_returncode()
        yield root


def bare_suite(case: Case, tools: Path | None) -> Outcome:
    with project(case.files, tools) as root:
        done = run(case.host.suite.split(), root)
    if done.returncode == 0:
        return Outcome("pass")
    return Outcome("fail", details=((done.stdout + done.stderr)[-1500:],))


@dataclass(frozen=True)
class Gate:
    program: str
    home: Path
    tools: Path | None

    def judge(self, root: Path, *args: str, **variables: str) -> Outcome:
        # With a history, a run would start from an earlier case's candidate for the same need.
        shutil.rmtree(self.home / "data", ignore_errors=True)
        command = [self.program, *args, "--format", "json"]
        done = run(command, root, {"ZORO_HOME": str(self.home), **variables})
        if not done.stdout:
            raise IncompleteError(f"Zoro gave no report: {done.stderr}", "benchmark")
        report = json.loads(done.stdout)
        blocking = [finding for finding in report["findings"] if finding["blocking"]]
        return Outcome(
            report["verdict"],
            tuple(sorted({finding["rule"] for finding in blocking})),
            (
                *(f"{item['rule']} {item['path']}: {item['message']}" for item in blocking),
                *(f"unchecked: {item['reason']}" for item in report["unchecked"]),
                *(f"note: {note}" for note in report["notes"]),
                f"tests: {report['tests']}",
            ),
        )
