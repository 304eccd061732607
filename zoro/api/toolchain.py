"""The languages, package managers and linters that a project's own files show."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from zoro.engine.linters import linter_named
from zoro.languages.javascript.project import parse_json
from zoro.languages.paths import folders_above
from zoro.languages.table import language_of
from zoro.policy.names import LINTERS
from zoro.workspace.change import Snapshot

# By the file that shows each, in order of preference.
NODE_MANAGERS = {
    "pnpm-lock.yaml": "pnpm",
    "yarn.lock": "yarn",
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "package-lock.json": "npm",
    "npm-shrinkwrap.json": "npm",
}
OTHER_MANAGERS = (
    {"uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile": "pipenv"}
    | {"requirements.txt": "pip"},
    {"go.mod": "go"},
    {"pom.xml": "maven", "build.gradle": "gradle", "build.gradle.kts": "gradle"},
)


class Manager(NamedTuple):
    name: str
    file: str  # that shows it, from the root


@dataclass(frozen=True)
class Toolchain:
    files: Snapshot
    base: str  # the folder to look at: "" or "api/"

    @cached_property
    def code(self) -> list[str]:
        """The source files in it, from the root."""
        return [path for path in self.files.ids if path.startswith(self.base) and language_of(path)]

    def has_code(self, *suffixes: str) -> bool:
        return any(path.endswith(suffixes) for path in self.code)

    @cached_property
    def node_manager(self) -> Manager | None:
        """A package of a workspace goes by the files of the folders above it."""
        manifests = self._nearest("package.json")
        for source in map(self.files.source, manifests):
            named = parse_json(source.text).get("packageManager") if source else None
            if source and (found := re.match(r"(npm|pnpm|yarn|bun)@", str(named))):
                return Manager(found[1], source.path)
        return self._manager(NODE_MANAGERS) or self._manager({"package.json": "npm"})

    @property
    def other_managers(self) -> list[Manager]:
        return list(filter(None, map(self._manager, OTHER_MANAGERS)))

    @property
    def tsconfigs(self) -> list[str]:
        own = (path for path in self.files.named("tsconfig.json") if path.startswith(self.base))
        return sorted(own, key=lambda path: (path.count("/"), path))

    def configured_linters(self) -> Iterator[tuple[str, str]]:
        """Yields each that has both settings and code here, with its settings file. Ruff is on."""
        for name in LINTERS:
            traits = linter_named(name).TRAITS
            if name.startswith("ruff") or not self.has_code(*traits.suffixes):
                continue
            for file, sign in traits.settings.items():
                source = self.files.source(self.base + file)
                if source and re.search(sign, source.text):
                    yield name, file
                    break

    def _manager(self, signs: dict[str, str]) -> Manager | None:
        path = next(iter(self._nearest(*signs)), None)
        return Manager(signs[path.rpartition("/")[2]], path) if path else None

    def _nearest(self, *names: str) -> list[str]:
        paths = (folder + name for folder in folders_above(self.base) for name in names)
        return [path for path in paths if path in self.files.ids]
