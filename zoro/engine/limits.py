"""Reads the files to be checked, and refuses those past the limits."""

from collections.abc import Collection

from zoro.core.finding import Unchecked
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import Withheld, size_limit


def read_within_limits(
    files: Snapshot, paths: Collection[str]
) -> tuple[dict[str, Source], dict[str, Unchecked]]:
    """Gives the text files, and those that cannot be checked. Binary files are in neither."""
    texts, refused = {}, {}
    unread = {path for path in paths if path in files.ids}
    for source in files.sources(sorted(unread)):
        unread.remove(source.path)
        if refusal := _refusal(source):
            refused[source.path] = Unchecked(source.path, "zoro", *refusal)
        elif not source.is_binary:
            texts[source.path] = source
    for path in unread:
        refused[path] = Unchecked(
            path, "zoro", "unreadable", "It cannot be read. Check its permissions."
        )
    return texts, refused


def _refusal(source: Source) -> tuple[str, str] | None:
    if isinstance(source, Withheld) and source.reason == "too-large":
        limit = f"{size_limit(source) // 10**6} MB"
        return (
            "too-large",
            f"It is over the limit of {limit}. Split it, or `exclude` it in zoro.yaml.",
        )
    if source.language and source.path.encode(errors="replace").decode() != source.path:
        return "unreadable", "Its name is not UTF-8, so linters cannot report on it. Rename it."
    return None
