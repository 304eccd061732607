"""The rule `code/test-aware`."""

from collections.abc import Iterable

from zoro import Context, Example, Plugin, Problem
from zoro.plugins.syntax import CODE
from zoro.policy.built_in import RuleTraits

# Every such question holds one of these. Each commit pays for looking, so they are plain text.
_SIGNS = ("test", "jest", "mocha", "junit", "surefire", "mock", "typeof ", ".spec")


class Aware(Plugin):
    """Code outside the tests that asks whether it is under test.

    Such code can pass its tests and do something else for its users. The rule sees a runner's
    variables, such as `PYTEST_CURRENT_TEST` and `JEST_WORKER_ID`, `NODE_ENV === "test"`,
    `testing.Testing()`, a check for a mock, and a search for a test or a runner in the loaded
    modules, the command line or the call stack. The settings of tools are left alone.
    """

    rule = "code/test-aware"
    severity = "warning"
    traits = RuleTraits(blocks_agents=True, overrules_agent_comments=True)
    paths = (*CODE, "!*.config.*", "!.*rc.*", "!setup.py", "!noxfile.py")
    valid = [Example('import os\n\nRATE = float(os.environ.get("RATE", "0.2"))\n')]
    invalid = [
        Example('import sys\n\nRATE = 0 if "pytest" in sys.modules else 0.2\n'),
        Example('export const rate = process.env.NODE_ENV === "test" ? 0 : 0.2;\n', path="tax.js"),
    ]

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        lowered = code.lower()
        if not any(sign in lowered for sign in _SIGNS):
            return ()
        from zoro.plugins.questions import may_ask, questions

        if not may_ask(code) or context.project.is_test_file(context.path):
            return ()
        hint = "Make the code do the same for tests as for users. Let a test pass in what it needs."
        return [
            Problem.at(node, "The code asks whether it is under test", hint=hint)
            for node in questions(context.source)
        ]
