"""The first request, as commit 9fa75f0 made it, in a process that imports Zoro from there."""

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from benchmarks.ranking.stored import Blobs, Case, Request


def first_requests(cases: Sequence[Case], room: int, checkout: Path) -> Iterator[Request]:
    with TemporaryDirectory() as folder:
        Path(folder, "zoro").symlink_to(checkout.resolve() / "zoro")
        Path(folder, "benchmarks").symlink_to(Path(__file__).resolve().parents[1])
        command = [sys.executable, "-B", "-m", __name__, str(room)]
        output = subprocess.check_output(command, cwd=folder, input=json.dumps(cases), text=True)
    return (Request(*json.loads(line)) for line in output.splitlines())


def _request(case: Case, blobs: Blobs, room: int) -> Request:
    ids = blobs.ids_at(f"{case.commit}^")

    class StoredFiles(import_module("zoro.workspace.snapshot").Files):
        def sources(self, paths: Iterable[str]) -> Iterator[Any]:
            return blobs.sources(ids, paths)

    files = StoredFiles(Path(case.clone), None, ids, False)
    policy = SimpleNamespace(rules=(), context=SimpleNamespace(constraints=()))
    bench = SimpleNamespace(
        session=SimpleNamespace(request=case, policy=policy),
        tree=files,
        candidate=files,
        draft=SimpleNamespace(after={}),
        users_paths=(),
        is_visible=lambda path: True,
    )
    context = import_module("zoro.pair.context").Context(bench)
    parts = [(part.path, part.text, part.lines) for part in context.files([], room)]
    return Request(context.map(files, room), parts)


def _answer(room: int) -> None:
    cases = (Case(*fields) for fields in json.load(sys.stdin))
    for clone, its_cases in groupby(cases, lambda case: case.clone):
        blobs = Blobs(clone, import_module("zoro.core.source").Source)
        for case in its_cases:
            print(json.dumps(_request(case, blobs, room)))


if __name__ == "__main__":
    _answer(int(sys.argv[1]))
