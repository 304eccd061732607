"""Lists what git's index and its commits hold."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from zoro.workspace.folders import Layout
from zoro.workspace.git import Git

REGULAR = "100"  # how the mode of a file starts, unlike that of a link or a submodule
SUBMODULE = "160000"
# In the place of a file that was added with `git add -N`, the index has the empty blob.
EMPTY_TREE_BY_EMPTY_BLOB = {
    "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391": "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
    "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813": (
        "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"
    ),
}
COMPARE = ("diff-index", "--cached", "-z", "--no-renames", "--ita-invisible-in-index")


class StoredTree(NamedTuple):
    """Holds by path the id of each regular file, and the commit of each submodule."""

    ids: Mapping[str, str]
    submodules: Mapping[str, str]
    commit: str | None = None  # None for the index


class Index(NamedTuple):
    tree: StoredTree
    layout: Layout
    # Those that are assume-unchanged or skip-worktree, whose edits git does not report.
    unwatched: frozenset[str]
    conflicted: frozenset[str]


def read_index(git: Git) -> Index:
    # A record is a tag, the mode, the id, the stage and the path, each at a fixed place.
    records = git.records("ls-files", "-z", "--stage", "-v")
    start = records[0].index("\t") + 1 if records else 0
    ids = {each[start:]: each[9 : start - 3] for each in records if each.startswith(REGULAR, 2)}
    submodules, unwatched, conflicted = {}, set(), set()
    unusual = (each for each in records if each[start - 2] != "0" or not each.startswith("H 100"))
    for record in unusual:
        path = record[start:]
        if record.startswith(SUBMODULE, 2):
            submodules[path] = record[9 : start - 3]
        if record[0] != "H" and record.startswith(REGULAR, 2):
            unwatched.add(path)
        if record[start - 2] != "0":
            conflicted.add(path)
    layout = Layout(git.root, ids)
    return Index(StoredTree(ids, submodules), layout, frozenset(unwatched), frozenset(conflicted))


def without_intents(git: Git, index: Index, modified: Collection[str]) -> Index:
    """Leaves out the files added with `git add -N`, which no commit would hold.

    git always counts such a file as modified, so it is asked only when an empty one is.
    """
    ids = index.tree.ids
    suspects = {path for path in modified if ids.get(path) in EMPTY_TREE_BY_EMPTY_BLOB}
    if not suspects:
        return index
    nothing = EMPTY_TREE_BY_EMPTY_BLOB[ids[min(suspects)]]
    intents = suspects.difference(git.records(*COMPARE, "--name-only", nothing, "--"))
    ids = {path: blob for path, blob in ids.items() if path not in intents}
    return index._replace(tree=index.tree._replace(ids=ids), layout=Layout(git.root, ids))


def start_reading_commit(git: Git, commit: str) -> Callable[[Index], StoredTree]:
    """Starts from the index, since git skips the folders that it knows to be the same there."""
    options = ("--raw", "--no-abbrev", "--ignore-submodules=none")
    list_differences = git.start_records(*COMPARE, *options, commit, "--")
    return lambda index: _with_differences(index, list_differences(), commit)


def read_commit(git: Git, commit: str, index: Index) -> StoredTree:
    return start_reading_commit(git, commit)(index)


def _with_differences(index: Index, fields: list[str], commit: str) -> StoredTree:
    ids, submodules = dict(index.tree.ids), dict(index.tree.submodules)
    for head, path in zip(fields[::2], fields[1::2], strict=True):
        mode, _, found, *_ = head[1:].split()
        ids.pop(path, None)
        submodules.pop(path, None)
        if mode.startswith(REGULAR):
            ids[path] = found
        elif mode == SUBMODULE:
            submodules[path] = found
    return StoredTree(ids, submodules, commit)
