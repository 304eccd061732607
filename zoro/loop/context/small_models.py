"""What an executor with the profile `whole_files_only` needs, and no other does.

It gets a short request for one file, and may answer with bare code.
"""

import posixpath
from collections.abc import Collection, Sequence

from zoro.agent.directives import Instruction, Write, code_blocks
from zoro.agent.excerpts import Shown
from zoro.languages.graph import ImportGraph
from zoro.languages.source import Source
from zoro.loop.candidate.definitions import top_level_names
from zoro.workspace.change import Snapshot

TEMPLATE = "executor_small.j2"


def target_among(shown: Sequence[Shown], edited: Collection[str], need: str) -> Shown | None:
    """Gives the one file that it has been editing, else the one that the need names."""
    fitting = [file for file in shown if file.path in edited]
    fitting = fitting or [file for file in shown if posixpath.basename(file.path) in need]
    return fitting[0] if len(fitting) == 1 else None


def files_for(
    target: Shown, shown: Sequence[Shown], files: Snapshot, also: Collection[str | None]
) -> list[Shown]:
    """Keeps only what the target imports and the paths in `also`, and puts the target last."""
    needed = {*ImportGraph(files).imports(target.path), *also} - {target.path}
    return [*(file for file in shown if file.path in needed), target]


def template_values(target: Shown | None, work_tree: Snapshot) -> dict[str, object]:
    if not target:
        return {"target": None, "keep": []}
    original = work_tree.source(target.path)
    return {"target": target, "keep": top_level_names(original) if original else [], "map": ""}


def edits_in_bare_code(reply: str, target: Shown) -> list[Instruction]:
    """Takes the first code block as the target in full, or as something to add to it."""
    blocks = code_blocks(reply)
    if not blocks:
        return []
    old, new = _names_in(target.path, target.text), _names_in(target.path, blocks[0])
    if new and old <= new:
        return [Write(target.path, blocks[0])]
    if new and old.isdisjoint(new):
        return [Write(target.path, f"{target.text.rstrip()}\n\n\n{blocks[0]}")]
    return []


def _names_in(path: str, text: str) -> set[str]:
    return set(top_level_names(Source(path, text.encode(errors="replace"))))
