"""What a JavaScript project has: its files, packages, workspaces and aliases."""

import os
import posixpath
import re
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache

from zoro import ProjectView
from zoro.languages.javascript.manifest import DEPENDENCY_TABLES, dependencies
from zoro.languages.javascript.project import NodeProject
from zoro.languages.paths import folders_above
from zoro.languages.python.files import MANIFESTS

_DEPENDENCIES = (*DEPENDENCY_TABLES, "peerDependenciesMeta", "browser")
_ELSEWHERE = r"workspace:|(?!npm:).*/|file:|link:"
_LOCK_FILES = (
    "package-lock.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-lock.yaml",
    "bun.lock",
)
# These can define aliases in code, which Zoro does not run: a name that one of them quotes may be
# an alias.
_BUNDLER_FILE = re.compile(
    r".*\.conf(?:ig)?\.(?:\w+\.)?[cm]?[jt]s(?:on)?|webpack\..*"
    r"|\.babelrc.*|deno\.jsonc?|import.?map.*"
)


def registry_packages(manifest: str) -> set[str]:
    """Gives the dependencies in a package.json, less those given by a path or an address."""
    specs = dependencies(manifest).items()
    return {name for name, spec in specs if not re.match(_ELSEWHERE, str(spec))}


@lru_cache(maxsize=1)
def layout_of(project: ProjectView) -> "ScriptProject":
    return ScriptProject(project)


class ScriptProject(NodeProject):
    def __init__(self, project: ProjectView) -> None:
        super().__init__(project.files)
        self.project = project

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
        return set(self.workspaces).union(*(table for table in tables if isinstance(table, dict)))

    def has_package(self, package: str, importer: str) -> bool:
        """Tells whether it is installed or locked."""
        if self._is_installed(package, importer):
            return True
        word = re.escape(package)
        locked = re.compile(rf"""(?m)node_modules/{word}"|^\s*["'/]*{word}@|^\s*"{word}": \[""")
        files = (folder + file for folder in folders_above(importer) for file in _LOCK_FILES)
        return any(locked.search(self.read(file)) for file in files)

    def _is_installed(self, package: str, importer: str) -> bool:
        roots = self.project.files.checkouts.roots
        own = (root / folder for root in roots for folder in folders_above(importer))
        return any((home / "node_modules" / package).exists() for home in (*own, *roots[0].parents))

    def provides(self, name: str, package: str, importer: str) -> bool:
        """Tells whether it is installed, locked, declared as a module, or found from `baseUrl` or
        through a bundler.
        """
        if self.has_package(package, importer) or self._is_installed(f"@types/{package}", importer):
            return True
        folders, word = folders_above(importer), re.escape(package)
        aliased = re.compile(
            rf"""["'^](?:{word}|{re.escape(name.partition("/")[0])})["'/$]|\b{word}\s*:"""
        )
        for folder in folders:
            bundlers = [
                folder + file for file in self.entries(folder) if _BUNDLER_FILE.fullmatch(file)
            ]
            if any(aliased.search(self.read(file)) for file in bundlers if file != importer):
                return True
        settings = self.compiler_options(importer)
        bases = [options["baseUrl"] for options in settings if "baseUrl" in options]
        if (
            not settings and "/" in name and importer.endswith((".ts", ".tsx"))
        ):  # its settings are kept elsewhere
            bases = [folder or "." for folder in folders]
        if any(self.has_module(posixpath.normpath(f"{base}/{name}")) for base in bases):
            return True
        return any(fnmatchcase(name, pattern) for pattern in self._ambient)

    def is_guest(self, importer: str) -> bool:
        """In a Python project with no package.json, a page or a host supplies the packages."""
        above = {name for folder in folders_above(importer) for name in self.entries(folder)}
        return "package.json" not in above and not above.isdisjoint(MANIFESTS)

    def merges_folders(self, importer: str) -> bool:
        return any("rootDirs" in options for options in self.compiler_options(importer))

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
