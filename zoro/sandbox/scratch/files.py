"""Plain work on many files. Paths are text here, since pathlib would take longer than the disk."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress

Mark = tuple[int, int, int]  # changes whenever a file is written, replaced or given another mode
BYTECODE = "__pycache__"
FOLDER: Mark = (stat.S_IFDIR, 0, 0)


def mark(status: os.stat_result) -> Mark:
    return status.st_mode, status.st_ctime_ns, status.st_ino


def scan(root: str, folder: str = "") -> Iterator[tuple[str, Mark]]:
    """Everything but bytecode, folders before their content. Follows no link."""
    place = f"{root}/{folder}"
    if not os.access(place, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(place, 0o755)  # a test has locked it
    for entry in list(os.scandir(place)):
        if not entry.is_dir(follow_symlinks=False):
            yield folder + entry.name, mark(entry.stat(follow_symlinks=False))
        elif entry.name != BYTECODE:
            yield folder + entry.name, FOLDER
            yield from scan(root, f"{folder}{entry.name}/")


def folders_of(paths: Iterable[str]) -> set[str]:
    """Every folder above the paths, with "" for the root."""
    folders = {""}
    for path in paths:
        while (path := path.rpartition("/")[0]) not in folders:
            folders.add(path)
    return folders


def names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def copy_file(source: str, target: str, moment: int | None = None) -> None:
    """With its mode, and with its time unless one is given. Takes half the system calls of `shutil.copy2`."""
    with open(source, "rb", buffering=0) as old, open(target, "xb", buffering=0) as new:
        status = os.fstat(old.fileno())
        while data := old.read(1 << 16):
            while data:
                data = data[new.write(data) :]
        os.fchmod(new.fileno(), stat.S_IMODE(status.st_mode))
        os.utime(new.fileno(), ns=(moment or status.st_mtime_ns,) * 2)


def copy_bytecode(source_root: str, target_root: str, modules: set[str]) -> None:
    """Compiling a large project takes longer than copying it. pytest's own bytecode would name the old place."""
    for folder in {module.rpartition("/")[0] for module in modules}:
        source, target = (f"{root}/{folder}/{BYTECODE}" for root in (source_root, target_root))
        for name in names_in(source):
            if (
                "-pytest-" not in name
                and f"{folder}/{name.partition('.')[0]}.py".removeprefix("/") in modules
            ):
                with suppress(OSError):
                    os.makedirs(target, exist_ok=True)
                    copy_file(f"{source}/{name}", f"{target}/{name}")


def remove_file(path: str) -> None:
    """With its bytecode."""
    os.unlink(path)
    folder, name = os.path.split(path)
    if name.endswith(".py") and not os.path.islink(cache := f"{folder}/{BYTECODE}"):
        for compiled in names_in(cache):
            if compiled.startswith(name.removesuffix("py")):
                with suppress(OSError):
                    os.unlink(f"{cache}/{compiled}")
