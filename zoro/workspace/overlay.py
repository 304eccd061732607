"""Shows a snapshot to outside tools at a cost that grows with what differs, not with the project."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from zoro.languages.source import Source
from zoro.workspace.folders import names_in
from zoro.workspace.temporary import temporary_folder


@contextmanager
def overlay(root: Path, replaced: Collection[str], sources: Iterable[Source]) -> Iterator[Path]:
    """A folder of links into `root`, in which the `replaced` paths are absent unless `sources` has them."""
    opened = {str(parent) for path in replaced for parent in PurePosixPath(path).parents}
    with temporary_folder() as temporary:
        view = temporary / (root.name or "root")
        view.mkdir()
        for source in sources:
            (view / source.path).parent.mkdir(parents=True, exist_ok=True)
            (view / source.path).write_bytes(source.data)
        for folder in opened:
            for name in names_in(root / folder):
                path = str(PurePosixPath(folder, name))
                if path not in replaced and path not in opened:
                    with suppress(
                        FileExistsError, NotADirectoryError
                    ):  # the snapshot has a file in the folder's place
                        (view / folder).mkdir(parents=True, exist_ok=True)
                        (view / path).symlink_to(root / path)
        yield view
