import argparse
import dataclasses
import re
from pathlib import Path

import pytest
from coverage.parser import PythonParser

from zoro.languages.python.statements import lines_in_functions, statements
from zoro.languages.source import Source

CODE = """\
'''Docs.'''
@first
@second(
    1)
def work(a,
         b):
    '''Docs.'''
    global X
    later: int
    try:
        if a: return [
            1]
        elif b:  # skip
            pass
        else:
            X = 1
    except OSError:
        match a:
            case 1:
                raise
    finally:
        del a
type Pair[T] = tuple[T, T]
"""


def starts(text, excluding=None):
    return [each.own.start for each in statements(Source("a.py", text.encode()), excluding)]


def test_statements_that_can_run_in_any_version_of_python():
    assert starts(CODE) == [2, 3, 5, 10, 11, 13, 14, 16, 17, 18, 19, 20, 22, 23]


def test_a_match_leaves_out_one_clause_with_its_body():
    assert set(starts(CODE)) - set(starts(CODE, re.compile("# skip"))) == {13, 14}


def test_a_match_on_a_decorator_leaves_out_the_definition():
    assert starts(CODE, re.compile(r"^\s*@second", re.MULTILINE)) == [23]


@pytest.mark.parametrize("module", [argparse, dataclasses])
def test_they_are_the_statements_of_coverage_py(module):
    text = Path(module.__file__).read_text("utf-8")
    parser = PythonParser(text=text)
    parser.parse_source()
    assert set(starts(text)) == parser.statements


def test_lines_in_functions():
    text = "X = 1\nY = {\n    1: lambda: 2}\ndef f():\n    return 3\n"
    assert lines_in_functions(Source("a.py", text.encode())) == {2, 3, 5}
