"""Which files a request shows whole, so that only those can be written anew in full."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable

from zoro.agent.excerpts import Shown
from zoro.history import events as ev
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot


def seen_whole(shown: Iterable[Shown], lookups: Iterable[ev.Lookup], files: Snapshot) -> set[str]:
    """Gives the paths of which the excerpts and the look-ups together hold every line."""
    whole = set()
    seen: dict[str, set[int]] = defaultdict(set)
    for excerpt in shown:
        if excerpt.lines:
            first, last = map(int, excerpt.lines.partition(" ")[0].split("-"))
            seen[excerpt.path].update(range(first, last + 1))
        else:
            whole.add(excerpt.path)
    for lookup in lookups:
        for read in lookup.lines:
            seen[read.path].update(range(read.first, read.last + 1))
    for source in files.sources(seen):
        lines = enumerate(source.lines, 1)
        if all(number in seen[source.path] for number, line in lines if line.strip()):
            whole.add(source.path)
    return whole


def lines_in(answer: str, source: Source, first: int) -> ev.LinesRead:
    """Finds how far the answer to a READ holds a file's lines uncut, from the line `first` on."""
    lines = source.text.removesuffix("\n").split("\n")[first - 1 :]

    def is_cut(count: int) -> bool:
        return "\n{}\n".format("\n".join(lines[:count])) not in answer

    count = bisect(range(1, len(lines) + 1), False, key=is_cut)
    return ev.LinesRead(source.path, first, first + count - 1)
