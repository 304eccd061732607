"""A test can be wrong too. The executor may say so, and the mentor rules against the need."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ast_grep_py import SgNode
from pydantic import BaseModel, Field

from zoro.agent.excerpts import clipped
from zoro.agent.json_replies import ask_json
from zoro.core.finding import Edit
from zoro.history import events as ev
from zoro.languages.source import Source
from zoro.loop.run.goals import counterexamples, testers_files
from zoro.loop.run.team import Team, decision
from zoro.models.model import prompt_room

PYTHON_TEST = re.compile(r"(?:async )?def (?P<name>test\w*)")
JS_TEST = re.compile(r"""(?:test|it)\(\s*(["'`])(?P<name>.+?)\1""")


class Ruling(BaseModel):
    reason: str = Field(default="", json_schema_extra={"maxLength": 400})
    test_is_wrong: bool


@dataclass(frozen=True)
class Disputable:
    name: str  # by which it is stored
    aliases: tuple[str, ...]  # by which the executor may call it, the most exact first
    code: str
    path: str | None = None  # for a test of the tester's
    removal: Edit | None = None  # None takes the whole file


def dispute(team: Team, text: str) -> tuple[bool, str]:
    """Whether the test is now overturned, and what the executor is told."""
    session = team.session
    named = [
        (alias, test)
        for test in _disputables(team)
        for alias in test.aliases
        if _starts_with(text, alias)
    ]
    if not named:
        return (
            False,
            "Only a test of the tester's or a counterexample can be disputed. Name it as its finding does.",
        )
    alias, test = max(named, key=lambda item: len(item[0]))
    ruled = next(
        (earlier for earlier in session.log.all(ev.Disputed) if earlier.test == test.name), None
    )
    if not ruled:
        ruled = _rule(team, test, text.partition(alias)[2].lstrip("`,，:; "))
        session.record(ruled)
    if ruled.upheld and test.path:
        _remove(team, test.path, test.removal)
    return ruled.upheld, decision(ruled)


def _starts_with(text: str, alias: str) -> bool:
    """A JavaScript test's title may come after its file and its suites."""
    return bool(re.match(rf"`?(?:\S+::(?:[^,]* > )?)?{re.escape(alias)}(?![\w-]|::)", text))


def _rule(team: Team, test: Disputable, reason: str) -> ev.Disputed:
    session, mentor = team.session, team.models["mentor"]
    session.step("review", "mentor")
    room = prompt_room(mentor.window)
    values = team.task(room, "mentor") | {
        "test": test.name,
        "code": clipped(test.code, room // 2),
        "reason": reason,
    }
    ruling, _ = ask_json(
        mentor, mentor.opening("mentor", "dispute.j2", **values), Ruling, session.prompts
    )
    return ev.Disputed(session.round, test.name, reason, ruling.test_is_wrong, ruling.reason)


def _remove(team: Team, path: str, removal: Edit | None) -> None:
    """A wrong test must not be written to the project. A file with no test left goes too."""
    bench = team.bench
    source = bench.candidate.source(path)
    rest = source.edited([removal]) if source and removal else None
    bench.propose(
        bench.with_edits({path: rest.data if rest and any(_tests_in(rest)) else None}), "tester"
    )


def _disputables(team: Team) -> Iterator[Disputable]:
    log = team.session.log
    for example in counterexamples(log):
        names = [
            match["name"]
            for pattern in (PYTHON_TEST, JS_TEST)
            for match in pattern.finditer(example.code)
        ]
        yield Disputable(example.name, (example.name, *names), example.code)
    for source in team.bench.candidate.sources(testers_files(log)):
        yield Disputable(source.path, (source.path,), source.text, source.path)
        for parts, removal in _tests_in(source):
            name = "::".join([source.path, *parts])
            yield Disputable(
                name, (name, "::".join(parts), parts[-1]), source.text, source.path, removal
            )


def _tests_in(source: Source) -> Iterator[tuple[list[str], Edit]]:
    """Each test's name, after its class's, and the edit that takes it out."""
    kind, pattern = (
        ("function_definition", PYTHON_TEST)
        if source.language == "python"
        else ("call_expression", JS_TEST)
    )
    for node in source.tree.find_all(kind=kind):
        if match := pattern.match(node.text()):
            owners = (
                up.field("name") for up in node.ancestors() if up.kind() == "class_definition"
            )
            yield (
                [*(owner.text() for owner in owners if owner), match["name"]],
                _removal(source, node),
            )


def _removal(source: Source, node: SgNode) -> Edit:
    """With its decorators and the blank lines before it. A class keeps a body."""
    if (parent := node.parent()) and parent.kind() == "decorated_definition":
        node, parent = parent, parent.parent()
    start, end = node.range().start, node.range().end
    first = start.line + 1
    while first > 1 and not source.line(first - 1).strip():
        first -= 1
    alone = parent and parent.kind() == "block" and len(parent.children()) == 1
    return Edit(first, 1, end.line + 2, 1, f"{' ' * start.column}pass\n" if alone else "")
