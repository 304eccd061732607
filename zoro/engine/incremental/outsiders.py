"""The code outside a snapshot that may import the project, and so hand its names back to it."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from zoro.languages.python.resolving import import_roots
from zoro.languages.source import Source
from zoro.workspace.contents import read_capped
from zoro.workspace.importable import ignored_modules
from zoro.workspace.view import ProjectView


def outside_modules(project: ProjectView, installed: Iterable[str]) -> Iterator[Source]:
    """Yields those that git ignores, and those among the `installed` files."""
    for file in (*ignored_modules(project.root, project.files), *installed):
        if file.endswith((".py", ".pyi")) and (data := read_capped(file)):
            yield Source(file, data)


def is_required(paths: Iterable[str], project: ProjectView) -> bool:
    """Tells whether the standard library or an installed package may import one of the modules."""
    tops = {
        path.removeprefix(root).partition("/")[0].partition(".")[0]
        for path in paths
        for root in import_roots(path, project.files.ids)
    }
    if not tops:
        return False
    own, required = set(map(_normal, tops)), {"builtins", "typing-extensions"}
    for site in project.python.site_packages if project.python else ():
        for folder in site.glob("*.dist-info"):
            if _is_from(folder, project):
                own.add(_normal(folder.name.partition("-")[0]))
            else:
                head = (read_capped(folder / "METADATA") or b"").decode(errors="replace")
                required.update(map(_normal, re.findall(r"\nRequires-Dist: *([\w.-]+)", head)))
    return bool(tops & sys.stdlib_module_names or own & required)


def _is_from(distribution: Path, project: ProjectView) -> bool:
    try:
        url = json.loads((distribution / "direct_url.json").read_bytes())["url"]
    except (OSError, ValueError, LookupError, TypeError):
        return False
    return project.files.checkouts.relative(Path(unquote(urlsplit(url).path))) is not None


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).strip("-").lower()
