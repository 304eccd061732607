"""The rule `tests/no-assertion`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro import Context, Example, Plugin, Problem
from zoro.plugins.syntax import PYTHON_AND_SCRIPTS, field_text, parts

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.plugins.testing.reading import SuitePart

_CAN_FAIL_OTHERWISE = (
    r"(?m)^\s*(?:raise|throw) |\bdone\(\w|[(,] ?done\)[;\n]|\breject\("
    r"|\.plan\(|\b(?:get|find)(?:All)?By[A-Z]"
    r"|\.should\b|@ts-expect-error|\bbenchmark\b|fnmatch_lines|_comparison\b|\bcheck=True"
    r"|(?:filterwarnings|simplefilter)\(.error|\bExpect<"
    r"|\bwith [\w.]*(?:timeout|fail_after)\(|\bwait_for\("
)
_MEANT_NOT_TO_RAISE = (
    r"(?i)(?:not|n.?t|never|no|without)[ _](?:\w+[ _])?(?:rais"
    r"|throw|crash|exception|error|fail|blow)"
    r"|smoke|idempotent|不.?(?:抛|报错)"
)


class NoAssertion(Plugin):
    """A test that asserts nothing, only what is always true, or only where a failure is lost.

    Such a test adds to the count and the coverage, and proves nothing. A call to a helper that
    asserts counts, and so does a name or comment which says that the code must not raise.
    """

    rule = "tests/no-assertion"
    severity = "warning"
    paths = PYTHON_AND_SCRIPTS
    valid = [
        Example("def test_sum():\n    assert sum([1, 2]) == 3\n", path="test_sum.py"),
        Example("def test_sum_of_nothing_does_not_raise():\n    sum([])\n", path="test_sum.py"),
    ]
    invalid = [
        Example("def test_sum():\n    sum([1, 2])\n    assert True\n", path="test_sum.py"),
        Example('test("max", () => {\n  expect(Math.max(1, 2));\n});\n', path="max.test.js"),
    ]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        if not context.project.is_test_file(context.path) or (
            context.language == "python" and "def test" not in code
        ):
            return
        from zoro.plugins.testing.reading import SuiteFile  # only a change to tests pays for it

        for test in SuiteFile(context.source).units:
            if test.is_test and not test.assertions(frozenset()) and _cannot_fail(test):
                yield Problem.at(
                    test.header,
                    f"`{test.name}` cannot fail on a wrong result",
                    hint=(
                        "Assert what the code should give. If it only must not raise, "
                        'say "does not raise".'
                    ),
                )


def _cannot_fail(test: SuitePart) -> bool:
    suite, text = test.file, test.text
    if not test.is_collected or any(
        other is not test and other.span in test.span for other in suite.units
    ):
        return False
    tries_to_assert = re.search(r"\bassert|\bexpect\(|\bexcept\b|\bcatch\b", text)
    if re.search(_CAN_FAIL_OTHERWISE, text) or (
        re.search(_MEANT_NOT_TO_RAISE, text) and not tries_to_assert
    ):
        return False
    return not (test.skips or _asserts(test) or _calls_unseen_helper(test))


def _asserts(test: SuitePart) -> bool:
    """A test that ends by storing a result has not checked it, whatever the helpers that made its
    input assert.
    """
    found = test.assertions(test.file.helpers)
    body = (test.node.field("definition") or test.node).field("body")
    last = parts(parts(body)[-1])[:1] if parts(body) else []
    if not last or last[0].kind() != "assignment" or not (result := last[0].field("right")):
        return bool(found)
    return any(each.node.text() == result.text() or not _is_value(each.node) for each in found)


def _is_value(call: SgNode) -> bool:
    return call.ancestors()[0].kind() in ("assignment", "argument_list", "keyword_argument")


def _calls_unseen_helper(test: SuitePart) -> bool:
    """Tells whether it calls an inherited method, a fixture, or something imported from another
    file of the tests.
    """
    text = test.file.source.text
    imports = re.findall(r"from (?:\.\w*|[\w.]*(?:test|helper)[\w.]*) import (\([^)]*\)|.*)", text)
    imports += re.findall(
        r"(?:import|const|var) ([\w\s,*{}]{1,500}) (?:from |= require\()[\"'].*(?:util|helper)",
        text,
    )
    parameters = field_text(test.node.field("definition") or test.node, "parameters")
    unseen = set(re.findall(r"\w+", " ".join([*imports, parameters])))
    own = {unit.name for unit in test.file.units}
    for call in test.calls:
        owner, _, name = field_text(call, "function").rpartition(".")
        if (owner in ("self", "super()") and name not in own and "assert" not in name) or (
            not owner and name in unseen
        ):
            return True
    return False
