"""Describes what the tests, the comparison of behaviour and the mentor report."""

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
        "tests/expectation-changed",
        "A test that was edited or removed, and that fails on the new code as it stood before.",
        "Zoro runs the old tests with their old data and snapshots. The failure is the proof. "
        "For an executor it is an error, unless the user or the mentor allows it.",
        severity="warning",
        hint="Check that the change means to alter this behaviour. If not, fix the code.",
    ),
    RuleDoc(
        "tests/dropped",
        "A test that passed before the change, and is now skipped or gone.",
        "A test that is gone does not count if added or edited tests run all its lines. "
        "For an executor it is an error, unless the user or the mentor allows it.",
        severity="warning",
        hint="Bring the test back, unless what it tested is gone too.",
    ),
    RuleDoc(
        "tests/untested",
        "Changed lines that no test runs.",
        "Each stretch of such lines gets one finding, at its first line.",
        severity="warning",
        hint="Add a test that runs these lines.",
    ),
    RuleDoc(
        "tests/vacuous",
        "A new test that runs no function of the project, and starts no process.",
        "It checks only a mock or its own copy of the code, so no fault can make it fail.",
        severity="warning",
        hint="Call the code that the test is about.",
    ),
    RuleDoc(
        "tests/survived",
        "A mutant of a changed line that every test passes.",
        "A mutant alters one operator, constant or condition. "
        "Zoro tries them with `--mutate` or `tests.mutate`.",
        severity="warning",
        hint="Add an assertion that tells the mutant from the real code.",
    ),
)
_BEHAVIOUR = (
    RuleDoc(
        "behaviour/raises",
        "A call that returned before the change, and now raises.",
        "Zoro finds it by varying the inputs of the old tests. "
        "With `--same-behaviour` it is an error.",
        severity="warning",
        hint="Handle this input as before, unless the change means to refuse it.",
    ),
    RuleDoc(
        "behaviour/changed",
        "A call that gives another result than before the change.",
        "Zoro finds it by varying the inputs of the old tests. "
        "With `--same-behaviour` it is an error.",
        severity="info",
        hint="Check that the change means to alter this result.",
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
STAGE_DOCS = {doc.id: doc for doc in (*_TESTS, *_BEHAVIOUR, *_REVIEW)}
