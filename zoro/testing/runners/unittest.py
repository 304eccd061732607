"""The standard library's runner."""

import re
from collections.abc import Sequence

from zoro.testing.runners.pytest import PythonRunner
from zoro.testing.runners.runner import Package

TEST_CASE = re.compile(r"^class \w+\(", re.M)


class Unittest(PythonRunner):
    title = probe = "unittest"
    how = "Write `test_` methods in a subclass of `unittest.TestCase`."
    command_sign = re.compile(r"\bunittest\b")

    def find_command(self, package: Package) -> str | None:
        return "python -m unittest" if package.tests else None

    def takes(self, code: str) -> bool:
        return bool(TEST_CASE.search(code))

    def commands(self, package: Package, path: str) -> Sequence[str]:
        return ["python -m unittest"]
