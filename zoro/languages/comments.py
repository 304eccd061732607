"""How a comment starts, in source code and in the other files that Zoro can write one into."""

from zoro.languages.table import language_for

_WITH_HASH = (".yaml", ".yml", ".toml", ".sh", ".rb", ".tf")


def line_comment(path: str) -> str | None:
    """Returns what starts a comment that runs to the end of its line, if Zoro knows."""
    if language := language_for(path):
        return language.line_comment
    return "#" if path.endswith(_WITH_HASH) else None
