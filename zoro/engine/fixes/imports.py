"""Tells which of the Python imports that ruff calls unused must stay."""

import ast
import re
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path, PurePosixPath

from zoro.core.finding import Finding
from zoro.engine.fixes.effects import parsed, runs_code
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.python.resolving import ModuleResolver
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot

UNUSED_IMPORT = "ruff/F401"
# Of the standard library. A private module is imported to load it early.
IMPORTED_FOR_EFFECT = re.compile(r"_|(?:antigravity|encodings|readline|rlcompleter|site|this)\b")


def still_needed(unused: Iterable[Finding], files: Snapshot, once_used: bool) -> list[Finding]:
    """Gives the findings whose import another file takes, or that may be there for its effect.

    With `once_used`, a fix removed their last use, so they were not there for their effect.
    """
    by_path = defaultdict(list)
    for finding in unused:
        by_path[finding.path or ""].append(finding)
    if not by_path:
        return []
    names = [_imported_name(finding) for own in by_path.values() for finding in own]
    packages = {part for name in names for part in name.split(".")[:-1] if part}
    imports = _Imports(files, {*map(_stem, by_path), *packages})
    needed = []
    for source in list(files.sources(by_path)):
        own = by_path[source.path]
        staying = set(PYTHON.imports(source)) - set(map(_imported_name, own))
        modules = _imported_whole(source)
        for finding in own:
            name = _imported_name(finding)
            if (
                (not once_used and imports.has_effect(name, source.path, staying, modules))
                or imports.is_passed_on(source.path, _bound_name(finding, source))
                or imports.loads_for_others(name, source.path, staying)
            ):
                needed.append(finding)
    return needed


class _Imports:
    def __init__(self, files: Snapshot, stems: set[str]) -> None:
        self.files = files
        self.resolve = ModuleResolver(files.ids).resolve
        self._acts: dict[str, bool] = {}
        self._users: dict[str, list[Source]] = defaultdict(list)  # by a module's last name
        # Scripts, notebooks and manifests use modules too, so every ending counts.
        for source in files.sources(files.grep(stems, [""])):
            if not source.is_binary:
                for stem in stems.intersection(re.findall(r"\w+", source.text)):
                    self._users[stem].append(source)

    def is_passed_on(self, path: str, name: str) -> bool:
        """Tells whether another file imports, reads or patches a name of this module."""
        stem = _stem(path)
        return any(
            self._imports_from(user, path, name) or _reads(user, stem, name)
            for user in self._users[stem]
            if user.path != path and (name in user.text or "*" in user.text)
        )

    def _imports_from(self, user: Source, path: str, name: str) -> bool:
        if user.language != PYTHON.name:
            # The code may stand in quotes, as in a notebook.
            start = rf"\b{re.escape(_stem(path))}\s+import\b *"
            lists = re.findall(rf"{start}(\([^()]*|.*)", user.text.replace("\\n", "\n"))
            return any(names[:1] == "*" or name in re.findall(r"\w+", names) for names in lists)
        return any(
            imported.rpartition(".")[2] in (name, "*")
            and path in self.resolve(imported, user.path)[-2:]
            for imported in PYTHON.imports(user)
        )

    def loads_for_others(self, name: str, path: str, staying: set[str]) -> bool:
        """Tells whether another file reads a submodule that it leaves to this import to load."""
        parts = name.lstrip(".").split(".")
        loaded = set(map(_stem, self.resolve(name, path)))
        for index, (package, module) in enumerate(pairwise(parts)):
            is_module = module in loaded or _is_standard_file(parts[: index + 2])
            if is_module and not _has_part(staying, module):
                users = (user for user in self._users[package] if user.path != path)
                readers = (user for user in users if _reads(user, package, module))
                if not all(_has_part(PYTHON.imports(user), module) for user in readers):
                    return True
        return False

    def has_effect(self, name: str, path: str, staying: set[str], modules: set[str]) -> bool:
        """`modules` has the names that the file imports without `from`."""
        if loaded := set(self.resolve(name, path)):
            loaded -= {file for other in staying for file in self.resolve(other, path)}
            return any(self._acts_on_import(file) for file in loaded if not _holds(file, path))
        if _is_standard(name):
            return bool(IMPORTED_FOR_EFFECT.match(name))
        # Another package may do anything when it loads, so its module must stay imported.
        module = name.rpartition(".")[0]
        return name in modules or all(
            other.rpartition(".")[0] != module for other in staying - modules
        )

    def _acts_on_import(self, path: str) -> bool:
        """Tells whether loading a file of the project may do more than define names."""
        seen, waiting = {path}, [path]
        while waiting:
            source = self.files.source(waiting.pop())
            if not source or self._acts_itself(source):
                return True
            names = PYTHON.imports(source)
            loaded = {file for name in names for file in self.resolve(name, source.path)}
            waiting += loaded - seen
            seen |= loaded
        return False

    def _acts_itself(self, source: Source) -> bool:
        if source.path not in self._acts:
            foreign = (
                name
                for name in PYTHON.imports(source)
                if not _is_standard(name) and not self.resolve(name, source.path)
            )
            # An import whose name stands nowhere else is there for its effect.
            idle = any(source.text.count(name.rpartition(".")[2]) == 1 for name in foreign)
            self._acts[source.path] = idle or runs_code(
                source.text, lambda name: _is_standard(name) and not self.resolve(name, source.path)
            )
        return self._acts[source.path]


def _reads(user: Source, module: str, name: str) -> bool:
    """Finds `module.name`, an entry point's `module:name` and `getattr(module, "name")`."""
    if name not in user.text:
        return False
    text = user.text.replace("\\n", "\n")
    aliases = re.findall(rf"\b{re.escape(module)}\s+as\s+(\w+)", text)
    owner = "|".join([re.escape(module), *aliases])
    link = r"""\.|\\?["']?,\s*\\?["']|:| : """
    return bool(re.search(rf"\b(?:{owner})(?:{link}){re.escape(name)}\b", text))


def _imported_whole(source: Source) -> set[str]:
    module = parsed(source.text)
    if not module:
        return set(PYTHON.imports(source))
    statements = (node for node in ast.walk(module) if isinstance(node, ast.Import))
    return {alias.name for statement in statements for alias in statement.names}


def _has_part(names: Iterable[str], part: str) -> bool:
    return any(part in name.split(".") for name in names)


def _is_standard_file(parts: list[str]) -> bool:
    place = Path(sysconfig.get_path("stdlib"), *parts)
    return place.is_dir() or place.with_suffix(".py").is_file()


def _imported_name(finding: Finding) -> str:
    return finding.message.split("`")[1]


def _bound_name(finding: Finding, source: Source) -> str:
    """ruff points at the name that an import binds."""
    start = (finding.column or 1) - 1
    return source.line(finding.line)[start : (finding.end_column or 1) - 1].partition(".")[0]


def _is_standard(name: str) -> bool:
    return name.partition(".")[0] in {*sys.stdlib_module_names, "typing_extensions"}


def _holds(package_file: str, path: str) -> bool:
    return path.startswith(package_file.removesuffix("__init__.py"))


def _stem(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem == "__init__" else file.stem
