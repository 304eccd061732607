"""The existing files that a need names, and that the change leaves alone."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

# ASCII only, since Chinese puts no space between a name and the next word.
FOLDERS_BEFORE = re.compile(r"(?<![\w./-])[\w./-]*/\Z", re.ASCII)
MAX_FOLDERS_LENGTH = 512


def left_alone(
    need: str, paths: Iterable[str], changed: Collection[str], is_editable: Callable[[str], bool]
) -> list[str]:
    """Gives the names as the need has them. Of files with one name, any may be meant."""
    fitting: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        for name in _names_for(path, need):
            fitting[name].append(path)
    return sorted(
        name
        for name, files in fitting.items()
        if not any(path in changed for path in files) and any(map(is_editable, files))
    )


def _names_for(path: str, need: str) -> Iterable[str]:
    base = posixpath.basename(path)
    if base not in need:
        return
    for match in re.finditer(rf"(?<![\w.-]){re.escape(base)}(?![\w/-]|\.\w)", need, re.ASCII):
        folders = FOLDERS_BEFORE.search(need[: match.start()][-MAX_FOLDERS_LENGTH:])
        name = ((folders[0] if folders else "") + base).removeprefix("./")
        is_a_word = "." not in name and "/" not in name
        if not is_a_word and f"/{path}".endswith(f"/{name}"):
            yield name
