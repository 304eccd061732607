"""Keeps a model from writing a file anew that it has not seen whole, which would lose the rest."""

from collections.abc import Collection, Sequence

from zoro.agent.directives import Instruction, Replace
from zoro.languages.source import Source
from zoro.loop.candidate.editing import Edits, Reader
from zoro.loop.candidate.rejection import Rejected, problem

HINT = "Change it with EDIT blocks, or first see all of it, here or with READ."


def require_seen(
    instructions: Sequence[Instruction], edits: Edits, read: Reader, seen: Collection[str]
) -> None:
    """Raises Rejected. To delete a file and to write it again is to replace it too."""
    problems = []
    for path in sorted({item.path for item in instructions if not isinstance(item, Replace)}):
        old, data = read(path), edits[path]
        if path in seen or old is None or data is None:
            continue
        if not _keeps_every_line(old, Source(path, data)):
            message = f"You have not seen the whole of {path}, so you cannot replace it in full"
            problems.append(problem("refused", path, message, HINT))
    if problems:
        raise Rejected(*problems)


def _keeps_every_line(old: Source, new: Source) -> bool:
    rest = iter(new.lines)  # each search goes on from the last match
    return all(line in rest for line in old.lines if line.strip())
