"""An agent CLI as executor: it edits the scratch copy itself, and its diff meets the checks that any edit meets."""

from zoro.agent.directives import Delete, Instruction, Malformed, Write
from zoro.languages.source import Source
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Content, Draft
from zoro.loop.candidate.proposals import guard_of
from zoro.loop.run.recording import Outcome, Recorded
from zoro.models.model import Agent, Request


def let_edit(
    bench: Bench, model: Recorded, agent: Agent, request: Request
) -> tuple[str, list[Instruction]]:
    """Its last message, and what it did to the files."""
    history = bench.session.log.history

    def edit() -> Outcome:
        scratch = bench.model_copy.show(bench.candidate)
        shown = scratch.snapshot
        reply = agent.edit(request, scratch.root)
        guard = guard_of(bench)
        changes = {
            path: data for path, data in scratch.changes().items() if not guard.is_by_product(path)
        }
        before = {source.path: source.data for source in shown.sources(changes)}
        return reply, Draft.of({path: before.get(path) for path in changes}, changes).store(history)

    reply, files = model.call(request, edit, about=bench.candidate.digest)
    return reply.text, [
        _instruction(path, data) for path, data in Draft.load(history, files).after.items()
    ]


def _instruction(path: str, data: Content) -> Instruction:
    if data is None:
        return Delete(path)
    source = Source(path, data)
    return (
        Malformed(path, f"{path} is a binary file")
        if source.is_binary
        else Write(path, source.text)
    )
