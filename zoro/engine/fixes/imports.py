"""Tells which of the Python imports that ruff calls unused must stay."""

import ast
import builtins
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from zoro.core.finding import Finding
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.python.resolving import ModuleResolver
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot

UNUSED_IMPORT = "ruff/F401"
# Of the standard library. A private module is imported to load it early.
IMPORTED_FOR_EFFECT = re.compile(r"_|(?:antigravity|encodings|readline|rlcompleter|site|this)\b")
# As a call, a decorator or a base class, these register nothing anywhere.
INERT = {
    *("ABC", "Enum", "Flag", "Generic", "IntEnum", "NamedTuple", "NewType", "ParamSpec", "Path"),
    *("Protocol", "StrEnum", "TypeVar", "TypedDict", "abstractmethod", "auto", "cache"),
    *("cached_property", "compile", "contextmanager", "dataclass", "defaultdict", "field"),
    *("getLogger", "lru_cache", "namedtuple", "overload", "setter"),
    *set(dir(builtins))
    - {"__import__", "delattr", "eval", "exec", "input", "open", "print"}
    - {"setattr", "exit", "quit", "globals", "vars"},
}


def still_needed(unused: Iterable[Finding], files: Snapshot, once_used: bool) -> list[Finding]:
    """Gives the findings whose import another file takes, or that may be there for its effect.

    With `once_used`, a fix removed their last use, so they were not there for their effect.
    """
    by_path = defaultdict(list)
    for finding in unused:
        by_path[finding.path or ""].append(finding)
    if not by_path:
        return []
    imports = _Imports(files, by_path)
    needed = []
    for source in list(files.sources(by_path)):
        own = by_path[source.path]
        staying = set(PYTHON.imports(source)) - set(map(_imported_name, own))
        for finding in own:
            has_effect = not once_used and imports.has_effect(finding, staying)
            if has_effect or imports.is_passed_on(source.path, _bound_name(finding, source)):
                needed.append(finding)
    return needed


class _Imports:
    def __init__(self, files: Snapshot, paths: Iterable[str]) -> None:
        self.files = files
        self.resolve = ModuleResolver(files.ids).resolve
        self._acts: dict[str, bool] = {}
        self._users: dict[str, list[Source]] = defaultdict(list)  # by a module's last name
        stems = set(map(_stem, paths))
        for source in files.sources(files.grep(stems, PYTHON.suffixes)):
            for stem in stems.intersection(re.findall(r"\w+", source.text)):
                self._users[stem].append(source)

    def is_passed_on(self, path: str, name: str) -> bool:
        """Tells whether another file imports, reads or patches a name of this module."""
        stem = _stem(path)
        for user in self._users[stem]:
            if user.path == path or (name not in user.text and "*" not in user.text):
                continue
            for imported in PYTHON.imports(user):
                is_named = imported.rpartition(".")[2] in (name, "*")
                if is_named and path in self.resolve(imported, user.path)[-2:]:
                    return True
            aliases = re.findall(rf"\b{re.escape(stem)}\s+as\s+(\w+)", user.text)
            owner = "|".join([re.escape(stem), *aliases])
            if re.search(rf"""\b(?:{owner})(?:\.|["']?,\s*["']|:){re.escape(name)}\b""", user.text):
                return True
        return False

    def has_effect(self, finding: Finding, staying: set[str]) -> bool:
        name, path = _imported_name(finding), finding.path or ""
        if loaded := set(self.resolve(name, path)):
            loaded -= {file for other in staying for file in self.resolve(other, path)}
            return any(self._acts_on_import(file) for file in loaded if not _holds(file, path))
        if _is_standard(name):
            return bool(IMPORTED_FOR_EFFECT.match(name))
        # Another package may do anything when it loads, so its module must stay imported.
        module = name.rpartition(".")[0]
        return not module or all(other.rpartition(".")[0] != module for other in staying)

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
            self._acts[source.path] = idle or _runs_code(source.text)
        return self._acts[source.path]


def _runs_code(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return True
    return any(_acts(node) for node in _run_on_import(module))


def _run_on_import(module: ast.Module) -> Iterator[ast.AST]:
    waiting: list[ast.AST] = [module]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            waiting += [*node.decorator_list, node.args]
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            waiting += node.orelse
        elif not isinstance(node, ast.Lambda):
            waiting += ast.iter_child_nodes(node)


def _acts(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute | ast.Subscript):
        return not isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.Call):
        return not _is_inert(node.func)
    if isinstance(node, ast.ClassDef):
        return bool(node.keywords) or not all(map(_is_inert, [*node.bases, *node.decorator_list]))
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return not all(map(_is_inert, node.decorator_list))
    return isinstance(node, ast.Raise | ast.Assert | ast.AugAssign)


def _is_inert(callee: ast.expr) -> bool:
    return re.split(r"[(\[]", ast.unparse(callee))[0].rpartition(".")[2] in INERT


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
