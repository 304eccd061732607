"""Lists the work tree, less what git ignores, with git or without it."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from zoro.core.globs import Globs
from zoro.workspace.git import Git, Index
from zoro.workspace.snapshot import MAX_SOURCE_BYTES, Files, blob_id, read_capped

# Nobody's own code, whether or not a .gitignore says so. A virtual environment is known by its marker file.
TOOL_FOLDERS = (
    ".git",
    ".hg",
    ".svn",
    ".venv",
    "node_modules",
    "__pycache__",
    ".mypy_cache",
    ".ruff_cache",
)
ENVIRONMENT_MARKER = "pyvenv.cfg"
UNTRACKED = (
    "ls-files",
    "-z",
    "--others",
    "--exclude-standard",
    *(f"--exclude={name}/" for name in TOOL_FOLDERS),
)
MAX_PATHSPECS = 200  # past which a walk is quicker


def git_work_tree(git: Git, sources_only: bool = False) -> tuple[Files, Index]:
    """With `sources_only`, untracked files are looked for only beside source code, which spares a walk of the tree."""
    list_modified = git.start_records("ls-files", "-z", "--modified")
    if sources_only:
        index = git.read_index()
        places = [f":(literal){path}" for path in index.layout.untracked]
        others = (
            git.records(*UNTRACKED, "--", *places if len(places) <= MAX_PATHSPECS else ())
            if places
            else []
        )
    else:
        list_others = git.start_records(*UNTRACKED)
        index, others = git.read_index(), list_others()
    modified = list_modified()

    environments = tuple(
        p.removesuffix(ENVIRONMENT_MARKER) for p in others if p.endswith(f"/{ENVIRONMENT_MARKER}")
    )
    sparse = {
        path for path in index.unwatched if not os.path.lexists(git.root / path)
    } - index.conflicted
    unknown = {
        *modified,
        *index.unwatched,
        *(path for path in others if not path.startswith(environments)),
    } - sparse
    ids = dict(index.ids)
    for path in unknown:
        ids.pop(path, None)
    ids.update(_hashed(git.root, unknown))
    return Files(git.root, git, ids, live=True, off_disk=frozenset(sparse)), index


def plain_work_tree(root: Path) -> Files:
    return Files(root, None, dict(_hashed(root, walk(root))), live=True)


def walk(
    root: Path, files: bool = True, folder: str = "", ignores: tuple[Globs, ...] = ()
) -> Iterator[str]:
    """The folders, which end in a slash, and the files that no .gitignore names."""
    yield folder
    try:
        entries = {entry.name: entry for entry in os.scandir(f"{root}/{folder}")}
    except OSError:
        return
    if folder and ENVIRONMENT_MARKER in entries:
        return
    if ".gitignore" in entries:
        lines = (
            (read_capped(entries[".gitignore"].path) or b"")
            .decode("utf-8-sig", "replace")
            .splitlines()
        )
        ignores = (Globs.of(lines, folder), *ignores)
    for name, entry in entries.items():
        path = folder + name + ("/" if entry.is_dir(follow_symlinks=False) else "")
        if not (files or path.endswith("/")):
            continue
        rulings = (ruling for globs in ignores if (ruling := globs.ruling(path)) is not None)
        if name not in TOOL_FOLDERS and not next(rulings, False):
            yield from walk(root, files, path, ignores) if path.endswith("/") else [path]


def _hashed(root: Path, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The regular files among the paths, with their ids. A large or unreadable one goes by its metadata."""
    for path in paths:
        full = f"{root}/{path}"
        try:
            status = os.lstat(full)
        except OSError:
            continue
        closed = stat.S_ISDIR(status.st_mode) and not os.access(
            full, os.R_OK
        )  # listed, to be reported as unreadable
        if stat.S_ISREG(status.st_mode) or closed:
            data = read_capped(full) if status.st_size <= MAX_SOURCE_BYTES else None
            yield path, f"{status.st_size}-{status.st_ctime_ns}" if data is None else blob_id(data)
