"""Checks regular expressions. A bad one raises ValueError."""

import re
from typing import Any

# A class, an escape or a character.
PIECE = re.compile(r"\[\^?\]?(?:\[:\w+:\]|\\.|[^]\\])*\]?|\\?.", re.DOTALL)


def compile_expression(expression: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    options.never_capture = True  # the memory for groups grows with the square of their number
    try:
        return re2.compile(expression, options)
    except re2.error as error:
        reason = (
            error.args[0].decode(errors="replace")
            if isinstance(error.args[0], bytes)
            else error.args[0]
        )
        limit = (
            " RE2 has no lookaround or backreferences."
            if re.search(r"\(\?<?[=!]|\\\d", expression)
            else ""
        )
        raise ValueError(f"Invalid regular expression: {reason}.{limit}") from None


def check_expression(expression: str) -> str:
    expression = expression.removesuffix("\n")  # YAML adds it to a block
    compiled = compile_expression(expression)
    if "\b" in expression:
        raise ValueError(
            "In double quotes, YAML turns `\\b` into a backspace. Put the pattern in single quotes."
        )
    if {"\n", r"\n"} & set(PIECE.findall(expression)):
        raise ValueError(
            "The pattern holds a line break, but it is matched line by line. Use `$`, or `match`."
        )
    if any(not match.group() for probe in ("", "a", " a ") for match in compiled.finditer(probe)):
        raise ValueError(
            f"The regular expression `{expression}` matches empty text. Make it need a character."
        )
    return expression
