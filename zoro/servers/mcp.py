"""The gate as tools for an agent. Each function's docstring is what the agent reads."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

from zoro import __version__
from zoro.api import checking, reviewing, rules, verifying
from zoro.core.errors import ZoroError
from zoro.core.finding import Finding, Unchecked
from zoro.core.report import (
    BehaviourSummary,
    Checked,
    Report,
    Review,
    StageResult,
    TestSummary,
    Verdict,
)
from zoro.core.serial import report_to_dict
from zoro.policy.project import ConfiguredProject

INSTRUCTIONS = (
    "Zoro is this project's quality gate. Call list_rules before you write a file, check_change "
    "as you work, and verify before you finish. "
    "Only the verdict `pass` is a pass: `incomplete` means that a check could not run."
)


class Judgement(BaseModel):
    """The report, as `zoro check --format json` prints it."""

    version: int
    verdict: Verdict
    files_checked: int
    findings: list[Finding]
    unchecked: list[Unchecked]
    notes: list[str]
    checked: Checked
    review: Review | None
    tests: TestSummary | None
    behaviour: BehaviourSummary | None
    stages: list[StageResult]


class RuleSummary(BaseModel):
    id: str
    severity: str
    summary: str
    hint: str | None


class Sample(BaseModel):
    heading: str
    code: str


class Explanation(RuleSummary):
    details: str
    paths: list[str]
    examples: list[Sample]


class Rules(BaseModel):
    rules: list[RuleSummary]
    unloaded: list[Unchecked]  # plugins whose rules are missing from the list


def check_paths(paths: tuple[str, ...] = ()) -> Judgement:
    """Every finding in these files and folders, old ones too. With no paths, in the project."""
    with _explained():
        return _judgement(checking.check(paths))


def check_change(
    base: str = "HEAD", staged: bool = False, paths: tuple[str, ...] = ()
) -> Judgement:
    """The findings that the work tree adds to the commit `base`. It runs no test.

    With `staged`, those that the index adds to HEAD.
    """
    with _explained():
        return _judgement(checking.check(paths, staged=staged, base=None if staged else base))


def verify(
    base: str = "HEAD",
    staged: bool = False,
    paths: tuple[str, ...] = (),
    all_tests: bool = False,
    tests: bool = True,
    mutate: bool = False,
    compare: bool = False,
    same_behaviour: bool = False,
) -> Judgement:
    """Does check_change, then runs the tests that the change affects, in a sandbox.

    A test that the change broke is a finding, with its output under `proof`. `all_tests` leaves
    out no test, and `tests: false` runs none. `mutate` checks that the tests notice a fault in
    each changed line. `compare` shows calls whose result the change alters, and `same_behaviour`
    makes those errors, for a refactoring.
    """
    with _explained():
        report = verifying.verify(
            paths,
            staged=staged,
            base=None if staged else base,
            tests=tests,
            all_tests=all_tests,
            mutate=mutate,
            compare=compare,
            same_behaviour=same_behaviour,
        )
    return _judgement(report)


def review(
    need: str = "",
    base: str = "HEAD",
    staged: bool = False,
    paths: tuple[str, ...] = (),
    all_tests: bool = False,
    tests: bool = True,
    same_behaviour: bool = False,
) -> Judgement:
    """Does verify, then has the project's mentor model review the change.

    `need` says what the change is for.
    """
    with _explained():
        report = reviewing.review(
            paths,
            need=need,
            staged=staged,
            base=None if staged else base,
            tests=tests,
            all_tests=all_tests,
            same_behaviour=same_behaviour,
        )
    return _judgement(report)


def list_rules(path: str | None = None) -> Rules:
    """The rules that apply to a file, which need not exist yet. With no path, all that are on."""
    with _explained():
        project = ConfiguredProject.find(None, [path] if path else [])
        file = project.relative(path) if path else None
        if file is not None and (project.root / file).is_dir():
            raise ToolError(f"{path} is a folder. Name a file, or none.")
        listed = [RuleSummary(**vars(doc)) for doc in rules.list_rules(project, file)]
        return Rules(rules=listed, unloaded=list(rules.unloaded_plugins(project, file)))


def explain_rule(rule: str) -> Explanation:
    """What a rule reports and why, with examples. `rule` is an id such as ruff/F821."""
    with _explained():
        doc = rules.explain_rule(ConfiguredProject.find(), rule)
    return Explanation(
        **vars(doc), examples=[Sample(heading=title, code=code) for title, _, code in doc.samples()]
    )


def serve() -> None:
    server = MCPServer("zoro", instructions=INSTRUCTIONS, version=__version__, log_level="WARNING")
    for tool in (check_paths, check_change, verify, review, list_rules, explain_rule):
        server.add_tool(
            tool, annotations=ToolAnnotations(read_only_hint=True, open_world_hint=tool is review)
        )
    server.run()


def _judgement(report: Report) -> Judgement:
    """The SDK sends UTF-8, which a file's name need not be."""
    return Judgement.model_validate_json(
        json.dumps(report_to_dict(report), ensure_ascii=False).encode(errors="replace")
    )


@contextmanager
def _explained() -> Iterator[None]:
    """The SDK hides the text of every other kind of error."""
    try:
        yield
    except ZoroError as error:
        raise ToolError(str(error)) from error
