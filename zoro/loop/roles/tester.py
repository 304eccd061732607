"""A third role writes tests from the need alone, before there is any code to look at."""

import posixpath
import re
from collections.abc import Container
from dataclasses import dataclass

from zoro.agent.directives import Write, parse
from zoro.agent.excerpts import clipped
from zoro.agent.paths import normal
from zoro.agent.prompts import Prompts
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.languages.settings import settings_kind
from zoro.languages.source import Source
from zoro.languages.test_files import is_named_as_test
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.polish import with_fixes
from zoro.loop.candidate.proposals import Editor, lacking_permission
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.loop.context.selection import FileSelection
from zoro.loop.context.task import TaskDescription, opening
from zoro.loop.roles.recording import RecordedModel
from zoro.loop.session import Session
from zoro.models.model import ChatMessage, ModelError
from zoro.policy.project import ConfiguredProject
from zoro.policy.test_files import holds_tests, is_test_file

TRIES = 3
MAX_FIXTURE_FILES = 2
MAX_SAMPLE_TOKENS = 1_500
ONLY_TESTS = "Write only test files, as FILE blocks: test_NAME.py or NAME.test.js"
# The findings that the code, once it is written, will answer.
AWAITS_THE_CODE = re.compile(
    "^code/unknown-|E0401|E0611|E1101|E1123|mypy/|no-unresolved|no-missing"
)


@dataclass(frozen=True)
class Tester:
    __test__ = False  # for pytest, which goes by the name

    session: Session
    project: ConfiguredProject
    gate: Gate
    model: RecordedModel
    candidate: CandidateFiles
    editor: Editor
    task: TaskDescription
    selection: FileSelection
    prompts: Prompts

    def write_tests(self) -> None:
        self.session.step("tester", "tester")
        room = self.model.room
        values = self.task.values("tester", room)
        values["map"] = self.selection.map(room, self.candidate.start)
        values["example"] = self._example(room // 6)
        values["fixtures"] = self._fixtures(room // 10)
        messages = list(opening(self.prompts, "tester.j2", **values))
        for _ in range(TRIES):
            reply = self.model.complete(self.model.request(*messages)).text
            try:
                draft = self._admit(reply)
            except Rejected as rejected:
                reason = str(rejected)
                again = self.prompts.render("tester_retry.j2", findings=rejected.findings)
                messages.append(ChatMessage("assistant", clipped(reply, room // 4) or "(nothing)"))
                messages.append(ChatMessage("user", again))
                continue
            self.session.propose(self.candidate, draft, "tester", 0)
            self.session.record(ev.TestsWritten(tuple(draft.after)))
            return
        name = self.model.choice.model
        raise ModelError(f"{name} wrote no usable tests in {TRIES} tries: {reason}")

    def _example(self, tokens: int) -> tuple[str, str] | None:
        """Gives the path and the text of one of the project's tests, for its style."""
        files = self.candidate.start
        for path in (*self.selection.ranking, *sorted(files.ids)):
            if self._holds_tests(path) and (source := self._visible(path)):
                return path, self._sample(source, tokens)
        return None

    def _fixtures(self, tokens: int) -> dict[str, str]:
        """Gives the outermost files that both set up the tests and are test code."""
        fixtures = {}
        for path in sorted(self.candidate.start.ids, key=len):
            is_fixture = settings_kind(path) == "tests" and is_test_file(
                self.project.policy(), path
            )
            if is_fixture and (source := self._visible(path)):
                fixtures[path] = self._sample(source, tokens)
            if len(fixtures) == MAX_FIXTURE_FILES:
                break
        return fixtures

    def _visible(self, path: str) -> Source | None:
        return None if self.project.privacy.is_hidden(path) else self.candidate.start.source(path)

    def _sample(self, source: Source, tokens: int) -> str:
        masked = self.project.privacy.mask(source.text)  # before it is cut
        return clipped(masked, min(tokens, MAX_SAMPLE_TOKENS))

    def _holds_tests(self, path: str) -> bool:
        return holds_tests(self.project.policy(), path)

    def _admit(self, reply: str) -> Draft:
        """Raises Rejected. The executor cannot fix these files, so they must keep the rules."""
        work_tree = self.candidate.work_tree
        edits, _ = parse(reply)
        root = self.project.root
        texts = {normal(edit.path, root): edit.text for edit in edits if isinstance(edit, Write)}
        if not texts or not all(map(self._holds_tests, texts)):
            raise Rejected(problem("refused", None, ONLY_TESTS))
        tests = [Write(unused_name(path, work_tree.ids), text) for path, text in texts.items()]
        proposal = self.editor.admit(tests, seen=())
        if proposal.closed:
            raise Rejected(*lacking_permission(proposal.closed))
        draft = with_fixes(self.gate, work_tree, proposal.draft, lambda finding: finding.blocking)
        blocking = self.gate.check(draft.change(work_tree)).blocking
        if faults := [found for found in blocking if not AWAITS_THE_CODE.search(found.rule)]:
            raise Rejected(*faults)
        return draft


def unused_name(path: str, taken: Container[str]) -> str:
    """Numbers a test file whose name is taken, so that it stays a test: `a_2.test.js`."""
    if path not in taken:
        return path
    folder, name = posixpath.split(path)
    word_ends = [match.start() for match in re.finditer("(?<=.)[._A-Z-]", name)]
    for number in range(2, 100):
        names = [f"{name[:end]}_{number}{name[end:]}" for end in reversed(word_ends)]
        names.append(f"test_{number}{posixpath.splitext(name)[1]}")
        for numbered in (posixpath.join(folder, other) for other in names):
            if is_named_as_test(numbered):
                if numbered not in taken:
                    return numbered
                break
    return path
