"""What the mentor sees of a change, and the requests that show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from zoro.agent.prompts import Prompts
from zoro.agent.visibility import visible_files
from zoro.core.finding import Finding
from zoro.languages.source import Source
from zoro.models.model import Message, Request, Subject
from zoro.policy.model import Rule
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.review.listing import Listing, Part, list_change
from zoro.review.opinion import Clause
from zoro.review.related import related_code
from zoro.workspace.change import Change, FileChange
from zoro.workspace.snapshot import MAX_SOURCE_BYTES

MAX_NAMED = 20  # rule findings, or other parts' files, that one request lists


@dataclass(frozen=True)
class Context:
    project: ConfiguredProject
    change: Change
    brief: Brief

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self.project)

    def may_show(self, path: str) -> bool:
        return not self.project.privacy.is_hidden(path)

    @cached_property
    def hidden(self) -> list[str]:
        return [path for path in self.change.paths if not self.may_show(path)]

    @cached_property
    def too_large(self) -> list[str]:
        return [file.path for file in self._open(self.change) if _too_large(file)]

    @cached_property
    def files(self) -> list[FileChange]:
        """Those that are reviewed."""
        return [file for file in self._open(self.change) if not _too_large(file)]

    def listings(self, margin: int) -> list[Listing]:
        """In a later round the signs mark the fix alone, and the rest of the change stands around it."""
        if self.brief.reviewed is None:
            return [list_change(file, margin) for file in self.files]
        fix = self._open(Change.between(self.brief.reviewed, self.change.after, self.change.within))
        marked = {
            file.path: FileChange(file.path, file.after, file.after) if file.after else file
            for file in self.files
        }
        marked |= {file.path: file for file in fix if not _too_large(file)}
        earlier = {file.path: file.added_lines for file in self.files}
        return [
            list_change(file, margin, earlier.get(path, ()))
            for path, file in sorted(marked.items())
        ]

    def asks(self, paths: Iterable[str]) -> list[Rule]:
        """The rules in plain words that hold for any of the paths."""
        policies = {path: self.project.policy(path) for path in paths}
        rules = {
            rule.id: rule
            for path, policy in policies.items()
            for rule in policy.rules
            if rule.kind == "ask"
            and rule.applies_to(path)
            and policy.level(rule.id, path, rule.severity) != "off"
        }
        return list(rules.values())

    def request(self, part: Part, split: bool, spare: int = 0) -> Request:
        """`spare` is the number of tokens that related code may take."""
        paths = {listing.path for listing in part}
        related = related_code(part, self.change.after, self.may_show, spare) if spare > 0 else []
        findings = _about(paths, self.brief.findings)
        values = {
            **self._task(sorted(paths)),
            "split": split,
            "files": part,
            "related": related,
            "others": [file.path for file in self.files if file.path not in paths][:MAX_NAMED]
            if split
            else [],
            "findings": findings[:MAX_NAMED],
            "more_findings": len(findings[MAX_NAMED:]),
            "open_issues": _about(paths, self.brief.open_issues),
        }
        return self._request("mentor_request.j2", values)

    def closing_request(
        self, answers: Sequence[tuple[Part, Sequence[Clause]]], unsettled: Sequence[Clause]
    ) -> Request:
        """For the requirements that no part of a split review could settle alone."""
        told = [
            ([listing.path for listing in part][:MAX_NAMED], clauses) for part, clauses in answers
        ]
        return self._request(
            "mentor_closing.j2",
            {**self._task([]), "split": False, "parts": told, "open": unsettled},
        )

    def _task(self, paths: Sequence[str]) -> dict[str, object]:
        policies = [self.project.policy(), *map(self.project.policy, paths)]
        return {
            **{
                name: getattr(self.brief, name)
                for name in ("need", "skills", "limits", "answers", "decisions")
            },
            "constraints": list(
                dict.fromkeys(line for policy in policies for line in policy.context.constraints)
            ),
            "asks": self.asks(paths),
            "later_round": self.brief.reviewed is not None,
            "hidden": len(self.hidden),
            "languages": {
                source.language for file in self.files if (source := file.after or file.before)
            },
        }

    def _request(self, template: str, values: dict[str, object]) -> Request:
        system, user = (self.prompts.render(name, **values) for name in ("mentor.j2", template))
        messages = (Message("system", system), Message("user", user))
        subject = Subject("review a change", self.project.root)
        return Request(
            "mentor",
            messages,
            files=lambda: visible_files(self.project, self.change.after),
            subject=subject,
        )

    def _open(self, change: Change) -> list[FileChange]:
        """Neither hidden nor excluded. A file that moves out of such a place is new, and one that moves in is gone."""
        sides = ((self._in_sight(file.before), self._in_sight(file.after)) for file in change.files)
        return [
            FileChange(last.path, before, after)
            for before, after in sides
            if (last := after or before)
        ]

    def _in_sight(self, source: Source | None) -> Source | None:
        shown = (
            source
            and self.may_show(source.path)
            and source.path not in self.project.policy(source.path).exclude
        )
        return source if shown else None


def _too_large(file: FileChange) -> bool:
    return any(
        len(source.data) > MAX_SOURCE_BYTES for source in (file.before, file.after) if source
    )


def _about(paths: set[str], findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.path in paths or finding.path is None]
