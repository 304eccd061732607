"""Paths as a model writes them."""

import posixpath
from pathlib import Path


def normal(path: str, root: Path) -> str:
    """As a model wrote it, in the one spelling that snapshots use."""
    return posixpath.normpath(path.replace("\\", "/").removeprefix(f"{root}/")) if path else path
