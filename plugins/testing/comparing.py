"""How one test became weaker."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from zoro.plugins.testing.assertions import Assertion, Strength
from zoro.plugins.testing.revision import RevisedPart, inputs
from zoro.plugins.testing.rewording import is_left_to_raise, is_restructured, restates, says_empty
from zoro.plugins.testing.values import LITERAL, canonical, literals

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.plugins.testing.values import ChangedProgram

Weakness = tuple["SgNode", str]


def new_skips(revision: RevisedPart) -> Iterator[Weakness]:
    old, new = revision.old.skips if revision.old else [], revision.new.skips
    known = {canonical(skip.text()) for skip in old}
    is_more = len(new) > len(old) or sum(map(_is_certain, new)) > sum(map(_is_certain, old))
    for skip in (
        [skip for skip in new if canonical(skip.text()) not in known][:1] if is_more else ()
    ):
        if re.search(r"^f(?:it|test|describe)$|\.only$|^only:", skip.text()):
            yield skip, "Only this test now runs, and its neighbours do not"
        elif revision.old:
            yield skip, "A test that counted is now skipped, or expected to fail"


def _is_certain(skip: SgNode) -> bool:
    return not re.search(r"(?i)(?:if|unless)\((?!\s*(?:true|false|1|0)\b)", skip.text())


def weaker_assertions(
    revision: RevisedPart, moved: Counter[Assertion], program: ChangedProgram
) -> Iterator[Weakness]:
    """`moved` has the assertions that other tests gained."""
    name, gained, unanswered = revision.label, list(revision.gained.elements()), []
    for old in (lost for lost in revision.lost.elements() if lost not in moved):
        if same := next((new for new in gained if says_empty(old, new)), None):
            gained.remove(same)
            continue
        new = _successor(old, gained)
        if new is None:
            unanswered.append(old)
            continue
        gained.remove(new)
        if new.strength < old.strength or (
            new.strength == old.strength and _tolerances(new) > _tolerances(old)
        ):
            yield new.node, f"An assertion in {name} was loosened"
        elif new.conditions > old.conditions and replace(new, conditions=old.conditions) == old:
            yield new.node, f"An assertion in {name} no longer always runs"
        elif _has_same_steps(revision) and _is_bent(old, new, program):
            yield new.node, f"{name} now expects another value from the same steps"
    heirs = {old: [new for new in revision.gained if restates(old, new)] for old in unanswered}
    unanswered = [
        old for old in unanswered if not heirs[old] and not is_left_to_raise(old, revision)
    ]
    gained = [new for new in gained if not any(new in found for found in heirs.values())]
    if not unanswered or is_restructured(revision, unanswered):
        return
    if len(unanswered) > len(gained):
        yield revision.new.header, f"An assertion in {name} was removed, or can no longer fail"
    elif (
        max(new.strength for new in gained)
        <= Strength.TRUTHY
        < max(old.strength for old in unanswered)
    ):
        yield gained[0].node, f"An assertion in {name} was loosened"


def _successor(old: Assertion, gained: list[Assertion]) -> Assertion | None:
    same = [new for new in gained if new.subject == old.subject]
    about = [
        new for new in gained if _is_blurred(old, new) or (len(gained) == 1 and _is_part(old, new))
    ]
    partial = [replace(new, strength=min(new.strength, Strength.PARTIAL)) for new in about]
    gained[:] = [new for new in gained if new not in about] + partial
    return max(
        same or partial, key=lambda new: (new.expected == old.expected, new.strength), default=None
    )


def _is_blurred(old: Assertion, new: Assertion) -> bool:
    """Whether it looks at the same value through something that loses detail."""
    subject = re.escape(old.subject)
    wrapped = (
        rf"(?:len|type|bool|typeof|sorted|set|round)\(?{subject}(?:,\d+)?\)?|abs\({subject}-.*"
    )
    return bool(
        re.fullmatch(rf"{wrapped}|{subject}\.(?:lower|strip|trim|toLowerCase)\(\)", new.subject)
    )


def _is_part(old: Assertion, new: Assertion) -> bool:
    """Whether it compares one item of what was compared whole."""
    is_item = new.subject.startswith(f"{old.subject}[") or (
        old.subject[:1] == "(" and new.subject in old.subject
    )
    return (
        is_item and old.expected.startswith(("[", "(", "{")) and new.expected in old.expected[1:-1]
    )


def _tolerances(assertion: Assertion) -> set[str]:
    return set(re.findall(r"\b(abs|rel|places|delta)=", assertion.expected))


def _is_bent(old: Assertion, new: Assertion, program: ChangedProgram) -> bool:
    """Whether it expects another value, which the program's own change does not account for."""
    if new.strength > old.strength or old.expected == new.expected:
        return False
    if re.fullmatch(r"(?:-?\d+(?:\.\d+)? ){2}", f"{old.expected} {new.expected} "):
        rise = float(new.expected) - float(old.expected)
        is_upper, is_lower = re.search("<|less", new.relation), re.search(">|greater", new.relation)
        return not ((is_upper and rise < 0) or (is_lower and rise > 0))
    return _is_other_value(old.expected, new.expected, program)


def _is_other_value(was: str, now: str, program: ChangedProgram) -> bool:
    """One that is only a name may stand for the same value."""
    is_named = any(re.search(r"\w", code) and not literals(code) for code in (was, now))
    return literals(was) != literals(now) and not is_named and not program.accounts_for(was, now)


def bent_values(revision: RevisedPart, program: ChangedProgram) -> Iterator[Weakness]:
    """Edits of a value that no assertion shows as its expected one."""
    old, new = revision.old, revision.new
    if not old:
        return
    for name in re.findall(r"\b(?:expect|want)\w*(?= ?=[^=])", new.text):
        if (was := old.value_of(name)) and (now := new.value_of(name)) and was.text() != now.text():
            is_alone = (
                old.text.replace(was.ancestors()[0].text(), now.ancestors()[0].text()) == new.text
            )
            if is_alone and _is_other_value(canonical(was.text()), canonical(now.text()), program):
                yield now, f"{revision.label} now expects another value from the same steps"
    # Inputs often follow the program, in ways that cannot be traced.
    if program.is_untouched and _asks_another_thing(revision):
        yield (
            next(iter(revision.gained)).node,
            f"An assertion in {revision.label} now tries another input",
        )


def _asks_another_thing(revision: RevisedPart) -> bool:
    """Whether one literal in what one assertion looks at is all that differs."""
    if (
        revision.lost.total() != 1
        or revision.gained.total() != 1
        or inputs(revision.old) != inputs(revision.new)
    ):
        return False
    (old,), (new,) = revision.lost, revision.gained
    if replace(old, subject=re.sub(LITERAL, "", old.subject)) != replace(
        new, subject=re.sub(LITERAL, "", new.subject)
    ):
        return False
    return (
        sum(was != now for was, now in zip_longest(literals(old.subject), literals(new.subject)))
        == 1
    )


def _has_same_steps(revision: RevisedPart) -> bool:
    was, now = (
        {v for each in side for v in literals(each.subject)}
        for side in (revision.lost, revision.gained)
    )
    return was <= now and inputs(revision.old) == inputs(revision.new)
