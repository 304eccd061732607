"""The little that Zoro reads of ruff's settings itself, for the run that they may not loosen."""

import posixpath
import re
from typing import Any

from zoro.engine.linters.linter import Batch
from zoro.engine.linters.settings import Settings
from zoro.languages.paths import folders_above
from zoro.languages.source import Source

FILES = {".ruff.toml": "", "ruff.toml": "", "pyproject.toml": r"(?m)^[ \t]*\[*\s*tool\.ruff\b"}
CONFTEST = "conftest.py"
OLDEST, NEWEST = 7, 15  # the minor versions of Python 3 that ruff knows
_REQUIRED = r"""(?m)^{}\s*=\s*["'][^"'\n]*?(?:>=?|~=?|==|\^)\s*(\d)(?:\.(\d+))?"""
_IN_MANIFEST = re.compile(_REQUIRED.format(r"[ \t]*(?:requires-python|python)"))
_IN_SCRIPT = re.compile(_REQUIRED.format("# requires-python"))
# `requires-python` binds what is installed, and not what only the project's developers run.
_FOR_DEVELOPERS = r"(?:\.\w+|docs?(?:_\w+)?|examples?|bench\w*|scripts?|tools|ci|misc)/"


def extended(text: str) -> list[str]:
    return re.findall(r"""(?m)^[ \t]*(?:[\w.]+\.)?extend\s*=\s*["']([^"'\n]+)""", text)


def options(settings: Settings, path: str | None, seen: tuple[str, ...] = ()) -> dict[str, Any]:
    """Gives a file's options over those that it extends, with `lint` flattened."""
    if not path or path in seen:
        return {}
    import tomllib

    try:
        table = tomllib.loads(settings.read(path) or "")
        table = table.get("tool", {}).get("ruff", {}) if path.endswith("pyproject.toml") else table
        parent = table.get("extend") and posixpath.normpath(
            posixpath.join(posixpath.dirname(path), table["extend"])
        )
        return {**options(settings, parent, (*seen, path)), **table, **table.get("lint", {})}
    except (ValueError, TypeError, AttributeError):
        return {}


def target_version(batch: Batch, source: Source, own: dict[str, Any]) -> str:
    """The oldest Python that must parse the file."""
    if b"# /// script" in source.data and (declared := _IN_SCRIPT.search(source.text)):
        return _target(declared)
    if re.fullmatch(r"py3\d+", named := str(_per_file(batch, source, own))):
        return named
    # A `target-version` is often left behind when the project drops a Python.
    stated = (str(own.get("target-version")), str(_required(batch, source)))
    if versions := [version for version in stated if re.fullmatch(r"py3\d+", version)]:
        return max(versions, key=lambda version: int(version[3:]))
    return _clamped(batch.project.python.version[1] if batch.project.python else NEWEST)


def may_need(batch: Batch, source: Source, minor: int) -> bool:
    """Whether the file may be meant for this Python, though the project supports older ones."""
    named = re.search(r"(?<![a-z])(?:py(?:thon)?_?|(?<=\w_))3[._]?(\d\d?)(?!\d)", source.path)
    if (named and minor <= int(named[1])) or _may_go_uncollected(batch, source.path):
        return True
    is_for_developers = re.match(_FOR_DEVELOPERS, source.path.removeprefix(batch.folder))
    return bool(
        is_for_developers and batch.project.python and minor <= batch.project.python.version[1]
    )


def _may_go_uncollected(batch: Batch, path: str) -> bool:
    """Tells whether a conftest.py names the file, or its folder, under `collect_ignore`."""
    from fnmatch import filter as matching

    for folder in folders_above(path):
        conftest = batch.settings.snapshot.source(folder + CONFTEST)
        names = (
            re.findall(r"""([\w*.-]+)/?["']""", conftest.text.partition("collect_ignore")[2])
            if conftest
            else []
        )
        if any(matching(path.removeprefix(folder).split("/"), name) for name in names):
            return True
    return False


def _required(batch: Batch, source: Source) -> str | None:
    for folder in folders_above(source.path):
        manifest = f"{folder}pyproject.toml"
        if manifest in batch.settings.paths and (
            declared := _IN_MANIFEST.search(batch.settings.read(manifest) or "")
        ):
            return _target(declared)
    return None


def _per_file(batch: Batch, source: Source, own: dict[str, Any]) -> str | None:
    from fnmatch import fnmatchcase

    names = (source.path.removeprefix(batch.folder), posixpath.basename(source.path))
    versions = own.get("per-file-target-version", {}).items()
    return next(
        (version for glob, version in versions if any(fnmatchcase(name, glob) for name in names)),
        None,
    )


def _target(declared: re.Match[str]) -> str:
    return _clamped(int(declared[2] or 0) if declared[1] == "3" else 0)


def _clamped(minor: int) -> str:
    return f"py3{min(max(minor, OLDEST), NEWEST)}"
