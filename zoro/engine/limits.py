"""Reads the files to be checked, and refuses those past the limits."""

from collections.abc import Collection

from zoro.core.finding import Unchecked
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot
from zoro.workspace.snapshot import MAX_SOURCE_BYTES, MAX_TEXT_BYTES


def read_within_limits(
    files: Snapshot, paths: Collection[str]
) -> tuple[dict[str, Source], dict[str, Unchecked]]:
    """The text files, and those that cannot be checked. Binary files and absent ones are in neither."""
    texts, refused = {}, {}
    unread = {path for path in paths if path in files.ids}
    for source in files.sources(sorted(unread)):
        unread.remove(source.path)
        if source.is_binary:
            continue
        if refusal := _refusal(source):
            refused[source.path] = Unchecked(source.path, "zoro", *refusal)
        else:
            texts[source.path] = source
    for path in unread:
        refused[path] = Unchecked(
            path, "zoro", "unreadable", "It cannot be read. Check its permissions."
        )
    return texts, refused


def _refusal(source: Source) -> tuple[str, str] | None:
    limit = MAX_SOURCE_BYTES if source.language else MAX_TEXT_BYTES
    if len(source.data) > limit:
        return (
            "too-large",
            f"It is over the limit of {limit // 10**6} MB. Split it, or `exclude` it in zoro.yaml.",
        )
    if source.language and source.path.encode(errors="replace").decode() != source.path:
        return "unreadable", "Its name is not UTF-8, so linters cannot report on it. Rename it."
    return None
