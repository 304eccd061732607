"""Plain work on many files. Paths are text here, since pathlib would take longer than the disk."""

import os
import stat
from collections.abc import Iterable, Iterator

Mark = tuple[int, int, int]  # changes whenever a file is written, replaced or given another mode
BYTECODE = "__pycache__"
FOLDER: Mark = (stat.S_IFDIR, 0, 0)


def mark(status: os.stat_result) -> Mark:
    if stat.S_ISDIR(status.st_mode):
        return FOLDER
    return status.st_mode, status.st_ctime_ns, status.st_ino


def scan(root: str, folder: str = "") -> Iterator[tuple[str, Mark]]:
    """Yields the mark of everything but bytecode."""
    return ((path, mark(status)) for path, status in entries(root, folder))


def entries(
    root: str, folder: str = "", with_bytecode: bool = False
) -> Iterator[tuple[str, os.stat_result]]:
    """Yields folders before their content, and follows no link."""
    place = f"{root}/{folder}"
    if not os.access(place, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(place, 0o755)  # a test has locked it
    for entry in list(os.scandir(place)):
        is_folder = entry.is_dir(follow_symlinks=False)
        if with_bytecode or not is_folder or entry.name != BYTECODE:
            yield folder + entry.name, entry.stat(follow_symlinks=False)
            if is_folder:
                yield from entries(root, f"{folder}{entry.name}/", with_bytecode)


def folders_of(paths: Iterable[str]) -> set[str]:
    """Gives every folder above the paths, with "" for the root."""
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
    """Copies a file with its mode and time, in half the system calls of `shutil.copy2`."""
    with open(source, "rb", buffering=0) as old, open(target, "xb", buffering=0) as new:
        status = os.fstat(old.fileno())
        while data := old.read(1 << 16):
            while data:
                data = data[new.write(data) :]
        os.fchmod(new.fileno(), stat.S_IMODE(status.st_mode))
        os.utime(new.fileno(), ns=(moment or status.st_mtime_ns,) * 2)
