"""`replacement`: a call of one function where another belongs, with a fix that adds the import."""

import builtins
import re
from collections.abc import Iterable, Iterator
from functools import cache

from ast_grep_py import SgNode

from zoro.core.finding import Edit, Fix
from zoro.engine.rules.written import WrittenRule, mentions, replacing
from zoro.languages.python.adding_imports import import_edits
from zoro.languages.python.names import Names
from zoro.languages.python.scopes import span, within
from zoro.languages.python.syntax import DEFINITIONS, defined_name, operands, unwrapped
from zoro.policy.model import Rule
from zoro.policy.plugin import Context, Problem
from zoro.policy.replacement import Replacement


class ReplaceCall(WrittenRule):
    def __init__(self, written: Rule) -> None:
        super().__init__(written)
        self.swap = Replacement.parse(self.spec["replacement"], self.spec.get("import"))
        self.head, *self.members = self.swap.new.split(".")

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        if not mentions(code, [self.swap.old]):
            return ()
        return (
            self._in_python(context) if context.language == "python" else self._in_script(context)
        )

    def _problem(self, callee: SgNode, statement: str | None, fix: Fix | None) -> Problem:
        swap = self.swap
        hint = f"Call `{swap.new}`" + (f", with `{statement}`" if statement else "")
        wording = self.wording(f"Use `{swap.new}` in place of `{swap.old}`", hint)
        return Problem.at(callee, fix=fix, **wording)

    def _in_script(self, context: Context) -> Iterator[Problem]:
        from zoro.languages.javascript.adding_imports import NewName
        from zoro.languages.javascript.symbols import ScriptSymbols

        symbols, project = ScriptSymbols(context.source), context.project
        new = NewName(symbols, self.swap.new, self.spec.get("import"), project.base, project.files)
        for call, _ in symbols.calls_of([self.swap.old]):
            if not new.is_called(call) and not new.holds(call.node):
                imported = new.import_edits(call.callee)
                renamed = replacing(call.callee, self.swap.new)
                fix = None if imported is None else Fix((*imported, renamed))
                yield self._problem(call.callee, new.statement, fix)

    def _in_python(self, context: Context) -> Iterator[Problem]:
        swap = self.swap
        names = Names(context.source, context.project.files.ids)
        wrapper = self._own_definition(names)
        found = [
            (callee, certain)
            for callee, certain in self._old_calls(names)
            if not within(span(callee), wrapper)
        ]
        adding = cache(lambda: import_edits(context.source, swap.statement or "", found[0][0]))
        for callee, certain in found:
            fix = None
            # Beside the new function, the call may be part of how that works. A comment would be
            # lost.
            if (
                certain
                and not wrapper
                and "#" not in callee.text()
                and self._is_free(names, callee)
            ):
                imported = adding() if self._lacks_import(names, callee) else ()
                fix = None if imported is None else Fix((*imported, _renamed(callee, swap.new)))
            yield self._problem(callee, swap.statement, fix)

    def _old_calls(self, names: Names) -> Iterator[tuple[SgNode, bool]]:
        """Each callee that may be the old function, and whether it must be."""
        target = set(names.absolute(self.swap.target).spellings)
        old = self.swap.old
        for call, meanings in names.calls([old]):
            is_old = [
                meaning.is_called(old) and target.isdisjoint(meaning.spellings)
                for meaning in meanings
            ]
            if any(is_old):
                # If `datetime.utcnow` left out its module, so does `datetime.now`, and the fix
                # would name no function.
                shortened = old.startswith(f"{self.head}.") and any(
                    old not in one.spellings for one in meanings
                )
                yield unwrapped(call.field("function") or call), all(is_old) and not shortened

    def _own_definition(self, names: Names) -> SgNode | None:
        """The definition of the new function or its class, when this is the file that has it."""
        target = names.absolute(self.swap.target)
        for definition in (
            node.field("definition") or node for node in operands(names.source.tree)
        ):
            if definition.kind() in DEFINITIONS:
                name = defined_name(definition)
                spellings = names.module.member(name).spellings if self.swap.statement else (name,)
                if any(map(target.is_within, spellings)):
                    return definition
        return None

    def _is_free(self, names: Names, callee: SgNode) -> bool:
        """Whether the new name, once imported, means the new function at this call."""
        here = names.scopes.seen(self.head, callee)
        if not self.swap.statement:
            if None in here:
                return hasattr(builtins, self.head)
            if self.head != self.swap.old.partition(".")[0]:
                return True  # such as a `logger` of the file's own
        target = set(names.absolute(self.swap.target).spellings)
        return all(
            binding.imported
            and target.intersection(
                names.absolute(binding.imported.target).member(*self.members).spellings
            )
            for binding in filter(None, [*here, *names.scopes.seen(self.head)])
        )

    def _lacks_import(self, names: Names, callee: SgNode) -> bool:
        statement = self.swap.statement or ""
        # `import a.b` binds `a`, but loads no `a.c`
        submodule = re.fullmatch(r"import (\w+\.[\w.]+)", statement)
        if submodule and all(item.name != submodule[1] for item in names.scopes.imports):
            return True
        return bool(statement) and None in names.scopes.seen(self.head, callee)


def _renamed(callee: SgNode, name: str) -> Edit:
    # see syntax.WRAPPERS
    return replacing(callee, f"*{name}" if callee.text().startswith("*") else name)
