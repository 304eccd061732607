"""Tells from their metadata alone whether files have changed."""

import os

TYPE_CHECKING = False  # see zoro/__init__.py
if TYPE_CHECKING:
    from collections.abc import Iterable

Stamp = tuple[int, int, int, int] | None
SECOND = 10**9
CLOCK_TICK = SECOND // 100


def stamp(path: "str | os.PathLike[str]") -> Stamp:
    """None for a file that is not there."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def stamps(paths: "Iterable[str | os.PathLike[str]]") -> dict[str, Stamp]:
    return {os.fspath(path): stamp(path) for path in paths}


def unchanged(recorded: dict[str, Stamp]) -> bool:
    return all(stamp(path) == old for path, old in recorded.items())


def all_older(recorded: dict[str, Stamp], moment: int) -> bool:
    """Tells whether each file changed clearly before `moment`, so a later edit alters its stamp."""
    changes = (known[0] for known in recorded.values() if known)
    return all(
        changed + (CLOCK_TICK if changed % SECOND else 2 * SECOND) < moment for changed in changes
    )
