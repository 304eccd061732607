"""Paths as a model writes them."""

import posixpath
from pathlib import Path


def normal(path: str, root: Path) -> str:
    """Gives a path that a model wrote in the one spelling that snapshots use."""
    return posixpath.normpath(path.replace("\\", "/").removeprefix(f"{root}/")) if path else path
