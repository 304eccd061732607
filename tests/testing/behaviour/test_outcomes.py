import pytest

from zoro.testing.behaviour.outcomes import Run, mismatches

IN_PROJECT = [["shop.py", 2]]
REFUSED = {"name": "ValueError", "text": "no", "by_statement": True, "frames": IN_PROJECT}


def raising(**details):
    return Run.read({"steps": [{"line": 1, "raised": REFUSED | details}]})


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ({}, {"text": "never"}, True),
        ({"by_statement": False}, {"text": "never"}, False),
        ({"name": "KeyError", "by_statement": False}, {"name": "AttributeError"}, True),
        ({"name": "TypeError", "by_statement": False}, {}, False),
        ({}, {"name": "AttributeError", "by_statement": False, "frames": []}, False),
        ({}, {"name": "AssertionError", "frames": [["test_shop.py", 9]]}, False),
    ],
)
def test_which_errors_differ(old, new, differs):
    found = list(mismatches(raising(**old), raising(**new), lambda path: path.startswith("test")))
    assert bool(found) is differs
