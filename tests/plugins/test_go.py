"""The rules on comments and bodies, in Go."""

import pytest

from tests.support.builtins import problems_in, problems_of_change
from zoro.plugins.elided import Elided
from zoro.plugins.stub import Stub
from zoro.plugins.suppression import SuppressionAdded


def in_function(body, header="func Load(id string) (*User, error)"):
    return f"package users\n\n{header} {{\n\t{body}\n}}\n"


@pytest.mark.parametrize(
    "body",
    [
        'panic("not implemented")',
        'panic("TODO")',
        'return nil, errors.New("not implemented")',
        "// TODO: implement\n\treturn nil, nil",
        "// TODO: query the database\n\treturn &User{ID: id}, nil",
        '// For now, return a mock user\n\treturn &models.User{Name: "Ann"}, nil',
        "// In a real implementation, we would load it\n\tfmt.Println(id)\n\treturn nil, nil",
    ],
)
def test_a_stub(body):
    assert [problem.line for problem in problems_in(Stub, in_function(body), "a.go")] == [3]


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("func Load(id string) *User", "// TODO: cache it\n\treturn store.Find(id)"),
        ("func (f *fakeStore) Load() *User", "// For now, nobody\n\treturn nil"),
        ("func (r readOnly) Save() error", 'return errors.New("not implemented")'),
        ("func Check()", 'panic("unreachable")'),
    ],
)
def test_no_stub(header, body):
    assert problems_in(Stub, in_function(body, header), "a.go") == []


def test_a_method_that_panics_is_a_stub():
    code = in_function('panic("unimplemented")', "func (s *Store) Save() error")
    assert problems_in(Stub, code, "a.go")


def test_a_helper_that_is_named_for_refusing_is_no_stub():
    code = in_function('panic("not implemented")', "func notImplemented()")
    assert problems_in(Stub, code, "a.go") == []


def test_a_platform_may_lack_a_function():
    code = in_function('panic("not implemented")')
    assert problems_in(Stub, code, "a_windows.go") == []
    assert problems_in(Stub, f"//go:build !unix\n\n{code}", "a.go") == []


def test_an_example_may_leave_code_to_the_reader():
    code = in_function("load()\n\t// ...")
    assert problems_in(Elided, code, "example_test.go") == []
    assert problems_in(Elided, code, "a.go")


def test_elided_code():
    code = in_function("check(id)\n\t// ... rest of the function unchanged ...")
    assert [problem.line for problem in problems_in(Elided, code, "a.go")] == [5]


@pytest.mark.parametrize(
    "comment",
    ["//nolint:errcheck", "// #nosec G204", "//lint:ignore SA1019 old", "//go:build ignore"],
)
def test_a_new_suppression(comment):
    before, after = in_function("run()"), in_function(f"run() {comment}")
    found = problems_of_change(SuppressionAdded, {"a.go": before}, {"a.go": after})
    assert [problem.line for problem in found] == [4]


def test_a_directive_in_a_string_is_none():
    before, after = in_function("run()"), in_function('run("//nolint")')
    assert problems_of_change(SuppressionAdded, {"a.go": before}, {"a.go": after}) == []
