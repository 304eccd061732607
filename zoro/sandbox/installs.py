"""Finds the project's own code where `pip install .` has copied it into the environment."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from zoro.sandbox.scratch import Scratch


def installed_copies(scratch: Scratch, site_packages: Iterable[Path]) -> dict[str, str]:
    """Gives the copy's file for each such package or module, by the name that imports it."""
    files = {}
    for site in site_packages:
        for origin in site.glob("*.dist-info/direct_url.json"):
            folder = _built_from(origin, scratch.originals)
            if folder is None:
                continue
            for module in _top_modules(origin.with_name("RECORD")):
                if path := _source_of(module, folder, scratch):
                    name = module.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                    files[name] = f"{scratch.root}/{path}"
    return files


def _built_from(origin: Path, originals: list[Path]) -> str | None:
    """Gives the project's folder, such as "" or "api/", of an install that is not editable."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        described = json.loads(origin.read_bytes())
        url = urlsplit(described["url"])
        if url.scheme != "file" or described.get("dir_info", {}).get("editable"):
            return None
        place = Path(unquote(url.path)).resolve()
        if "archive_info" in described:
            place = place.parents[1] if place.parent.name == "dist" else Path("/")
        for root in filter(place.is_relative_to, originals):
            return "".join(f"{part}/" for part in place.relative_to(root).parts)
    return None


def _top_modules(record: Path) -> Iterator[str]:
    """Yields the installed modules and `__init__.py` files that are in no other package."""
    with suppress(OSError):
        paths = {line.partition(",")[0] for line in record.read_text(errors="replace").split("\n")}
        for path in paths:
            packages = {f"{parent}/__init__.py" for parent in PurePosixPath(path).parents}
            if path.endswith(".py") and paths.isdisjoint(packages - {path}):
                yield path


def _source_of(module: str, folder: str, scratch: Scratch) -> str | None:
    """Gives the least deep file in the folder whose path ends as the installed one's does."""
    candidates = scratch.snapshot.named(module.rpartition("/")[2])
    fitting = (
        path for path in candidates if path.startswith(folder) and f"/{path}".endswith(f"/{module}")
    )
    return min(fitting, key=lambda path: path.count("/"), default=None)
