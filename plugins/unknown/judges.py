"""For each of ty's rules: the rule of Zoro's that it serves, and what takes a second look."""

from collections.abc import Callable, Iterator

from zoro import Problem, Source
from zoro.plugins.unknown.arguments import unknown_arguments
from zoro.plugins.unknown.arity import (
    MISSING,
    SURPLUS,
    call_of,
    missing_arguments,
    surplus_arguments,
)
from zoro.plugins.unknown.importers import is_input_for_tests
from zoro.plugins.unknown.imports import unknown_module
from zoro.plugins.unknown.members import unknown_in_submodule, unknown_member
from zoro.plugins.unknown.modules import Modules
from zoro.plugins.unknown.roles import is_copy
from zoro.plugins.unknown.starred import unsupplied_name
from zoro.plugins.unknown.ty import Diagnostic

Judge = Callable[[Diagnostic, Source, Modules], Iterator[Problem]]
IMPORT, MEMBER, ARGUMENT = "code/unknown-import", "code/unknown-member", "code/unknown-argument"
_JUDGES: dict[str, tuple[str, Judge]] = {
    "import-not-found": (IMPORT, unknown_module),
    "missing-module-member": (MEMBER, unknown_member),
    "missing-attribute": (MEMBER, unknown_member),
    "possibly-missing-submodule": (MEMBER, unknown_in_submodule),
    "unknown-argument": (ARGUMENT, unknown_arguments),
    "positional-only-parameter-as-kwarg": (ARGUMENT, unknown_arguments),
    "no-matching-overload": (ARGUMENT, unknown_arguments),
    SURPLUS: (ARGUMENT, surplus_arguments),
    MISSING: ("code/missing-argument", missing_arguments),
    "unresolved-reference": ("code/unsupplied-name", unsupplied_name),
}


def without_echoes(diagnostics: list[Diagnostic], source: Source) -> list[Diagnostic]:
    """A call lacks an argument too when it gives it under a wrong keyword, or in a wrong place."""
    if all(each.rule != MISSING for each in diagnostics):
        return diagnostics
    wrong = (each for each in diagnostics if _JUDGES.get(each.rule, ("",))[0] == ARGUMENT)
    calls = [call_of(each, source) for each in wrong]
    starts = {
        (call.range().start.line + 1, call.range().start.column + 1) for call in calls if call
    }
    return [each for each in diagnostics if each.rule != MISSING or each.place not in starts]


def _sparing_material(judge: Judge) -> Judge:
    def sparing(diagnostic: Diagnostic, source: Source, modules: Modules) -> Iterator[Problem]:
        if not is_copy(source.path) and not is_input_for_tests(source, modules):
            yield from judge(diagnostic, source, modules)

    return sparing


JUDGES = {name: (rule, _sparing_material(judge)) for name, (rule, judge) in _JUDGES.items()}
