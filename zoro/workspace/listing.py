"""Lists the work tree, less what git ignores, with git or without it."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from zoro.core.globs import Globs
from zoro.workspace.contents import MAX_SOURCE_BYTES, blob_id, read_capped
from zoro.workspace.filters import find_filters
from zoro.workspace.git import Git
from zoro.workspace.index import Index, read_index, without_intents
from zoro.workspace.snapshot import Files
from zoro.workspace.worktrees import PACKAGES_FOLDER

# These are nobody's own code, whether or not a .gitignore says so.
TOOL_FOLDERS = (
    *(".git", ".hg", ".svn"),
    *(".venv", PACKAGES_FOLDER, "__pycache__", ".mypy_cache", ".ruff_cache"),
)
ENVIRONMENT_MARKER = "pyvenv.cfg"  # by which a virtual environment of any name is known
ENVIRONMENT_PARTS = (ENVIRONMENT_MARKER, "bin/", "include/", "share/", "lib/python", "lib64/")
UNTRACKED = (
    *("ls-files", "-z", "--others", "--exclude-standard"),
    *(f"--exclude={name}/" for name in TOOL_FOLDERS),
)
MAX_PATHSPECS = 200  # past which a walk is quicker


def git_work_tree(git: Git, sources_only: bool = False) -> tuple[Files, Index]:
    """Lists the work tree and the index.

    With `sources_only`, the listing only serves to tell where the disk differs from the index.
    It then looks for untracked files only beside source code, and runs no filter.
    """
    list_modified = git.start_records("ls-files", "-z", "--modified")
    read_settings = git.start_reading_settings()
    if sources_only:
        index = read_index(git)
        others = _untracked_among(git, index.layout.untracked)
    else:
        list_others = git.start_records(*UNTRACKED)
        index, others = read_index(git), list_others()
    modified = {*list_modified(), *index.unwatched}
    index = without_intents(git, index, modified)
    others = _outside_environments(others, index.tree.ids)

    sparse = {path for path in index.unwatched if not os.path.lexists(git.root / path)}
    sparse -= index.conflicted
    unknown = modified.union(others) - sparse
    hashed = dict(_hashed(git.root, unknown))
    ids = dict(index.tree.ids)
    for path in unknown:
        ids.pop(path, None)
    ids.update(hashed)

    cleaned = {}
    settings = read_settings()
    filters = find_filters(git, settings, ids)
    filters = filters and filters.including(ids)
    if filters and not sources_only:
        readable = (path for path in hashed if os.access(git.root / path, os.R_OK))
        for blob, source in filters.clean(dict.fromkeys(filter(filters.changes, readable))):
            ids[source.path], cleaned[source.path] = blob, source
    # git lists a repository within the work tree as a folder.
    nested = {path.removesuffix("/"): "" for path in others if path.endswith("/")}
    nested |= dict.fromkeys(modified & index.tree.submodules.keys(), "")
    files = Files(
        git.root,
        git,
        ids,
        live=True,
        off_disk=frozenset(sparse),
        unstored=frozenset(hashed),
        cleaned=cleaned,
        filters=filters,
        settings_files=settings.files,
        repositories={**index.tree.submodules, **nested},
    )
    return files, index


def plain_work_tree(root: Path) -> Files:
    ids = dict(_hashed(root, walk(root)))
    return Files(root, None, ids, live=True, unstored=frozenset(ids))


def ignored_files(listed: Files) -> list[str]:
    """Gives the files, and links to files, that the listing lacks, less tools' own folders."""
    everything = walk(listed.root, gitignore=False)
    nested = tuple(f"{path}/" for path in listed.repositories)
    others = (path for path in everything if path not in listed.ids and not path.startswith(nested))
    return sorted(path for path in others if os.path.isfile(f"{listed.root}/{path}"))


def walk(
    root: Path,
    files: bool = True,
    gitignore: bool = True,
    folder: str = "",
    ignores: tuple[Globs, ...] = (),
) -> Iterator[str]:
    """Gives the folders, which end in a slash, and the files that no .gitignore names."""
    yield folder
    try:
        entries = {entry.name: entry for entry in os.scandir(f"{root}/{folder}")}
    except OSError:
        return
    if folder and ENVIRONMENT_MARKER in entries:
        return
    if gitignore and ".gitignore" in entries:
        text = (read_capped(entries[".gitignore"].path) or b"").decode("utf-8-sig", "replace")
        ignores = (Globs.of(filter(_is_pattern, text.splitlines()), folder), *ignores)
    for name, entry in entries.items():
        is_folder = entry.is_dir(follow_symlinks=False)
        path = f"{folder}{name}/" if is_folder else folder + name
        if name in TOOL_FOLDERS or not (files or is_folder) or _is_ignored(path, ignores):
            continue
        if is_folder:
            yield from walk(root, files, gitignore, path, ignores)
        else:
            yield path


def _is_pattern(line: str) -> bool:
    """git skips a line of a .gitignore that it cannot read."""
    try:
        Globs.of([line])
    except ValueError:
        return False
    return True


def _is_ignored(path: str, ignores: Iterable[Globs]) -> bool:
    for globs in ignores:
        if (ruling := globs.ruling(path)) is not None:
            return ruling
    return False


def _untracked_among(git: Git, paths: list[str]) -> list[str]:
    if not paths:
        return []
    if len(paths) > MAX_PATHSPECS:
        return git.records(*UNTRACKED)
    return git.records(*UNTRACKED, "--", *(f":(literal){path}" for path in paths))


def _outside_environments(paths: list[str], tracked: Collection[str]) -> list[str]:
    """An environment that was made in a folder of the project's hides only its own parts."""
    foreign = []
    for marker in (path for path in paths if path.endswith(f"/{ENVIRONMENT_MARKER}")):
        folder = marker.removesuffix(ENVIRONMENT_MARKER)
        if not any(path.startswith(folder) for path in tracked):
            foreign.append(folder)
        else:
            foreign += (folder + part for part in ENVIRONMENT_PARTS)
    prefixes = tuple(foreign)
    return [path for path in paths if not path.startswith(prefixes)]


def _hashed(root: Path, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Gives the regular files with their ids. A large or unreadable one goes by its metadata."""
    for path in paths:
        full = f"{root}/{path}"
        with suppress(OSError):
            status = os.lstat(full)
            # A closed folder is listed too, so that it is reported as unreadable.
            closed = stat.S_ISDIR(status.st_mode) and not os.access(full, os.R_OK)
            if stat.S_ISREG(status.st_mode) or closed:
                data = read_capped(full) if status.st_size <= MAX_SOURCE_BYTES else None
                metadata = f"{status.st_size}-{status.st_ctime_ns}"
                yield path, metadata if data is None else blob_id(data)
