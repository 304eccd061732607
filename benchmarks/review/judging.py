"""Has one change reviewed, and notes what became of it."""

from dataclasses import dataclass, replace
from typing import Literal

from benchmarks.judgement.calls import Metered
from benchmarks.judgement.projects import project_of, with_texts
from benchmarks.review.cases import Case, Pair, faulty_lines
from zoro.agent.door import behind_door
from zoro.agent.json_replies import read_json
from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Assessment, Brief
from zoro.review.mentor import assess_change
from zoro.review.opinion import Opinion
from zoro.testing.counterexample import run_counterexample
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, Snapshot

Named = Literal["test", "lines"]


@dataclass(frozen=True)
class Result:
    answered: bool  # the mentor gave a reply that Zoro could read
    stopped: dict[str, bool]  # by the raw reply, and under each `block_on`
    named: Named | None  # what shows that a blocking finding is about the real bug
    tokens: int
    replies: tuple[str, ...]
    findings: tuple[Finding, ...]


def judge(case: Case, mentor: Metered) -> Result:
    """Raises IncompleteError for what is no verdict on the mentor, such as a dead server."""
    with project_of(case.pair.base) as project:
        gate, before = (
            Gate(ConfiguredProject.of(project, GateOptions(cache=False))),
            project.work_tree(),
        )
        change = Change.between(before, with_texts(before, case.files))
        brief = Brief(need=case.pair.need, findings=gate.check(change).findings, block_on="claimed")
        assessed = _review(gate, change, mentor, brief)
        tokens, blocking = mentor.tokens, _blocking(assessed)
        proven = any(finding.proof for finding in blocking)
        # Only here can the two settings differ. The reply comes from the store.
        if blocking and not proven:
            proven = bool(
                _blocking(_review(gate, change, mentor, replace(brief, block_on="reproduced")))
            )
        named = _naming(gate.project, case.pair, blocking, before) if case.buggy else None
    stopped = {
        "raw": any(map(_objects, assessed.replies)),
        "claimed": bool(blocking),
        "reproduced": proven,
    }
    return Result(
        assessed.review is not None, stopped, named, tokens, assessed.replies, assessed.findings
    )


def _review(gate: Gate, change: Change, mentor: Metered, brief: Brief) -> Assessment:
    with Testbed(gate.project) as testbed:
        assessed = assess_change(testbed, change, behind_door(mentor, gate.project.privacy), brief)
    for item in assessed.unchecked:
        if mentor.failure or item.cause != "model-error":
            raise IncompleteError(item.reason, item.check, item.cause)
    return assessed


def _blocking(assessed: Assessment) -> list[Finding]:
    return [finding for finding in assessed.findings if finding.blocking]


def _objects(reply: str) -> bool:
    opinion = read_json(reply, Opinion)
    return bool(opinion.major_issues) or any(clause.met is False for clause in opinion.requirements)


def _naming(
    project: ConfiguredProject, pair: Pair, blocking: list[Finding], base: Snapshot
) -> Named | None:
    """A finding with a proof is judged by that alone, however well it is placed."""
    correct = with_texts(base, Case(pair, buggy=False).files)
    if any(
        _passes(project, finding.proof.test, finding.path, correct)
        for finding in blocking
        if finding.proof
    ):
        return "test"
    return (
        "lines"
        if any(_touches(finding, pair) for finding in blocking if not finding.proof)
        else None
    )


def _passes(project: ConfiguredProject, test: str, near: str | None, snapshot: Snapshot) -> bool:
    with Testbed(project) as testbed:
        return run_counterexample(testbed, snapshot, test, near).passed


def _touches(finding: Finding, pair: Pair) -> bool:
    if not finding.path or not finding.line:
        return False
    return not faulty_lines(pair, finding.path).isdisjoint(
        range(finding.line, (finding.end_line or finding.line) + 1)
    )
