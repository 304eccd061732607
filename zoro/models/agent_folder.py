"""Keeps from an editing agent CLI whatever would lead it out of its folder."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from zoro.workspace.temporary import temporary_folder


def links_out_of(folder: Path) -> Iterator[Path]:
    """Such as those to the user's real packages. Some programs write through them."""
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in folders + files):
            if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(folder):
                yield path


@contextmanager
def put_away(paths: Iterable[Path]) -> Iterator[None]:
    """Takes them out for a while. They replace whatever has been written in their place."""
    with temporary_folder() as store, ExitStack() as returns:
        for number, path in enumerate(filter(os.path.lexists, paths)):
            shutil.move(path, store / str(number))
            returns.callback(_bring_back, store / str(number), path)
        yield


def _bring_back(stored: Path, path: Path) -> None:
    # The agent may have removed the folder, or put a link in its place.
    if path.parent.is_dir() and os.path.realpath(path.parent) == str(path.parent):
        if os.path.lexists(path):
            shutil.move(path, stored.with_suffix(".replaced"))
        shutil.move(stored, path)
