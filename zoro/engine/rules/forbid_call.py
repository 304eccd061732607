"""`forbid_call`: a call of a function, under whatever name the file gave it."""

from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.engine.rules.written import WrittenRule, mentions, symbols_of
from zoro.languages.python.names import Names
from zoro.policy.plugin import Context, Problem


class ForbidCall(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        forbidden = self.spec["forbid_call"]
        if not mentions(code, forbidden):
            return
        for callee, name in _calls(context, forbidden):
            wording = self.wording(
                f"Calling `{name}` is forbidden", f"Remove the call, or do without `{name}`"
            )
            yield Problem.at(callee, **wording)


def _calls(context: Context, forbidden: list[str]) -> Iterator[tuple[SgNode, str]]:
    if context.language != "python":
        for found, called in symbols_of(context.source).calls_of(forbidden):
            yield found.callee, called
        return
    for call, meanings in Names(context.source, context.project.files.ids).calls(forbidden):
        fitting = (name for name in forbidden for meaning in meanings if meaning.is_called(name))
        if name := next(fitting, None):
            yield call.field("function") or call, name
