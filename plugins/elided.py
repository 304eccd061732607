"""The rule `code/elided`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from zoro import Change, Context, Example, Plugin, Problem, Source
from zoro.plugins.replacing import replacements
from zoro.plugins.syntax import CODE, comments, has, language, line_indexes
from zoro.plugins.wording import elisions
from zoro.plugins.wording.elisions import DOTS, DOTS_AS_TEXT

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

MAX_WORDS = 24
_DATA = (
    "dictionary",
    "list",
    "set",
    "tuple",
    "object",
    "array",
    "array_initializer",
    "argument_list",
    "arguments",
    "literal_value",
)
Place = tuple[int, int]  # a line and a column, counted from 0


class _Remark(NamedTuple):
    """One comment, with what stands around it."""

    text: str  # in small letters, without its markers
    code_before: str  # on its line
    in_paragraph: bool
    above_code: bool

    @property
    def words(self) -> str:
        return re.sub(rf"^note:|\s*{DOTS}\s*", " ", self.text).strip(" .。:()[]<>{}（）-=*")

    @property
    def is_alone(self) -> bool:
        return self.code_before in ("", "...", "pass") or self.code_before.endswith(("{", "[", "("))

    @property
    def stands_for_code(self) -> bool:
        text, words, is_prose = self.text, self.words, self.in_paragraph or not self.is_alone
        if not words:
            return bool(re.fullmatch(r"[(\[]?(?:\.\.\.|…+)[)\]]?", text)) and not (
                is_prose or self.code_before
            )
        if has(elisions.GOES_ON, words) or (
            self.above_code and words.startswith("same ") and " as above" in words[5:]
        ):
            return False  # it speaks of the code below it
        opens = text.startswith(DOTS_AS_TEXT, text.startswith(("(", "[", "<")))
        closes = text.removesuffix(text[-1] if text[-1] in ")]>" else "").endswith(DOTS_AS_TEXT)
        settings = [
            (elisions.ANYWHERE, has(elisions.OUTLINE, words)),
            (elisions.ABOVE_NO_CODE, not is_prose and not self.above_code),
            (
                elisions.BETWEEN_BRACKETS,
                opens or (not is_prose and text[0] in "([<（" and text[-1] in ")]>）"),
            ),
            (elisions.AFTER_DOTS, opens and self.is_alone),
            (elisions.BRACKETS_AFTER_DOTS, opens and not is_prose and ("(" in text or "[" in text)),
            (elisions.BEFORE_DOTS, closes and not is_prose),
            (elisions.BETWEEN_DOTS, opens and closes and not is_prose),
        ]
        return any(
            has(f"^(?:{'|'.join(patterns)})$", words) for patterns, applies in settings if applies
        )

    @property
    def hints_at_code(self) -> bool:
        is_short = len(self.text.split()) <= MAX_WORDS
        return is_short and has(elisions.HINT, self.text) and not has(elisions.EXPLAINS, self.text)


class Elided(Plugin):
    """A comment in English or Chinese that stands in for code: "rest of the code unchanged".

    A model that shortens its answer this way deletes the code that the comment speaks of. The file
    often still parses, so nothing else notices. Where a change puts the comment in the place of
    code, vaguer words count too, and so do bare dots among the items of a list or a mapping.
    """

    rule = "code/elided"
    paths = CODE
    valid = [
        (
            "def rotate(xs):\n    # The rest of the list keeps its order.\n"
            "    return xs[1:] + xs[:1]\n"
        ),
        'PROMPT = "Never write: # ... existing code ..."\n',
    ]
    invalid = [
        "def run(job):\n    job.start()\n    # ... rest of the function unchanged ...\n",
        Example("class Cart {\n  // ... existing methods ...\n}\n", path="cart.ts"),
        Example("class Cart {\n  // 其他方法保持不变\n}\n", path="Cart.java"),
        Example(
            "def run(job):\n    # Retries as before\n    job.stop()\n",
            before="def run(job):\n    job.start()\n    job.retry()\n    job.stop()\n",
        ),
    ]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        remarks = {
            place: remark for place, remark in _remarks(context.source) if remark.stands_for_code
        }
        return (
            _problem(node)
            for node, remark in _comments(remarks, context.source)
            if _is_elision(node, remark) and (remark.words or not _is_example(context.path))
        )

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        for file in change.files:
            lines = {
                line
                for found in replacements(file, elisions.SIGNS)
                if found.has_shrunk
                for line in found.hints
            }
            if lines and file.after:
                hints = {
                    place: remark for place, remark in _remarks(file.after) if remark.hints_at_code
                }
                for comment, remark in _comments(hints, file.after):
                    where = comment.range()
                    is_new = not lines.isdisjoint(range(where.start.line + 1, where.end.line + 2))
                    if is_new and not _is_elision(comment, remark):  # `check` has the others
                        yield _problem(comment, file.path)


def _problem(comment: SgNode, path: str | None = None) -> Problem:
    return Problem.at(
        comment, "A comment stands in for code", path=path, hint="Write the code out in full."
    )


def _is_example(path: str) -> bool:
    """Go's examples are documentation, in which dots stand for the reader's own code."""
    return path.endswith("_test.go") and "example" in path.rpartition("/")[2]


def _is_elision(comment: SgNode, remark: _Remark) -> bool:
    """Among data, bare dots mark a gap in a table or room for more.

    Only a change shows that they replaced rows.
    """
    parent = comment.parent()
    return remark.stands_for_code and bool(remark.words or not parent or parent.kind() not in _DATA)


def _comments(remarks: dict[Place, _Remark], source: Source) -> Iterator[tuple[SgNode, _Remark]]:
    for comment in comments(source.tree, source) if remarks else ():
        start = comment.range().start
        if remark := remarks.get((start.line, start.column)):
            yield comment, remark


def _remarks(source: Source) -> Iterator[tuple[Place, _Remark]]:
    """Whatever looks like a comment and has a sign of an elision.

    Only the parser can tell whether it is a comment.
    """
    text, line, counted = source.text, 0, 0
    # The text is looked ahead at, since a real comment can follow a marker inside a string.
    pattern = (
        r"#(?=(.{1,200})$)"
        if language(source).line_comment == "#"
        else r"/(?=/(.{1,200})$|\*((?s:.{1,200}?))\*/)"
    )
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    texts = [match[match.lastindex or 0] for match in matches]
    for index in line_indexes(
        elisions.SIGNS, "\n".join([words.replace("\n", " ") for words in texts])
    ):
        start = matches[index].start()
        line, counted = line + text.count("\n", counted, start), start
        column = start - text.rfind("\n", 0, start) - 1
        yield (line, column), _remark(source, line, column, texts[index])


def _remark(source: Source, line: int, column: int, words: str) -> _Remark:
    marker = language(source).line_comment
    above, own, below = (
        source.line(line),
        source.line(line + 1),
        source.line(line + 2 + words.count("\n")),
    )
    in_paragraph = above.lstrip().startswith(marker) or below.lstrip().startswith(marker)
    trailing_off = (
        other
        for other in (source.line(line - 1), source.line(line - 2))
        if other.endswith(DOTS_AS_TEXT)
    )
    goes_on = any(re.search(rf"{marker} .*\w ?{DOTS}$", other) for other in trailing_off)
    # an indented example inside a longer comment
    is_quoted = in_paragraph and words.startswith("  ")
    ends_sentence = (
        in_paragraph
        and re.match(r" [a-z]", words)
        and re.fullmatch(rf"\s*{marker} (?:\S+ ){{5,}}[\w,]+", above)
    )
    is_level = len(below) - len(below.lstrip()) >= len(own) - len(own.lstrip())
    text = " ".join(re.sub(r"(?m)^[ \t*/#]+", " ", words).lower().split())
    return _Remark(
        text="" if is_quoted or ends_sentence else text,
        code_before=own[max(0, column - 200) : column].strip(),
        in_paragraph=in_paragraph or goes_on,
        above_code=is_level and below.strip(" \t}]);,") not in ("", "pass", "..."),
    )
