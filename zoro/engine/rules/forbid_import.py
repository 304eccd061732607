"""`forbid_import`: an import of a module, or of anything in it."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.engine.rules.written import WrittenRule, mentions, symbols_of
from zoro.languages.python.names import Meaning, Names
from zoro.languages.python.syntax import identifier, of_kind, operands
from zoro.policy.plugin import Context, Problem

IMPORTERS = ("importlib.import_module", "__import__")


class ForbidImport(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        forbidden = self.spec["forbid_import"]
        if not mentions(
            f"{context.path}\n{code}", forbidden
        ):  # a relative import takes its name from the path
            return
        finder = _in_python if context.language == "python" else _in_others
        for node, name in dict.fromkeys(finder(context, forbidden)):
            yield Problem.at(
                node,
                **self.wording(f"Importing `{name}` is forbidden", f"Do without `{name}` here"),
            )


def _in_others(context: Context, forbidden: list[str]) -> Iterator[tuple[SgNode, str]]:
    symbols = symbols_of(context.source)
    for item in symbols.imports:
        for name in forbidden:
            if symbols.is_within(item, name, context.project.base):
                yield item.node, name


def _in_python(context: Context, forbidden: list[str]) -> Iterator[tuple[SgNode, str]]:
    names = Names(context.source, context.project.files.ids)
    calls = _calls(names) if mentions(context.source.text, IMPORTERS) else ()
    for node, meaning in (*_statements(names, forbidden), *calls):
        yield from ((node, name) for name in forbidden if meaning.is_within(name))


def _statements(names: Names, forbidden: list[str]) -> Iterator[tuple[SgNode, Meaning]]:
    for item in names.scopes.imports:
        yield item.statement, names.absolute(item.name)
        if item.binds == "*":  # it brings in those of the module's names that the file uses
            used = set(map(identifier, of_kind(names.source.tree, "identifier")))
            for member in used.intersection(name.rpartition(".")[2] for name in forbidden):
                yield item.statement, names.absolute(item.target + member)


def _calls(names: Names) -> Iterator[tuple[SgNode, Meaning]]:
    for call, meanings in names.calls(IMPORTERS):
        if any(meaning.is_called(importer) for meaning in meanings for importer in IMPORTERS):
            for argument in operands(call.field("arguments"))[:1]:
                if literal := re.fullmatch(r"""(['"])([\w.]+)\1""", argument.text()):
                    yield call, names.absolute(literal[2])
