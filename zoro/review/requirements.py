"""Joins what the parts of a review say of each requirement."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from zoro.policy.model import Rule
from zoro.review.opinion import Clause

# Chinese and Japanese put no space between words, so each of their characters counts as one.
WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+")


def rule_behind(clause: Clause, asks: Sequence[Rule]) -> Rule | None:
    """Finds the `ask` rule that a clause answers: by its id, else the longest that it quotes."""
    label = _words(clause.clause.partition(":")[0])
    for rule in asks:
        if f"[{rule.id}]" in clause.clause or label == _words(rule.id):
            return rule
    words = _words(clause.clause)
    quoted = (rule for rule in asks if (asked := _words(rule.spec["ask"])) and asked in words)
    return max(quoted, key=lambda rule: len(rule.spec["ask"]), default=None)


def join_clauses(parts: Sequence[Sequence[Clause]], asks: Sequence[Rule]) -> tuple[Clause, ...]:
    """Gives one answer for each clause. It is not met if any part breaks it."""
    answers = defaultdict(list)
    for clause in (clause for part in parts for clause in part):
        rule = rule_behind(clause, asks)
        answers[bool(rule), rule.id if rule else _words(clause.clause)].append(clause)
    precedence = [False, True, None]
    return tuple(
        min(clauses, key=lambda clause: precedence.index(clause.met))
        for clauses in answers.values()
    )


def unanswered(asks: Sequence[Rule], clauses: Iterable[Clause], decided: bool) -> list[Rule]:
    """With `decided`, a clause that is left open is no answer."""
    answers = (clause for clause in clauses if clause.met is not None or not decided)
    answered = [rule_behind(clause, asks) for clause in answers]
    return [rule for rule in asks if rule not in answered]


def stands_in(clause: str | None, *texts: str) -> bool:
    """Tells whether one of the texts has the clause's words in a row."""
    words = _words(clause or "")
    return bool(words) and any(f" {words} " in f" {_words(text)} " for text in texts)


def with_rulings(clauses: Iterable[Clause], rulings: Iterable[Clause]) -> tuple[Clause, ...]:
    """A clause that the rulings leave open stays, and one that they word anew is added."""
    ruled = (clause for clause in rulings if clause.met is not None)
    return tuple({_words(clause.clause): clause for clause in (*clauses, *ruled)}.values())


def _words(text: str) -> str:
    return " ".join(WORD.findall(text.casefold()))
