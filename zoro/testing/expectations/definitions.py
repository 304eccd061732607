"""The tests as their files define them, and which definition a result comes from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from zoro.languages.language import DefinedTest, Language
from zoro.languages.table import language_for
from zoro.testing.results import TestResult
from zoro.workspace.change import Snapshot

# What switches a test off: a line or an annotation of its own, or a part of its first line.
SWITCH = re.compile(
    r"\s*(@[\w.]*\b(skip\w*|xfail|expectedFailure|Disabled\w*|Ignore)\b"
    r"|(\w+\.)?(skip|skipTest|xfail|Skip|Skipf|SkipNow)\((?!.*(=>|function)))"
)
INLINE_SWITCH = re.compile(
    r"\Ax(?=it|test)|(?<=\bit)\.(skip|todo)|(?<=\btest)\.(skip|todo)|\{ *(skip|todo): [^{}]*\},"
)


@dataclass(frozen=True)
class WrittenTest:
    path: str
    names: tuple[str, ...]  # of the classes or suites around it, and last its own
    line: int
    text: str
    code: str  # without its name and its layout, so that it is the same after a move or a rename
    statements: frozenset[str]  # its lines likewise, less those that switch it off

    @property
    def id(self) -> str:
        return "::".join((self.path, *self.names))


class WrittenTests:
    def __init__(self, files: Snapshot, paths: Iterable[str]) -> None:
        self.by_path: dict[str, list[WrittenTest]] = {}
        for source in files.sources(paths):
            if language := language_for(source.path):
                own = (_written(source.path, test, language) for test in language.tests(source))
                self.by_path[source.path] = list(own)
        self.all = [test for own in self.by_path.values() for test in own]

    def of(self, result: TestResult) -> WrittenTest | None:
        """A test that a class inherits runs under another class's name, so its own name decides."""
        name = result.family.removeprefix(result.path or "")
        near = self.by_path.get(result.path, []) if result.path else self.all
        return max(
            (test for test in near if test.names[-1] in name),
            key=lambda test: (len(test.names[-1]), sum(part in name for part in test.names)),
            default=None,
        )


def _written(path: str, test: DefinedTest, language: Language) -> WrittenTest:
    text = test.node.text()
    nameless = text.replace(test.names[-1], "", 1)
    switched_on = INLINE_SWITCH.sub("", nameless, count=1)
    for part in test.node.children():
        if part.kind() in language.annotation_kinds and SWITCH.match(part.text()):
            switched_on = switched_on.replace(part.text(), "", 1)
    lines = (line for line in switched_on.split("\n") if not SWITCH.match(line))
    code = (line for line in lines if not line.lstrip().startswith(language.line_comment))
    start = test.node.range().start
    return WrittenTest(
        path=path,
        names=test.names,
        line=start.line + 1,
        text=" " * start.column + text,
        code=_plain(nameless),
        statements=frozenset(filter(None, map(_plain, code))),
    )


def _plain(code: str) -> str:
    return "".join(code.split()).replace("'", '"')
