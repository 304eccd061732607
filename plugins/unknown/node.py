"""What a JavaScript project has: its files, packages, workspaces and aliases."""

import json
import os
import posixpath
import re
from collections import defaultdict
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from typing import Any

from zoro import ProjectView
from zoro.plugins.unknown.manifests import folders_above

_NODE_MODULES = """
    assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel
    dns dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path
    path/posix path/win32 perf_hooks process punycode querystring readline readline/promises repl stream
    stream/consumers stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url
    util util/types v8 vm wasi worker_threads zlib _http_agent _http_client _http_common _http_incoming _http_outgoing
    _http_server _stream_duplex _stream_readable _stream_transform _stream_writable _tls_common _tls_wrap
"""
BUILT_IN = frozenset(_NODE_MODULES.split())
PREFIXED_ONLY = frozenset(["sea", "sqlite", "test", "test/reporters", "quic"])
_DEPENDENCIES = (
    "dependencies",
    "devDependencies",
    "peerDependencies",
    "optionalDependencies",
    "peerDependenciesMeta",
    "browser",
)
_LOCK_FILES = (
    "package-lock.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-lock.yaml",
    "bun.lock",
)
# These can define aliases in code, which Zoro does not run: a name that one of them quotes may be an alias.
_BUNDLER_FILE = re.compile(
    r".*\.conf(?:ig)?\.(?:\w+\.)?[cm]?[jt]s(?:on)?|webpack\..*|\.babelrc.*|deno\.jsonc?|import.?map.*"
)
_COMPILER_FILE = re.compile(r"[jt]sconfig.*\.json")
_STRING = r'"(?:\\.|[^"\\])*"'


@lru_cache(maxsize=1)
def layout_of(project: ProjectView) -> "Layout":
    return Layout(project)


class Layout:
    def __init__(self, project: ProjectView) -> None:
        self.project = project
        self.read = lru_cache(maxsize=None)(lambda path: project.read(path) or "")
        self.manifest = lru_cache(maxsize=None)(lambda path: _parse(self.read(path)))

    def entries(self, folder: str) -> set[str]:
        return self._entries.get(folder.rstrip("/"), set())

    def has_module(self, target: str) -> bool:
        """Under any ending, since bundlers add their own, and TypeScript is imported as `.js`."""
        folder, name = posixpath.split(target)
        stem = re.sub(r"\.[cm]?jsx?$", "", name)
        if target == "." or target.startswith("..") or _fits(self.entries(folder), name, stem):
            return True
        ignored = self._ignore_patterns(target)
        if any(
            fnmatchcase(part, pattern)
            for part in (*target.split("/"), f"{stem}.js", f"{stem}.ts")
            for pattern in ignored
        ):
            return True
        with self.project.files.on_disk() as view:  # links, submodules and what git ignores
            return (view / folder).is_dir() and _fits(set(os.listdir(view / folder)), name, stem)

    def packages(self, importer: str) -> set[str]:
        manifests = [self.manifest(f"{folder}package.json") for folder in folders_above(importer)]
        tables = (manifest.get(key) for manifest in manifests for key in _DEPENDENCIES)
        return self._workspaces.union(*(table for table in tables if isinstance(table, dict)))

    def provides(self, name: str, package: str, importer: str) -> bool:
        """Whether it is installed, locked, declared as a module, or found from `baseUrl` or through a bundler."""
        folders = folders_above(importer)
        homes = [*(self.project.root / folder for folder in folders), *self.project.root.parents]
        if any(
            (home / "node_modules" / inner / package).exists()
            for home in homes
            for inner in ("", "@types")
        ):
            return True
        word = re.escape(package)
        locked = re.compile(rf"""(?m)"node_modules/{word}"|^\s*["'/]*{word}@|^\s*"{word}": \[""")
        aliased = re.compile(
            rf"""["'^](?:{word}|{re.escape(name.partition("/")[0])})["'/$]|\b{word}\s*:"""
        )
        for folder in folders:
            if any(locked.search(self.read(folder + file)) for file in _LOCK_FILES):
                return True
            bundlers = [
                folder + file for file in self.entries(folder) if _BUNDLER_FILE.fullmatch(file)
            ]
            if any(aliased.search(self.read(file)) for file in bundlers if file != importer):
                return True
        settings = self._compiler_options(importer)
        bases = [options["baseUrl"] for options in settings if "baseUrl" in options]
        if (
            not settings and "/" in name and importer.endswith((".ts", ".tsx"))
        ):  # its settings are kept elsewhere
            bases = [folder or "." for folder in folders]
        if any(self.has_module(posixpath.normpath(f"{base}/{name}")) for base in bases):
            return True
        return any(fnmatchcase(name, pattern) for pattern in self._ambient)

    def alias_targets(self, name: str, importer: str) -> list[str]:
        """The paths that `paths` in a tsconfig.json or jsconfig.json gives for it."""
        found = []
        for options in self._compiler_options(importer):
            for key, targets in options.get("paths", {}).items():
                if match := re.fullmatch(re.escape(key).replace(r"\*", "(.*)"), name):
                    base, rest = options.get("baseUrl", options["home"]), "".join(match.groups())
                    found += [
                        posixpath.normpath(posixpath.join(base, each.replace("*", rest)))
                        for each in targets
                    ]
        return found

    def is_guest(self, importer: str) -> bool:
        """In a Python project with no package.json, a page or a host program supplies the packages."""
        above = {name for folder in folders_above(importer) for name in self.entries(folder)}
        return "package.json" not in above and not above.isdisjoint(
            ["pyproject.toml", "setup.py", "setup.cfg"]
        )

    def merges_folders(self, importer: str) -> bool:
        return any("rootDirs" in options for options in self._compiler_options(importer))

    def _compiler_options(self, importer: str) -> list[dict[str, Any]]:
        files = (
            folder + name
            for folder in folders_above(importer)
            for name in sorted(self.entries(folder))
        )
        return [
            self._options(file)
            for file in files
            if _COMPILER_FILE.fullmatch(posixpath.basename(file))
        ]

    def _options(self, path: str, seen: tuple[str, ...] = ()) -> dict[str, Any]:
        """Over those that the file extends. `baseUrl` runs from the root, and `home` is the folder that set `paths`."""
        config, folder = self.manifest(path), posixpath.dirname(path) or "."
        merged: dict[str, Any] = {}
        parents = config.get("extends") or []
        for parent in [parents] if isinstance(parents, str) else parents:
            file = posixpath.normpath(f"{folder}/{parent.removesuffix('.json')}.json")
            merged |= self._options(file, (*seen, path)) if file not in seen else {}
        own = {
            key: value
            for key, value in (config.get("compilerOptions") or {}).items()
            if value is not None
        }
        own |= {"home": folder} if "paths" in own else {}
        return (
            merged | own | ({"baseUrl": f"{folder}/{own['baseUrl']}"} if "baseUrl" in own else {})
        )

    def _ignore_patterns(self, target: str) -> list[str]:
        """Roughly: enough to tell that a missing file is a product of the build."""
        lines = (
            line.strip()
            for folder in folders_above(target)
            for line in self.read(f"{folder}.gitignore").split("\n")
        )
        names = (
            line.rstrip("/*").rpartition("/")[2]
            for line in lines
            if not line.startswith(("#", "!"))
        )
        return [name for name in names if name and not name.startswith("*")]

    @cached_property
    def _entries(self) -> dict[str, set[str]]:
        entries: dict[str, set[str]] = defaultdict(set)
        for path in self.project.files.ids:
            while path:
                path, _, name = path.rpartition("/")
                if name in entries[path]:
                    break
                entries[path].add(name)
        return entries

    @cached_property
    def _workspaces(self) -> set[str]:
        names = (
            self.manifest(path).get("name") for path in self.project.files.named("package.json")
        )
        return {name for name in names if isinstance(name, str)}

    @cached_property
    def _ambient(self) -> list[str]:
        declarations = self.project.files.sources(
            path for path in self.project.files.ids if path.endswith(".d.ts")
        )
        return [
            name
            for file in declarations
            for name in re.findall(r"""declare module ["']([^"']+)""", file.text)
        ]


def _fits(entries: set[str], name: str, stem: str) -> bool:
    return name in entries or any(
        re.fullmatch(rf"{re.escape(stem)}(?!\.(?:test|spec|stories)\.)\..+", e) for e in entries
    )


def _parse(text: str) -> dict[str, Any]:
    """JSON with the comments and trailing commas that tsconfig.json allows."""
    for noise in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[}\]])"):
        text = re.sub(rf"(?s)({_STRING})|{noise}", r"\1", text)
    try:
        value = json.loads(text or "{}")
    except ValueError:  # a typo there must not make every import unknown
        return {"dependencies": dict.fromkeys(re.findall(r'"([^"]+)"\s*:', text))}
    return value if isinstance(value, dict) else {}
