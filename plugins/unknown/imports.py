"""Decides which of the imports that ty could not resolve are made up."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro import nearest
from zoro.plugins.unknown import guards, optional, packages
from zoro.plugins.unknown.builds import is_built
from zoro.plugins.unknown.manifests import declared
from zoro.plugins.unknown.modules import STANDARD, modules_in
from zoro.plugins.unknown.namespaces import may_gain_module
from zoro.plugins.unknown.packages import is_awaited

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Problem, Source
    from zoro.plugins.unknown.modules import Modules
    from zoro.plugins.unknown.ty import Diagnostic

_WRITES = re.compile(
    r"write|mkdir|touch|\.ensure\(|(?i:(?:make|create|build|add)\w*(?:file|module|package))"
    r"|ModuleType|sys\.(?:modules|meta_path|path_hooks)"
)
_EXTENDS_PATH = (
    r"(?:sys\.path\.(?:insert\(\d+,|append\(|extend\()|addsitedir\(|syspath_prepend\()(.*)"
)
# A file that a tool runs can import that tool.
_TOOL_FILES = {
    **dict.fromkeys(["pytest", "_pytest"], r"test"),
    **dict.fromkeys(
        ["setuptools", "wheel", "Cython", "distutils", "pkg_resources"], r"(?:setup\w*|build)\.py$"
    ),
    **dict.fromkeys(["sphinx", "docutils"], r"\bdocs?/|\bconf\.py$"),
    "nox": r"\bnoxfile\.py$",
    "invoke": r"\btasks(?:/\w+)?\.py$",
    "fabric": r"\bfabfile\b",
    "hatchling": r"\bhatch\w*\.py$",
}


def unknown_module(diagnostic: Diagnostic, source: Source, modules: Modules) -> Iterator[Problem]:
    module = diagnostic.message.split("`")[1]
    top = module.partition(".")[0]
    if (
        not module.strip(".")
        or _comes_with_a_tool(top, source, modules)
        or is_awaited(module, source, modules)
    ):
        return
    node = guards.node_at(source, diagnostic.line, diagnostic.column)
    if _is_guarded(node, top, source):
        return
    versions = re.search(r"only available on (Python .*)", diagnostic.details)
    hint = (
        f"The standard library has it on {versions[1]} only."
        if versions
        else _why_missing(module, source, modules)
    )
    if not hint:
        return
    is_foreign = top and top not in STANDARD and not modules.has(top)
    if is_foreign and _is_made_as_it_runs(node, top, source, modules):
        return
    if (is_foreign or versions) and optional.may_be_absent(node, top, source, modules):
        return
    message = f"There is no module `{module}`"
    yield guards.problem_at(diagnostic.line, diagnostic.column, module.lstrip("."), message, hint)


def _comes_with_a_tool(top: str, source: Source, modules: Modules) -> bool:
    is_for_plugins = top == "zoro" or (top in ("libcst", "ast_grep_py") and "zoro" in source.text)
    is_run_by_it = top in _TOOL_FILES and re.search(_TOOL_FILES[top], source.path)
    is_for_mkdocs = top in ("markdown", "jinja2", "yaml", "click") and re.search(
        r"(?i)\bmkdocs", source.text
    )
    return is_for_plugins or bool((is_run_by_it or is_for_mkdocs) and not modules.has(top))


def _why_missing(module: str, source: Source, modules: Modules) -> str | None:
    """Returns a hint; None where the module is there after all, or may be made by a build or as its
    parent is imported.
    """
    dots = module[: len(module) - len(module.lstrip("."))]
    parts = module.lstrip(".").split(".")
    parent = dots
    for part in parts:
        folders = modules.locations(parent, source) if parent else modules.search_path(part, source)
        present = {name for folder in folders for name in modules_in(folder)}
        if part not in present and not (not parent and part in STANDARD):
            if _may_appear(parent, part, source, modules):
                return None
            return _hint(parent, part, present, source, modules)
        parent = _joined(parent, part)
    return None


def _may_appear(parent: str, name: str, source: Source, modules: Modules) -> bool:
    if parent.partition(".")[0] in STANDARD:
        return name.startswith("_") or modules.standard(_joined(parent, name)) is not None
    if is_built(parent, name, source, modules):
        return True
    if (
        not parent
    ):  # a private module is a part of some interpreter or package, and nobody would make one up
        return name.startswith("_") or name in packages.HOSTED or _reaches_outside(source)
    return may_gain_module(parent, name, source, modules)


def _reaches_outside(source: Source) -> bool:
    """Whether the file puts a folder on sys.path that is not the project's."""
    for folder in re.findall(_EXTENDS_PATH, source.text):
        is_own = "__file__" in source.text or re.search(r"""cwd|["']""", folder)
        if not is_own or re.search(
            r"""environ|getenv|expanduser|argv|te?mp|(?<![\w."'])r?["'](?:/|\w:)""", folder
        ):
            return True
    return False


def _hint(parent: str, name: str, present: set[str], source: Source, modules: Modules) -> str:
    if not parent and name in packages.WELL_KNOWN:
        return (
            f"Declare `{packages.distribution_of(name)}` among the "
            "project's dependencies, and install it."
        )
    if not parent:
        listed = {
            module
            for each in declared(modules.project, source)
            for module in packages.import_names(each)
        }
        # Among so many names, an unrelated one is always near.
        present = {
            module for module in present | listed | STANDARD if module[0].lower() == name[0].lower()
        }
    if match := nearest(name, present - {"__init__"}):
        return f"Did you mean `{_joined(parent, match)}`?"
    if parent:
        return "Use a module that its package has, or add the file."
    return (
        "Use a module that exists. If this is a real package, "
        "check its name and declare it as a dependency."
    )


def _joined(parent: str, name: str) -> str:
    return f"{parent}.{name}" if parent.strip(".") else parent + name


def _is_guarded(node: SgNode, top: str, source: Source) -> bool:
    if guards.is_expected(
        source, node, guards.IMPORT_FAILURES, guards.ANY
    ) or guards.is_for_checkers(source, node):
        return True
    is_chosen = any(re.search(rf"\b{top}\b", test) for test in guards.conditions(node))
    return bool(
        top
        and (
            is_chosen or re.search(rf"""(?:importorskip|find_spec)\(\s*["']{top}\b""", source.text)
        )
    )


def _is_made_as_it_runs(node: SgNode, top: str, source: Source, modules: Modules) -> bool:
    """Code puts a module into sys.modules, or writes it to a temporary folder.

    What tests make serves only tests.
    """
    is_test = modules.project.is_test_file(source.path)
    registering = rf"""sys\.modules(?:\[["']{top}["']\] *=[^=]|\.setdefault\(["']{top}["'])"""
    makers = [
        each
        for each in modules.sources_with(top)
        if is_test or not modules.project.is_test_file(each.path)
    ]
    if any(re.search(registering, each.text) for each in makers):
        return True
    function = guards.function_around(node)
    writers = [
        function.text() if function else "",
        *(each.text for each in makers if modules.project.is_test_file(each.path)),
    ]
    naming = rf"""["'/]{top}(?:\.py)?["'/]|\.makepyfile\([^)]*\b{top}="""
    return any(re.search(naming, text) and _WRITES.search(text) for text in writers)
