"""A test can be wrong too. The executor may say so, and the mentor rules by the need."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ast_grep_py import SgNode
from pydantic import BaseModel, Field

from zoro.agent.excerpts import clipped
from zoro.core.finding import Edit
from zoro.history import events as ev
from zoro.history.goals import counterexamples, testers_files
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES
from zoro.languages.test_files import tests_in
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.task import TaskDescription, decision
from zoro.loop.roles.recording import RecordedModel
from zoro.loop.session import Session

NOT_DISPUTABLE = (
    "Only a test of the tester's or a counterexample can be disputed. Name it as its finding does."
)


class DisputeRuling(BaseModel):
    reason: str = Field(default="", json_schema_extra={"maxLength": 400})
    test_is_wrong: bool


@dataclass(frozen=True)
class Disputable:
    name: str  # by which it is stored
    aliases: tuple[str, ...]  # by which the executor may call it
    code: str
    path: str | None = None  # for a test of the tester's
    removal: Edit | None = None  # None takes the whole file


@dataclass(frozen=True)
class Disputes:
    session: Session
    mentor: RecordedModel | None  # a run without one has no test that could be disputed
    task: TaskDescription
    candidate: CandidateFiles

    def hear(self, text: str) -> tuple[bool, str]:
        """Tells whether the test that a DISPUTE names is overturned, and what to answer."""
        named: dict[str, Disputable] = {}
        for test in self._disputables():
            for alias in test.aliases:
                if _starts_with(text, alias):
                    named.setdefault(alias, test)
        if not named or not self.mentor:
            return False, NOT_DISPUTABLE
        alias = max(named, key=len)
        test = named[alias]
        earlier = {dispute.test: dispute for dispute in self.session.log.all(ev.Disputed)}
        reason = text.partition(alias)[2].lstrip("`,，:; ")
        ruled = earlier.get(test.name) or self._ask_mentor(self.mentor, test, reason)
        if ruled.upheld and test.path:
            self._remove(test.path, test.removal)
        return ruled.upheld, decision(ruled)

    def _disputables(self) -> Iterator[Disputable]:
        log = self.session.log
        for example in counterexamples(log):
            yield Disputable(example.name, (example.name, *_test_names(example.code)), example.code)
        for source in self.candidate.files.sources(testers_files(log)):
            path = source.path
            yield Disputable(path, (path,), source.text, path)
            for test in tests_in(source):
                nested, titled = "::".join(test.names), " > ".join(test.names)
                aliases = (f"{path}::{nested}", f"{path}::{titled}", nested, test.names[-1])
                yield Disputable(
                    aliases[0], aliases, source.text, path, _removal(source, test.node)
                )

    def _ask_mentor(self, mentor: RecordedModel, test: Disputable, reason: str) -> ev.Disputed:
        self.session.step("review", "mentor")
        values = self.task.values("mentor", mentor.room)
        values.update(test=test.name, code=clipped(test.code, mentor.room // 2), reason=reason)
        ruling = mentor.ask_json(DisputeRuling, "dispute.j2", **values)
        ruled = ev.Disputed(
            self.session.round, test.name, reason, ruling.test_is_wrong, ruling.reason
        )
        self.session.record(ruled)
        return ruled

    def _remove(self, path: str, removal: Edit | None) -> None:
        """Keeps a wrong test from being written to the project. A file with no test left goes."""
        source = self.candidate.files.source(path)
        rest = source.edited([removal]) if source and removal else None
        data = rest.data if rest and any(tests_in(rest)) else None
        self.session.propose(self.candidate, self.candidate.with_edits({path: data}), "tester")


def _starts_with(text: str, alias: str) -> bool:
    """Lets a test's name come after its file and its suites."""
    return bool(re.match(rf"`?(?:\S+::(?:[^,]* > )?)?{re.escape(alias)}(?![\w-]|::)", text))


def _test_names(code: str) -> Iterator[str]:
    """Reads a counterexample in every language, since it has no file name to go by."""
    for language in LANGUAGES.values():
        source = Source(f"counterexample{language.suffixes[0]}", code.encode(errors="replace"))
        yield from (test.names[-1] for test in tests_in(source))


def _removal(source: Source, test: SgNode) -> Edit:
    """Takes out a test and the blank lines before it. An indented block keeps a body."""
    start, end = test.range().start, test.range().end
    first = start.line + 1
    while first > 1 and not source.line(first - 1).strip():
        first -= 1
    block = test.parent()
    is_alone = block is not None and block.kind() == "block" and len(block.children()) == 1
    body = f"{' ' * start.column}pass\n" if is_alone else ""
    return Edit(first, 1, end.line + 2, 1, body)
