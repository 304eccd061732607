"""The rule `change/suppression-added`."""

import re
from collections.abc import Iterator

from zoro import Change, Context, Example, Plugin, Problem, Source
from zoro.policy.built_in import RuleTraits

# Every directive holds one of these. They are looked for as plain text, since each commit pays for
# it.
_SIGNS = (
    *(
        "noqa",
        "nosec",
        "nosonar",
        "nopmd",
        "nosemgrep",
        "noinspection",
        "no_type",
        "lint",
        "pragma",
        "@ts-",
        "lgtm",
    ),
    *(
        ": ignore",
        ":ignore",
        "-ignore",
        "8 ignore",
        "istanbul",
        "jshint",
        "node:coverage",
        ": disable",
        ":disable",
    ),
    *(
        "suppresswarn",
        "suppressfb",
        "checkstyle",
        "shellcheck",
        "skipcq",
        "gitleaks",
        "codeql",
        "flowfixme",
    ),
    *("fmt:", "isort:", "mypy:", "pyright:", "pyre-", "go:build ignore"),
)
# Each directive with the linters that heed it. Zoro itself heeds the first ones.
_HEEDED_BY = (
    (r"zoro:|\bty:|no_type_check|go:build", ()),
    (r"noqa|ruff:|isort:", ("ruff", "flake8")),
    (r"fmt:|yapf:", ("ruff-format",)),
    (r"nosec", ("bandit",)),
    (r"pylint:", ("pylint",)),
    (r"type:|mypy:|pyright:", ("mypy", "pyright", "ty")),
    (r"@ts-", ("tsc",)),
    (r"eslint|oxlint", ("eslint", "oxlint")),
    (r"biome", ("biome",)),
    (r"nopmd|checkstyle|SuppressWarnings", ("pmd", "checkstyle")),
)
_REMARK = r"[#/*;@-].*"  # whatever may be a comment or an annotation
_PROSE = (".md", ".mdx", ".rst", ".txt", ".adoc", ".po", ".patch", ".diff", ".map", ".min.js")
_LONGEST_DIRECTIVE = 20  # in lines


class SuppressionAdded(Plugin):
    """A new `noqa`, `nosec`, `type: ignore`, `eslint-disable`, `nolint` or the like.

    Silencing a check is the cheapest way to pass it. A suppression that was moved, or narrowed to
    fewer codes, is not new; one that was widened is. `zoro: ignore` and `@SuppressWarnings` count.
    For a model it is an error if it can silence a check that the policy runs.
    """

    rule = "change/suppression-added"
    severity = "warning"
    traits = RuleTraits(blocks_agents=True, blocks_beside=_HEEDED_BY, overrules_agent_comments=True)
    paths = ["*"]
    valid = [Example("import os  # noqa: F401\n", before="import os  # noqa\n")]
    invalid = [
        Example("import os  # noqa: F401\n", before="import os\n"),
        Example(
            "// @ts-nocheck\nexport const port = 80;\n",
            path="port.ts",
            before="export const port = 80;\n",
        ),
    ]

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        if not _may_have_new(change):
            return
        from zoro.plugins.directives import suppressions, without_counterpart

        files = [file for file in change.files if _passages(file.before) != _passages(file.after)]
        old, new = (
            [
                found
                for source in side
                if source
                for found in suppressions(source, _suspects(source))
            ]
            for side in ([file.before for file in files], [file.after for file in files])
        )
        for added in without_counterpart(new, old):
            yield Problem(
                path=added.path,
                line=added.line,
                message=f"New suppression: {added.directive}",
                hint="Fix what the check reports instead of silencing it.",
            )


def _may_have_new(change: Change) -> bool:
    """Reads the old version only of a file that has a suspect line."""
    sources = (source for source in change.after.sources(change.paths) if not source.is_binary)
    now = {source.path: passages for source in sources if (passages := _passages(source))}
    was = (
        {source.path: _passages(source) for source in change.before.sources(now)}
        if now and change.before
        else {}
    )
    return now != was


def _passages(source: Source | None) -> list[list[str]]:
    """Each suspect line, with those after it that a directive there may go on into, or be about."""
    if not source:
        return []
    starts = (number - 1 for number in _suspects(source))
    return [source.lines[start : start + _reach(source.lines[start].lstrip())] for start in starts]


def _reach(line: str) -> int:
    is_open = (
        line.startswith(("*", "@")) or "@Suppress" in line or line.rfind("/*") > line.rfind("*/")
    )
    return _LONGEST_DIRECTIVE if is_open else 1 if line[:1].isalnum() else 2


def _suspects(source: Source) -> list[int]:
    """The numbers of the lines that may hold a directive."""
    text = "" if source.path.endswith(_PROSE) else source.text.lower()
    remarks = "\n".join(re.findall(_REMARK, text))
    signs = [sign for sign in _SIGNS if sign in remarks]
    lines = text.split("\n") if signs else []
    return sorted(
        {number for sign in signs for number, line in enumerate(lines, 1) if sign in line}
    )
