"""A file's size is looked at before its content."""

import tracemalloc

import pytest

from tests.support.samples import GOOD
from zoro.core.errors import IncompleteError
from zoro.workspace import contents
from zoro.workspace.blobs import read_blobs
from zoro.workspace.contents import Withheld
from zoro.workspace.project import Project

SIZE = 6_000_000
LARGE = {"a.bin": b"\0" * SIZE, "b.py": b"#" * SIZE, "c.txt": b"x" * SIZE}


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_no_snapshot_reads_a_file_that_is_too_large(repo, monkeypatch):
    monkeypatch.setattr(contents, "MAX_TEXT_BYTES", SIZE - 1)
    repo.commit({**LARGE, "d.py": GOOD})
    project = Project.find(repo.root)
    on_disk = project.work_tree()
    snapshots = [on_disk, project.staged().after, on_disk.with_files(LARGE)]
    reasons = []

    def read(files):
        sources = sorted(files.sources(files.ids), key=lambda source: source.path)
        reasons.append([getattr(source, "reason", source.data) for source in sources])

    for files in snapshots:
        assert peak_bytes(lambda files=files: read(files)) < SIZE / 10
    repo.commit(dict.fromkeys([*LARGE, "d.py"]))
    assert peak_bytes(lambda: read(project.at("HEAD~1"))) < SIZE / 10
    assert reasons == [["large-binary", "too-large", "too-large", GOOD.encode()]] * 4


def test_a_large_text_within_its_limit_is_read_whole(repo):
    repo.stage({"c.txt": LARGE["c.txt"]})
    repo.write({"c.txt": None})
    assert Project.find(repo.root).staged().after.source("c.txt").data == LARGE["c.txt"]


def test_a_staged_source_past_the_limit_is_unchecked_and_a_binary_file_is_skipped(repo):
    repo.stage({"a.bin": LARGE["a.bin"], "b.py": LARGE["b.py"]})
    unchecked = repo.check(staged=True).unchecked
    assert {(item.path, item.cause) for item in unchecked} == {("b.py", "too-large")}


def test_tools_see_the_whole_of_an_earlier_large_module(repo):
    repo.commit({"b.py": LARGE["b.py"]})
    repo.stage({"b.py": GOOD})
    before = Project.find(repo.root).staged().before
    assert isinstance(before.source("b.py"), Withheld)
    with before.on_disk() as folder:
        assert (folder / "b.py").stat().st_size == SIZE


def test_many_blobs_come_in_the_order_asked(repo):
    repo.commit({f"{number}.txt": f"{number}\n" * 500 for number in range(250)})
    project = Project.find(repo.root)
    sources = read_blobs(project.git, project.work_tree().ids.items())
    assert [f"{source.lines[0]}.txt" for source in sources] == list(project.work_tree().ids)


def test_a_missing_object_names_its_file_and_says_how_to_fetch_it(repo):
    with pytest.raises(IncompleteError, match=r"for a\.py\. Fetch it: git fetch --refetch"):
        list(read_blobs(Project.find(repo.root).git, [("a.py", "1" * 40)]))
