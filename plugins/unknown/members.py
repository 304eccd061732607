"""Decides which of the names that ty missed in a module are made up."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro import nearest
from zoro.plugins.unknown import guards, importers, packages
from zoro.plugins.unknown.builds import is_built
from zoro.plugins.unknown.namespaces import (
    is_set_from_outside,
    is_standard,
    may_gain_name,
    names_of,
    standard_names,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Problem, Source
    from zoro.plugins.unknown.modules import Modules
    from zoro.plugins.unknown.ty import Diagnostic

_MISSING = re.compile(r"Module `([^`]+)` has no member `(\w+)`")


def unknown_member(diagnostic: Diagnostic, source: Source, modules: Modules) -> Iterator[Problem]:
    if missing := _MISSING.match(diagnostic.message):
        yield from _judge(
            missing[1], _name_node(source, diagnostic, missing[2]), diagnostic, source, modules
        )


def unknown_in_submodule(
    diagnostic: Diagnostic, source: Source, modules: Modules
) -> Iterator[Problem]:
    """After `import a`, ty looks no further into `a.b.name` than to say that `a.b` may need an
    import.
    """
    module = re.findall(r"explicitly importing `([\w.]+)`", diagnostic.details)
    access = module and _name_node(source, diagnostic, module[0].rpartition(".")[2]).ancestors()[1]
    if (
        access
        and access.kind() == "attribute"
        and (node := access.field("attribute"))
        and node.text()[0] != "_"
    ):
        names = names_of(module[0], source, modules)
        if not is_standard(module[0], modules) and names and "__getattr__" not in names:
            yield from _judge(module[0], node, diagnostic, source, modules)


def _judge(
    module: str, node: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules
) -> Iterator[Problem]:
    name, standard = node.text(), is_standard(module, modules)
    names = standard_names(module, name, modules) if standard else names_of(module, source, modules)
    if names is None or name in names or packages.is_awaited(f"{module}.{name}", source, modules):
        return
    is_import = diagnostic.rule == "missing-module-member"
    errors = (
        guards.IMPORT_FAILURES if is_import else guards.with_subclasses("AttributeError", modules)
    )
    # The standard library's stubs cover every platform.
    subject = f"{name}|{module.rpartition('.')[2]}"
    if guards.is_expected(source, node, errors, subject, machine=not standard) or guards.is_waived(
        source, node
    ):
        return
    if not standard and (
        may_gain_name(module, name, source, modules) or is_built(module, name, source, modules)
    ):
        return
    if is_set_from_outside(module, name, source, modules):
        return
    if "available on" in diagnostic.details and _awaits_another_python(node, source, modules):
        return
    match = nearest(name, (known for known in names if name[0] == "_" or known[0] != "_"))
    hint = (
        f"Did you mean `{match}`?" if match else f"Use a name that this version of `{module}` has."
    )
    start = node.range().start
    yield guards.problem_at(
        start.line + 1, start.column + 1, name, f"`{module}` has no `{name}`", hint
    )


def _awaits_another_python(node: SgNode, source: Source, modules: Modules) -> bool:
    """A name of another version is no mistake where it is never evaluated, or in code for that
    version.
    """
    function = guards.function_around(node)
    if function and re.search(r"(?i)python *(?:>=? *)?3\.\d", function.text()):
        return True
    return guards.is_for_checkers(source, node) or importers.is_loaded_on_condition(source, modules)


def _name_node(source: Source, diagnostic: Diagnostic, name: str) -> SgNode:
    """ty points at the start of `a.b.name`."""
    first = guards.node_at(source, diagnostic.line, diagnostic.column)
    attributes = (
        outer.field("attribute") for outer in first.ancestors() if outer.kind() == "attribute"
    )
    return next((node for node in attributes if node and node.text() == name), first)
