"""Tells on what terms the rest of a project loads one of its modules."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import lru_cache

from ast_grep_py import SgNode

from zoro import Source
from zoro.languages.paths import folders_above
from zoro.languages.python.imports import imported_names
from zoro.languages.python.resolving import import_roots, relative_home, split_relative
from zoro.languages.test_files import in_scope
from zoro.plugins.unknown import guards, roles
from zoro.plugins.unknown.modules import Modules, is_script, modules_in

_DEPTH = 3


@lru_cache(maxsize=256)
def is_loaded_on_condition(source: Source, modules: Modules, depth: int = _DEPTH) -> bool:
    """Tells whether every way to it leads through a guard, as for a module that serves one platform
    or version.
    """
    if re.search(r"(?<![a-z])py(?:thon)?_?3_?\d", source.path) or _is_left_uncollected(
        source.path, modules
    ):
        return True
    ways = _importers(source, modules) if depth and not is_script(source) else []
    return bool(ways) and all(
        _is_guard(importer, line) or is_loaded_on_condition(importer, modules, depth - 1)
        for importer, line in ways
    )


def is_loaded_on_demand(source: Source, modules: Modules) -> bool:
    """Tells whether it is a module of a package that nothing loads at the start, as a back end or a
    plugin is.
    """
    above = folders_above(source.path.removesuffix("/__init__.py"))
    if is_script(source) or not any(
        f"{folder}__init__.py" in modules.project.files.ids for folder in above
    ):
        return False
    return all(importer.line(line)[0].isspace() for importer, line in _importers(source, modules))


@lru_cache(maxsize=256)
def is_input_for_tests(source: Source, modules: Modules, depth: int = _DEPTH) -> bool:
    """Tells whether it lies among the tests, in a folder for inputs or one that holds no test, and
    nothing loads it.
    """
    if inputs := roles.inputs_folder(source):
        # An input may have the name of any module, so an import from outside must name the folder.
        naming = re.compile(rf"\b{re.escape(inputs)}\b|from \.")
        loaders = (
            importer
            for importer, line in (_importers(source, modules) if depth else ())
            if naming.search(importer.line(line)) and _always_imports(importer, line)
        )
        is_unused = all(is_input_for_tests(importer, modules, depth - 1) for importer in loaders)
    else:
        is_unused = _lies_apart_from_tests(source, modules) and not _importers(source, modules)
    return is_unused and not any(
        f"/{source.path}".endswith(paths) for paths in _pytest_plugins(modules)
    )


def _lies_apart_from_tests(source: Source, modules: Modules) -> bool:
    folder = folders_above(source.path)[0]
    if not re.search(r"(?:^|/)tests?/.", folder) or roles.is_test_code(source) or is_script(source):
        return False
    names = modules_in(modules.view / folder)
    return not any(in_scope(f"{name}.py", None) for name in names)


@lru_cache(maxsize=1)
def _pytest_plugins(modules: Modules) -> list[tuple[str, str]]:
    """For each that the project lists, how its path ends as a module and as a package."""
    listing = r"(?m)^pytest_plugins\b[^=\n]*= *([\[(][^\])]*|.*)"
    lists = (
        found
        for text in modules.texts_with("pytest_plugins")
        for found in re.findall(listing, text)
    )
    paths = (
        name.replace(".", "/")
        for found in lists
        for name in re.findall(r"""["']([\w.]+)["']""", found)
    )
    return [(f"/{path}.py", f"/{path}/__init__.py") for path in paths]


def _always_imports(importer: Source, line: int) -> bool:
    return import_at(importer, line).kind() in ("import", "from") and not _is_guard(importer, line)


def _is_guard(importer: Source, line: int) -> bool:
    node = import_at(importer, line)
    return guards.is_caught(node, "ImportError|ModuleNotFoundError") or guards.is_probed(
        importer, node, guards.ANY
    )


def import_at(source: Source, line: int) -> SgNode:
    return guards.node_at(
        source, line, len(source.line(line)) - len(source.line(line).lstrip()) + 1
    )


@lru_cache(maxsize=256)
def _importers(source: Source, modules: Modules) -> list[tuple[Source, int]]:
    """Returns each import of a module as a file and a line.

    Tests and examples do not count for the application's modules.
    """
    target = posixpath.splitext(source.path)[0].removesuffix("/__init__")
    name, is_aside = posixpath.basename(target), roles.is_aside(source.path, modules.project)
    roots = import_roots(target, modules.project.files.ids)
    found = []
    for other in modules.sources_with(name):
        is_own = other.path.startswith((source.path, f"{target}/"))
        if is_own or (not is_aside and roles.is_aside(other.path, modules.project)):
            continue
        for imported, offset in imported_names(other.text):
            paths = _paths_meant(imported, other.path, roots) if name in imported else ()
            line, column = other.position(offset) if paths else (0, 0)
            starts_line = not other.line(line)[: column - 1].strip()
            if starts_line and any(f"{path}/".startswith(f"{target}/") for path in paths):
                found.append((other, line))
    return found


def _paths_meant(name: str, importer: str, roots: list[str]) -> list[str]:
    """Returns the paths, less their endings, that an imported name may stand for."""
    level, parts = split_relative(name)
    homes = [relative_home(importer, level)] if level else roots
    return [home + "/".join(parts) for home in homes if home is not None]


def _is_left_uncollected(path: str, modules: Modules) -> bool:
    """Whether a conftest.py may tell pytest to pass it by."""
    for folder in folders_above(path):
        if "collect_ignore" in (text := modules.project.read(f"{folder}conftest.py") or ""):
            parts = re.split(r"\n(?=[^\s)])", text)
            settings = (
                part
                for part in parts
                if "collect_ignore" in part or not re.match(r"@|def |async |class ", part)
            )
            quoted = re.findall(r"""["']([\w*./-]+)["']""", "\n".join(settings))
            if any(
                fnmatchcase(path, f"{folder}{name.rstrip('/')}{rest}")
                for name in quoted
                for rest in ("", "/*")
            ):
                return True
    return False
