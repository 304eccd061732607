"""The scratch copy that a model works in by itself: no hidden or ignored file, and no secret."""

from zoro.sandbox.scratch import Scratch
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot


class ModelCopy:
    """Serves RUN and agent CLIs. Keep one for a whole run, since it remembers what it masked."""

    def __init__(self, testbed: Testbed) -> None:
        self.testbed = testbed
        self._masked: dict[str, bytes | None] = {}  # by content id; None where there is no secret

    def show(self, files: Snapshot) -> Scratch:
        """The copy's `snapshot` is the masked version of the files."""
        privacy = self.testbed.project.privacy
        privacy.learn(files)
        visible = {path: blob for path, blob in files.ids.items() if not privacy.is_hidden(path)}
        unseen = (path for path, blob in visible.items() if blob not in self._masked)
        for source in files.sources(unseen):
            shown = privacy.masked(source)
            self._masked[visible[source.path]] = None if shown is source else shown.data
        masked = {path: data for path, blob in visible.items() if (data := self._masked.get(blob))}
        return self.testbed.copy_for_model(files.with_files(masked))
