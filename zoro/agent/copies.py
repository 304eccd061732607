"""The scratch copy that a model works in by itself: no hidden file, and no secret."""

from functools import cached_property

from zoro.agent.visibility import masked
from zoro.core.globs import Globs
from zoro.policy.model import POLICY_FILE
from zoro.sandbox.scratch import Scratch
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot


class ModelCopy:
    """Serves RUN and agent CLIs. Keep one for a whole run, since it remembers what it has masked."""

    def __init__(self, testbed: Testbed) -> None:
        self.testbed = testbed
        self._masked: dict[str, bytes | None] = {}  # by content id; None where there is no secret

    def show(self, files: Snapshot) -> Scratch:
        """The copy's `snapshot` is the masked version of the files."""
        return self.testbed.copy(self._without_secrets(files), "model", self._hidden)

    def _without_secrets(self, files: Snapshot) -> Snapshot:
        unseen = (path for path, blob in files.ids.items() if blob not in self._masked)
        for source in files.sources(unseen):
            shown = source if source.is_binary else masked(source)
            self._masked[files.ids[source.path]] = None if shown is source else shown.data
        versions = {path: self._masked.get(blob) for path, blob in files.ids.items()}
        return files.with_files({path: data for path, data in versions.items() if data})

    @cached_property
    def _hidden(self) -> Globs:
        """The `context.hide` of every policy in the project, as patterns from the root."""
        project = self.testbed.project
        policies = map(project.policy, [None, POLICY_FILE, *project.settings.named(POLICY_FILE)])
        hides = dict.fromkeys(policy.context.hide for policy in policies)
        return Globs.of(_rooted(pattern, hide.base) for hide in hides for pattern in hide.patterns)


def _rooted(pattern: str, base: str) -> str:
    """Turns a gitignore pattern of a folder into one of the root."""
    body = pattern.removeprefix("!")
    anywhere = "" if "/" in body.rstrip("/") else "**/"
    return pattern.removesuffix(body) + f"/{base}{anywhere}{body.lstrip('/')}"
