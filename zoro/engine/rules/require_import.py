"""`require_import`: a file with code that lacks an import."""

from collections.abc import Iterator

from zoro.engine.rules.written import WrittenRule
from zoro.languages.python.names import Names
from zoro.languages.python.syntax import is_docstring, operands
from zoro.policy.plugin import Context, Problem


class RequireImport(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        if all(map(is_docstring, operands(context.tree))):
            return
        names = Names(context.source, context.project.files.ids)
        for name in self.spec["require_import"]:
            module, _, member = name.rpartition(".")
            imported = (
                names.absolute(item.name.replace("*", member)) for item in names.scopes.imports
            )
            if not any(meaning.is_within(name) for meaning in imported):
                statement = f"from {module} import {member}" if module else f"import {name}"
                yield Problem(
                    **self.wording(f"The file does not import `{name}`", f"Add `{statement}`")
                )
