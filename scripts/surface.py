"""Writes docs/surface.md from the code. Run: python scripts/surface.py"""

import argparse
import asyncio
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints
from unittest.mock import Mock

import yaml
from mcp import Client, StdioServerParameters
from starlette.routing import Mount

import zoro
from zoro.cli import dispatch
from zoro.cli.completion import parsers_in, whole_parser
from zoro.core.report import EXIT_STATUS, Report
from zoro.core.serial import report_to_dict
from zoro.models.providers import PROVIDERS
from zoro.policy.json_schema import json_schema
from zoro.policy.layers import PACKS
from zoro.policy.names import LINTERS, SCOPES
from zoro.web.app import create_app

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "surface.md"
HEAD = """\
# The public surface

<!-- Generated from the code. To update it, run: python scripts/surface.py -->

What this page names, and the ids of the [built-in rules](rules.md), keep working in later versions.
A release breaks one only where users gain by it, and then [the changelog](../CHANGELOG.md) has \
the upgrade step.
Stored policies, reports and histories always open.

**Everything else is private** and may change at any time: \
every module below `zoro`, the
wording of messages and prompts, the layout of text and HTML, and how the cache and the \
history are stored.
"""
# Members of public classes that only Zoro itself uses.
PRIVATE_MEMBERS = {
    *("Change.heads", "Change.notes", "Snapshot.filtered", "Snapshot.repositories"),
    *("Snapshot.checkouts", "Snapshot.borrowed", "Snapshot.check_out", "Snapshot.with_stored"),
    *("Change.between", "Change.merged", "Change.within", "Finding.order"),
    *("ProjectView.is_test_file", "ProjectView.test_scope", "Source.edited", "Source.rewritten"),
    "Snapshot.settings_files",
    *("Snapshot.digest", "Snapshot.drifted", "Snapshot.source_folders", "Snapshot.untracked"),
    "ProjectView.untrusted",
}
VARIABLES = {
    "Zoro's own": r"ZORO_\w+",
    "Models": r"(?:OPENAI|OLLAMA)_\w+",
    "GitHub": r"GITHUB_\w+",
    "GitLab": r"(?:GITLAB|CI)_\w+",
    "pre-commit": r"PRE_COMMIT(?:_\w+_(?:REF|BRANCH))?",
    "The project's interpreter": r"VIRTUAL_ENV|CONDA_\w+",
    "Folders and colour": r"XDG_\w+|NO_COLOR",
}
# These set variables for the processes that Zoro starts.
PRIVATE_VARIABLES_IN = {"probes", "sandbox", "scratch", "testing", "supervisor"}
Row = tuple[str, Iterable[str]]


def commands() -> Iterator[Row]:
    for parser in parsers_in(whole_parser()):
        own = [
            item
            for item in parser._actions
            if item.dest != "help" and item.nargs != argparse.PARSER
        ]
        if own or not parser._subparsers:
            yield f"`{parser.prog}`", map(_argument, own)


def _argument(item: argparse.Action) -> str:
    value = "|".join(item.choices) if item.choices else item.metavar or item.dest.upper()
    shapes: dict[object, str] = {0: "", "?": f"[{value}]", "*": f"[{value}…]", "+": f"{value}…"}
    return " ".join([*item.option_strings, shapes.get(item.nargs, str(value))]).strip()


def exit_statuses() -> Iterator[Row]:
    statuses = {
        **EXIT_STATUS,
        "wrong usage or policy": dispatch.USAGE,
        "interrupted": dispatch.INTERRUPTED,
    }
    return (
        (meaning.capitalize(), [str(statuses[meaning])])
        for meaning in sorted(statuses, key=statuses.__getitem__)
    )


def variables() -> Iterator[Row]:
    files = [
        file
        for file in (ROOT / "zoro").rglob("*.py")
        if file.parent.name not in PRIVATE_VARIABLES_IN
    ]
    code = "".join(file.read_text("utf-8") for file in files)
    for use, pattern in VARIABLES.items():
        names = re.findall(rf"""(?:"|vars\.)({pattern})["{{ ]""", code)
        yield use, sorted({re.sub("_$", "_*", name) for name in names})


def hooks() -> Iterator[Row]:
    yield (
        "pre-commit hook ids",
        [hook["id"] for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())],
    )
    yield (
        "Inputs of the GitHub action",
        yaml.safe_load((ROOT / "action.yml").read_bytes())["inputs"],
    )


def policy_keys() -> Iterator[Row]:
    schema = json_schema()
    places: dict[tuple[str, ...], list[str]] = {}
    for place, keys in _maps(schema, schema["$defs"], ""):
        places.setdefault(keys, []).append(f"`{place}`" if place else "The top level")
    yield from ((", ".join(dict.fromkeys(names)), keys) for keys, names in places.items())
    yield from (
        ("Packs", PACKS),
        ("Scopes", SCOPES),
        ("Linters", LINTERS),
        ("Providers", PROVIDERS),
    )


def _maps(
    schema: dict[str, Any], definitions: dict[str, Any], place: str
) -> Iterator[tuple[str, tuple[str, ...]]]:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if keys := schema.get("properties"):
        yield place, tuple(keys)
        for key, inner in keys.items():
            yield from _maps(inner, definitions, key)
    for inner in schema.get("anyOf", []):
        yield from _maps(inner, definitions, place)


def report_fields() -> Iterator[Row]:
    yield "The top level", report_to_dict(Report())
    yield "Values of `verdict`", EXIT_STATUS
    yield from dict(_within(Report)).items()


def _within(record: type) -> Iterator[Row]:
    for name, hint in get_type_hints(record).items():
        for part in (hint, *get_args(hint)):
            if get_origin(part) is Literal:
                yield f"Values of `{name}`", get_args(part)
            elif isinstance(part, type) and is_dataclass(part):
                yield f"`{name}`", [field.name for field in fields(part)]
                yield from _within(part)


def python_names() -> Iterator[Row]:
    for name in zoro.__all__:
        value = getattr(zoro, name)
        yield f"`zoro.{name}`", _members(value) if isinstance(value, type) else [_call(name, value)]


def _members(kind: type) -> Iterator[str]:
    for name in dict.fromkeys([*inspect.get_annotations(kind), *vars(kind)]):
        if not name.startswith("_") and f"{kind.__name__}.{name}" not in PRIVATE_MEMBERS:
            member = getattr(kind, name, None)
            yield (
                _call(name, member)
                if inspect.isfunction(member) or inspect.ismethod(member)
                else name
            )


def _call(name: str, function: Any) -> str:
    """Without types and defaults, whose text differs between versions of Python."""
    parameters = [
        item for item in inspect.signature(function).parameters.values() if item.name != "self"
    ]
    bare = [inspect.Parameter(item.name, item.kind) for item in parameters]
    return f"{name}{inspect.Signature(bare)}"


def mcp_tools() -> Iterator[Row]:
    async def ask() -> Any:
        async with Client(
            StdioServerParameters(command=sys.executable, args=["-m", "zoro", "mcp"], cwd=ROOT)
        ) as client:
            return await client.list_tools()

    return (
        (f"`{tool.name}`", tool.input_schema["properties"]) for tool in asyncio.run(ask()).tools
    )


def routes() -> Iterator[Row]:
    guard: Any = create_app(Mock(), "token")
    found = list(_routes(guard.app.routes, ""))
    for method in sorted({method for method, _ in found}):
        yield f"`{method}`", [path for own, path in found if own == method]


def _routes(listed: Iterable[Any], prefix: str) -> Iterator[tuple[str, str]]:
    for route in listed:
        if isinstance(route, Mount):
            yield from _routes(route.routes, prefix + route.path)
        else:
            yield from ((method, prefix + route.path) for method in route.methods - {"HEAD"})


SECTIONS = {
    "Commands": ("Command", "Arguments and flags, besides `--help`", commands),
    "Exit status": ("Meaning", "Status", exit_statuses),
    "Environment": ("For", "Variables", variables),
    "[Hooks](hook.md) and [CI](ci.md)": ("Kind", "Names", hooks),
    "[Policy](policy.md)": ("Under", "Keys and names", policy_keys),
    "[Report](report.md)": ("Under", "Fields", report_fields),
    "Python": ("Name", "Arguments or members", python_names),
    "[MCP tools](agents.md#mcp)": ("Tool", "Arguments", mcp_tools),
    "[Routes](web.md)": ("Method", "Paths", routes),
}


def page() -> str:
    lines = [HEAD]
    for title, (first, second, rows) in SECTIONS.items():
        lines += [f"## {title}\n", f"| {first} | {second} |", "|---|---|"]
        for subject, names in rows():
            listing = ", ".join(f"`{name}`" for name in names).replace("|", "\\|")
            lines.append(f"| {subject} | {listing} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
