"""Whether one file of the project imports another."""

import posixpath
import re
import sys
from collections.abc import Container
from pathlib import PurePosixPath

from zoro.engine.rules.python.syntax import imports
from zoro.languages.source import Source


def uses(user: Source, used: Source, paths: Container[str]) -> bool:
    """A file uses itself too. `paths` are all of the project's."""
    file = PurePosixPath(used.path)
    module = file.parent if file.stem in ("__init__", "index") else file.with_suffix("")
    if user.path == used.path or module.name not in user.text:
        return user.path == used.path
    if "python" in (user.language, used.language):
        return user.language == used.language and _imports_module(user, module, paths)
    name = re.escape(module.name)
    # A script names the project's files by a path; a bare name is a package's.
    mention = (
        rf"\b{name}\b"
        if user.language == "java"
        else rf"\b(?:import|from|require)\b.{{0,300}}/{name}\b"
    )
    return bool(re.search(mention, user.text))


def _imports_module(user: Source, module: PurePosixPath, paths: Container[str]) -> bool:
    roots = [
        folder
        for folder in module.parents
        if str(folder / "__init__.py") not in paths or not folder.name
    ]
    for name in (found.name for found in imports(user.tree)):
        dotted = name.lstrip(".")
        if dots := len(name) - len(dotted):
            starts = [PurePosixPath(posixpath.normpath(user.path + "/.." * dots))]
        else:
            starts = [] if dotted.partition(".")[0] in sys.stdlib_module_names else roots
        if any(start.joinpath(*dotted.split(".")).is_relative_to(module) for start in starts):
            return True
    return False
