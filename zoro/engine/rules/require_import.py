"""`require_import`: a file with code that lacks an import."""

from collections.abc import Iterator

from zoro.engine.rules.written import WrittenRule, symbols_of
from zoro.languages.python.names import Names
from zoro.languages.python.syntax import is_docstring, operands
from zoro.policy.plugin import Context, Problem

NO_CODE = ("package_clause", "package_declaration", "line_comment", "block_comment")


class RequireImport(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        if all(is_docstring(node) or node.kind() in NO_CODE for node in operands(context.tree)):
            return
        finder = _missing_in_python if context.language == "python" else _missing_in_others
        for name, statement in finder(context, self.spec["require_import"]):
            yield Problem(
                **self.wording(f"The file does not import `{name}`", f"Add `{statement}`")
            )


def _missing_in_python(context: Context, required: list[str]) -> Iterator[tuple[str, str]]:
    names = Names(context.source, context.project.files.ids)
    for name in required:
        module, _, member = name.rpartition(".")
        imported = (names.absolute(item.name.replace("*", member)) for item in names.scopes.imports)
        if not any(meaning.is_within(name) for meaning in imported):
            yield name, f"from {module} import {member}" if module else f"import {name}"


def _missing_in_others(context: Context, required: list[str]) -> Iterator[tuple[str, str]]:
    symbols = symbols_of(context.source)
    for name in required:
        if not any(symbols.is_within(item, name, context.project.base) for item in symbols.imports):
            yield name, symbols.import_statement(name)
