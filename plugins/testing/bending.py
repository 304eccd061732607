"""A test that is as firm as it was, but was bent to expect something else."""

import builtins
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from zoro.plugins.syntax import nodes
from zoro.plugins.testing.assertions import Assertion
from zoro.plugins.testing.reading import Unit
from zoro.plugins.testing.revision import Revision, Weakness, checks, inputs
from zoro.plugins.testing.values import LITERAL, Program, canonical, literals

_OUTCOME = r"(?:expect|want)\w*"
_ERROR_CLASS = r"(?:\w+\.)*([A-Z][a-z]\w*|[A-Z]+Error)(?:,|$)"
_SCRIPT_ERRORS = ("Error", "RangeError")  # the other standard ones share their names with Python's


def is_bent(old: Assertion, new: Assertion, program: Program) -> bool:
    """Whether it expects another value, which the program's own change does not account for."""
    if new.strength > old.strength or old.expected == new.expected:
        return False
    if re.fullmatch(r"(?:-?\d+(?:\.\d+)? ){2}", f"{old.expected} {new.expected} "):
        rise = float(new.expected) - float(old.expected)
        is_upper, is_lower = re.search("<|less", new.relation), re.search(">|greater", new.relation)
        return not ((is_upper and rise < 0) or (is_lower and rise > 0))
    return _is_other_value(old.expected, new.expected, program)


def _is_other_value(was: str, now: str, program: Program) -> bool:
    """One that is only a name may stand for the same value."""
    is_named = any(re.search(r"\w", code) and not literals(code) for code in (was, now))
    is_other = literals(was) != literals(now) and not is_named
    return (is_other and not program.accounts_for(was, now)) or _is_other_error(was, now, program)


def _is_other_error(was: str, now: str, program: Program) -> bool:
    """Only a standard class counts. A project's own may be a kind of the old one, and so ask for more."""
    old, new = (found[1] if (found := re.match(_ERROR_CLASS, code)) else "" for code in (was, now))
    if not old or old in (new, "Error") or program.has_gained(new):
        return False
    standard = getattr(builtins, new, None)
    if isinstance(standard, type) and issubclass(standard, BaseException):
        return getattr(builtins, old, None) not in standard.__mro__
    return new in _SCRIPT_ERRORS


def bent_values(revision: Revision, program: Program) -> Iterator[Weakness]:
    """Edits of a value that no assertion shows as its expected one."""
    old, new = revision.old, revision.new
    if not old:
        return
    for name in re.findall(rf"\b{_OUTCOME}(?= ?=[^=])", new.text):
        if (was := old.value_of(name)) and (now := new.value_of(name)) and was.text() != now.text():
            is_alone = old.text.replace(was.ancestors()[0].text(), now.ancestors()[0].text()) == new.text
            if is_alone and _is_other_value(canonical(was.text()), canonical(now.text()), program):
                yield now, f"{revision.label} now expects another value from the same steps"
    # Inputs often follow the program, in ways that cannot be traced.
    if program.is_untouched and _asks_another_thing(revision):
        yield next(iter(revision.gained)).node, f"An assertion in {revision.label} now tries another input"


def bent_rows(revision: Revision, program: Program) -> Iterator[Weakness]:
    """Rows of a table that keep their inputs, and get another outcome."""
    old, new = revision.old, revision.new
    if not old or not revision.new_cases or _steps(old) != _steps(new):
        return
    outcomes, kept = _outcomes(new), set(new.cases)

    def given(cells: dict[str, str]) -> frozenset[tuple[str, str]]:
        return frozenset(cell for cell in cells.items() if cell[0] not in outcomes)

    for before, after in zip(old.tables, new.tables, strict=False):
        lost = (before.cells(row) for row in before.rows if canonical(row.text()) not in kept)
        by_inputs = {given(cells): cells for cells in lost if given(cells)}
        for row in (row for row in after.rows if canonical(row.text()) in revision.new_cases):
            now = after.cells(row)
            was = by_inputs.get(given(now), {})
            if any(_is_other_value(was[name], now[name], program) for name in outcomes.intersection(was, now)):
                yield row, f"A case of {revision.label} now expects another value from the same input"


def _steps(unit: Unit) -> str:
    text = unit.text
    for table in unit.tables:
        text = text.replace(table.node.text(), "")
    return canonical(text.replace(unit.name, "", 1))


def _outcomes(unit: Unit) -> set[str]:
    """The names that say what is expected: by their wording, or by being used for nothing else."""
    uses = Counter(name.text() for name in nodes(unit.node, "identifier"))
    compared = {value for assertion in checks(unit) for value in assertion.expected.split(",")}
    return {name for name, count in uses.items() if re.fullmatch(_OUTCOME, name) or (name in compared and count <= 2)}


def _asks_another_thing(revision: Revision) -> bool:
    """Whether one literal in what one assertion looks at is all that differs."""
    if revision.lost.total() != 1 or revision.gained.total() != 1 or inputs(revision.old) != inputs(revision.new):
        return False
    (old,), (new,) = revision.lost, revision.gained
    if replace(old, subject=re.sub(LITERAL, "", old.subject)) != replace(new, subject=re.sub(LITERAL, "", new.subject)):
        return False
    return sum(was != now for was, now in zip_longest(literals(old.subject), literals(new.subject))) == 1


def has_same_steps(revision: Revision) -> bool:
    was, now = ({v for each in side for v in literals(each.subject)} for side in (revision.lost, revision.gained))
    return was <= now and inputs(revision.old) == inputs(revision.new)
