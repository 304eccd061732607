"""The definitions of a file, parsed once for the ranking, the map and every later turn."""

from functools import lru_cache

from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.loop.candidate.definitions import definitions

KEPT_FILES = 256


def outline(source: Source) -> list[Definition]:
    return _outline(source.path, source.data)


@lru_cache(maxsize=KEPT_FILES)
def _outline(path: str, data: bytes) -> list[Definition]:
    """Takes no `Source`, which would keep its syntax tree alive."""
    return definitions(Source(path, data))
