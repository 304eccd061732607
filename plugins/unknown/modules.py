"""Where a project's modules lie, and what they hold.

ty decides what is missing; this takes a second look.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from zoro import ProjectView, Source
from zoro.languages.paths import folders_above
from zoro.languages.python.editable import editables_in, link_modules
from zoro.languages.python.files import PROJECT_FILES
from zoro.plugins.unknown.reading import Texts

STANDARD = sys.stdlib_module_names | {
    "__main__",
    "test",
    "_testbuffer",
    "_testcapi",
    "_testinternalcapi",
}
# A module, or what a build or an import hook makes one from.
_MODULE_FILE = re.compile(
    r"(\w+)(?:\.py\w*(?:\.in|\.tp|\.src)?|(?:\.[\w-]+)?\.(?:so|pyd)|\.(?:c|cc|cpp|rs|f|f90|i|hy))?"
)
_ACTS_ON_IMPORT = re.compile(r"antigravity|this$|idlelib|turtledemo|test\b|.*__main__")


def project_folder(project: ProjectView, path: str) -> str:
    """Returns that of the nearest manifest, since two projects of one repository may each have a
    module `app`.
    """
    files = project.files.ids
    for folder in folders_above(path):
        if (
            any(folder + name in files for name in PROJECT_FILES)
            and f"{folder}__init__.py" not in files
        ):
            return folder
        if folder == project.base:
            break
    return project.base


@dataclass(eq=False)
class Modules:
    """Read files only through this and its `project`, which note what a verdict rests on."""

    project: ProjectView
    view: Path
    folder: str  # of the project within the repository: "" or "api/"
    versions: tuple[tuple[int, int], tuple[int, int]]  # the oldest and the newest Python
    cleanup: ExitStack  # of the temporary folders that it makes
    texts: Texts
    read: set[Path] = field(default_factory=set, init=False)
    # Each pattern that was searched for, with the paths of the modules that match it.
    searched: dict[str, frozenset[str]] = field(default_factory=dict, init=False)
    _installed: dict[str, list[bytes]] = field(default_factory=dict, init=False)

    def for_one_file(self) -> "Modules":
        """Gives a copy with notes of its own. No answer that is cached by it hides a reading."""
        own = copy(self)
        own.read, own.searched = set(), {}
        return own

    @cached_property
    def roots(self) -> list[Path]:
        """The project's folders on sys.path."""
        homes = [
            self.view / folder for folder in dict.fromkeys([self.folder, self.project.base, ""])
        ]
        roots = [root for home in homes for root in (home / "src", home) if root.is_dir()]
        if (self.view / "__init__.py").exists():
            roots.append(self.view.parent)
        return [root for root in roots if not (root / "__init__.py").exists()]

    @cached_property
    def sites(self) -> tuple[Path, ...]:
        """Holds the folders in which installed packages lie, editable ones included."""
        sites = self.project.python.site_packages if self.project.python else ()
        folders: list[Path] = []
        renamed: dict[str, Path] = {}
        for editables in map(editables_in, sites):
            folders += map(self._as_judged, editables.folders)
            for name, path in editables.modules.items():
                if path.name == name:
                    folders.append(self._as_judged(path.parent))
                else:
                    renamed[name] = self._as_judged(path)
        if renamed:
            scratch = TemporaryDirectory(prefix=f"zoro-tmp-{os.getpid()}-")
            folders.insert(0, Path(self.cleanup.enter_context(scratch)))
            link_modules(renamed, folders[0])
        return (*sites, *filter(Path.is_dir, folders))

    def _as_judged(self, path: Path) -> Path:
        """Takes what lies within the project from the version being judged."""
        place = self.project.files.checkouts.relative(path)
        return path if place is None else self.view / place

    def sources_with(self, literal: str, pattern: str = "") -> list[Source]:
        """Gives the project's modules that hold a text, or a match of a pattern around it."""
        pattern = pattern or re.escape(literal)
        sources, self.searched[pattern] = self.texts.matching(literal, pattern)
        return sources

    def texts_at(self, location: Path) -> Iterator[tuple[str, str]]:
        """Yields the ending and the text of a module's source and of its stub."""
        for ending in (".py", ".pyi"):
            for file in filter(
                os.path.isfile, (f"{location}/__init__{ending}", f"{location}{ending}")
            ):
                with suppress(OSError):
                    yield ending, Source(file, self.bytes_of(Path(file))).text

    def bytes_of(self, file: Path) -> bytes:
        self.read.add(file)
        return file.read_bytes()

    def texts_with(self, literal: str) -> list[str]:
        return [source.text for source in self.sources_with(literal)]

    def texts_around(self, module: str, literal: str) -> list[str]:
        """Those of the project, and of the installed package to which a module belongs."""
        top = module.partition(".")[0]
        if top not in self._installed:
            files = (
                file
                for site in self.sites
                if top
                for file in (site / top).rglob("*.py")
                if file.is_file()
            )
            self._installed[top] = [file.read_bytes() for file in files]
        holding = (data for data in self._installed[top] if literal.encode() in data)
        return [*self.texts_with(literal), *(data.decode(errors="replace") for data in holding)]

    @cached_property
    def _added_to_path(self) -> set[str]:
        """The words of the lines, anywhere in the project, that extend sys.path."""
        texts = self.texts_with("sys.path")
        lines = (
            line
            for text in texts
            for line in re.findall(r"sys\.path\.(?:insert|append|extend)(.*)", text)
        )
        return {word for line in lines for word in re.findall(r"""["'/](\w+)(?=["'/])""", line)}

    def _holders(self, name: str) -> list[str]:
        """The folders, anywhere in the repository, that hold a module or a package of this name."""
        listing = self.texts.listing
        ends = (found.start() + 1 for found in re.finditer(rf"/{re.escape(name)}(?=[/.])", listing))
        return list(dict.fromkeys(listing[listing.rfind("\n", 0, end) + 2 : end] for end in ends))

    def has(self, top: str) -> bool:
        """Tells whether all of this package is at hand.

        A bare folder, or a namespace that others add to, is not.
        """
        texts = (
            text for folder in (*self.roots, *self.sites) for _, text in self.texts_at(folder / top)
        )
        return any("extend_path" not in text and "declare_namespace" not in text for text in texts)

    def search_path(self, top: str, importer: Source) -> list[Path]:
        """Returns every folder from which the name may be meant.

        Scripts, test runners and sys.path tricks widen it.
        """
        holders = [
            folder for folder in self._holders(top) if self._may_be_on_path(folder, top, importer)
        ]
        if "sys.path" not in importer.text and any(top in modules_in(root) for root in self.roots):
            holders = [folder for folder in holders if importer.path.startswith(folder)]
        return list(
            dict.fromkeys([*self.roots, *(self.view / folder for folder in holders), *self.sites])
        )

    def _may_be_on_path(self, folder: str, top: str, importer: Source) -> bool:
        from zoro.plugins.unknown.roles import is_aside

        if f"{folder}__init__.py" not in self.project.files.ids or "sys.path" in importer.text:
            return True
        # Each runner of tests and scripts has its own way to find their helpers.
        if is_aside(folder, self.project) and is_aside(importer.path, self.project):
            return True
        if f"{folder}manage.py" in self.project.files.ids and importer.path.startswith(folder):
            return True
        if folder == folders_above(importer.path)[0] and (
            is_script(importer) or self._script_imports(top, folder)
        ):
            return True
        return Path(folder).name in self._added_to_path

    def _script_imports(self, top: str, folder: str) -> bool:
        """Tells whether a script in the folder imports this name.

        The modules that it runs then find the name too.
        """
        scripts = (
            each
            for each in self.sources_with(top)
            if each.path.rpartition("/")[0] == folder[:-1] and is_script(each)
        )
        return any(
            re.search(rf"(?m)^ *(?:from|import) +{re.escape(top)}\b", script.text)
            for script in scripts
        )

    def locations(self, module: str, importer: Source) -> list[Path]:
        """Where a dotted name, relative or not, would lie, without an ending."""
        parts = module.lstrip(".").split(".") if module.strip(".") else []
        if level := len(module) - len(module.lstrip(".")):
            return [
                home.joinpath(*parts)
                for home in (self.view / importer.path).parents[level - 1 : level]
            ]
        standard = [Path(os.__file__).parent] if parts[0] in STANDARD else []
        return [
            folder.joinpath(*parts) for folder in (*standard, *self.search_path(parts[0], importer))
        ]

    def standard(self, module: str) -> ModuleType | None:
        """A module of the standard library, as Zoro's own Python has it."""
        from importlib import import_module

        if module.partition(".")[0] in STANDARD and not _ACTS_ON_IMPORT.match(module):
            with suppress(ImportError, OSError):
                return import_module(module)
        return None


def is_script(source: Source) -> bool:
    return source.text.startswith("#!") or "__main__" in source.text


def modules_in(folder: Path) -> set[str]:
    """Compiled ones, and those that a build would make, included."""
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    return {match[1] for match in map(_MODULE_FILE.fullmatch, names) if match} - {"__pycache__"}
