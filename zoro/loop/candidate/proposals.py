"""Admits a model's edits to the candidate, all of them or none."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from zoro.agent.directives import Instruction, Malformed
from zoro.agent.paths import normal
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.editing import Edits, Rejected, apply, problem
from zoro.loop.candidate.protected_paths import TEST_FILES, Guard
from zoro.loop.run.goals import testers_files

MAX_EDITS = 500


def guard_of(bench: Bench) -> Guard:
    session = bench.session
    named = (bench.project.here + name.partition("::")[0] for name in session.request.must_pass)
    goals = (normal(path, bench.project.root) for path in named)
    locked = {
        path: "holds a test that the user says must pass as it is"
        for path in goals
        if path in TEST_FILES
    }
    locked = {
        path: why for path, why in locked.items() if path not in session.gate.project.options.allow
    }
    locked |= dict.fromkeys(
        testers_files(session.log), "holds the tester's tests. DISPUTE one that is wrong"
    )
    return Guard(session.gate, bench.candidate, locked)


def admitted(bench: Bench, instructions: Sequence[Instruction]) -> Draft:
    """The candidate with these edits. Raises Rejected."""
    if len(instructions) > MAX_EDITS:
        raise Rejected(problem("refused", None, f"The reply holds more than {MAX_EDITS} edits"))
    guard = guard_of(bench)
    instructions = [
        replace(item, path=normal(item.path, bench.project.root)) for item in instructions
    ]
    paths = {item.path for item in instructions if item.path or not isinstance(item, Malformed)}
    _refuse({path: guard.path_refusal(path) or _clash(path, paths) for path in sorted(paths)})
    edits = apply(instructions, guard.files.source)
    _refuse({path: guard.content_refusal(path, data) for path, data in edits.items()})
    _refuse(
        dict.fromkeys(
            _dropped(bench, edits), "is part of the user's change. Mend it, and do not remove it"
        )
    )
    return bench.with_edits(edits)


def _clash(path: str, paths: set[str]) -> str | None:
    return (
        "cannot be a file and a folder"
        if any(other.startswith(f"{path}/") for other in paths)
        else None
    )


def _dropped(bench: Bench, edits: Edits) -> list[str]:
    """Files of a change under repair that are deleted or emptied, which ends their findings too. A move is fine."""
    filled = {path for path, data in edits.items() if data and data.strip()}
    if filled - bench.candidate.ids.keys():
        return []
    users = bench.tree.sources(path for path in edits.keys() - filled if path in bench.users_paths)
    return [
        file.path
        for file in users
        if file.data.strip() and file.path not in bench.session.gate.project.options.allow
    ]


def _refuse(reasons: Mapping[str, str | None]) -> None:
    if refused := [
        problem("refused", None, f"`{path}` {reason}") for path, reason in reasons.items() if reason
    ]:
        raise Rejected(*refused)
