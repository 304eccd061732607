"""Python imports this as it starts. It makes the copy stand in for an editable install."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ExtensionFileLoader, PathFinder
from importlib.util import module_from_spec, spec_from_file_location

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any

HERE = os.path.dirname(__file__)
COPY = os.environ.get("ZORO_COPY", "")
# The project and, where that is a linked worktree, the main checkout.
ORIGINALS = os.environ.get("ZORO_PROJECT", "").splitlines()
# The copy's files for what `pip install .` has put into the environment, by their modules.
INSTALLED = dict(line.split("=", 1) for line in os.environ.get("ZORO_INSTALLED", "").splitlines())


def in_copy(path: str) -> str:
    """Gives the copy's place for one in the project. Environments stay where they are."""
    if not os.path.isabs(path) or "site-packages" in path:
        return path
    for spelling in (path, os.path.realpath(path)):
        if f"{spelling}/".startswith((f"{sys.base_prefix}/lib/", f"{COPY}/")):
            break
        for original in ORIGINALS:
            if f"{spelling}/".startswith(f"{original}/"):
                return COPY + spelling[len(original) :]
    return path


class CompiledFinder:
    """Finds the compiled modules of an installed package, which its sources in the copy lack."""

    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith(tuple(f"{package}." for package in INSTALLED)):
            return None
        folders = [os.path.join(site, *name.split(".")[:-1]) for site in site_folders()]
        spec = PathFinder.find_spec(name, folders)
        return spec if spec and isinstance(spec.loader, ExtensionFileLoader) else None


class CopyFinder:
    """Looks over the shoulder of the import hooks that editable installs add."""

    @classmethod
    def find_spec(cls, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name == "unittest" and "ZORO_RESULTS" in os.environ:
            return __import__("zoro_unittest").reporting(PathFinder.find_spec(name))  # type: ignore[no-any-return]
        if name == "coverage.inorout":
            return hiding_the_probes(PathFinder.find_spec(name, path))
        if name in INSTALLED:
            return spec_from_file_location(name, INSTALLED[name])
        if path is not None:  # its package has been led to the copy already
            return None
        for finder in sys.meta_path:
            if finder is cls or not hasattr(finder, "find_spec"):
                continue
            spec = finder.find_spec(name, path, target)
            if spec and spec.has_location and spec.origin and in_copy(spec.origin) != spec.origin:
                return spec_from_file_location(name, in_copy(spec.origin))
            if spec:
                return spec
        return None


def hiding_the_probes(spec: Any) -> ModuleSpec | None:
    """The project's own coverage.py would else count these files as its code."""
    load, probes = spec.loader.exec_module, os.path.realpath(HERE) + os.sep

    def load_and_patch(module: Any) -> None:
        load(module)
        why_not = module.InOrOut.check_include_omit_etc

        def why_not_this(self: Any, filename: str, *more: Any) -> Any:
            return "a probe" if filename.startswith(probes) else why_not(self, filename, *more)

        module.InOrOut.check_include_omit_etc = why_not_this

    spec.loader.exec_module = load_and_patch
    return spec  # type: ignore[no-any-return]


def redirect_path_files() -> None:
    """Adds the copy's folders for the lines of .pth files that `site` dropped as out of view."""
    for folder in site_folders():
        for name in sorted(os.listdir(folder)):
            if name.endswith(".pth"):
                for path in paths_in(folder, name):
                    if in_copy(path) not in (path, *sys.path):
                        sys.path.append(in_copy(path))


def site_folders() -> list[str]:
    return [entry for entry in sys.path if entry.endswith("-packages") and os.path.isdir(entry)]


def paths_in(folder: str, name: str) -> list[str]:
    with open(os.path.join(folder, name), encoding="utf-8-sig", errors="replace") as lines:
        return [os.path.normpath(os.path.join(folder, line.rstrip())) for line in lines]


def redirect_editable_finders() -> None:
    """Changes the tables of setuptools and editables, which answer only for places that exist."""
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            mapping, namespaces = getattr(module, "MAPPING", {}), getattr(module, "NAMESPACES", {})
            mapping.update({package: in_copy(place) for package, place in mapping.items()})
            namespaces.update(
                {package: list(map(in_copy, places)) for package, places in namespaces.items()}
            )
        elif name == "editables.redirector":
            places = module.RedirectingFinder._redirections
            places.update({package: in_copy(place) for package, place in places.items()})


def run_the_shadowed_one() -> None:
    spec = PathFinder.find_spec(
        "sitecustomize", [entry for entry in sys.path if not is_probes(entry)]
    )
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


def is_test_command() -> bool:
    words = getattr(sys, "orig_argv", [])
    return "pytest" not in words and ("unittest" in words or sys.argv[1:2] == ["test"])


def is_probes(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, "zoro_pytest.py"))


if __name__ == "sitecustomize" and COPY:
    sys.path[:] = map(in_copy, sys.path)
    redirect_path_files()
    redirect_editable_finders()
    sys.meta_path.insert(0, CopyFinder)
    if INSTALLED:
        sys.meta_path.append(CompiledFinder)
    sys.path += filter(None, os.environ.get("ZORO_IMPORT_ROOTS", "").split(os.pathsep))
    if not PathFinder.find_spec("_pytest"):
        sys.path.append(os.path.join(HERE, "lent"))
    if "ZORO_WATCHED" in os.environ:  # a child of a counterexample
        __import__("zoro_calls").watch()
    if "ZORO_MEASURE" in os.environ and hasattr(sys, "addaudithook"):
        __import__("zoro_children").Measurement()
    # Django loads the project long before it loads unittest's runner.
    if "ZORO_RESULTS" in os.environ and is_test_command():
        __import__("zoro_unittest").start_recording()
if __name__ == "sitecustomize":
    run_the_shadowed_one()
