"""Tells on what terms the rest of a project loads one of its modules."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import lru_cache

from ast_grep_py import SgNode

from zoro import Source
from zoro.plugins.syntax import is_test_path
from zoro.plugins.unknown import guards, roles
from zoro.plugins.unknown.manifests import folders_above
from zoro.plugins.unknown.modules import Modules, is_script, modules_in

_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)")
_DEPTH = 3


@lru_cache(maxsize=256)
def is_loaded_on_condition(source: Source, modules: Modules, depth: int = _DEPTH) -> bool:
    """Whether every way to it leads through a guard, as for a module that serves one platform or version."""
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
    """Whether it is a module of a package that nothing loads at the start, as a back end or a plugin is."""
    above = folders_above(source.path.removesuffix("/__init__.py"))
    if is_script(source) or not any(
        f"{folder}__init__.py" in modules.project.files.ids for folder in above
    ):
        return False
    return all(importer.line(line)[0].isspace() for importer, line in _importers(source, modules))


@lru_cache(maxsize=256)
def is_input_for_tests(source: Source, modules: Modules, depth: int = _DEPTH) -> bool:
    """Whether it lies among the tests, in a folder for inputs or one that holds no test, and nothing loads it."""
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
    return not any(is_test_path(f"{name}.py") for name in modules_in(modules.view / folder))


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
    """With the line of each import. Tests and examples do not count for the application's modules."""
    target = posixpath.splitext(source.path)[0].removesuffix("/__init__")
    name, is_aside = posixpath.basename(target), roles.is_aside(source.path, modules.project)
    return [
        (other, other.text.count("\n", 0, found.start()) + 1)
        for other in modules.sources_with(name)
        if not other.path.startswith((source.path, f"{target}/"))
        and (is_aside or not roles.is_aside(other.path, modules.project))
        for found in _IMPORT.finditer(other.text)
        if name in found[0]
        and any(
            f"{path}/".startswith(f"{target}/")
            for path in _targets(found, other.path, target, modules)
        )
    ]


def _targets(
    statement: re.Match[str], importer: str, target: str, modules: Modules
) -> Iterator[str]:
    """The paths, less their endings, that an import may mean."""
    parent = statement[1] or ""
    if level := len(parent) - len(parent.lstrip(".")):
        homes = folders_above(importer)[level - 1 : level]
    else:
        homes = [
            home
            for home in folders_above(target)
            if f"{home}__init__.py" not in modules.project.files.ids
        ]
    for name in re.findall(r"[\w.]+", statement[2]):
        yield from (home + f"{parent}.{name}".lstrip(".").replace(".", "/") for home in homes)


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
