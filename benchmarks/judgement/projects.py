"""Puts a small project on disk, and runs tests on it in the sandbox."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from zoro.core.errors import IncompleteError
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import scratch_copy
from zoro.testing import TestRun, run_test_files
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project
from zoro.workspace.temporary import temporary_folder

Files = Mapping[str, str]
PYPROJECT = """[project]
name = "app"
version = "1"
requires-python = ">=3.11"
dependencies = ["pytest"]
"""
TEST_SECONDS = 60


@contextmanager
def project_of(files: Files) -> Iterator[Project]:
    with temporary_folder() as folder:
        root = folder / "app"
        for path, text in {"pyproject.toml": PYPROJECT, **files}.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(_encoded(text))
        yield Project(root, root, None)


def with_texts(snapshot: Snapshot, files: Files) -> Snapshot:
    return snapshot.with_files({path: _encoded(text) for path, text in files.items()})


def run_files(snapshot: Snapshot, tests: Files) -> TestRun:
    """The tests go into a copy of their own, which is gone afterwards."""
    with scratch_copy(with_texts(snapshot, tests)) as scratch:
        run = run_test_files(Sandbox(), scratch, tests, timeout=TEST_SECONDS)
    if run.ending == "not-started":  # the machine's fault, and no verdict on the code
        raise IncompleteError(f"{run.problem} {run.output}", "benchmark")
    return run


def all_pass(run: TestRun) -> bool:
    return not run.problem and bool(run.results) and run.passed == set(run.results)


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
