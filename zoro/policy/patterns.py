"""Checks regular expressions and structural patterns. A bad one raises ValueError."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator
from itertools import islice, product
from typing import TYPE_CHECKING, Any

from zoro.core.spelling import did_you_mean
from zoro.languages.table import LANGUAGES

if TYPE_CHECKING:
    from ast_grep_py import SgNode

VARIABLE = re.compile(r"\$(?:\$\$)?([A-Z_][A-Z0-9_]*)|\$\$\$")
MANY = re.compile(r"\$\$\$[A-Z0-9_]*")
# A class, an escape or a character.
PIECE = re.compile(r"\[\^?\]?(?:\[:\w+:\]|\\.|[^]\\])*\]?|\\?.", re.DOTALL)
MAX_SAMPLES = 64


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


def find_structure(root: SgNode, pattern: str) -> list[SgNode]:
    try:
        return root.find_all(pattern=pattern)
    except RuntimeError:  # TypeScript has two grammars, and a pattern may be code in only one
        return []


def check_structure(pattern: str, language: str) -> None:
    """A pattern must match code made from itself, since ast-grep takes broken ones silently."""
    if not any(find_structure(sample, pattern) for sample in _samples(pattern, language)):
        raise ValueError(
            f"The pattern `{pattern.strip()}` does not parse "
            f"as one {language} expression or statement."
        )


def check_template(template: str, pattern: str, language: str) -> None:
    captured = {
        found[0] for found in VARIABLE.finditer(pattern) if not found[0].lstrip("$").startswith("_")
    } - {"$$$"}
    for found in VARIABLE.finditer(template):
        if found[0] not in captured:
            advice = (
                did_you_mean(found[0], captured)
                or " Give it a name there, such as $VALUE or $$$ARGS."
            )
            raise ValueError(f"`match` captures no `{found[0]}`.{advice}")
    if any(
        find_structure(sample, pattern)
        for sample in islice(_samples(template, language), 1)
        if template
    ):
        raise ValueError("What `fix` writes would match again, so fixing would never end.")


def _samples(pattern: str, language: str) -> Iterator[SgNode]:
    """Trees of valid code that is the pattern with its variables filled in."""
    from ast_grep_py import SgRoot

    known = LANGUAGES[language]
    grammars = dict.fromkeys(known.grammar(f"sample{suffix}") for suffix in known.suffixes)
    first, *rest = MANY.split(pattern.strip())
    for fillers in islice(product(("many", ""), repeat=len(rest)), MAX_SAMPLES):
        code = VARIABLE.sub(r"var\1", first + "".join(map(operator.add, fillers, rest)))
        for grammar, setting in product(grammars, known.surroundings):
            root = SgRoot(setting.replace("{}", code), grammar).root()
            if _is_whole(root):
                yield root


def _is_whole(root: SgNode) -> bool:
    pending = root.children()
    while pending:
        node = pending.pop()
        is_made_up = not node.text() and node.kind() != "block"  # by the parser, to recover
        if node.kind() == "ERROR" or is_made_up:
            return False
        pending += node.children()
    return True
