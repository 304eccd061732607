"""The package managers for which `zoro init --ci` writes a step. Each is one module."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from zoro.forge.managers import bun, npm, pip, pnpm, poetry, uv, yarn
from zoro.forge.managers.model import PackageFolder, PackageManager, Runtime
from zoro.workspace.change import Snapshot

# In order of preference.
MANAGERS: tuple[PackageManager, ...] = (uv, poetry, pnpm, yarn, bun, npm, pip)
DEEPEST = 2  # folders below the root
NOT_THE_PRODUCT = re.compile(
    r"(^|/)(\.[^/]*|docs?|examples?|samples?|demos?|benchmarks?|templates?|tests?|fixtures?"
    r"|_?vendor(ed)?|third[_-]party|node_modules)/"
)


class Installation(NamedTuple):
    folder: str  # "" or "api/"
    runtime: Runtime
    commands: list[str]


def installations(files: Snapshot, python: tuple[int, int]) -> list[Installation]:
    """Gives one for each lock file, and for each manifest that no folder above has covered."""
    found: list[Installation] = []
    for path in _folders(files):
        folder = PackageFolder(files, path, python)
        for manager in MANAGERS:
            above = [
                other.folder
                for other in found
                if other.runtime == manager.RUNTIME and path.startswith(other.folder)
            ]
            is_locked = any(map(folder.has, manager.LOCK_FILES)) and path not in above
            is_declared = any(map(folder.has, manager.MANIFESTS)) and not above
            if (is_locked or is_declared) and (commands := manager.commands(folder)):
                found.append(Installation(path, manager.RUNTIME, commands))
    return found


def _folders(files: Snapshot) -> Iterator[str]:
    names = (name for manager in MANAGERS for name in (*manager.LOCK_FILES, *manager.MANIFESTS))
    folders = {posixpath.join(posixpath.dirname(path), "") for path in files.named(*names)}
    for folder in sorted(folders | {""}):
        if folder.count("/") <= DEEPEST and not NOT_THE_PRODUCT.search(folder):
            yield folder
