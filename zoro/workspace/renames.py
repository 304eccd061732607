"""Pairs deleted files with added ones by their content, so that no git setting has a say."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from zoro.languages.source import Source

MIN_SIMILARITY = 0.5
# A line that more deleted files share says little, and would make the search quadratic.
MAX_OWNERS = 20


def find_renames(deleted: Sequence[Source], added: Sequence[Source]) -> dict[str, str]:
    """Maps each added path that is a renamed file to its old path."""
    if not deleted:
        return {}
    lines = {
        source.path: {line.strip() for line in source.lines} - {""} for source in [*deleted, *added]
    }
    owners = defaultdict(list)
    for source in deleted:
        for line in lines[source.path]:
            owners[line].append(source.path)

    scored = []
    for source in added:
        new = lines[source.path]
        votes = Counter(path for line in sorted(new) for path in owners[line][:MAX_OWNERS])
        for path, _ in votes.most_common(MAX_OWNERS):
            scored.append(
                (len(new & lines[path]) / max(len(new), len(lines[path])), source.path, path)
            )

    origins: dict[str, str] = {}
    taken = set()
    for similarity, new_path, old_path in sorted(scored, reverse=True):
        if similarity >= MIN_SIMILARITY and new_path not in origins and old_path not in taken:
            origins[new_path] = old_path
            taken.add(old_path)
    return origins
