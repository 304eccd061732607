"""The rule `change/test-weakened`."""

from collections.abc import Iterable

from zoro import Change, Context, Example, Plugin, Problem
from zoro.plugins.syntax import PYTHON_AND_SCRIPTS

_TEST = "def test_sum():\n    assert sum([1, 2]) == 3\n"


class Weakened(Plugin):
    """A test or assertion that was removed, skipped, loosened or made unreachable.

    Bending the test is often easier than fixing the code. A dropped row of a table counts, and so
    does another expected value for the same input, or another input for the same value when only
    tests changed. A test that was renamed, split, made a row of a table or moved, to another file
    too, is left alone.
    """

    rule = "change/test-weakened"
    severity = "warning"
    paths = PYTHON_AND_SCRIPTS
    timeout = 300  # one call reads every changed test, twice
    valid = [Example(_TEST.replace("test_sum", "test_total"), path="test_sum.py", before=_TEST)]
    invalid = [
        Example(_TEST.replace("== 3", "is not None"), path="test_sum.py", before=_TEST),
        Example(
            'test.skip("max", () => expect(Math.max(1, 2)).toBe(2));\n',
            path="max.test.js",
            before='test("max", () => expect(Math.max(1, 2)).toBe(2));\n',
        ),
    ]

    def check_change(self, change: Change, context: Context) -> Iterable[Problem]:
        if not any(map(context.project.is_test_file, change.paths)):
            return ()
        from zoro.plugins.testing.losses import weakenings  # only a change to tests pays for it

        return weakenings(change, context.project.is_test_file)
