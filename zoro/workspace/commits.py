"""What the commits of a change wrote on the way, which stays in the history."""

from collections.abc import Iterator

from zoro.languages.source import Source
from zoro.workspace.blobs import read_blobs
from zoro.workspace.change import Change
from zoro.workspace.git import Git
from zoro.workspace.index import REGULAR

# With `-c`, a merge lists the files that differ from each of its parents.
WRITTEN = ("diff-tree", "--stdin", "-z", "-r", "-c", "--root", "--raw", "--no-abbrev")


def earlier_versions(git: Git, change: Change) -> Iterator[tuple[str, Source]]:
    """Gives, oldest first and with its commit, each text that neither side of the change has."""
    if not change.base or not change.heads or not change.before:
        return
    commits = git.run("rev-list", "--reverse", "--topo-order", *change.heads, f"^{change.base}")
    first_commits: dict[tuple[str, str], str] = {}
    for commit, path, blob in _written(git, commits):
        sides = (change.before.ids.get(path), change.after.ids.get(path))
        if blob not in sides and change.covers(path):
            first_commits.setdefault((path, blob), commit)
    for commit, source in zip(first_commits.values(), read_blobs(git, first_commits), strict=True):
        if not source.is_binary:
            yield commit, source


def _written(git: Git, commits: bytes) -> Iterator[tuple[str, str, str]]:
    """A file's record has a colon for each parent, then the modes, the ids and a status."""
    fields = iter(git.records(*WRITTEN, "--no-renames", stdin=commits))
    commit = ""
    for field in fields:
        if not field.startswith(":"):
            commit = field
            continue
        path, parts = next(fields), field.lstrip(":").split()
        if parts[field.count(":")].startswith(REGULAR):
            yield commit, path, parts[-2]
