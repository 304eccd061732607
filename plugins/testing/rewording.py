"""What may do the work of an assertion that is gone."""

import re

from zoro.plugins.syntax import field_text
from zoro.plugins.testing.assertions import Assertion, Strength
from zoro.plugins.testing.reading import SuiteFile
from zoro.plugins.testing.revision import RevisedPart, checks
from zoro.plugins.testing.values import canonical, phrases

_CLAUSES = ("except_clause", "catch_clause")
_HANDLER = r"\b(?:except|catch|suppress|\w*[rR]aises)\b"


def says_empty(old: Assertion, new: Assertion) -> bool:
    """Tells whether `not text` stands for a comparison with the empty string or a length of 0, as
    linters ask.
    """
    spellings = [(new.subject, '""'), (new.subject, 'b""'), (f"len({new.subject})", "0")]
    is_denial = (new.expected, new.strength) == (
        "False",
        Strength.TRUTHY,
    ) and new.conditions <= old.conditions
    return is_denial and old.strength == Strength.EXACT and (old.subject, old.expected) in spellings


def restates(old: Assertion, new: Assertion) -> bool:
    """Tells whether it looks for the same text in another way, as `raises(match=…)` does for a
    check of the message.
    """
    said = (
        canonical(new.node.text())
        if new.relation == "helper" or new.subject == "raises"
        else new.subject
    )
    wanted = phrases(old.expected)
    # the last is a regex
    text = " ".join([*phrases(f"{said},{new.expected}"), *re.findall(r"^/.*", new.expected)])
    is_as_firm = new.strength >= old.strength or (old.strength, new.strength) == (
        Strength.PARTIAL,
        Strength.TRUTHY,
    )
    is_alike = (
        old.expected.startswith("False") == new.expected.startswith("False")
        and new.conditions <= old.conditions
    )
    return bool(wanted) and is_as_firm and is_alike and all(phrase in text for phrase in wanted)


def is_left_to_raise(old: Assertion, revision: RevisedPart) -> bool:
    """Tells whether it was a `fail()` in a handler that is gone, so that the error itself now fails
    the test.
    """
    handler = next((node for node in old.node.ancestors()[:3] if node.kind() in _CLAUSES), None)
    if old.subject != "fail" or not handler or not revision.old:
        return False
    tried = re.findall(r"\w+\(", field_text(handler.ancestors()[0], "body"))
    was, now = (len(re.findall(_HANDLER, unit.text)) for unit in (revision.old, revision.new))
    return now < was and (not tried or any(call in revision.new.text for call in tried))


def is_restructured(revision: RevisedPart, lost: list[Assertion]) -> bool:
    """Tells whether fewer assertions may now do the work of more: in a helper, over a table, or on
    a whole value.
    """
    old, new, gained = revision.old, revision.new, revision.gained
    if not old or not gained:
        return False
    used = {_callee(each) for each in checks(old)}
    has_helper = any(
        _is_working_helper(each, new.file) and _callee(each) not in used for each in gained
    )
    on_whole = any(_is_on_whole(each, revision) for each in gained)
    is_as_strong = max(each.strength for each in gained) >= max(each.strength for each in lost)
    has_more_cases = len(new.cases) > len(old.cases) or (
        len(new.tables) > len(old.tables) and is_as_strong
    )
    return has_helper or on_whole or has_more_cases


def _is_on_whole(new: Assertion, revision: RevisedPart) -> bool:
    """A comparison that was there before takes over no work unless it grew."""
    was_there = any(
        old.subject == new.subject and len(old.expected) >= len(new.expected)
        for old in revision.lost
    )
    return (
        new.strength == Strength.EXACT
        and bool(re.match(r"[\[({]|\w+\(", new.expected))
        and not was_there
    )


def _is_working_helper(assertion: Assertion, file: SuiteFile) -> bool:
    """One of another file is taken on trust."""
    name = _callee(assertion)
    is_hollow = any(
        unit.name == name and not re.search(r"\b(?:raise|throw)\b", unit.text)
        for unit in file.units
    )
    return name in file.helpers or (assertion.relation == "helper" and not is_hollow)


def _callee(assertion: Assertion) -> str:
    return field_text(assertion.node, "function").rpartition(".")[2]
