"""What a sandboxed command may read: the system, the toolchains and the project's environments."""

import os
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from zoro.languages.python.editable import editables_in
from zoro.sandbox.credentials import credential_files, runner_folders
from zoro.sandbox.scratch import Scratch
from zoro.sandbox.scratch.files import names_in
from zoro.workspace.listing import ENVIRONMENT_MARKER
from zoro.workspace.view import Interpreter
from zoro.workspace.worktrees import PACKAGES_FOLDER

SYSTEM = (
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/sys",
    "/nix",
    "/snap",
)
MAVEN_REPOSITORY = "~/.m2/repository"
ROOTS_SECRETS = (
    "/etc/shadow",
    "/etc/shadow-",
    "/etc/gshadow",
    "/etc/gshadow-",
    "/etc/ssh",
    "/etc/ssl/private",
)
# A project's scripts start these, though the test command may not name them.
STARTERS = (
    *("node", "npm", "pnpm", "yarn", "bun", "uv", "poetry", "pdm", "hatch", "pytest"),
    *("go", "java", "mvn", "gradle"),
)
# A folder such as ~/.local or ~/.cargo holds programs and keys, so only these parts are shown.
TOOL_PARTS = (
    "bin",
    "shims",
    "lib",
    "libexec",
    "versions",
    "version",
    "plugins",
    "pyenv.d",
    "installs",
    "tools",
)


def go_modules() -> str:
    """Gives the folder of Go's downloaded modules."""
    workspace = os.environ.get("GOPATH", "").partition(os.pathsep)[0] or os.path.expanduser("~/go")
    return os.environ.get("GOMODCACHE") or f"{workspace}/pkg/mod"


def readable(
    scratch: Scratch,
    python: Interpreter | None,
    programs: Iterable[str],
    untrusted: bool = False,
    downloads: Iterable[Path] = (),
) -> list[str]:
    """Lists the paths. What an untrusted project names counts only if it holds packages."""
    home, project = Path(os.path.expanduser("~")).resolve(), scratch.project
    executables = [sys.executable, *filter(None, map(shutil.which, {*STARTERS, *programs}))]
    paths = {Path(os.path.expanduser(path)) for path in (*SYSTEM, go_modules(), MAVEN_REPOSITORY)}
    paths.update(downloads)
    sites = python.site_packages if python else tuple(map(Path, site.getsitepackages()))
    if untrusted:
        executables = [file for file in executables if not Path(file).is_relative_to(project)]
        paths.update(_untrusted_python(python.executable) if python else ())
        paths.update(folder for folder in sites if folder.resolve().name.endswith("-packages"))
        linked = [path for path in scratch.linked if _is_own_or_environment(path, project)]
    else:
        executables += [str(python.executable)] if python else []
        entries = (path for folder in sites for path in _editable_places(folder))
        paths.update(sites, (path for path in entries if not _in_original(path, scratch)))
        linked = [path for path in scratch.linked if _may_link_to(path, home, project)]
    beside = (os.path.dirname(path) for file in executables for path in _both(file))
    for folder in filter(os.path.isabs, {*os.get_exec_path(), *beside}):
        paths.update(_toolchain(Path(folder), home, project))
    paths = {path for path in paths if not _has_copy(path, scratch)}.union(linked)

    private = [home, *scratch.originals, *map(Path, ROOTS_SECRETS if os.geteuid() == 0 else ())]
    if untrusted:
        checkouts = (path / ".git" for path in scratch.linked)
        private += [*runner_folders(), *credential_files(), *filter(os.path.isdir, checkouts)]
    secrets = tuple(map(str, private))
    return sorted({part for path in paths for part in _without(str(path), secrets)})


def _in_original(path: Path, scratch: Scratch) -> Path | None:
    """Gives the place in the project of a path in one of its checkouts."""
    for original in scratch.originals:
        if path.is_relative_to(original):
            return path.relative_to(original)
    return None


def _has_copy(path: Path, scratch: Scratch) -> bool:
    """Tells whether the path is the project's own, such as a `bin` on PATH, and was copied."""
    place = _in_original(path, scratch)
    if place is None:
        return False
    copy = (scratch.root / place).resolve()
    return copy.is_relative_to(scratch.root) and copy.exists()


def _both(file: str) -> tuple[str, str]:
    return file, os.path.realpath(file)


def _untrusted_python(executable: Path) -> Iterator[Path]:
    """Yields the environment, and those of the places that it names where a Python is installed."""
    prefix = executable.parent.parent
    homes = [executable.parent, executable.resolve().parent]
    if os.path.exists(marker := prefix / ENVIRONMENT_MARKER):
        yield prefix
        homes += _base_of(marker)
    for folder in homes:
        libraries = [found.parents[1] for found in folder.parent.glob("lib*/python3*/os.py")]
        if libraries:
            yield from (folder.parent / "bin", *libraries)


def _toolchain(folder: Path, home: Path, project: Path) -> Iterator[Path]:
    """Yields a folder of programs, and what they need beside it."""
    prefix = folder.parent
    yield folder
    if PACKAGES_FOLDER in folder.parts:
        yield Path(*folder.parts[: folder.parts.index(PACKAGES_FOLDER) + 1])
    elif os.path.exists(marker := prefix / ENVIRONMENT_MARKER):
        yield prefix
        yield from (Path(os.path.realpath(folder / "python")).parent.parent, *_base_of(marker))
    elif folder.name in ("bin", "shims") and prefix != project:
        shared = home.is_relative_to(prefix) or (
            prefix.parent == home and prefix.name.startswith(".")
        )
        is_installation = not shared and len(prefix.parts) > 2 and os.path.isdir(prefix / "lib")
        yield from [prefix] if is_installation else (prefix / part for part in TOOL_PARTS)


def _base_of(marker: Path) -> Iterator[Path]:
    for line in marker.read_text(errors="replace").splitlines():
        key, _, value = line.partition("=")
        if key.strip() == "home":
            yield from (Path(value.strip()), Path(value.strip()).parent / "lib")


def _editable_places(site_packages: Path) -> Iterator[Path]:
    """Yields the code of each project that is installed editable."""
    editables = editables_in(site_packages)
    yield from editables.folders
    for module in editables.modules.values():
        yield from (module, Path(f"{module}.py"))


def _is_own_or_environment(path: Path, project: Path) -> bool:
    return (
        path.is_relative_to(project)
        or path.name == PACKAGES_FOLDER
        or os.path.exists(path / ENVIRONMENT_MARKER)
    )


def _may_link_to(path: Path, home: Path, project: Path) -> bool:
    """A change may have made the link, so it opens only an environment or a plain neighbour."""
    if _is_own_or_environment(path, project):
        return True
    around = project.parent
    if home.is_relative_to(around) or not path.is_relative_to(around):
        return False
    return not any(part.startswith(".") for part in path.relative_to(around).parts)


def _without(path: str, private: tuple[str, ...]) -> Iterator[str]:
    """Yields the path, cut into parts where something private lies beneath it."""
    real = os.path.realpath(path)
    beneath = real.rstrip("/") + "/"
    if not any(f"{secret}/".startswith(beneath) for secret in private):
        yield path
    elif real not in private and f"{path}/".startswith(tuple(f"{top}/" for top in SYSTEM)):
        for name in names_in(path):
            yield from _without(f"{path}/{name}", private)
