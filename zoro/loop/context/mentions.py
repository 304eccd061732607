"""Finds the files that a text names."""

import posixpath
import re
from collections.abc import Collection

from zoro.languages.table import language_for
from zoro.loop.context.terms import compound_names
from zoro.workspace.change import Snapshot

MAX_NAMESAKES = 3  # a name that fits more files stands for none
NOISE = re.compile(r"\.(lock|min\.js|map|po|svg)$|-lock\.(json|yaml)$|(^|/)(\.|zoro\.yaml$)")
PATH_OR_MODULE = re.compile(r"(?<![A-Za-z0-9_-])[A-Za-z0-9_-]+(?:[./][A-Za-z0-9_-]+)+")


def named_in(files: Snapshot, text: str) -> set[str]:
    """Gives the files that a text names, or that are called after a name in it."""
    paths = [path for path in files.ids if not NOISE.search(path)]
    names = {name.lower().replace("_", "") for name in compound_names(text)}
    called_after = (path for path in paths if names and plain_stem(path) in names)
    return {*mentioned(paths, text), *filter(language_for, called_after)}


def mentioned(paths: Collection[str], text: str) -> list[str]:
    """Gives the files that a text names: by the end of their path, or as a module."""
    found = []
    for name in sorted(set(PATH_OR_MODULE.findall(text))):
        as_module = name.replace(".", "/")
        near = [path for path in paths if name in path or as_module in path]
        fitting = [path for path in near if _is_called(path, name, as_module)]
        if name in fitting:
            found.append(name)
        elif len(fitting) <= MAX_NAMESAKES:
            found += fitting
    return found


def plain_stem(path: str) -> str:
    """Gives "apierror" for src/apiError.ts and for src/api_error.py."""
    return re.sub("[_.-]", "", posixpath.splitext(posixpath.basename(path))[0]).lower()


def _is_called(path: str, name: str, as_module: str) -> bool:
    if f"/{path}".endswith(f"/{name}"):
        return True
    module = posixpath.splitext(path)[0]
    return bool(language_for(path)) and f"/{module}".endswith((f"/{name}", f"/{as_module}"))
