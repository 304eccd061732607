"""Reads the imports off a script's text, many times faster than a parser could."""

import re

# Comments and strings are matched too, so that nothing inside them is taken for an import. Only a
# comment may span lines: a quote in JSX or in a regular expression then hides one line at most.
_TOKEN = re.compile(
    r"""//[^\n]*+|/(?<![^\s(,;{]/)\*(?s:.*?)\*/|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
    r"|\b(?:from|import|(?:import|require(?:\.resolve)?|(?:import|require)Actual)\s*+\()"
    r"""\s*+(?:/\*[^\n]*?\*/\s*+)?["'`](?P<name>[^"'`\n]++)["'`]"""
)


def specifiers(text: str) -> list[str]:
    """Returns what a script names in `import`, `export … from`, `import()` and `require()`."""
    return [name for name in _TOKEN.findall(text) if name]


def is_relative(specifier: str) -> bool:
    return specifier.partition("/")[0] in (".", "..")
