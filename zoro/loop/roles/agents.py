"""An agent CLI as executor. It edits a scratch copy, and its diff is checked like any edit."""

from zoro.agent.copies import ModelCopy
from zoro.agent.directives import Delete, Instruction, Malformed, Write
from zoro.languages.source import Source
from zoro.loop.candidate.draft import Content, Draft
from zoro.loop.candidate.protected_paths import ProtectedPaths
from zoro.models.model import Agent, ModelReply, ModelRequest
from zoro.workspace.change import Snapshot


def let_agent_edit(
    agent: Agent, request: ModelRequest, copy: ModelCopy, files: Snapshot, protected: ProtectedPaths
) -> tuple[ModelReply, Draft]:
    """Gives the agent's last message, and what it did to its copy of the files."""
    scratch = copy.show(files)
    shown = scratch.snapshot
    reply = agent.edit(request, scratch.root)
    changes = scratch.changes()
    after = {path: data for path, data in changes.items() if not protected.is_by_product(path)}
    before: dict[str, Content] = dict.fromkeys(after)
    before.update((source.path, source.data) for source in shown.sources(after))
    return reply, Draft.of(before, after)


def instructions_for(draft: Draft) -> list[Instruction]:
    return [_instruction(path, data) for path, data in draft.after.items()]


def _instruction(path: str, data: Content) -> Instruction:
    if data is None:
        return Delete(path)
    source = Source(path, data)
    if source.is_binary:
        return Malformed(path, f"{path} is a binary file")
    return Write(path, source.text)
