"""Reads the scripts of a Vue or Svelte file."""

import re

from zoro.languages.language import Embedded

_SCRIPT = re.compile(
    r"""(?ms)<!--.*?-->|(?:^|(?<=>))[ \t]*<script\b(?P<attributes>(?:[^>"']|"[^"]*"|'[^']*')*+)"""
    r"(?<!/)>(?P<code>.*?)(?:</script\s*>|\Z)"
)
_LANGUAGE = re.compile(r"""(?<![\w:-])(lang|type)\s*=\s*["']?(?:text/)?([\w/+-]+)""")
# The last of these that a file has is the one in which all of its scripts can be read.
_SUFFIXES = {
    **dict.fromkeys(["js", "jsx", "javascript", "module"], ".js"),
    **dict.fromkeys(["ts", "typescript"], ".ts"),
    "tsx": ".tsx",
}


def component_code(text: str) -> Embedded | None:
    """Gives the file with blanks for all but its scripts, so that each place stays as it is."""
    pieces, suffixes, end = [], [], 0
    for script in _SCRIPT.finditer(text):
        named = dict(_LANGUAGE.findall(script["attributes"] or ""))
        suffix = _SUFFIXES.get(named.get("lang") or named.get("type", "js"))
        if script["code"] and suffix:
            pieces += [re.sub(".", " ", text[end : script.start("code")]), script["code"]]
            suffixes.append(suffix)
            end = script.end("code")
    return Embedded(max(suffixes), "".join(pieces)) if suffixes else None
