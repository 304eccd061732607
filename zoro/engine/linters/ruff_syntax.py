"""The findings of `code/syntax-error` in Python."""

import io
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from zoro.core.finding import SYNTAX_ERROR, Finding
from zoro.engine.findings.marks import marked
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES

TOO_NEW = " on Python 3."  # in ruff's message about syntax that only a newer Python has
ENCODING_HINT = "Save the file as UTF-8, or name its real encoding in a `# coding:` line."


def syntax_error(source: Source, message: str, place: Mapping[str, Any]) -> Finding:
    hint = "Correct the syntax."
    if TOO_NEW in message:
        hint = "Write it for the older Python, or raise `requires-python`."
    return Finding(SYNTAX_ERROR, message, "error", source.path, hint=hint, **place)


def one_error_each(sources: Mapping[str, Source], findings: list[Finding]) -> tuple[Finding, ...]:
    """Keeps the first syntax error of each file, and all findings of other rules."""
    errors = defaultdict(list)
    kept = []
    for finding in findings:
        if finding.rule == SYNTAX_ERROR:
            errors[finding.path].append(finding)
        else:
            kept.append(finding)
    for path, source in sources.items():
        own = errors[path]
        if fatal := _parse_error(source, own):
            own = [marked(fatal, fatal=True)]  # what follows is mostly its echo
        if undecodable := _encoding_error(source):
            own.insert(0, undecodable)
        kept += own[:1]
        kept += (marked(finding, hidden=True) for finding in own[1:])
    return tuple(kept)


def _parse_error(source: Source, errors: list[Finding]) -> Finding | None:
    """Gives the error that kept ruff from linting the file. Its report does not tell them apart."""
    first = next((error for error in errors if TOO_NEW not in error.message), None)
    return first if first and LANGUAGES["python"].is_rejected(source.text) else None


def _encoding_error(source: Source) -> Finding | None:
    """ruff is shown UTF-8, so it cannot tell that Python would refuse the file's own bytes."""
    from tokenize import detect_encoding

    def error_at(offset: int, message: str, hint: str = ENCODING_HINT) -> Finding:
        line = source.data.count(b"\n", 0, offset) + 1
        return Finding(SYNTAX_ERROR, message, "error", source.path, line, hint=hint)

    try:
        source.data.decode(detect_encoding(io.BytesIO(source.data).readline)[0])
    except UnicodeDecodeError as error:
        return error_at(error.start, f"The file is not valid {error.encoding}")
    except (SyntaxError, LookupError, ValueError) as error:
        return error_at(0, f"Python cannot decode the file: {error}")
    if b"\0" in source.data:
        return error_at(source.data.index(b"\0"), "The file holds a null byte", "Remove the byte.")
    return None
