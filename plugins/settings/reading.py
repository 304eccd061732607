"""Settings files of any format as flat sets of facts."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from zoro import Source
from zoro.plugins.settings.patterns import alternatives
from zoro.plugins.syntax import field_text, nodes, parts

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_TOOLS = (
    r"ruff|flake8|pylint|mypy|pyright|bandit|pytest|coverage|pycodestyle|pydocstyle|\bty\b|eslint|biome|tsconfig"
    r"|black|isort|vitest|jest|nyc|\bc8|mocha|codecov|pre-commit-config|conftest"
)
_WRAPPERS = ("tool", "lint", "ini_options", "options", "compileroptions")
_IDENTITIES = ("id", "repo", "module", "files", "paths", "name")
_LISTS_OF_LINES = r"exclude_lines|exclude_also|partial_branches|filterwarnings"
_COMMAND_KEYS = r"addopts|PYTEST_ADDOPTS|args|commands?\w*|run|scripts?|entry|quick"


class Fact(NamedTuple):
    """One value of one setting, whichever file holds it. A list gives a fact for each item."""

    tool: str  # "ci" for whatever only runs the tools
    key: tuple[str, ...]
    value: str

    @property
    def is_command(self) -> bool:
        is_job = "matrix" in self.key and self.name in ("tox", "toxenv", "nox", "session", "task")
        keys = () if self.tool == "coverage" else self.key[-2:]  # its table `run` holds settings
        return is_job or not self.key or any(re.fullmatch(_COMMAND_KEYS, part) for part in keys)

    @property
    def name(self) -> str:
        return _plain(self.key[-1]) if self.key else ""

    @property
    def number(self) -> float | None:
        return (
            float(self.value.rstrip("%")) if re.fullmatch(r"\d+(?:\.\d+)?%?", self.value) else None
        )

    def is_under(self, names: str) -> bool:
        """Whether the setting, or the table that holds it, has such a name."""
        return any(re.fullmatch(names, _plain(part)) for part in self.key[-2:])


Facts = frozenset[Fact]


@cache
def _plain(name: str) -> str:
    return re.sub(r"[_ -]", "", name.lower())


def read_facts(source: Source | None) -> set[Fact]:
    """A file that does not parse has no facts: its tool will not pass it either."""
    if source is None:
        return set()
    name = source.path.rpartition("/")[2]
    owner = "" if ".github/" in source.path else name
    facts = (_fact(owner, key, value) for key, value in _leaves(_parsed(source, name), ()))
    return {fact._replace(value=item) for fact in facts for item in _items(fact)}


def _items(fact: Fact) -> list[str]:
    """The values in a text that holds several."""
    if fact.name == "exclude" and fact.tool in ("pre-commit-config", "mypy") and fact.value:
        return alternatives(fact.value)
    if fact.name in ("norecursedirs", "testpaths") and fact.value:
        return fact.value.split()
    if not fact.value:
        return [""]
    text = re.sub(r"\s*\\\n\s*", " ", re.sub(r"(?m)^[ \t]*#.*", "", fact.value))
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    return [line.lower() if line in ("True", "False") else line for line in lines]


def _fact(file_name: str, key: tuple[str, ...], value: str) -> Fact:
    key = tuple(part for part in key if part.lower() not in _WRAPPERS)
    if tool := re.search(_TOOLS, file_name):
        return Fact(tool[0], key, value)
    if file_name and key and (tool := re.match(rf"(?:tool:)?({_TOOLS})[:.-]?(?:Config)?", key[0])):
        return Fact(tool[1], (*filter(None, [key[0][tool.end() :]]), *key[1:]), value)
    return Fact("ci", key, value)


def _leaves(data: object, key: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(data, dict):
        for name, value in _without_idle_scope(data).items():
            yield from _leaves(value, (*key, str(name).removeprefix("extend-")))
    elif isinstance(data, list):
        for item in data:
            for table, place in _named(item, key):
                yield from _leaves(table, place)
        if not data:
            yield key, ""
    elif data != "":
        yield key, data if isinstance(data, str) else json.dumps(data, default=str)


def _named(item: object, key: tuple[str, ...]) -> list[tuple[object, tuple[str, ...]]]:
    """Names a table in a list by one of its values, once for each module or path that it has."""
    if (
        not key
        or not isinstance(item, dict)
        or not (name := next(filter(item.get, _IDENTITIES), None))
    ):
        return [(item, key)]
    members = item[name] if isinstance(item[name], list) else [item[name]]
    return [(item | {name: member}, (*key, f"[{member}]")) for member in members]


def _without_idle_scope(table: dict[object, object]) -> dict[object, object]:
    """The `files` of a table that only turns rules off are not files to check."""
    rules = table.get("rules")
    if (
        table.keys() == {"files", "rules"}
        and isinstance(rules, dict)
        and all(v in ("off", "0") for v in rules.values())
    ):
        return {"rules": rules}
    return table


def _parsed(source: Source, name: str) -> object:
    import configparser
    import tomllib

    import yaml

    try:
        if name.endswith(".toml"):
            return tomllib.loads(source.text)
        if re.search(r"\.(?:[cm]?[jt]s|jsonc?)$", name) or (
            name.endswith("rc") and source.text.lstrip()[:1] == "{"
        ):
            return _objects(source)
        if name.endswith((".yaml", ".yml", ".eslintrc")):
            # This loader leaves `off` and `on` as words.
            return list(yaml.load_all(source.text, yaml.BaseLoader))
        if name.endswith((".ini", ".cfg", "rc", ".flake8", ".bandit")):
            return _sections(source.text)
    # configparser raises AttributeError too.
    except (ValueError, yaml.YAMLError, configparser.Error, AttributeError):
        return {}
    return {"ignore": source.text} if name.endswith("ignore") else source.text


def _sections(text: str) -> dict[str, dict[str, object]]:
    import configparser

    parser = configparser.RawConfigParser(
        strict=False, allow_no_value=True, inline_comment_prefixes=("#",)
    )
    parser.read_string(text)
    return {
        section: {
            key: value
            if re.fullmatch(f"{_COMMAND_KEYS}|{_LISTS_OF_LINES}", key)
            else re.findall(r"[^\s,]+", value or "")
            for key, value in parser.items(section)
        }
        for section in parser.sections()
    }


def _objects(source: Source) -> list[object]:
    """The outermost object literals of a script. JSON with comments is read as one too."""
    script = source if source.language else Source("settings.js", f"({source.text}\n)".encode())
    found = nodes(script.tree, "object")
    return [
        _value(node)
        for node in found
        if not any(outer.kind() == "object" for outer in node.ancestors())
    ]


def _value(node: SgNode | None) -> object:
    if node is None:
        return ""
    if node.kind() == "object":
        pairs = (pair for pair in parts(node) if pair.kind() == "pair")
        return {field_text(pair, "key").strip("\"'"): _value(pair.field("value")) for pair in pairs}
    return (
        [_value(item) for item in parts(node)]
        if node.kind() == "array"
        else node.text().strip("\"'`")
    )
