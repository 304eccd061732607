"""The functions, classes and types of a file, and those that a draft removes."""

from collections.abc import Iterator

from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.loop.candidate.draft import Draft


def definitions(source: Source) -> list[Definition]:
    """Gives them at any depth, each named after those around it, as in `Cart.total`."""
    language = language_for(source.path)
    found = []
    around: list[Definition] = []
    for name, lines in language.definitions(source) if language else ():
        while around and lines.start not in around[-1].lines[1:]:
            around.pop()
        around.append(Definition(f"{around[-1].name}.{name}" if around else name, lines))
        found.append(around[-1])
    return found


def top_level(source: Source) -> list[Definition]:
    return [definition for definition in definitions(source) if "." not in definition.name]


def top_level_names(source: Source) -> list[str]:
    return list(dict.fromkeys(definition.name for definition in top_level(source)))


def removal_notes(draft: Draft) -> Iterator[str]:
    """Names each definition that a draft removes, and the file to which it has moved, if any."""
    old = {path: _names(path, data) for path, data in draft.before.items()}
    new = {path: _names(path, data) for path, data in draft.after.items()}
    new_homes = {name: path for path in new for name in new[path] if name not in old[path]}
    for path, names in old.items():
        removed = []
        for name in names:
            if name not in new[path]:
                removed.append(f"{name} (now in {new_homes[name]})" if name in new_homes else name)
        if removed:
            yield f"The change removes from {path}: {', '.join(removed)}"


def _names(path: str, data: bytes | None) -> dict[str, None]:
    return dict.fromkeys(definition.name for definition in definitions(Source(path, data or b"")))
