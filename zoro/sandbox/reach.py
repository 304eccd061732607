"""What a sandboxed command may read: the system, the toolchains and the project's environments."""

import os
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from zoro.sandbox.scratch import Scratch
from zoro.workspace.listing import ENVIRONMENT_MARKER
from zoro.workspace.view import Interpreter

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
GO_MODULES, MAVEN_REPOSITORY = "~/go/pkg/mod", "~/.m2/repository"
ROOTS_SECRETS = (
    "/etc/shadow",
    "/etc/shadow-",
    "/etc/gshadow",
    "/etc/gshadow-",
    "/etc/ssh",
    "/etc/ssl/private",
)
# Of a folder such as ~/.local or ~/.cargo, which holds programs and keys side by side, only these parts.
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


def readable(scratch: Scratch, python: Interpreter | None, programs: Iterable[str]) -> list[str]:
    home, project = Path(os.path.expanduser("~")).resolve(), scratch.project
    found = filter(None, map(shutil.which, ["node", "npm", *programs]))
    executables = [sys.executable, *found, *([str(python.executable)] if python else [])]
    folders = {
        *os.get_exec_path(),
        *(os.path.dirname(path) for file in executables for path in _both(file)),
    }
    sites = python.site_packages if python else tuple(map(Path, site.getsitepackages()))
    paths = {
        *(Path(os.path.expanduser(path)) for path in (*SYSTEM, GO_MODULES, MAVEN_REPOSITORY)),
        *(
            part
            for folder in folders
            if os.path.isabs(folder)
            for part in _toolchain(Path(folder), home, project)
        ),
        *sites,
        *(
            path
            for folder in sites
            for path in _path_entries(folder)
            if not path.is_relative_to(project)
        ),
        *(path for path in scratch.linked if _may_link_to(path, home, project)),
    }
    private = [home, project, *map(Path, ROOTS_SECRETS if os.geteuid() == 0 else ())]
    return sorted({str(part) for path in paths for part in _without(path, private)})


def _both(file: str) -> tuple[str, str]:
    return file, os.path.realpath(file)


def _toolchain(folder: Path, home: Path, project: Path) -> Iterator[Path]:
    """A folder of programs, and what they need beside it."""
    prefix = folder.parent
    yield folder
    if os.path.exists(marker := prefix / ENVIRONMENT_MARKER):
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


def _path_entries(site_packages: Path) -> Iterator[Path]:
    """Other projects that are installed editable."""
    for file in site_packages.glob("*.pth"):
        with suppress(OSError):
            yield from (
                Path(line)
                for line in file.read_text(errors="replace").splitlines()
                if line.startswith("/")
            )


def _may_link_to(path: Path, home: Path, project: Path) -> bool:
    """A change could have put the link there, so it opens only an environment or a plain neighbour of the project."""
    if (
        path.is_relative_to(project)
        or path.name == "node_modules"
        or os.path.exists(path / ENVIRONMENT_MARKER)
    ):
        return True
    around = project.parent
    if home.is_relative_to(around) or not path.is_relative_to(around):
        return False
    return not any(part.startswith(".") for part in path.relative_to(around).parts)


def _without(path: Path, private: list[Path]) -> Iterator[Path]:
    """The path, cut into parts where something private lies beneath it."""
    real = Path(os.path.realpath(path))
    if not any(secret.is_relative_to(real) for secret in private):
        yield path
    elif real not in private and (
        str(path) in SYSTEM or str(path).startswith(tuple(f"{top}/" for top in SYSTEM))
    ):
        with suppress(OSError):
            yield from (part for child in path.iterdir() for part in _without(child, private))
