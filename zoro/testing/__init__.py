"""Runs a project's tests, on both sides of a change, and runs counterexamples."""

from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners import find_test_command
from zoro.testing.running import run_test_files, run_tests

__all__ = [
    "WHOLE_COMMAND",
    "TestResult",
    "TestRun",
    "find_test_command",
    "run_test_files",
    "run_tests",
]
