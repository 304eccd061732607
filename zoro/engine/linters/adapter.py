"""Makes a Check of any linter."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding
from zoro.engine.check import Job, Outcome, Reach
from zoro.engine.linters.batches import lint_all, lint_at_once
from zoro.engine.linters.linter import SECONDS_TO_START, Batch, Linter, unavailable
from zoro.engine.linters.places import LinterPlace, linter_place
from zoro.engine.linters.settings import Settings
from zoro.engine.linters.traits import PYTHON
from zoro.engine.parallel import cores

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from pathlib import Path

    from zoro.engine.linters.programs import Program
    from zoro.languages.source import Source
    from zoro.policy.model import LinterEntry, Policy, Rule
    from zoro.workspace.change import Change, Snapshot
    from zoro.workspace.view import ProjectView


@dataclass(frozen=True, eq=False)
class LinterCheck:
    """With `rules`, it reports only their codes, under their ids."""

    linter: Linter
    entry: LinterEntry
    policy: Policy
    project: ProjectView
    trusted: Snapshot
    rules: tuple[Rule, ...] = ()

    @property
    def name(self) -> str:
        return self.entry.linter

    @property
    def reach(self) -> Reach:
        return "dependents" if self.entry.cross_file else self.linter.TRAITS.reach

    @cached_property
    def identity(self) -> str:
        entry, python = self.entry, self.project.python
        own = (
            entry.linter,
            entry.config_file,
            entry.command,
            entry.severity,
            entry.cross_file,
            [rule.id for rule in self.rules],
        )
        sees_layout = self.linter.TRAITS.sees_layout and self._settings.paths
        layout = (
            sorted(path for path in self.project.files.ids if path.endswith(PYTHON))
            if sees_layout
            else ()
        )
        # A build may have made what an import lacked.
        ignored = sorted(self.project.files.untracked) if self.reach == "dependents" else ()
        return digest(
            own,
            ignored,
            layout,
            self._settings.ids,
            python and python.version,
            self._program and self._program.command,
        )

    @property
    def watched(self) -> list[Path]:
        return [*(self._program.files if self._program else ()), *self._settings.outside]

    def versions(self) -> Mapping[str, str]:
        return {self.name: self._version} if self._version else {}

    def too_old(self, version: str | None) -> str | None:
        return self.linter.TRAITS.too_old(self.name, version)

    @cached_property
    def _version(self) -> str | None:
        version = None
        if self._program and (flag := self.linter.TRAITS.version_flag):
            command = [*self._program.command, flag]
            in_place = nullcontext(LinterPlace(self.project.root))
            chosen = self._place(self.project.files) if self._is_confined else in_place
            with suppress(IncompleteError), chosen as place:
                done = place.run(self.name, command, "", SECONDS_TO_START, {})
                version = re.search(r"\d+(\.\d+)+", done.stdout)
        return version[0] if version else None

    def wants(self, path: str) -> bool:
        # The linter is shown the trusted settings files, so it cannot judge the change's.
        if not path.endswith(self.linter.TRAITS.suffixes) or path in self._settings:
            return False
        if self.rules and not any(rule.applies_to(path) for rule in self.rules):
            return False
        same = [entry for entry in reversed(self.policy.linters) if entry.linter == self.name] or [
            self.entry
        ]
        # A `tool` rule reaches past the entries' paths, if Zoro knows what the linter can read.
        fallback = same[0] if self.rules and not same[0].command else None
        return next((entry for entry in same if entry.covers(path)), fallback) is self.entry

    def run(self, job: Job) -> Outcome:
        groups: dict[tuple[str, str | None], dict[str, Source]] = defaultdict(dict)
        given = [*job.sources, *self._further(job)]
        if self.linter.TRAITS.at_once:
            groups["", None] = {source.path: source for source in given}
        else:
            for source in given:
                groups[self._settings.governing(source.path)][source.path] = source
        shown = self._settings.corrections(job.project.files) | self._utf8_copies(given)
        for (folder, _), sources in groups.items():
            # Started in a link to a folder, a linter would find the work tree's files above it.
            if folder and not self.linter.TRAITS.follows_links:
                first = next(iter(sources.values()))
                shown.setdefault(first.path, first.data)
        files = job.project.files.with_files(shown) if shown else job.project.files
        if self.linter.TRAITS.at_once and not self._program:  # which spares a copy
            place = LinterPlace(self.project.root)
            return self._lint(groups["", None], place, "", None, job)
        with self._place(files) as place:
            outcome = Outcome.of(
                self._lint(sources, place, *group, job) for group, sources in groups.items()
            )
        return self._for_job(self._blaming_age(outcome), job)

    def _blaming_age(self, outcome: Outcome) -> Outcome:
        """What an old linter says of an option that it lacks would not tell the user the remedy."""
        if not (outcome.unchecked and (reason := self.too_old(self._version))):
            return outcome
        return outcome._replace(
            unchecked=tuple(replace(item, reason=reason) for item in outcome.unchecked)
        )

    def _further(self, job: Job) -> list[Source]:
        further = (
            "all" if self.entry.cross_file and self.entry.command else self.linter.TRAITS.further
        )
        if not further:
            return []
        from zoro.engine.linters.further import further_sources

        return further_sources(further, job, self._governs)

    def _governs(self, path: str) -> bool:
        is_below = path.startswith(self.project.base)
        return is_below and path not in self.policy.exclude and self.wants(path)

    def _for_job(self, outcome: Outcome, job: Job) -> Outcome:
        """Further files count only in a change, and their failure only if it is theirs alone."""
        own = {None, *(source.path for source in job.sources)}
        counting = (f for f in outcome.findings if f.path in own or self._change(job))
        named = (renamed for finding in counting for renamed in self._as_policy_has_it(finding))
        unchecked = tuple(item for item in outcome.unchecked if item.path in own)
        if self._change(job) and not unchecked:
            unchecked = outcome.unchecked
        return outcome._replace(findings=tuple(named), unchecked=unchecked)

    def _change(self, job: Job) -> Change | None:
        """Gives the change, if the linter reports on the files that it left alone."""
        return job.change if self.reach == "dependents" else None

    @cached_property
    def _settings(self) -> Settings:
        return Settings(self.linter.TRAITS, self.entry, self.project, self.trusted)

    @cached_property
    def _program(self) -> Program | None:
        with suppress(IncompleteError):
            return self.linter.program(self.project, self.entry, self.project.base)
        return None

    @property
    def _is_confined(self) -> bool:
        """Even a linter of Zoro's environment can import plugins from the project's."""
        return self.project.untrusted and not (self._program and self._program.bundled)

    def _place(self, files: Snapshot) -> AbstractContextManager[LinterPlace]:
        traits = self.linter.TRAITS
        read = (path.endswith(traits.suffixes) or path in self._settings for path in files.off_disk)
        differs = bool(files.borrowed) or any(read)
        if traits.follows_links and not differs and not self._is_confined:
            return nullcontext(LinterPlace(self.project.root))
        return linter_place(files, self.project.python, self._is_confined, traits.follows_links)

    def _utf8_copies(self, sources: list[Source]) -> dict[str, bytes]:
        if not self.linter.TRAITS.utf8_only:
            return {}
        return {
            source.path: data for source in sources if (data := _as_utf8(source)) != source.data
        }

    def _lint(
        self,
        sources: dict[str, Source],
        place: LinterPlace,
        folder: str,
        config: str | None,
        job: Job,
    ) -> Outcome:
        try:
            program = self.linter.program(self.project, self.entry, folder)
        except IncompleteError as error:
            return unavailable(self.entry, error, sources)
        batch = Batch(
            sources=sources,
            place=place,
            folder=folder,
            config=config,
            only=tuple(dict.fromkeys(str(rule.spec["test_id"]) for rule in self.rules)),
            program=program,
            entry=self.entry,
            policy=self.policy,
            project=job.project,
            settings=self._settings,
            change=self._change(job),
        )
        if self.linter.TRAITS.at_once:
            return lint_at_once(self.linter.lint, batch)
        return lint_all(
            self.linter.lint, batch, cores() if self.linter.TRAITS.one_core else 1, job.advance
        )

    def _as_policy_has_it(self, finding: Finding) -> Iterator[Finding]:
        if not self.rules:
            own = (
                finding.severity
                if finding.rule.startswith("code/")
                else self.entry.severity or finding.severity
            )
            if (level := self.policy.level(finding.rule, finding.path, own)) != "off":
                yield finding if level == finding.severity else replace(finding, severity=level)
        for rule in self.rules:
            level = self.policy.level(rule.id, finding.path, rule.severity)
            asked = finding.rule == f"{self.name}/{rule.spec['test_id']}" and rule.applies_to(
                finding.path or ""
            )
            if asked and level != "off":
                message, hint = rule.message or finding.message, rule.hint or finding.hint
                yield replace(finding, rule=rule.id, severity=level, message=message, hint=hint)


def _as_utf8(source: Source) -> bytes:
    """Drops Python's byte order mark, which ruff's formatter reports and no fix removes."""
    if source.data.isascii():
        return source.data
    text = source.data.decode(source.encoding, "replace")
    return (text.removeprefix("\ufeff") if source.language == "python" else text).encode()
