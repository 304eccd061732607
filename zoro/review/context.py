"""What the mentor sees of a change."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from zoro.agent.prompts import Prompts
from zoro.core.finding import Finding
from zoro.languages.source import Source
from zoro.policy.model import Rule
from zoro.policy.project import ConfiguredProject
from zoro.policy.test_files import is_test_file
from zoro.review.brief import Brief
from zoro.review.generated import GeneratedFiles
from zoro.review.listing import Listing, Part, list_change
from zoro.review.related import RelatedCode
from zoro.testing.counterexample import Recipe, recipe_for
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, FileChange
from zoro.workspace.contents import MAX_SOURCE_BYTES


@dataclass(frozen=True)
class ReviewContext:
    testbed: Testbed
    change: Change
    brief: Brief

    @property
    def project(self) -> ConfiguredProject:
        return self.testbed.project

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self.project)

    @cached_property
    def related(self) -> RelatedCode:
        return RelatedCode(self.change, self.project)

    @cached_property
    def _generated(self) -> GeneratedFiles:
        return GeneratedFiles(self.change)

    def may_show(self, path: str) -> bool:
        return not self.project.privacy.is_hidden(path)

    def mask(self, text: str) -> str:
        """Gives a file's text as the mentor sees it, before it is cut or searched for a quote."""
        return self.project.privacy.mask(text)

    @cached_property
    def hidden(self) -> list[str]:
        return [path for path in self.change.paths if not self.may_show(path)]

    @cached_property
    def generated(self) -> list[str]:
        return [file.path for file in self._shown(self.change) if self._is_generated(file)]

    @cached_property
    def too_large(self) -> list[str]:
        return [file.path for file in self._reviewable(self.change) if _too_large(file)]

    @cached_property
    def files(self) -> list[FileChange]:
        """Gives the changed files that are reviewed."""
        return [file for file in self._reviewable(self.change) if not _too_large(file)]

    @cached_property
    def edits_since_review(self) -> list[FileChange]:
        if self.brief.reviewed is None:
            return []
        since = Change.between(self.brief.reviewed, self.change.after, self.change.within)
        return [file for file in self._reviewable(since) if not _too_large(file)]

    def listings(self, margin: int) -> list[Listing]:
        """In a later round the signs mark only the fix, amid the rest of the change."""
        if self.brief.reviewed is None:
            return [list_change(file, self.mask, margin) for file in self.files]
        marked = {
            file.path: FileChange(file.path, file.after, file.after) if file.after else file
            for file in self.files
        }
        marked |= {file.path: file for file in self.edits_since_review}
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

    def is_split(self, part: Part) -> bool:
        return len(part) < len(self.files) or not all(listing.whole for listing in part)

    @cached_property
    def differences(self) -> dict[int, Finding]:
        """Gives what the comparison of behaviour found, by the numbers that the mentor sees."""
        found = (finding for finding in self.brief.findings if finding.difference)
        return dict(enumerate((one for one in found if self.may_show(one.path or "")), 1))

    def recipes(self, paths: Iterable[str]) -> dict[str, Recipe]:
        """Says how a counterexample for each of these files runs, less the tests among them."""
        code = (path for path in paths if not is_test_file(self.project.policy(path), path))
        recipes = {path: recipe_for(self.testbed, self.change.after, path) for path in code}
        return {path: recipe for path, recipe in recipes.items() if recipe}

    def _is_generated(self, file: FileChange) -> bool:
        """A rule that names such a file has it reviewed."""
        return file in self._generated and not any(rule.paths for rule in self.asks([file.path]))

    def _reviewable(self, change: Change) -> list[FileChange]:
        generated = set(self.generated)
        return [file for file in self._shown(change) if file.path not in generated]

    def _shown(self, change: Change) -> list[FileChange]:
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
