"""What the driver is told of the project and of the change."""

import json
import posixpath
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from zoro.engine.linters.linter import Batch
from zoro.engine.linters.typescript.compiler import CONFIG, TRAITS, launcher
from zoro.languages.javascript import SCRIPT_SUFFIXES, TYPESCRIPT_SUFFIXES
from zoro.languages.javascript.imports import is_relative, specifiers
from zoro.languages.javascript.packages import package_of
from zoro.languages.javascript.project import NodeProject, join, parse_json
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.paths import folder_of, folders_above
from zoro.workspace.change import Snapshot

OLDEST_API = (5, 3)  # earlier compilers cannot share a parsed file between two programs
# The keys of package.json by which the compiler finds and reads modules.
MODULE_KEYS = ("name", "type", "exports", "imports", "main", "types", "typings", "typesVersions")
# Each is on with `strict`, unless it is set.
STRICT_OPTIONS = (
    *("noImplicitAny", "noImplicitThis", "strictBindCallApply", "strictFunctionTypes"),
    *("strictNullChecks", "strictPropertyInitialization", "useUnknownInCatchVariables"),
)
CHECKING_OPTIONS = (
    *("exactOptionalPropertyTypes", "noFallthroughCasesInSwitch", "noImplicitOverride"),
    *("noImplicitReturns", "noPropertyAccessFromIndexSignature", "noUncheckedIndexedAccess"),
    *("noUnusedLocals", "noUnusedParameters"),
)


class Crossings(NamedTuple):
    """The imports that lead out of the folder of the importer's tsconfig.json."""

    links: list[tuple[str, str]]  # each importer with the file that it imports
    workspace: dict[str, str]  # the TypeScript file behind each name of a workspace's package


def build_request(batch: Batch, compilers: Mapping[str, Path]) -> dict[str, Any]:
    """`compilers` has the package for each tsconfig.json."""
    files = batch.project.files
    before = _earlier_texts(batch)
    causes = [path for path in before or () if _is_cause(path, batch, before or {})]
    scripts = [path for path in batch.sources if path.endswith(SCRIPT_SUFFIXES)]
    homes = {folder_of(config) for config in files.named(CONFIG)}
    has_strays = any(homes.isdisjoint(folders_above(path)) for path in scripts)
    is_divided = len(homes) > 1 or len(files.named("package.json")) > 1 or has_strays
    may_cross = is_divided and (scripts or causes)
    crossings = _crossings(files, homes, before is not None) if may_cross else None
    return {
        "project": str(batch.project.root),
        "config": batch.entry.config_file,
        "compilers": {config: _described(package) for config, package in compilers.items()},
        "strictness": _strictness(files, batch.settings.snapshot)
        if batch.settings.are_stored
        else {},
        "files": scripts,
        "causes": causes,
        "settingsChanged": any(_is_settings(path, files, before or {}) for path in causes),
        "before": before,
        "declarations": [path for path in files.ids if ".d." in path],
        **(crossings or Crossings([], {}))._asdict(),
    }


@cache
def _described(package: Path) -> dict[str, Any]:
    version = json.loads((package / "package.json").read_bytes())["version"]
    is_recent = tuple(map(int, version.split(".")[:2])) >= OLDEST_API
    has_api = is_recent and (package / "lib/typescript.js").is_file()
    return {"folder": str(package), "command": str(launcher(package)), "hasApi": has_api}


def _earlier_texts(batch: Batch) -> dict[str, str | None] | None:
    """Gives the text that each changed file had, or None for one that is new."""
    change = batch.change
    if not change or not change.before:
        return None
    paths = [path for path in change.paths if path.endswith(TRAITS.suffixes)]
    texts = {source.path: source.text for source in change.before.sources(paths)}
    return {path: texts.get(path) for path in paths}


def _is_cause(path: str, batch: Batch, before: Mapping[str, str | None]) -> bool:
    """Tells whether a changed file can bring errors to others, though it has none to check."""
    files = batch.project.files
    if path in files.ids and path not in batch.sources:
        return False
    if not path.endswith(".json"):
        return path not in files.ids
    name = posixpath.basename(path)
    if name == "package.json":
        old, new = parse_json(before[path] or ""), parse_json(batch.project.read(path) or "")
        return any(old.get(key) != new.get(key) for key in MODULE_KEYS)
    return _is_settings(path, files, before) or bool(files.grep([name], SCRIPT_SUFFIXES))


def _is_settings(path: str, files: Snapshot, before: Mapping[str, str | None]) -> bool:
    """A file that others extend may have any name."""
    if not path.endswith(".json"):
        return False
    source = files.source(path)
    texts = (before[path] or "") + (source.text if source else "")
    return posixpath.basename(path).startswith("tsconfig") or '"compilerOptions"' in texts


def _crossings(files: Snapshot, homes: Collection[str], in_change: bool) -> Crossings:
    """The compiler knows the imports of one project. These tell which others to load at all.

    Only a change follows the links, so otherwise relative imports are not resolved.
    """
    resolver, packages = ScriptResolver(files), NodeProject(files).workspaces

    @cache
    def home_of(folder: str) -> str | None:
        return next((above for above in folders_above(folder) if above in homes), None)

    @cache
    def resolved(name: str, folder: str) -> str | None:
        return resolver.resolve(name, f"{folder}importer.ts")

    found = Crossings([], {})
    scripts = (path for path in files.ids if path.endswith(SCRIPT_SUFFIXES))
    for source in list(files.sources(p for p in scripts if home_of(folder_of(p)) is not None)):
        folder = folder_of(source.path)
        home = home_of(folder)
        for name in set(specifiers(source.text)):
            if is_relative(name) and (not in_change or home_of(f"{join(folder, name)}/") == home):
                continue
            target = resolved(name, folder if is_relative(name) else home or "")
            if target and home_of(folder_of(target)) != home:
                found.links.append((source.path, target))
            if target and target.endswith(TYPESCRIPT_SUFFIXES) and package_of(name) in packages:
                found.workspace[name] = target
    return found


def _strictness(files: Snapshot, trusted: Snapshot) -> dict[str, dict[str, bool]]:
    """Gives for each project the checks that the trusted commit has on, and these files off."""
    named = (path for path in trusted.ids if "tsconfig" in path and path.endswith(".json"))
    configs = [path for path in named if path in files.ids]
    earlier, later = NodeProject(trusted), NodeProject(files)
    lost = {
        path: _checks(earlier.options_of(path)) - _checks(later.options_of(path))
        for path in configs
    }
    return {path: dict.fromkeys(sorted(names), True) for path, names in lost.items() if names}


def _checks(options: Mapping[str, Any]) -> set[str]:
    strict = {name for name in STRICT_OPTIONS if options.get(name, options.get("strict"))}
    return strict.union(filter(options.get, CHECKING_OPTIONS))
