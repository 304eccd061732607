"""The user's files, and the models' draft on top of them."""

import time
from collections.abc import Mapping
from dataclasses import replace

from zoro.history.events import RepairScope
from zoro.languages.source import Source
from zoro.loop.candidate.draft import Content, Draft
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.contents import blob_id
from zoro.workspace.snapshot import Files
from zoro.workspace.stamps import SECOND, stamp
from zoro.workspace.writer import Conflict, on_disk

CLOCK_TICK = SECOND // 100  # by which a file's time may lag behind the clock


class CandidateFiles:
    def __init__(self, project: ConfiguredProject, repair: RepairScope | None = None) -> None:
        self._project = project
        self._listed_at = time.time_ns()
        self.work_tree = project.work_tree()
        self.draft = Draft()
        self._repaired: Change | None = None
        if repair:
            base = repair.base or (None if repair.staged else "HEAD")
            self._repaired = project.change(repair.paths, repair.staged, base)

    @property
    def files(self) -> Snapshot:
        """The project as it would be with the draft written."""
        return self.work_tree.with_files(self.draft.after)

    @property
    def start(self) -> Snapshot:
        """The version to judge against: the work tree, less the change that is under repair."""
        before = self._repaired.before if self._repaired else None
        if not isinstance(before, Files):
            return self.work_tree
        return self.work_tree.with_stored(before, self.repaired_paths)

    @property
    def repaired_paths(self) -> tuple[str, ...]:
        """The paths of the user's change in a repair."""
        return self._repaired.paths if self._repaired else ()

    @property
    def models_change(self) -> Change:
        return self.draft.change(self.work_tree)

    @property
    def change(self) -> Change:
        """The change to judge. In a repair, that is the user's and the models' together."""
        if not self._repaired:
            return self.models_change
        whole = Change.between(self.start, self.files)
        return replace(whole, base=self._repaired.base, merged=self._repaired.merged)

    def whole_diff(self, draft: Draft) -> str:
        """Gives the change under repair with a draft on top, less hidden files."""
        if not self._repaired:
            return ""
        privacy, start = self._project.privacy, self.start
        files = self.work_tree.with_files(draft.after)
        paths = [path for path in Change.between(start, files).paths if not privacy.is_hidden(path)]
        return Draft.of(_contents(start, paths), _contents(files, paths)).diff(privacy.mask)

    def editable(self, path: str) -> Source | None:
        """Gives a file's bytes as the work tree would hold them, untouched by git's filters.

        For a file that the draft deletes, that is the user's version, so an edit brings it back.
        """
        if path in self.draft.after:
            data = self.draft.after[path]
            return Source(path, (self.draft.before[path] if data is None else data) or b"")
        stored = self.work_tree.source(path)
        if not stored or stored.is_binary:
            return stored
        return Source(path, on_disk(self._project.root, path) or b"")

    def adopt(self, draft: Draft) -> None:
        self.draft = draft
        self._project.privacy.learn(self.files)

    def refresh(self) -> None:
        """Takes in what the user changed meanwhile. Raises Conflict for a file of the draft."""
        if outdated := self.draft.outdated(self._project.root):
            raise Conflict(outdated)
        self._listed_at = time.time_ns()
        self.work_tree = self._project.work_tree()
        self._project.privacy.learn(self.files)

    def with_edits(self, edits: Mapping[str, Content]) -> Draft:
        """Gives the draft with these edits. Raises Conflict if the user saved one of the files."""
        originals = dict(self.draft.before)
        outdated = []
        for path in edits:
            if path not in originals:
                originals[path] = on_disk(self._project.root, path)
                if self._changed_since_listing(path, originals[path]):
                    outdated.append(path)
        if outdated:
            raise Conflict(outdated)
        return Draft.of(originals, {**self.draft.after, **edits})

    def _changed_since_listing(self, path: str, data: Content) -> bool:
        listed = self.work_tree.ids.get(path)
        if data is None or listed is None:
            came_or_went = (data is None) != (listed is None)
            return came_or_went and path not in self.work_tree.off_disk
        if blob_id(data) == listed:
            return False
        # Where git converts line ends, the id differs from the content's for an untouched file too.
        saved = stamp(self._project.root / path)
        return saved is not None and saved[0] > self._listed_at - CLOCK_TICK


def _contents(files: Snapshot, paths: list[str]) -> dict[str, Content]:
    return dict.fromkeys(paths) | {source.path: source.data for source in files.sources(paths)}
