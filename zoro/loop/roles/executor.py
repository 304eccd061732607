"""The executor's part of a round: a conversation that ends in edits."""

from collections.abc import Sequence

from zoro.agent.directives import Instruction, Query, Write, code_blocks, parse
from zoro.agent.lookups import VERBS, Lookups
from zoro.core.secrets import mask
from zoro.history import events as ev
from zoro.languages.source import Source
from zoro.loop.candidate.editing import Rejected, problem
from zoro.loop.candidate.proposals import admitted
from zoro.loop.context.briefing import brief
from zoro.loop.context.ranking import definitions
from zoro.loop.roles.agents import let_edit
from zoro.loop.roles.disputes import dispute
from zoro.loop.run.team import Team
from zoro.models.model import Agent, WindowError, prompt_room

MAX_REPLIES = 10
MAX_QUERIES = 10  # in one reply
MAX_LOOKUP_TOKENS = 8_000
NO_EDIT = "Answer with edits that change the code, in the form that is shown."


def execute(team: Team) -> None:
    """Leaves a candidate to be judged. Raises Rejected when the round is used up without one."""
    session, bench = team.session, team.bench
    while sum(turn.round == session.round for turn in session.log.all(ev.Lookup)) < MAX_REPLIES:
        session.step("executor", "executor")
        bench.refresh()
        text, edits, queries = _reply(team)
        if not (edits or queries):
            raise Rejected(problem("missing", None, "The reply held no edit", NO_EDIT))
        if _new_questions(team, queries):
            edits = []  # they rest on a guess at the answer
        overturned = _serve(team, text, queries, edited=bool(edits))
        if edits:
            return _propose(team, edits)
        if overturned and (bench.users_paths or bench.holds_work(bench.draft)):
            return bench.propose(bench.draft, "dispute")
    raise Rejected(
        problem("missing", None, f"{MAX_REPLIES} replies in a row held no edit", NO_EDIT)
    )


def _propose(team: Team, edits: Sequence[Instruction]) -> None:
    draft = admitted(team.bench, edits)
    if not team.bench.holds_work(draft):
        raise Rejected(
            problem("missing", None, "The edits leave every file as the user has it", NO_EDIT)
        )
    team.bench.propose(draft, "executor")


def _new_questions(team: Team, queries: list[Query]) -> list[str]:
    answered = {
        line for answer in team.session.log.all(ev.Answer) for line in answer.question.split("\n")
    }
    return [
        query.text for query in queries if query.verb == "ASK" and mask(query.text) not in answered
    ]


def _reply(team: Team) -> tuple[str, list[Instruction], list[Query]]:
    model = team.executor
    briefing = brief(team, prompt_room(model.window))
    if isinstance(model.model, Agent):
        text, done = let_edit(team.bench, model, model.model, briefing.request)
        said, queries = parse(text)
        return text, done or said, queries
    try:
        text = model.complete(briefing.request).text
    except WindowError:  # the window is smaller than it was said to be, or the count was low
        text = model.complete(brief(team, briefing.request.tokens // 2).request).text
    edits, queries = parse(text)
    target = team.bench.candidate.source(briefing.target or "")
    return text, edits or (_unlabelled(text, target) if target else []), queries


def _unlabelled(reply: str, target: Source) -> list[Instruction]:
    """A small model that was asked for one file often sends bare code: the file in full, or only what is new."""
    blocks = code_blocks(reply)
    if not blocks:
        return []
    old, new = (
        set(definitions(target)),
        set(definitions(Source(target.path, blocks[0].encode(errors="replace")))),
    )
    if new and old <= new:
        return [Write(target.path, blocks[0])]
    return (
        [Write(target.path, f"{mask(target.text).rstrip()}\n\n\n{blocks[0]}")]
        if new and not old & new
        else []
    )


def _serve(team: Team, reply: str, queries: list[Query], edited: bool) -> bool:
    """Stores what the executor asked for, for its next turn. Says whether a dispute overturned a test."""
    session, bench = team.session, team.bench
    queries = [query for query in dict.fromkeys(queries) if not (edited and query.verb in VERBS)][
        :MAX_QUERIES
    ]
    budget = min(prompt_room(team.executor.window) // (3 * max(len(queries), 1)), MAX_LOOKUP_TOKENS)
    lookups = Lookups(bench.project, bench.candidate, bench.model_copy, session.seconds_left)
    results, overturned = [], False
    for query in queries:
        if query.verb == "DISPUTE":
            upheld, result = dispute(team, query.text)
            overturned |= upheld
        elif query.verb == "ASK":
            result = "The user's answer is now in the first message. No edit beside the question was applied."
        else:
            result = lookups.answer(query.verb, query.text, budget)
        results.append((str(query), result))
    if questions := _new_questions(team, queries):
        session.record(ev.Question("executor", "\n".join(questions)))
    if queries and not edited:
        ids = bench.candidate.ids
        read = (lookups.path_in(query.text)[0] for query in queries if query.verb == "READ")
        result = session.prompts.render("executor_lookup.j2", results=results)
        seen = {path: ids[path] for path in read if path in ids}
        session.record(ev.Lookup(session.round, tuple(map(str, queries)), result, reply, seen))
    return overturned
