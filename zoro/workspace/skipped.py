"""Words the notes on what a change holds that no check can read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.workspace.contents import Withheld

MAX_NAMED = 20  # of the files that are not source code; those that are, are all named


def filter_notes(sources: Iterable[Source], filters: Mapping[str, str]) -> Iterator[str]:
    unreadable = defaultdict(list)
    for source in sources:
        if isinstance(source, Withheld) and source.reason == "filtered":
            unreadable[filters[source.path]].append(source.path)
    for name, paths in sorted(unreadable.items()):
        code = sorted(path for path in paths if language_for(path))
        others = sorted(path for path in paths if not language_for(path))
        listed = ", ".join([*code, *others[:MAX_NAMED]])
        if len(others) > MAX_NAMED:
            listed += f" and {len(others) - MAX_NAMED} more"
        yield f"Not checked, since the git filter `{name}` stores no readable text: {listed}."


def repository_note(path: str) -> str:
    return f"{path} is a git repository of its own, so it was not checked. Run Zoro inside it."
