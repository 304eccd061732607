"""`file_name`: a file in scope whose name or place does not fit."""

from collections.abc import Iterator

from zoro.engine.rules.written import WrittenRule, either
from zoro.policy.plugin import Context, Problem


class FileName(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        allowed = self.spec["file_name"]
        if context.path not in allowed:
            message = f"The file's name or place does not fit {either(allowed.patterns)}"
            yield Problem(
                **self.wording(message, f"Rename or move it to fit {either(allowed.patterns)}")
            )
