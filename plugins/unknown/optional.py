"""Tells whether a project knows that a package, which is not at hand, may be absent."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ast_grep_py import SgNode

from zoro import Source
from zoro.languages.paths import folders_above
from zoro.plugins.unknown import guards, importers, packages, roles
from zoro.plugins.unknown.manifests import HISTORY, declared, named_anywhere, normal
from zoro.plugins.unknown.modules import STANDARD, Modules

_PROBE = r"(?i:import|require|skip|find_spec|module|package|depend|avail|install|optional)"


def may_be_absent(node: SgNode, top: str, source: Source, modules: Modules) -> bool:
    """Either a guard stands further off, or the package is real and the application starts without
    it.
    """
    return (
        source.path.endswith(".pyi")
        or _expects_absence(source, top)
        or _is_marked(node, top, source, modules)
        or (top in packages.WELL_KNOWN and _is_optional_support(node, top, source, modules))
        or (_can_wait(node, source, modules) and _is_vouched_for(top, modules))
        or importers.is_loaded_on_condition(source, modules)
    )


@lru_cache(maxsize=256)
def _expects_absence(source: Source, top: str) -> bool:
    """Whether the file somewhere tries to import the package, or asks for it by name."""
    if re.search(
        rf"""{_PROBE}\w*\(\s*["']{top}["']|(?:import\w*|find_spec)\(\s*["']{top}\.""", source.text
    ):
        return True
    starts = (
        found.start() for found in re.finditer(rf"(?m)^[ \t]+(?:from|import) +{top}\b", source.text)
    )
    imports = (
        importers.import_at(source, source.text.count("\n", 0, start) + 1) for start in starts
    )
    return any(guards.is_caught(node, guards.IMPORT_FAILURES) for node in imports)


def _is_marked(node: SgNode, top: str, source: Source, modules: Modules) -> bool:
    """Tells whether a test or a mark asks for this package, or for another that is absent and may
    bring it.
    """
    tests = list(guards.tests_before(source, node))
    marks = [test for test in tests if re.match(r"@|pytestmark|[\w.]*(?i:skip|require|need)", test)]
    marks += guards.decorators(node) if modules.project.is_test_file(source.path) else ()
    # In an application, `@require_stripe_signature` asks for something else.
    end = (
        r"(?![a-z0-9])"
        if modules.project.is_test_file(source.path)
        else r"(?:_(?:version|installed|available))?\b"
    )
    if re.search(rf"(?i)(?<![a-z0-9]){top}{end}", " ".join(marks)) or re.search(
        rf"\b{top}\b", " ".join(tests)
    ):
        return True
    asked = {normal(name) for name in re.findall(r"(?:requires?|needs)_(\w+)", " ".join(marks))}
    skipping = re.findall(
        r"""importorskip\(\s*["'](\w+)""", " ".join([*tests, *_preludes(source, modules)])
    )
    absent = (asked & declared(modules.project, source)) - packages.installed(modules.sites)
    return bool(absent) or any(name not in STANDARD and not modules.has(name) for name in skipping)


def _preludes(source: Source, modules: Modules) -> Iterator[str]:
    """The top-level lines that pytest runs before it loads a file."""
    paths = (
        folder + name
        for folder in folders_above(source.path)
        for name in ("__init__.py", "conftest.py")
    )
    for prelude in modules.project.files.sources(paths):
        yield from re.findall(r"(?m)^\w.*", prelude.text)


def _can_wait(node: SgNode, source: Source, modules: Modules) -> bool:
    is_nested = guards.function_around(node) or any(guards.conditions(node))
    return bool(
        is_nested
        or roles.is_aside(source.path, modules.project)
        or importers.is_loaded_on_demand(source, modules)
    )


@lru_cache(maxsize=256)
def _is_vouched_for(top: str, modules: Modules) -> bool:
    """Tells whether any part of the project installs it, guards against its absence, or excuses it
    to a type checker.
    """
    project = modules.project
    if any(
        packages.may_provide(name, top)
        for name in named_anywhere(project) - packages.installed(modules.sites)
    ):
        return True
    settings = project.files.sources(
        project.files.named("pyproject.toml", "setup.cfg", "mypy.ini", ".mypy.ini")
    )
    excused = rf"""(?m)^\[mypy-(?:.*,)?{top}\b|^module *= *(?:\[[^\]]*)?["']{top}\b"""
    return any(re.search(excused, file.text) for file in settings) or any(
        _expects_absence(source, top) for source in modules.sources_with(top)
    )


def _is_optional_support(node: SgNode, top: str, source: Source, modules: Modules) -> bool:
    """Tells whether it is needed only by an example, on one branch, by a module that adapts to it,
    or by a known feature.
    """
    deferred = guards.function_around(node) is not None
    words = re.findall(r"[a-z0-9]+", source.path.lower().removesuffix(".py"))
    stems = {
        re.split(r"[\d_-]", name.lower())[0] for name in (top, packages.distribution_of(top))
    } - {"python"}
    adapter = top.lower() in words or any(word in stems for word in words if len(word) > 4)
    # Most code in a function is on some branch, so there the test must be about the package.
    chosen = any(not deferred or top.lower() in test.lower() for test in guards.conditions(node))
    if (
        adapter
        or chosen
        or guards.is_waived(source, node)
        or roles.is_illustration(source.path, modules.project)
    ):
        return True
    said = re.search(rf"(?i)\b(?:requir|install|need|optional|depend).*\b{top}\b", source.text)
    return deferred and bool(said or _speakers(top, modules) - {source.path})


@lru_cache(maxsize=256)
def _speakers(top: str, modules: Modules) -> set[str]:
    """The modules, current manuals and scripts for CI that name it."""
    manuals = modules.project.files.grep(
        {top, packages.distribution_of(top)}, [".md", ".rst", ".txt", ".yml", ".yaml"]
    )
    code = (
        source.path for source in modules.sources_with(top) if re.search(rf"\b{top}\b", source.text)
    )
    return {*code, *(path for path in manuals if not re.search(HISTORY, path))}
