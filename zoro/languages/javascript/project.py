"""What a project's package.json, tsconfig.json and jsconfig.json files say of its modules."""

from __future__ import annotations

import json
import posixpath
import re
from collections import defaultdict
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from zoro.languages.paths import folder_of, folders_above

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zoro.languages.language import Tree

_COMPILER_FILE = re.compile(r"[jt]sconfig.*\.json")
_STRING = r'"(?:\\.|[^"\\])*"'


class NodeProject:
    def __init__(self, files: Tree) -> None:
        self.files = files
        self.read = cache(self._read)
        self.manifest = cache(lambda path: parse_json(self.read(path)))
        self._options_in = cache(self._find_options)

    def entries(self, folder: str) -> set[str]:
        """Returns the names of the files and folders in a folder."""
        return self._entries.get(folder.rstrip("/"), set())

    @cached_property
    def workspaces(self) -> Mapping[str, str]:
        """Holds the folder of each package in the repository, by the package's name."""
        folders = {}
        for path in sorted(self.files.named("package.json"), key=len, reverse=True):
            if isinstance(name := self.manifest(path).get("name"), str):
                folders[name] = folder_of(path)
        return folders

    def compiler_options(self, importer: str) -> list[dict[str, Any]]:
        """Returns those of each tsconfig.json and jsconfig.json above a file, the nearest first.

        In them `baseUrl` runs from the root, and `home` is the folder of the file that set `paths`.
        """
        return self._options_in(folder_of(importer))

    def alias_targets(self, name: str, importer: str) -> list[str]:
        """Returns the paths that the compiler's option `paths` gives for a name."""
        found = []
        for options in self.compiler_options(importer):
            for key, targets in options.get("paths", {}).items():
                if (star := match_star(key, name)) is not None:
                    base = options.get("baseUrl", options["home"])
                    found += [join(base, each.replace("*", star)) for each in strings_in(targets)]
        return found

    def _read(self, path: str) -> str:
        source = self.files.source(path)
        return source.text if source else ""

    def _find_options(self, folder: str) -> list[dict[str, Any]]:
        return [
            self.options_of(above + name)
            for above in folders_above(folder)
            for name in sorted(filter(_COMPILER_FILE.fullmatch, self.entries(above)))
        ]

    def options_of(self, path: str, seen: tuple[str, ...] = ()) -> dict[str, Any]:
        """Returns a file's options, laid over those of the files that it extends."""
        config, folder = self.manifest(path), posixpath.dirname(path) or "."
        options: dict[str, Any] = {}
        for parent in strings_in(config.get("extends")):
            file = join(folder, f"{parent.removesuffix('.json')}.json")
            if file not in seen:
                options |= self.options_of(file, (*seen, path))
        for key, value in table_at(config, "compilerOptions").items():
            if key == "paths" and isinstance(value, dict):
                options |= {"paths": value, "home": folder}
            elif key == "baseUrl" and value is not None:
                options[key] = f"{folder}/{value}"
            elif key != "paths" and value is not None:
                options[key] = value
        return options

    @cached_property
    def _entries(self) -> dict[str, set[str]]:
        entries: dict[str, set[str]] = defaultdict(set)
        for path in self.files.ids:
            while path:
                path, _, name = path.rpartition("/")
                if name in entries[path]:
                    break
                entries[path].add(name)
        return entries


def join(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def match_star(pattern: str, name: str) -> str | None:
    """Returns what the `*` of a pattern stands for in a name, or None if the name does not fit."""
    start, star, end = pattern.partition("*")
    if not star:
        return "" if name == pattern else None
    fits = name.startswith(start) and name[len(start) :].endswith(end)
    return name[len(start) : len(name) - len(end)] if fits else None


def table_at(document: Mapping[str, Any], key: str) -> dict[str, Any]:
    value = document.get(key)
    return value if isinstance(value, dict) else {}


def strings_in(value: object) -> list[str]:
    """Returns the strings of a JSON value, at any depth and without its keys."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


def without_comments(text: str) -> str:
    """Returns JSON less its comments and trailing commas."""
    for noise in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[}\]])"):
        text = re.sub(rf"(?s)({_STRING})|{noise}", r"\1", text)
    return text


def parse_json(text: str) -> dict[str, Any]:
    """Reads JSON with the comments and trailing commas that tsconfig.json allows."""
    text = without_comments(text)
    try:
        value = json.loads(text or "{}")
    except (ValueError, RecursionError):  # A typo there must not make every import unknown.
        return {"dependencies": dict.fromkeys(re.findall(r'"([^"]+)"\s*:', text))}
    return value if isinstance(value, dict) else {}
