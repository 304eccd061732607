"""A third role writes tests from the need alone, before there is an implementation to look at."""

import re
from dataclasses import replace

from zoro.agent.directives import Write, parse
from zoro.agent.excerpts import clipped
from zoro.agent.paths import normal
from zoro.core.finding import Finding
from zoro.core.secrets import mask
from zoro.history import events as ev
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.editing import Rejected, problem
from zoro.loop.candidate.polish import fixed
from zoro.loop.candidate.proposals import admitted
from zoro.loop.candidate.protected_paths import TEST_FILES
from zoro.loop.run.team import Team
from zoro.models.model import Message, ModelError, prompt_room
from zoro.workspace.change import Change

TRIES = 3


def write_tests(team: Team) -> None:
    session, bench, tester = team.session, team.bench, team.models["tester"]
    session.step("tester", "tester")
    room = prompt_room(tester.window)
    values = team.task(room, "tester") | {
        "map": team.context.map(bench.start, room),
        "example": _example(team, room),
    }
    conftests = sorted(filter(bench.is_visible, bench.start.named("conftest.py")), key=len)[:2]
    values["fixtures"] = {
        file.path: clipped(mask(file.text), min(room // 10, 1500))
        for file in bench.start.sources(conftests)
    }
    messages = list(tester.opening("tester", "tester.j2", **values).messages)
    for _ in range(TRIES):
        reply = tester.complete(tester.request("tester", *messages)).text
        try:
            draft = _tests_in(bench, reply)
        except Rejected as rejected:
            again = session.prompts.render("tester_retry.j2", findings=rejected.findings)
            messages += [
                Message("assistant", clipped(reply, room // 4) or "(nothing)"),
                Message("user", again),
            ]
            reason = str(rejected)
        else:
            bench.propose(draft, "tester", 0)
            return session.record(ev.TestsWritten(tuple(draft.after)))
    raise ModelError(f"{tester.choice.model} wrote no usable tests in {TRIES} tries: {reason}")


def _example(team: Team, room: int) -> tuple[str, str] | None:
    """One of the project's tests, for its style."""
    files = team.bench.start
    paths = (
        path
        for path in (*team.context.ranking, *sorted(files.ids))
        if path in TEST_FILES and path in files.ids
    )
    source = files.source(next(filter(team.bench.is_visible, paths), ""))
    return (source.path, clipped(mask(source.text), min(room // 6, 1500))) if source else None


def _tests_in(bench: Bench, reply: str) -> Draft:
    """Raises Rejected. The executor could not mend these files, so they must keep the rules already."""
    edits = [item for item in parse(reply)[0] if isinstance(item, Write)]
    paths = [normal(item.path, bench.project.root) for item in edits]
    tests = [
        replace(item, path=_unused(bench, path))
        for item, path in zip(edits, paths, strict=True)
        if path in TEST_FILES
    ]
    if not tests or len(tests) < len(edits):
        raise Rejected(
            problem(
                "refused",
                None,
                "Write only test files, as FILE blocks: test_NAME.py or NAME.test.js",
            )
        )
    draft = fixed(bench, admitted(bench, tests), lambda finding: finding.blocking)
    report = bench.session.gate.check(
        Change.between(bench.tree, bench.tree.with_files(draft.after))
    )
    if faults := [finding for finding in report.blocking if not _awaits_the_code(finding)]:
        raise Rejected(*faults)
    return draft


def _awaits_the_code(finding: Finding) -> bool:
    return finding.rule.startswith("code/unknown-") or bool(
        re.search("E0401|E0611|E1101|E1123|mypy/|no-unresolved|no-missing", finding.rule)
    )


def _unused(bench: Bench, path: str) -> str:
    """The project's own tests stay: `test_a.py` becomes `test_a_2.py`."""
    stem, ending = re.split(r"(?=(?:_test|Test|\.test|\.spec)?\.\w+$)|$", path, maxsplit=1)
    stem = re.sub(r"(^|/)tests$", r"\1test", stem)
    names = (path, *(f"{stem}_{number}{ending}" for number in range(2, 100)))
    return next((name for name in names if name not in bench.tree.ids), path)
