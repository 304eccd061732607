"""The rule `code/syntax-error`, outside Python. There, ruff reports it."""

import re
from collections.abc import Iterator

from zoro import Context, Example, Plugin, Problem, Source
from zoro.languages.table import embedded_in
from zoro.plugins.syntax import BRACED, language
from zoro.policy.likely import LikelyProblem

# Broken code may be what a test needs, and a template is no code until it is filled in.
_TEST_INPUT = r"(?:^|/)(?:testdata|_*fixtures?_*|test/resources)/"
_TEMPLATES = r"(?i)(?:^|/)[\w-]*(?:templates?|resources|blueprints?|generators?|cookiecutter)\b"
_TEMPLATE_TAG = r"<%|\{%|(?<!=)\{\{|(?m:^package \$\{)"
_VIDEO_PACKET = 188  # bytes, of which the first is a G


class SyntaxFlaw(Plugin):
    """Code that does not parse: cut off, with conflict markers, or with HTML escapes in it.

    In Python, the project's version decides, not the one that Zoro runs on. In the other languages
    Zoro reports only what no version allows, so new syntax is never an error: also a Markdown
    fence, prose, `...` for code, an operator with nothing after it, and a missing comma in
    JavaScript or semicolon in Java. The rest is left to the compiler, and a flaw in a test's input
    or in a template is a warning. Only a file's first error is reported.
    """

    rule = "code/syntax-error"
    paths = (*BRACED, "*.ipynb")
    valid = [
        Example("export function area(r: number) {\n  return r * r;\n}\n", path="area.ts"),
        Example('export type * as shapes from "./shapes";\n', path="index.ts"),
    ]
    invalid = [
        Example("export function area(r: number) {\n  return r *\n", path="area.ts"),
        Example("package size\n\nfunc Small(n int) bool { return n &lt; 9 }\n", path="size.go"),
    ]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        from zoro.languages.flaws import first_flaw

        source = context.source
        if not source.language:
            yield from _notebook_problems(source)
            return
        dialect = language(source).dialect()
        if dialect and not _is_other_format(source) and (flaw := first_flaw(source, dialect)):
            line, column = source.position(flaw.offset)
            problem = LikelyProblem if _may_be_meant(source) else Problem
            yield problem(message=flaw.message, hint=flaw.hint, line=line, column=column)


def _notebook_problems(source: Source) -> Iterator[Problem]:
    try:
        embedded_in(source)
    except ValueError as error:
        message = f"The file is no notebook: {getattr(error, 'msg', error)}"
        yield Problem(message=message, line=getattr(error, "lineno", 1), hint="Correct its JSON.")


def _is_other_format(source: Source) -> bool:
    """Qt's translations and MPEG streams end in `.ts` too."""
    marks = source.data[: 3 * _VIDEO_PACKET : _VIDEO_PACKET]
    is_video = marks == b"GGG" and b"\0" in source.data
    return is_video or source.text.startswith(("<?xml", "<!DOCTYPE TS"))


def _may_be_meant(source: Source) -> bool:
    is_template = re.search(_TEMPLATES, source.path) and re.search(_TEMPLATE_TAG, source.text)
    return bool(is_template or re.search(_TEST_INPUT, source.path))
