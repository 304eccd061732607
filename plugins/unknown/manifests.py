"""What a Python project says that it needs."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from zoro import ProjectView, Source
from zoro.languages.paths import folders_above
from zoro.languages.python.files import MANIFESTS

_REQUIREMENTS = (
    r"(?i)(?:[^/]*(?:require|reqs|constraints|deps)[^/]*"
    r"|[^/]*(?:require|reqs|deps)[^/]*/.+)\.(?:txt|in|pip)"
)
_CONDA = (
    r"(?:(?:\.?ci|\.?binder|continuous_integration|\w*tools)/.*"
    r"|[^/]*(?:conda|env|require).*)\.ya?ml"
)
_LITERAL = r"""(?s)#[^\n]*|(\"{3}|'{3})((?:\\.|[^\\])*?)\1|(["'])((?:\\.|[^\\\n])*?)\3"""
_DEPENDENCY_KEY = r"depend|require(?:s|ments)|deps$|packages$|^extras$"
_INSTALL = (
    r"\b(?:(?:pip[\dx]?|conda|mamba)\b.{0,30}? install|(?:uv|poetry|pdm) add"
    r"|uv run.*? --with) ([^\n`#&|]*)"
)
_MAY_INSTALL = r"(?:\.(?:md|rst|txt|ya?ml|sh|toml|ini|cfg)|(?i:(?:make|docker|just)file)[^/]*)$"
# these name what was dropped, too
HISTORY = r"(?i)change|history|news|what.?s.?new|release.?note|releases|upgrad|migrat"
_SCRIPT_BLOCK = r"(?ms)^# /// script$(.*?)^# ///$"
_OLDEST = re.compile(
    r"""\b(?:requires-python|python_requires|python)\s*=\s*["']?[^"'\n]*?(?:>=?"""
    r"""|~=?|==|\^)\s*3\.(\d+)"""
)


def normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def oldest_python(project: ProjectView, folder: str) -> tuple[int, int] | None:
    paths = (above + name for above in folders_above(folder) for name in MANIFESTS)
    texts = (project.read(path) or "" for path in paths)
    return next(((3, int(match[1])) for match in map(_OLDEST.search, texts) if match), None)


def declared(project: ProjectView, source: Source) -> frozenset[str]:
    """The distributions that the manifests above a file name, and its own inline metadata."""
    inline = re.search(_SCRIPT_BLOCK, source.text)
    own = _names(_in_toml(re.sub(r"(?m)^# ?", "", inline[1]))) if inline else frozenset()
    return own.union(*(_declared_in(project, folder) for folder in folders_above(source.path)))


@lru_cache(maxsize=1)
def named_anywhere(project: ProjectView) -> frozenset[str]:
    """Returns the distributions that any manifest of the repository names, or that a script or a
    current manual installs.
    """
    paths = [
        path
        for path in project.files.ids
        if re.search(_MAY_INSTALL, path) and not re.search(HISTORY, path)
    ]
    texts = (source.text for source in project.files.sources(paths))
    lists = (path for path in _text_files(project) if re.search(r"req|deps|env|conda", path))
    folders = {
        folders_above(path)[0] for path in (*project.files.named(*_READERS, *_LOCK_FILES), *lists)
    }
    commanded = _names(name for text in texts for name in _in_commands(text))
    above = {outer for folder in folders for outer in folders_above(folder)[:2]}
    return commanded.union(*(_declared_in(project, folder) for folder in above))


@lru_cache(maxsize=256)
def _declared_in(project: ProjectView, folder: str) -> frozenset[str]:
    found = [
        entry
        for name, reader in _READERS.items()
        for entry in reader(project.read(folder + name) or "")
    ]
    found += [
        entry
        for path in _lists(project, folder, _CONDA)
        for entry in _in_conda(project.read(path) or "")
    ]
    found += locked(project, folder)
    waiting = requirement_lists(project, folder)
    pointers = project.read(f"{folder}pyproject.toml") or ""
    waiting += [
        folder + name
        for name in re.findall(r"""["']([\w./-]+\.(?:txt|in))["']""", pointers)
        if "req" in name
    ]
    seen = set()
    while waiting:
        if (path := posixpath.normpath(waiting.pop())) not in seen:
            seen.add(path)
            text = project.read(path) or ""
            found += text.split("\n")
            included = re.findall(r"(?m)^\s*(?:-r|--requirement)[ =]*(\S+)", text)
            waiting += [posixpath.join(posixpath.dirname(path), name) for name in included]
    return _names(found)


def locked(project: ProjectView, folder: str) -> list[str]:
    """The distributions in the lock files of a folder."""
    texts = ((project.read(folder + name) or "", entry) for name, entry in _LOCK_FILES.items())
    return [name for text, entry in texts if text for name in re.findall(entry, text)]


def requirement_lists(project: ProjectView, folder: str) -> list[str]:
    return _lists(project, folder, _REQUIREMENTS)


def _lists(project: ProjectView, folder: str, pattern: str) -> list[str]:
    return [
        p
        for p in _text_files(project)
        if p.startswith(folder) and re.fullmatch(pattern, p[len(folder) :])
    ]


@lru_cache(maxsize=1)
def _text_files(project: ProjectView) -> list[str]:
    return [
        path
        for path in project.files.ids
        if path.endswith((".txt", ".in", ".pip", ".yml", ".yaml"))
    ]


def _names(requirements: Iterable[str]) -> frozenset[str]:
    """Of each: the egg, else the repository or the wheel that it points at, else its first word;
    and its extras.
    """
    found: set[str] = set()
    for line in requirements:
        pointed = re.match(
            (
                r"[^#]*#.*\begg=([\w.-]+)|\s*(?:-e +)?(?:git\+|https?:"
                r"|\.)\S*/(\w[\w-]*?)(?:\.git|-\d|@|/?\s*$)"
            ),
            line,
        )
        if named := pointed or re.match(
            r"\s*(\w[\w.-]*)\s*(?:\[([^\]]*)\])?\s*(?:$|[<>=!~;@#(\\]|--)", line
        ):
            found.update(
                normal(name) for group in named.groups("") for name in re.findall(r"[\w.-]+", group)
            )
    return frozenset(found)


def _in_toml(text: str) -> Iterator[str]:
    if not text:
        return
    import tomllib

    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # a typo there must not make every import unknown
        yield from _literals(text)
        return
    if isinstance(tools := table.get("tool"), dict):
        tools.pop("ruff", None)
    yield from _entries(table, inside=False)


def _entries(value: Any, inside: bool) -> Iterator[str]:
    """Every tool has its own tables, but all name them alike.

    In one, a list holds requirements, and a key is one.
    """
    if isinstance(value, list):
        for item in value:
            yield from [item] if inside and isinstance(item, str) else _entries(item, inside=False)
    elif isinstance(value, dict):
        for key, item in value.items():
            if inside and not isinstance(item, list):
                yield key
            else:
                yield from _entries(item, inside or bool(re.search(_DEPENDENCY_KEY, key)))


def _literals(text: str) -> Iterator[str]:
    """Comments are matched too, so that a quote in one opens no string."""
    for literal in re.finditer(_LITERAL, text):
        yield from (literal[2] or literal[4] or "").split("\n")


def _in_conda(text: str) -> Iterator[str]:
    for entry in _under(_yaml(text, "dependencies"), "dependencies"):
        if isinstance(entry, str):
            yield from re.findall(r"^(?:\S+::)?(\w[\w.-]*)", entry)
        yield from (line for line in _under(entry, "pip") if isinstance(line, str))


def _in_hooks(text: str) -> Iterator[str]:
    """Only local hooks run the project's own scripts."""
    for repository in _under(_yaml(text, "additional_dependencies"), "repos"):
        for hook in _under(repository, "hooks"):
            if repository.get("repo") == "local":
                yield from map(str, _under(hook, "additional_dependencies"))


def _yaml(text: str, key: str) -> object:
    """None for a text that is broken or lacks the key. Every scalar stays a string."""
    if key not in text:
        return None
    import yaml

    try:
        return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError:
        return None


def _under(table: object, key: str) -> list[Any]:
    return value if isinstance(table, dict) and isinstance(value := table.get(key), list) else []


def _in_commands(text: str) -> Iterator[str]:
    """What a script or a manual installs."""
    for arguments in re.findall(_INSTALL, text.replace("\\\n", " ")):
        yield from re.findall(r"""(?<!\S)["']?(\w[\w.-]*)(?![\w./-])""", arguments)


def in_ini(text: str) -> Iterator[str]:
    extras = re.findall(r"(?ms)^\[options\.extras_require\]$(.*?)(?=^\[|\Z)", text)
    lists = re.findall(r"(?m)^(?:\w+_requires?|deps)\s*=(.*(?:\n[ \t]+.*)*)", text)
    for block in (*extras, *lists):
        yield from re.split(r"[\n,]", re.sub(r"(?m)^[\w.-]+ *=(?!=)|^\s+[\w,!{}-]+: ", "", block))


def _in_metadata(text: str) -> Iterator[str]:
    yield from re.findall(r"(?m)^Requires-Dist: (.*)", text) if text else ()


_READERS = {
    **dict.fromkeys(["pyproject.toml", "Pipfile", "pixi.toml", "hatch.toml", "tox.toml"], _in_toml),
    **dict.fromkeys(["setup.cfg", "tox.ini"], in_ini),
    **dict.fromkeys(["setup.py", "noxfile.py"], _literals),
    ".pre-commit-config.yaml": _in_hooks,
    "Dockerfile": _in_commands,
    "PKG-INFO": _in_metadata,
}
_LOCK_FILES = {
    **dict.fromkeys(
        ["uv.lock", "poetry.lock", "pdm.lock", "pylock.toml"], r'(?m)^name = "([^"]+)"'
    ),
    "Pipfile.lock": r'(?m)^ {8}"([^"]+)": \{',
}
