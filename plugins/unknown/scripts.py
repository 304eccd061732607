"""Finds made-up imports in JavaScript and TypeScript."""

from __future__ import annotations

import posixpath
import re
from typing import TYPE_CHECKING

from zoro import Problem, nearest
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.javascript.imports import is_relative
from zoro.languages.javascript.packages import BUILT_IN, PREFIXED_ONLY, under_types
from zoro.languages.javascript.project import join, match_star
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.paths import folders_above
from zoro.plugins.unknown.node import ScriptProject, layout_of
from zoro.plugins.unknown.roles import inputs_folder, is_copy, is_test_code

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Context

_MAY_IMPORT = re.compile(r"""\b(?:from|import|require)[\s(]*["'](?=([^"'\n]{1,200})["'])""")
_OWN_REQUIRE = re.compile(
    r"\bfunction\b[\w\s]*\([\w\s,]*\brequire\b|\([\w\s,]*\brequire\b[\w\s,]*\) *=>"
    r"|\bfunction require\b|\bdefine\.amd\b"
)
_PACKAGE = re.compile(r"(?:@[\w.-]+/)?\w[\w.-]*")
_PROBE = re.compile(
    r"\btypeof\b|process\.(?:platform|version|arch|env|browser)|\bplatform\("
    r"|\b(?:is|IS_)(?i:node(?:js)?|deno|bun|browser|win(?:dows)?"
    r"|mac(?:os)?|linux|electron)(?![a-z])"
)
_TESTS = {
    "if_statement": "condition",
    "ternary_expression": "condition",
    "binary_expression": "left",
    "switch_statement": "value",
}
_GENERATED = re.compile(
    r"(?:^|/)(?:dist|build|out|target|node_modules|_*gen(?:erated)?_*|[.$+][^./][^/]*)(?:/|$)"
    r"|\.gen(?:erated)?\b|\.node$"
)
# Provided by the program that runs the code.
_HOSTED = re.compile(
    r"(?:vscode|electron|bun|k6|meteor|atom|pnpapi"
    r"|@(?:theme[\w-]*|site|generated|docusaurus|ember|jest))(?:/|$)"
)


def unknown_imports(context: Context) -> Iterator[Problem]:
    """A file is parsed only when something that looks like an import leads nowhere."""
    if is_copy(context.path):
        return
    layout = layout_of(context.project)
    names = set(_MAY_IMPORT.findall(context.source.text))
    hints = {
        name: _why_missing(re.sub(r"(?<=.)[?#].*", "", name), context.path, layout)
        for name in names
    }
    if not any(hints.values()) or _is_input_for_tests(context):
        return
    found = [(node.text()[1:-1], node) for node in _specifiers(context)]
    guarded = {name for name, node in found if hints.get(name) and _is_guarded(node, context)}
    for name, node in found:
        if (hint := hints.get(name)) and name not in guarded:
            yield Problem.at(node, f"There is no module `{name}`", hint=hint)


def _is_input_for_tests(context: Context) -> bool:
    """Whether it lies in a folder for inputs, and no test imports it."""
    if not (folder := inputs_folder(context.source)):
        return False
    files = context.project.files
    tests = filter(is_test_code, list(files.sources(files.grep([folder], SCRIPT_SUFFIXES))))
    resolver = ScriptResolver(files)
    return not any(context.path in resolver.imported_files(test) for test in tests)


def _specifiers(context: Context) -> Iterator[SgNode]:
    kinds = [
        "import_statement",
        "export_statement",
        *(["import_require_clause"] * (context.language == "typescript")),
    ]
    for statement in context.tree.find_all(any=[{"kind": kind} for kind in kinds]):
        if source := statement.field("source"):
            yield source
    # A bundle or a UMD wrapper has a `require` of its own.
    callee = "^import$" if _OWN_REQUIRE.search(context.source.text) else "^(import|require)$"
    for call in context.tree.find_all(
        kind="call_expression", has={"field": "function", "regex": callee}
    ):
        arguments = call.field("arguments")
        if arguments and (first := arguments.child(1)) and first.kind() == "string":
            yield first


def _is_guarded(node: SgNode, context: Context) -> bool:
    if re.search(
        r"@ts-(?:ignore|expect-error)|eslint-disable.*(?:unresolved|no-missing-)",
        context.source.line(node.range().start.line),
    ):
        return True
    for outer in node.ancestors():
        test = outer.field(_TESTS[outer.kind()]) if outer.kind() in _TESTS else None
        callee = outer.field("function") if outer.kind() == "call_expression" else None
        if outer.kind() == "try_statement" or (test and _PROBE.search(test.text())):
            return True
        if callee and re.search(r"(?:\.catch|\.throws|\.rejects|^expect)$", callee.text()):
            return True
    return False


def _why_missing(name: str, importer: str, layout: ScriptProject) -> str | None:
    """A hint; None where the module exists, or only a bundler or another runtime can tell."""
    if name.startswith("node:"):
        known = {f"node:{each}" for each in BUILT_IN | PREFIXED_ONLY}
        return None if name in known else _suggestion(name, known, "Node has no such module.")
    if not name or name in BUILT_IN or re.search(r"^/|[:!\\]", name):
        return None
    if is_relative(name):
        target = join(posixpath.dirname(importer), name)
        return None if layout.merges_folders(importer) else _file_missing(name, [target], layout)
    if targets := layout.alias_targets(name, importer):
        if not (hint := _file_missing(name, targets, layout)) or not _PACKAGE.match(name):
            return hint
        return _package_missing(name, importer, layout) and hint
    return _package_missing(name, importer, layout)


def _file_missing(name: str, targets: list[str], layout: ScriptProject) -> str | None:
    if any(_GENERATED.search(target) or layout.has_module(target) for target in targets):
        return None
    head, slash, last = name.rpartition("/")
    stem, dot, ending = last.partition(".")
    match = nearest(
        stem,
        {entry.partition(".")[0] for entry in layout.entries(posixpath.dirname(targets[0]))}
        - {stem},
    )
    return (
        f"Did you mean `{head}{slash}{match}{dot}{ending}`?"
        if match
        else "Correct the path, or add the file."
    )


def _package_missing(name: str, importer: str, layout: ScriptProject) -> str | None:
    folders = folders_above(importer)
    if name.startswith("#"):
        keys = [
            key
            for folder in folders
            for key in layout.manifest(f"{folder}package.json").get("imports", ())
        ]
        missing = keys and all(match_star(key, name) is None for key in keys)
        return (
            _suggestion(name, set(keys), "Add it to `imports` in package.json.")
            if missing
            else None
        )
    package = _PACKAGE.match(name)
    if not package or _HOSTED.match(name):
        return None  # an alias such as `@/` or `~/`, which a framework may define
    if layout.is_guest(importer):
        return None
    known = layout.packages(importer)
    if package[0] in known or under_types(package[0]) in known:
        return None
    if layout.provides(name, package[0], importer):
        return None
    if package[0] in BUILT_IN:
        return _suggestion(name, set(BUILT_IN), "Node has no such module.")
    remedy = (
        "Use a module that exists. If this is a real package, "
        "check its name and add it to package.json."
    )
    return _suggestion(package[0], known | BUILT_IN, remedy)


def _suggestion(name: str, known: set[str], otherwise: str) -> str:
    match = nearest(name, known)
    return f"Did you mean `{match}`?" if match else otherwise
