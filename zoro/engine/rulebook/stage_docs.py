"""Describes what the tests and the mentor report."""

from zoro.engine.rulebook.doc import RuleDoc
from zoro.policy.names import GATE_RULES

_TESTS = (
    RuleDoc(
        "tests/failed",
        "A test that fails after the change, and that passed before it or is new.",
        "A test that cannot load, or that ends its runner, counts as failed.",
        hint="Fix the code, or the test if the change means to alter what it expects.",
    ),
    RuleDoc(
        "tests/flaky",
        "A test that failed, and passed when the same tests ran again in the same order.",
        severity="warning",
        hint="Look for a dependence on time, chance or state that an earlier run left behind.",
    ),
    RuleDoc(
        "tests/dropped",
        "A test that passed before the change, and is now skipped or gone.",
        severity="warning",
        hint="Bring the test back, unless what it tested is gone too.",
    ),
)
_REVIEW = (
    RuleDoc(
        rule,
        f"What the mentor raised in a review, under the heading `{rule.partition('/')[2]}`.",
        "The finding says whether a test reproduced it, or the mentor only claims it.",
        severity="info" if rule == "review/suggestion" else "error",
    )
    for rule in GATE_RULES
    if rule.startswith("review/")
)
STAGE_DOCS = {doc.id: doc for doc in (*_TESTS, *_REVIEW)}
