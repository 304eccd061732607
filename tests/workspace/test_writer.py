import errno
import itertools
import os
import sys

import pytest

from zoro.core.errors import IncompleteError
from zoro.workspace.writer import Conflict, recover, write_files

OLD = {"run.sh": b"old\r\n", "pkg/gone.py": b"gone", "was_file": b"file", "keep.txt": b"keep"}
NEW = {
    "run.sh": b"new\r\n",
    "pkg/gone.py": None,
    "was_file": None,
    "was_file/a.py": b"a",
    "新 的/deep/b.py": b"",
}
EXPECTED = {path: OLD.get(path) for path in NEW}
AFTER = {path: data for path, data in (OLD | NEW).items() if data is not None}
WRITING_CALLS = {"open", "write", "fsync", "replace", "unlink", "mkdir", "rmdir"}


@pytest.fixture
def project(repo):
    repo.write(OLD)
    return repo


def killed_at(step, root):
    """Whether a process that writes died before its nth call that touches the disk."""
    if not (child := os.fork()):
        calls = itertools.count()

        def die(frame, event, function):
            if event == "c_call" and function.__name__ in WRITING_CALLS and next(calls) == step:
                os._exit(9)

        try:
            sys.setprofile(die)
            write_files(root, NEW, EXPECTED)
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


def test_writes_deletes_and_keeps_modes(project):
    (project.root / "run.sh").chmod(0o751)
    write_files(project.root, NEW, EXPECTED)
    assert project.contents() == AFTER
    assert (project.root / "run.sh").stat().st_mode & 0o777 == 0o751
    assert not (project.root / "pkg").exists()
    assert recover(project.root) is None
    write_files(project.root, EXPECTED, NEW)
    assert project.contents() == OLD


def test_a_conflict_writes_nothing(project):
    project.write({"run.sh": b"mine", "新 的/deep/b.py": b"mine"})
    before = project.contents()
    with pytest.raises(Conflict) as raised:
        write_files(project.root, NEW, EXPECTED)
    assert (raised.value.paths, project.contents()) == (["run.sh", "新 的/deep/b.py"], before)


def test_a_kill_at_any_point_is_completed_or_rolled_back(repo, tmp_path):
    said = set()
    for step in itertools.count():
        project = type(repo)(tmp_path / str(step))
        project.write(OLD)
        if not killed_at(step, project.root):
            break
        message = recover(project.root) or "Nothing"
        said.add(word := message.split()[0])
        assert (
            project.contents()
            in {"Completed": [AFTER], "Rolled": [OLD], "Nothing": [OLD, AFTER]}[word]
        )
        assert recover(project.root) is None
    assert said == {"Completed", "Rolled", "Nothing"}


def test_recovery_never_overwrites_a_later_edit(repo, tmp_path):
    messages = []
    for step in itertools.count():
        project = type(repo)(tmp_path / str(step))
        project.write(OLD)
        if not killed_at(step, project.root):
            break
        project.write({"run.sh": b"mine", "pkg/gone.py": b"mine too"})
        messages.append(recover(project.root) or "")
        assert (project.read("run.sh"), project.read("pkg/gone.py")) == ("mine", "mine too")
        assert not list(project.root.rglob(".zoro-*"))
    assert any("edited them since: pkg/gone.py, run.sh" in message for message in messages)


@pytest.mark.parametrize("room", range(4))
def test_a_full_disk_changes_nothing(project, monkeypatch, room):
    calls = itertools.count()

    def fsync(handle):
        if next(calls) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(IncompleteError, match=r"No space left on device\. No file was changed"):
        write_files(project.root, NEW, EXPECTED)
    assert (project.contents(), recover(project.root)) == (OLD, None)


def test_an_edit_made_while_the_files_are_staged_stops_the_whole_write(project, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: project.write({"run.sh": b"mine"}))
    with pytest.raises(Conflict):
        write_files(project.root, NEW, EXPECTED)
    assert project.contents() == OLD | {"run.sh": b"mine"}


@pytest.mark.parametrize(
    "path", ["../out/a", "link/a", "file-link", ".git/hooks/pre-commit", "pkg", "keep.txt/a", ""]
)
def test_refuses_what_cannot_be_written_safely(project, tmp_path, path):
    (outside := tmp_path / "out").mkdir()
    (project.root / "link").symlink_to(outside)
    (project.root / "file-link").symlink_to(outside / "a")
    with pytest.raises(IncompleteError, match="cannot be written"):
        write_files(project.root, {"run.sh": b"new", path: b"x"}, {})
    assert (project.contents(), list(outside.iterdir())) == (OLD, [])
