"""`pattern`: a regular expression, matched line by line in linear time."""

import re
from collections.abc import Iterator

from zoro.engine.rules.written import WrittenRule, require_decoded
from zoro.policy.model import Rule
from zoro.policy.patterns import compile_expression
from zoro.policy.plugin import Context, Problem

# these mean something else in a whole file than in one line
TEXT_ANCHORS = re.compile(r"\\[Az]|\(\?\w*-")


class Pattern(WrittenRule):
    def __init__(self, written: Rule) -> None:
        super().__init__(written)
        expression = self.spec["pattern"]
        self.in_line = compile_expression(expression)
        self.in_file = compile_expression(
            "" if TEXT_ANCHORS.search(expression) else f"(?m){expression}"
        )

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        require_decoded(context.source, self.spec["pattern"])
        if not self.in_file.search(code.encode()):
            return
        # The message leaves out the matched text, which may be a secret.
        wording = self.wording(
            f"This line matches the pattern that `{self.rule}` forbids",
            f"Rewrite it so that it does not match `{self.spec['pattern']}`",
        )
        for number, line in enumerate(context.source.lines, start=1):
            if found := self.in_line.search(line):
                yield Problem(
                    line=number,
                    column=found.start() + 1,
                    end_line=number,
                    end_column=found.end() + 1,
                    **wording,
                )
