"""The rule `change/test-weakened`."""

from collections.abc import Iterable

from zoro import Change, Context, Example, Plugin, Problem
from zoro.plugins.syntax import CODE

_TEST = "def test_sum():\n    assert sum([1, 2]) == 3\n"
_GO = "package sum\n\nfunc TestSum(t *testing.T) {{\n\t{}\n\tcheck(t, Sum(1, 2), 3)\n}}\n"


class Weakened(Plugin):
    """A test or assertion that was removed, skipped, loosened or made unreachable.

    Bending the test is often easier than fixing the code. The rule reports only what the text
    shows: a test or a row of its table is gone or skipped, an assertion is gone or can no longer
    fail, or an equality became a bound or a check for presence. A test that was renamed, moved or
    rewritten is left alone. So is another expected value, which `zoro verify` finds by running the
    old test. For an executor whose tests do not run, the finding is an error.
    """

    rule = "change/test-weakened"
    severity = "warning"
    paths = CODE
    timeout = 300  # one call reads every changed test, twice
    valid = [Example(_TEST.replace("test_sum", "test_total"), path="test_sum.py", before=_TEST)]
    invalid = [
        Example(_TEST.replace("== 3", "is not None"), path="test_sum.py", before=_TEST),
        Example(
            'test.skip("max", () => expect(Math.max(1, 2)).toBe(2));\n',
            path="max.test.js",
            before='test("max", () => expect(Math.max(1, 2)).toBe(2));\n',
        ),
        Example(_GO.format('t.Skip("flaky")'), path="sum_test.go", before=_GO.format("")),
    ]

    def check_change(self, change: Change, context: Context) -> Iterable[Problem]:
        if not any(map(context.project.is_test_file, change.paths)):
            return ()
        from zoro.plugins.testing.losses import weakenings  # only a change to tests pays for it

        return weakenings(change, context.project.is_test_file)
