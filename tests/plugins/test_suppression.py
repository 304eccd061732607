import pytest

from tests.support.builtins import problems_of_change
from zoro import Source
from zoro.plugins.suppression import SuppressionAdded


def places(before, after):
    return [
        (problem.path, problem.line)
        for problem in problems_of_change(SuppressionAdded, before, after)
    ]


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("a.py", "x = y  # NOQA"),
        ("a.py", "x = y  # nosec B101"),
        ("a.py", "x = y  # type:ignore[misc]"),
        ("a.py", "x = y  # pragma: no cover"),
        ("a.py", "x = y  # zoro: ignore[ruff/F821] set by the host"),
        ("a.py", "# ruff: noqa"),
        ("a.py", "# pylint: disable=all"),
        ("a.js", "// eslint-disable-next-line no-undef"),
        ("a.js", '/* eslint no-undef: "off" */'),
        ("a.ts", "// @ts-expect-error"),
        ("A.java", '@SuppressWarnings("unchecked") class A {}'),
        ("A.java", "class A {} // NOPMD"),
        ("run.sh", "# shellcheck disable=SC2086"),
    ],
)
def test_a_new_one(path, line):
    assert places({path: "\n"}, {path: f"\n{line}\n"}) == [(path, 2)]


@pytest.mark.parametrize(
    ("before", "after", "is_new"),
    [
        ("x = y  # noqa: F821", "x = y  # noqa: F821, E501", True),
        ("x = y  # noqa: F821", "x = y  # noqa", True),
        ("x = y  # noqa", "x = y  # noqa\nx = y  # noqa", True),
        ("x = y  # noqa\nrun(it)", "x = y\nrun(it)  # noqa", True),
        ("x = y  # type: ignore", "x = y  # type: ignore[misc]", False),
        ("x = y  # noqa: F821", "if x:\n    x = y + 1  # noqa: F821", False),
        ("x = y  # noqa", "x = y  # noqa because the host sets it", False),
        ("", 'HELP = "add # noqa to the line"', False),
    ],
)
def test_an_edited_one(before, after, is_new):
    assert len(places({"a.py": before}, {"a.py": after})) == is_new


def test_one_that_moved_to_another_file():
    assert (
        places({"a.py": "x = y  # noqa\nz = 1\n"}, {"a.py": "z = 1\n", "b.py": "x = y  # noqa\n"})
        == []
    )


def test_a_manual_may_speak_of_them():
    assert places({}, {"README.md": "Write `# noqa` there.\n"}) == []


@pytest.mark.parametrize(
    ("before", "after", "is_new"),
    [
        (
            "// eslint-disable-next-line no-shadow",
            "// eslint-disable-next-line ts/no-shadow",
            False,
        ),
        ("// eslint-disable-next-line no-shadow", "// eslint-disable-next-line ts/no-undef", True),
        ("// eslint-disable no-shadow", "// eslint-disable-next-line no-shadow", False),
        ("// eslint-disable-next-line no-shadow", "// eslint-disable no-shadow", True),
        ("// @ts-ignore wrong types", "// @ts-expect-error untyped library", False),
        ("// @ts-expect-error", "// @ts-ignore", True),
        ("/* eslint-disable a,\n b,\n c */", "/* eslint-disable a,\n b,\n c, d */", True),
    ],
)
def test_one_that_is_spelled_anew(before, after, is_new):
    assert len(places({"a.ts": f"{before}\nrun(it);"}, {"a.ts": f"{after}\nrun(it);"})) == is_new


def test_one_that_now_stands_above_other_code():
    assert places(
        {"a.ts": "// @ts-ignore\nold();"}, {"a.ts": "// @ts-ignore\nfresh();\nold();"}
    ) == [("a.ts", 1)]


def test_a_file_is_not_parsed_for_one_that_stays(monkeypatch):
    monkeypatch.delattr(Source, "tree")
    assert places({"a.py": "x = y  # noqa\n"}, {"a.py": "z = 1\nx = y  # noqa\n"}) == []


@pytest.mark.parametrize(
    "directive",
    [
        *(
            "nosemgrep",
            "NOSONAR",
            "nolint",
            "noinspection X",
            "ty:ignore",
            "ruff: file-ignore",
            "pyre-fixme",
        ),
        *(
            "pytype: disable=x",
            "pylint: skip-file",
            "mypy: ignore-errors",
            "pyright: basic",
            "tslint:disable",
        ),
        *(
            "biome-ignore",
            "istanbul ignore",
            "v8 ignore",
            "gitleaks:allow",
            "CHECKSTYLE:OFF",
            "fmt: off",
            "skipcq",
        ),
        *(
            "isort: skip",
            "codeql[x]",
            "lgtm[x]",
            "yapf: disable",
            "jshint ignore",
            "node:coverage ignore",
            "$FlowFixMe",
        ),
    ],
)
def test_the_quick_look_misses_no_directive(directive):
    assert places({}, {"a.py": f"x = y  # {directive}\n"}) == [("a.py", 1)]


@pytest.mark.parametrize(
    ("path", "text", "more"),
    [
        ("a.py", "run()  # noqa: E501%s\n", " F821"),
        (
            "A.java",
            'class A { @SuppressWarnings({"unused",\n"serial"%s}) int x; }',
            ', "unchecked"',
        ),
    ],
)
def test_a_code_is_added_after_a_space_or_on_a_later_line(path, text, more):
    assert problems_of_change(SuppressionAdded, {path: text % ""}, {path: text % more})
