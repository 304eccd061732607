"""What the mentor sees of a change, and the requests that show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from zoro.agent.prompts import Prompts
from zoro.agent.visibility import text_files
from zoro.core.finding import Finding
from zoro.languages.source import Source
from zoro.models.model import ChatMessage, ModelRequest, Subject
from zoro.policy.model import Rule
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.review.listing import Listing, Part, list_change
from zoro.review.opinion import Clause
from zoro.review.related import RelatedCode
from zoro.workspace.change import Change, FileChange
from zoro.workspace.contents import MAX_SOURCE_BYTES

MAX_NAMED = 20  # rule findings, or other parts' files, that one request lists


@dataclass(frozen=True)
class ReviewContext:
    project: ConfiguredProject
    change: Change
    brief: Brief

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self.project)

    @cached_property
    def _related(self) -> RelatedCode:
        return RelatedCode(self.change, self.project.privacy)

    def may_show(self, path: str) -> bool:
        return not self.project.privacy.is_hidden(path)

    def mask(self, text: str) -> str:
        """Gives a file's text as the mentor sees it, before it is cut or searched for a quote."""
        return self.project.privacy.mask(text)

    @cached_property
    def hidden(self) -> list[str]:
        return [path for path in self.change.paths if not self.may_show(path)]

    @cached_property
    def too_large(self) -> list[str]:
        return [file.path for file in self._reviewable(self.change) if _too_large(file)]

    @cached_property
    def files(self) -> list[FileChange]:
        """Gives the changed files that are reviewed."""
        return [file for file in self._reviewable(self.change) if not _too_large(file)]

    def listings(self, margin: int) -> list[Listing]:
        """In a later round the signs mark only the fix, amid the rest of the change."""
        if self.brief.reviewed is None:
            return [list_change(file, self.mask, margin) for file in self.files]
        fix = self._reviewable(
            Change.between(self.brief.reviewed, self.change.after, self.change.within)
        )
        marked = {
            file.path: FileChange(file.path, file.after, file.after) if file.after else file
            for file in self.files
        }
        marked |= {file.path: file for file in fix if not _too_large(file)}
        earlier = {file.path: file.added_lines for file in self.files}
        return [
            list_change(file, self.mask, margin, earlier.get(path, ()))
            for path, file in sorted(marked.items())
        ]

    def asks(self, paths: Iterable[str]) -> list[Rule]:
        """Gives the rules in plain words that hold for any of the paths."""
        rules = {}
        for path in paths:
            policy = self.project.policy(path)
            for rule in policy.rules:
                applies = rule.kind == "ask" and rule.applies_to(path)
                if applies and policy.level(rule.id, path, rule.severity) != "off":
                    rules[rule.id] = rule
        return list(rules.values())

    def request(self, part: Part, split: bool, spare: int = 0) -> ModelRequest:
        """`spare` is the number of tokens that related code may take."""
        paths = {listing.path for listing in part}
        related = self._related.excerpts(part, spare) if spare > 0 else []
        others = [file.path for file in self.files if split and file.path not in paths]
        findings = _about(paths, self.brief.findings)
        values = {
            **self._task(sorted(paths)),
            "split": split,
            "files": part,
            "related": related,
            "others": others[:MAX_NAMED],
            "findings": findings[:MAX_NAMED],
            "more_findings": len(findings[MAX_NAMED:]),
            "open_issues": _about(paths, self.brief.open_issues),
        }
        return self._request("mentor_request.j2", values)

    def closing_request(
        self, answers: Sequence[tuple[Part, Sequence[Clause]]], unsettled: Sequence[Clause]
    ) -> ModelRequest:
        """Asks about the requirements that no part of a split review could settle alone."""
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
            "need": self.brief.need,
            "skills": self.brief.skills,
            "limits": self.brief.limits,
            "answers": self.brief.answers,
            "decisions": self.brief.decisions,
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

    def _request(self, template: str, values: dict[str, object]) -> ModelRequest:
        system, user = (self.prompts.render(name, **values) for name in ("mentor.j2", template))
        messages = (ChatMessage("system", system), ChatMessage("user", user))
        subject = Subject("review a change", self.project.root)
        return ModelRequest(
            "mentor",
            messages,
            files=lambda: text_files(self.change.after),
            subject=subject,
        )

    def _reviewable(self, change: Change) -> list[FileChange]:
        """Gives the files that are neither hidden nor excluded.

        A file that moves out of such a place is new, and one that moves in is gone.
        """
        files = []
        for file in change.files:
            before, after = self._if_shown(file.before), self._if_shown(file.after)
            if last := after or before:
                files.append(FileChange(last.path, before, after))
        return files

    def _if_shown(self, source: Source | None) -> Source | None:
        if not source or not self.may_show(source.path):
            return None
        return None if source.path in self.project.policy(source.path).exclude else source


def _too_large(file: FileChange) -> bool:
    return any(
        len(source.data) > MAX_SOURCE_BYTES for source in (file.before, file.after) if source
    )


def _about(paths: set[str], findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.path in paths or finding.path is None]
