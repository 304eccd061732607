"""The executor's part of a round: a conversation that ends in edits."""

from collections.abc import Collection
from dataclasses import dataclass

from zoro.agent.copies import ModelCopy
from zoro.agent.directives import Instruction, Query, parse
from zoro.agent.lookups import MAX_ANSWER_TOKENS, MAX_QUERIES, VERBS, Lookups
from zoro.agent.profile import profile_for
from zoro.agent.prompts import Prompts
from zoro.agent.reasoning import without_reasoning
from zoro.history import events as ev
from zoro.history.rounds import has_candidate, is_sent_back
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.proposals import Editor, holds_work
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.loop.context.briefing import Briefer, Briefing
from zoro.loop.context.seen import lines_in
from zoro.loop.context.small_models import edits_in_bare_code
from zoro.loop.roles.agents import instructions_for, let_agent_edit
from zoro.loop.roles.disputes import Disputes
from zoro.loop.roles.recording import CallResult, RecordedModel
from zoro.loop.roles.submitting import Submitter
from zoro.loop.session import Session
from zoro.models.model import Agent, ModelRequest, WindowError
from zoro.policy.project import ConfiguredProject

MAX_REPLIES = 10
NO_EDIT = "Answer with edits that change the code, in the form that is shown."
ANSWERED = "The user's answer is now in the first message. No edit beside the question was applied."
TASK_WAITS = "It did not run, since it stood beside a question."
NO_TASKS = "This project has no tasks. Make the edits yourself, or ASK."


@dataclass(frozen=True)
class Turn:
    """One reply of the executor's."""

    text: str
    edits: list[Instruction]
    queries: list[Query]
    seen: Collection[str]  # the files that it had whole before it


@dataclass(frozen=True)
class Executor:
    session: Session
    project: ConfiguredProject
    model: RecordedModel
    candidate: CandidateFiles
    briefer: Briefer
    editor: Editor
    submitter: Submitter
    disputes: Disputes
    copy: ModelCopy
    prompts: Prompts

    def write_candidate(self) -> None:
        """Leaves a candidate to be judged. Raises Rejected if the round is used up without one."""
        session, log = self.session, self.session.log
        while self._replies_this_round() < MAX_REPLIES:
            session.step("executor", "executor")
            self.candidate.refresh()
            messages = len(log.all(ev.Message))
            if self._act_on(self._take_turn()):
                session.mark_read("executor", messages)
                return
        raise _no_edit(f"{MAX_REPLIES} replies in a row held no edit")

    def _act_on(self, turn: Turn) -> bool:
        """Tells whether the reply has left a candidate."""
        session, candidate = self.session, self.candidate
        if self._keeps_candidate(turn):
            session.propose(candidate, candidate.draft, "kept")
            return True
        tasks = self._tasks_in(turn)
        if not turn.edits and not turn.queries:
            raise _no_edit("The reply held no edit")
        # Edits beside a new question rest on a guess at the answer.
        is_editing = bool(turn.edits or tasks) and not self._new_questions(turn.queries)
        overturned = self._answer_queries(turn, is_editing)
        if is_editing:
            draft = self.submitter.submit(turn.edits, turn.seen, tasks)
            if not holds_work(session.log, draft):
                raise _no_edit("The edits leave every file as the user has it")
            session.propose(candidate, draft, "executor")
            return True
        if overturned and (candidate.repaired_paths or holds_work(session.log, candidate.draft)):
            session.propose(candidate, candidate.draft, "dispute")
            return True
        return False

    def _keeps_candidate(self, turn: Turn) -> bool:
        """Sent back to a candidate that has not failed, it may make no edit, or the same again."""
        log = self.session.log
        if not (turn.edits or turn.queries):
            return is_sent_back(log)
        replies = [reply for reply in log.all(ev.Reply) if reply.role == "executor"]
        is_repeat = len({(reply.exact, reply.files) for reply in replies[-2:]}) < len(replies[-2:])
        return bool(turn.edits) and is_repeat and has_candidate(log)

    def _tasks_in(self, turn: Turn) -> list[str]:
        """In a project without tasks, such a line is prose."""
        if not self.project.policy().generate.tasks:
            return []
        return list(dict.fromkeys(query.text for query in turn.queries if query.verb == "TASK"))

    def _replies_this_round(self) -> int:
        number = self.session.round
        return sum(lookup.round == number for lookup in self.session.log.all(ev.Lookup))

    def _take_turn(self) -> Turn:
        if isinstance(self.model.model, Agent):
            return self._agents_turn(self.model.model)
        briefing = self._brief(self.model.room)
        request = self.model.request(*briefing.messages)
        try:
            text = self.model.complete(request).text
        except WindowError:  # the window is smaller than it was said to be, or the count was low
            briefing = self._brief(request.tokens // 2)
            text = self.model.complete(self.model.request(*briefing.messages)).text
        edits, queries = parse(text)
        if briefing.target and not edits:
            edits = edits_in_bare_code(text, briefing.target)
        return Turn(text, edits, queries, briefing.seen)

    def _agents_turn(self, agent: Agent) -> Turn:
        history, files = self.session.log.history, self.candidate.files
        briefing = self._brief(self.model.room, agent=True)
        request = self.model.request(*briefing.messages)

        def edit(heard: ModelRequest) -> CallResult:
            protected = self.editor.protected_paths()
            reply, edited = let_agent_edit(agent, heard, self.copy, files, protected)
            return reply, edited.store(history)

        reply, stored = self.model.call(request, edit, about=files.digest)
        edited = Draft.load(history, stored)
        edits, queries = parse(reply.text)
        if edited.after:  # it worked on the files themselves, so no line was out of its reach
            return Turn(reply.text, instructions_for(edited), queries, edited.after.keys())
        return Turn(reply.text, edits, queries, briefing.seen)

    def _brief(self, room: int, agent: bool = False) -> Briefing:
        return self.briefer.brief(room, profile_for(self.model.window), agent)

    def _new_questions(self, queries: list[Query]) -> list[str]:
        log = self.session.log
        answered = {line for answer in log.all(ev.Answer) for line in answer.question.split("\n")}
        asked = (query.text for query in queries if query.verb == "ASK")
        return [question for question in asked if log.mask(question) not in answered]

    def _answer_queries(self, turn: Turn, is_editing: bool) -> bool:
        """Stores the answers for the next turn, and tells whether a dispute overturned a test."""
        queries = list(dict.fromkeys(turn.queries))
        if is_editing:
            if skipped := tuple(str(query) for query in queries if query.verb in VERBS):
                self.session.record(ev.Skipped(self.session.round, skipped[:MAX_QUERIES]))
            queries = [query for query in queries if query.verb in ("ASK", "DISPUTE")]
        queries = queries[:MAX_QUERIES]
        budget = min(self.model.room // (3 * max(len(queries), 1)), MAX_ANSWER_TOKENS)
        lookups = Lookups(
            self.project, self.candidate.files, self.copy, self.session.seconds_left()
        )
        answers = {}
        overturned = False
        for query in queries:
            if query.verb == "DISPUTE":
                upheld, answers[query] = self.disputes.hear(query.text)
                overturned |= upheld
            elif query.verb == "ASK":
                answers[query] = ANSWERED
            elif query.verb == "TASK":
                answers[query] = TASK_WAITS if self._tasks_in(turn) else NO_TASKS
            else:
                answers[query] = lookups.answer(query.verb, query.text, budget)
        if questions := self._new_questions(queries):
            self.session.record(ev.Question("executor", "\n".join(questions)))
        if answers and not is_editing:
            self._record_lookup(turn.text, answers, lookups)
        return overturned

    def _record_lookup(self, reply: str, answers: dict[Query, str], lookups: Lookups) -> None:
        files = lookups.files
        lines_read = []
        for query, answer in answers.items():
            path, first, _ = lookups.path_in(query.text)
            if query.verb == "READ" and (source := files.source(path)):
                lines_read.append(lines_in(answer, self.project.privacy.masked(source), first))
        results = [(str(query), answer) for query, answer in answers.items()]
        lookup = ev.Lookup(
            round=self.session.round,
            asked=tuple(map(str, answers)),
            result=self.prompts.render("executor_lookup.j2", results=results),
            reply=without_reasoning(reply),
            seen={read.path: files.ids[read.path] for read in lines_read},
            lines=tuple(lines_read),
        )
        self.session.record(lookup)


def _no_edit(message: str) -> Rejected:
    return Rejected(problem("missing", None, message, NO_EDIT))
