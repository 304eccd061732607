"""Shows a snapshot to outside tools, at a cost that grows with what differs from the work tree."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from zoro.languages.table import language_for
from zoro.workspace.folders import names_in
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.worktrees import PACKAGES_FOLDER, Checkouts


@contextmanager
def empty_view(root: Path) -> Iterator[Path]:
    """Gives an empty folder that has the name of the project's."""
    with temporary_folder() as temporary:
        view = temporary / (root.name or "root")
        view.mkdir()
        yield view


def link_the_rest(root: Path, view: Path, replaced: Collection[str]) -> None:
    """Links everything of `root` into the view, except the `replaced` paths."""
    opened = {str(parent) for path in replaced for parent in PurePosixPath(path).parents}
    for folder in opened:
        for name in names_in(root / folder):
            path = str(PurePosixPath(folder, name))
            if path not in replaced and path not in opened:
                # The snapshot may have a file in the folder's place.
                with suppress(FileExistsError, NotADirectoryError):
                    (view / folder).mkdir(parents=True, exist_ok=True)
                    (view / path).symlink_to(root / path)


def borrow_packages(checkouts: Checkouts, view: Path, borrowed: Mapping[str, Path]) -> None:
    """Puts the main checkout's packages into the view."""
    for path, packages in borrowed.items():
        _link_packages(checkouts, view, packages, view / path)
        # Node looks for the imports of a settings file from its real place, which lacks them.
        for link in (view / path).parent.iterdir():
            if language_for(link.name) and link.is_symlink() and link.is_file():
                real = link.resolve()
                link.unlink()
                shutil.copy(real, link)


def _link_packages(checkouts: Checkouts, view: Path, source: Path, target: Path) -> None:
    """With one link a package, those of a workspace can lead to the view's code."""
    target.mkdir(parents=True)
    for entry in list(os.scandir(source)):
        real = Path(os.path.realpath(entry) if entry.is_symlink() else entry)
        if entry.name.startswith("@") and entry.is_dir(follow_symlinks=False):
            _link_packages(checkouts, view, real, target / entry.name)
        else:
            place = None if PACKAGES_FOLDER in real.parts else checkouts.relative(real)
            (target / entry.name).symlink_to(view / place if place else real)
