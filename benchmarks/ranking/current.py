"""The first request, as this version of Zoro makes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from benchmarks.commits.checkouts import git
from benchmarks.ranking.stored import Blobs, Case, Request
from zoro.languages.source import Source
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.selection import FileSelection
from zoro.policy.project import ConfiguredProject
from zoro.workspace.git import Git
from zoro.workspace.snapshot import Files
from zoro.workspace.temporary import temporary_folder


@dataclass(frozen=True, eq=False)
class StoredFiles(Files):
    clone: str = field(kw_only=True)

    def sources(self, paths: Iterable[str]) -> Iterator[Source]:
        return _blobs(self.clone).sources(self.ids, paths)


def parent_of(case: Case) -> StoredFiles:
    """Its history ends at the parent too, so nothing tells of the commit."""
    root, parent = Path(case.clone), f"{case.commit}^"
    folder = Path(git(root, "rev-parse", "--absolute-git-dir"))
    repository = Git(root, folder, folder, folder / "index")
    ids = _blobs(case.clone).ids_at(parent)
    return StoredFiles(root, repository, ids, live=False, commit=parent, clone=case.clone)


def first_requests(cases: Iterable[Case], room: int) -> Iterator[Request]:
    with temporary_folder() as empty:
        project = ConfiguredProject(empty, empty, None)  # for the default policy
        candidate = CandidateFiles(project)
        for case in cases:
            candidate.work_tree = parent_of(case)
            selection = FileSelection(project, candidate, case.need)
            parts = [(part.path, part.text, part.lines) for part in selection.files([], room)]
            yield Request(selection.map(room), parts)


@lru_cache(maxsize=1)
def _blobs(clone: str) -> Blobs:
    return Blobs(clone, Source)
