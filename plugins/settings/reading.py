"""Settings files of any format as one flat table."""

from __future__ import annotations

import configparser
import re
import tomllib
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from zoro import Source
from zoro.plugins.syntax import nodes, parts

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_TOOLS = (
    r"ruff|flake8|pylint|mypy|pyright|bandit|pytest|coverage|pycodestyle|\bty\b|eslint|biome"
    r"|tsconfig|vitest|jest|nyc|\bc8|mocha|codecov|pre-commit-config"
)
_WRAPPERS = ("tool", "lint", "ini_options", "options")
_IDENTITIES = ("id", "repo", "module", "name", "run")  # by which a table in a list is known
FLAGS = r"(?:pytest)?addopts|args"
COMMANDS = rf"{FLAGS}|commands?\w*|run|scripts?|entry"


class Setting(NamedTuple):
    tool: str  # "ci" for whatever only runs the tools
    key: tuple[str, ...]  # empty for the lines of a script

    def is_named(self, names: str, last: int = 1) -> bool:
        """With `last=2`, the name may also be that of the table which holds the setting."""
        return any(re.fullmatch(names, re.sub(r"[_ -]", "", it.lower())) for it in self.key[-last:])

    @property
    def is_command(self) -> bool:
        return not self.key or (self.tool != "coverage" and self.is_named(COMMANDS, last=2))


def read_settings(source: Source | None) -> dict[Setting, list[str]]:
    """A file that does not parse has none: its tool will not pass it either."""
    if source is None:
        return {}
    name = source.path.rpartition("/")[2]
    settings: dict[Setting, list[str]] = defaultdict(list)
    for key, value in _leaves(_parsed(source, name), ()):
        setting = _setting("" if ".github/" in source.path else name, key)
        lines = (line.strip() for line in re.sub(r"\s*\\\n\s*", " ", value).split("\n"))
        settings[setting] += [line for line in lines if line and not line.startswith("#")]
    return dict(settings)


def _setting(file_name: str, key: tuple[str, ...]) -> Setting:
    key = tuple(part for part in key if part.lower() not in _WRAPPERS)
    if tool := re.search(_TOOLS, file_name):
        return Setting(tool[0], key)
    if file_name and key and (tool := re.match(rf"(?:tool:)?({_TOOLS})[:.-]?(?:Config)?", key[0])):
        return Setting(tool[1], (*filter(None, [key[0][tool.end() :]]), *key[1:]))
    return Setting("ci", key)


def _leaves(data: object, key: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(value, (*key, str(name).removeprefix("extend-")))
    elif isinstance(data, list):
        for item in data or [""]:
            names = [item[it] for it in _IDENTITIES if it in item] if isinstance(item, dict) else []
            members = names[0] if names and isinstance(names[0], list) else names[:1]
            for place in [(*key, f"[{it}]") for it in members if key] or [key]:
                yield from _leaves(item, place)
    else:
        yield key, str(data)


def _parsed(source: Source, name: str) -> object:
    import yaml

    is_json = name.endswith("rc") and source.text.lstrip()[:1] == "{"
    try:
        if name.endswith(".toml"):
            return tomllib.loads(source.text)
        if is_json or re.search(r"\.(?:[cm]?[jt]s|jsonc?)$", name):
            script = source if source.language else Source("a.js", f"({source.text}\n)".encode())
            found = nodes(script.tree, "object")
            return [
                _value(it) for it in found if all(up.kind() != "object" for up in it.ancestors())
            ]
        if name.endswith((".yaml", ".yml", ".eslintrc")):
            return list(yaml.load_all(source.text, yaml.BaseLoader))  # It leaves `off` a word.
        if name.endswith((".ini", ".cfg", "rc", ".flake8", ".bandit")):
            return _sections(source.text)
    except (ValueError, yaml.YAMLError, configparser.Error, AttributeError):  # configparser's too
        return {}
    return {"ignore": source.text} if name.endswith("ignore") else source.text


def _sections(text: str) -> dict[str, dict[str, object]]:
    parser = configparser.RawConfigParser(strict=False, inline_comment_prefixes=("#",))
    parser.read_string(text)
    by_line = f"{COMMANDS}|exclude_lines|exclude_also|filterwarnings"
    return {
        section: {
            key: value if re.fullmatch(by_line, key) else re.findall(r"[^\s,]+", value)
            for key, value in parser.items(section)
        }
        for section in parser.sections()
    }


def _value(node: SgNode) -> object:
    if node.kind() == "object":
        pairs = (parts(pair) for pair in parts(node) if pair.kind() == "pair")
        return {key.text().strip("\"'"): _value(value) for key, value in pairs}
    return list(map(_value, parts(node))) if node.kind() == "array" else node.text().strip("\"'`")
