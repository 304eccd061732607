"""A copy that is kept between runs equals a new one, whatever happened in between."""

import os
import py_compile
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.repo import Repo
from tests.support.sandboxed import work_tree
from zoro.core.globs import Globs
from zoro.sandbox.scratch import Contents, kept, scratch_copy
from zoro.workspace.home import cache_folder


@pytest.fixture(autouse=True)
def any_size(monkeypatch):
    monkeypatch.setattr(kept, "LEAST_FILES", 0)


@pytest.fixture
def project(repo):
    repo.commit({"same.txt": "1", "pkg/m.py": "X = 1\n", "pkg/a": "a", ".gitignore": ".env\n"})
    return repo


def kept_copy(repo):
    return scratch_copy(work_tree(repo), Contents(admitted=Globs.of([".env"])), keep=True)


def copies():
    return list(Path(cache_folder(), "copies").glob("*"))


def state(root):
    found = (path for path in root.rglob("*") if ".git" not in path.parts)
    return {
        path.relative_to(root): (path.lstat().st_mode, path.is_file() and path.read_bytes())
        for path in found
    }


def test_an_untouched_file_is_not_copied_again(project):
    with kept_copy(project) as scratch:
        first = (scratch.root / "same.txt").stat()
    with kept_copy(project) as scratch:
        assert (scratch.root / "same.txt").stat().st_ctime_ns == first.st_ctime_ns


@pytest.mark.parametrize("where", ["the copy", "the project"])
@pytest.mark.parametrize(
    "script",
    [
        "cp -p pkg/a old; echo -n b > pkg/a; touch -r old pkg/a; rm old",
        "chmod +x pkg/a",
        "rm -r pkg; echo file > pkg",
        "mkdir -p new/deep; echo 1 > new/deep/conftest.py",
        "rm pkg/a; ln -s ../same.txt pkg/a",
    ],
)
def test_the_next_copy_equals_the_project(project, where, script):
    with kept_copy(project) as scratch:
        folder = scratch.root if "copy" in where else project.root
        subprocess.run(["sh", "-c", script], cwd=folder, check=True)
        (scratch.root / "pkg").chmod(0o700)
    with kept_copy(project) as scratch:
        assert state(scratch.root) == state(project.root)


def test_bytecode_that_a_run_wrote_is_not_trusted(project):
    compiled = Path(py_compile.compile(project.root / "pkg/m.py")).relative_to(project.root)
    with kept_copy(project) as scratch:
        Repo(scratch.root).write({"other.py": "X = 2\n"})
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(
            scratch.root / "other.py", scratch.root / compiled, invalidation_mode=unchecked
        )
    with kept_copy(project) as scratch:
        command = [sys.executable, "-c", "import pkg.m; exit(pkg.m.X)"]
        assert subprocess.call(command, cwd=scratch.root) == 1


def test_no_ignored_file_and_no_candidate_is_kept(project):
    project.write({".env": "hush"})
    with kept_copy(project) as scratch:
        scratch.show(scratch.snapshot.with_files({"pkg/a": b"candidate"}))
    (copy,) = copies()
    assert set(Repo(copy / "repo").contents()) == {".gitignore", "same.txt", "pkg/m.py"}


def test_two_runs_at_once_share_nothing(project):
    with kept_copy(project):
        pass
    with kept_copy(project) as first, kept_copy(project) as second:
        (first.root / "same.txt").write_text("first")
        assert (second.root / "same.txt").read_text() == "1"
    assert len(copies()) == 1


@pytest.mark.parametrize("listing", ["", "[]", '{"same.txt": [1]}', None])
def test_a_damaged_one_costs_only_time(project, listing):
    with kept_copy(project):
        pass
    (copy,) = copies()
    (copy / "repo/same.txt").write_text("2")
    if listing is None:
        shutil.rmtree(copy / "repo/pkg")
    else:
        (copy / kept.LISTING).write_text(listing)
    with kept_copy(project) as scratch:
        assert state(scratch.root) == state(project.root)


def test_the_cache_has_bounds(project, tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "MAX_COPIES", 1)
    (other := Repo.create(tmp_path / "other")).commit({"a": "a"})
    with kept_copy(project):
        pass
    os.utime(copies()[0], (0, 0))
    with kept_copy(other):
        pass
    assert [(copy / "other").exists() for copy in copies()] == [True]
    monkeypatch.setattr(kept, "MAX_BYTES", 0)
    with kept_copy(other):
        pass
    assert copies() == []
