"""`forbid_call`: a call of a function, under whatever name the file gave it."""

from collections.abc import Iterator

from zoro.engine.rules.written import WrittenRule, mentions
from zoro.languages.python.names import Names
from zoro.policy.plugin import Context, Problem


class ForbidCall(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        forbidden = self.spec["forbid_call"]
        if not mentions(code, forbidden):
            return
        for call, meanings in Names(context.source, context.project.files.ids).calls(forbidden):
            if name := next(
                (name for name in forbidden for meaning in meanings if meaning.is_called(name)),
                None,
            ):
                wording = self.wording(
                    f"Calling `{name}` is forbidden", f"Remove the call, or do without `{name}`"
                )
                yield Problem.at(call.field("function") or call, **wording)
