"""Joins what the parts of a review say of each requirement."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from zoro.policy.model import Rule
from zoro.review.opinion import Clause


def rule_behind(clause: Clause, asks: Sequence[Rule]) -> Rule | None:
    """Finds the `ask` rule that a clause answers: by its id, else the longest that it quotes."""
    label = _words(clause.clause.partition(":")[0])
    for rule in asks:
        if f"[{rule.id}]" in clause.clause or label == _words(rule.id):
            return rule
    words = _words(clause.clause)
    quoted = (rule for rule in asks if (asked := _words(rule.spec["ask"])) and asked in words)
    return max(quoted, key=lambda rule: len(rule.spec["ask"]), default=None)


def join_clauses(
    parts: Sequence[Sequence[Clause]], asks: Sequence[Rule]
) -> tuple[tuple[Clause, ...], list[Clause]]:
    """Gives one answer for each clause, and those that only a view of all parts can settle.

    A rule must hold in every part. A clause of the need is met where any part meets it, since the
    others lack its code.
    """
    if len(parts) == 1:
        return tuple(parts[0]), []
    answers = defaultdict(list)
    for clause in (clause for part in parts for clause in part):
        rule = rule_behind(clause, asks)
        answers[bool(rule), rule.id if rule else _words(clause.clause)].append(clause)
    joined, unsettled = [], []
    for (is_rule, _), clauses in answers.items():
        precedence = [False, True, None] if is_rule else [True, False, None]
        joined.append(min(clauses, key=lambda clause: precedence.index(clause.met)))
        if not is_rule and not joined[-1].met:
            unsettled.append(joined[-1])
    return tuple(joined), unsettled


def with_rulings(clauses: Iterable[Clause], rulings: Iterable[Clause]) -> tuple[Clause, ...]:
    """A clause that the rulings leave open stays, and one that they word anew is added."""
    ruled = (clause for clause in rulings if clause.met is not None)
    return tuple({_words(clause.clause): clause for clause in (*clauses, *ruled)}.values())


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
