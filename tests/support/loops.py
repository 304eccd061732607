"""Projects and replies for tests of the loop."""

import sys
from pathlib import Path

import zoro
from zoro.api.runs import Runs

MODELS = "models: {executor: openai/executor, mentor: openai/mentor, tester: openai/tester}\n"
QUICK = f"{MODELS}extends: ['{Path(__file__).with_name('ruff_only.yaml')}']\n"
UNITTEST = (
    f"tests: {{command: {sys.executable} -m unittest, timeout: 60}}\n"  # starts sooner than pytest
)
NEED = "In stock.py, left(have, sold) gives what is left, and never less than 0"
NAIVE = "def left(have, sold):\n    return have - sold\n"
RIGHT = "def left(have, sold):\n    return max(have - sold, 0)\n"
WRONG = "def left(have, sold):\n    return have + sold\n"
TEST = """\
import unittest

from stock import left


class Left(unittest.TestCase):
    def test_some(self):
        self.assertEqual(left(5, 2), 3)
"""
OVERSOLD = "from stock import left\n\n\ndef test_oversold():\n    assert left(1, 2) == 0\n"


def file(path, text):
    return f"FILE: {path}\n```\n{text}```\n"


def edit(path, search, replacement):
    block = f"<<<<<<< SEARCH\n{search}\n=======\n{replacement}\n>>>>>>> REPLACE\n"
    return f"EDIT: {path}\n```\n{block}```\n"


def objection(issue="It can go below 0", **fields):
    return {"major_issues": [{"issue": issue, "path": "stock.py", **fields}], "overall_score": 3}


def token():
    return "gh" + "p_" + "".join(f"{chr(66 + n)}{chr(122 - 2 * n)}{n * 7 % 10}" for n in range(12))


def generate(repo, need=NEED, **options):
    return zoro.generate(need, cwd=repo.root, **options)


def resume(repo, answer=None):
    with Runs(repo.root) as runs:
        return runs.resume(None, answer)


def events(repo, kind):
    with Runs(repo.root) as runs:
        return runs.log().all(kind)


def ending(report):
    return report.run.stop_reason, report.run.rounds
