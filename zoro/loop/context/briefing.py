"""What the executor is told at each turn, cut to its window."""

from dataclasses import dataclass, replace
from functools import partial

from zoro.agent.excerpts import Shown, clipped
from zoro.core.finding import Finding, Proof
from zoro.core.secrets import mask
from zoro.history import events as ev
from zoro.languages.source import Source
from zoro.loop.context.ranking import definitions, imports
from zoro.loop.run.goals import is_overturned, testers_files
from zoro.loop.run.stalling import failed_rounds
from zoro.loop.run.team import Team
from zoro.models.model import Agent, Message, Request, estimate_tokens

SMALL_WINDOW = 8_192  # a model of this size is taught only to write whole files
SMALL_FINDINGS, SMALL_PROOF_TOKENS = 3, 250
MAX_FINDINGS = 20
MAX_PROOF_TOKENS, MAX_ORIGINAL_TOKENS = 1_000, 2_000


@dataclass(frozen=True)
class Briefing:
    request: Request
    target: str | None  # the file that a small model was asked to write


def brief(team: Team, room: int) -> Briefing:
    model, turns = team.executor, _turns(team, room)
    room -= sum(estimate_tokens(said.content) for said in turns)
    findings, agent = _open_findings(team), isinstance(model.model, Agent)
    values = team.task(room, "executor") | _state(team, findings, room) | {"agent": agent}
    render = partial(team.session.prompts.render, **values)
    system = render("executor.j2")
    room -= estimate_tokens(system + render("executor_request.j2", files=[]))
    files = [] if agent else team.context.files(findings, room)
    if model.window <= SMALL_WINDOW and not agent and not any(file.lines for file in files):
        target = _target(team, files)
        opening = model.opening(
            "executor", "executor_small.j2", **values | _narrowed(team, files, target, findings)
        )
        return Briefing(
            model.request("executor", *opening.messages, *turns), target.path if target else None
        )
    asked = Message("user", render("executor_request.j2", files=files))
    return Briefing(model.request("executor", Message("system", system), asked, *turns), None)


def _narrowed(
    team: Team, files: list[Shown], target: Shown | None, findings: list[Finding]
) -> dict[str, object]:
    """Where the file to write is known, a small model sees only what that file needs, and the file last."""
    if not target:
        return {"files": files, "target": None, "keep": []}
    needed = {
        *imports(team.bench.candidate, target.path),
        *team.context.named_by_rules,
        *(f.path for f in findings),
    }
    others = [file for file in files if file.path in needed and file.path != target.path]
    original = team.bench.tree.source(target.path)
    return {
        "files": [*others, target],
        "target": target,
        "keep": definitions(original) if original else [],
        "map": "",
    }


def _target(team: Team, files: list[Shown]) -> Shown | None:
    """The file that it has been editing, else the one that the need names. Never a guess."""
    edited = team.bench.draft.after.keys() - set(testers_files(team.session.log))
    named = [file for file in files if file.path.rpartition("/")[2] in team.session.request.need]
    fitting = [file for file in files if file.path in edited] or named
    return fitting[0] if len(fitting) == 1 else None


def _turns(team: Team, room: int) -> list[Message]:
    """This round's lookups, less those of files that have changed since. The oldest give way to a full window."""
    session, ids = team.session, team.bench.candidate.ids
    turns: list[Message] = []
    for turn in reversed(session.log.all(ev.Lookup)):
        current = turn.round == session.round and all(
            ids.get(path) == blob for path, blob in turn.seen.items()
        )
        pair = [Message("assistant", clipped(turn.reply, room // 20)), Message("user", turn.result)]
        if current and (
            not turns or sum(estimate_tokens(said.content) for said in pair + turns) < room // 2
        ):
            turns = pair + turns
    return turns


def _open_findings(team: Team) -> list[Finding]:
    """What blocked the last round. After a reply that did not apply, what blocked before it is open too."""
    log = team.session.log
    failed = failed_rounds(log)
    judged = [ended for ended in failed if ended.stage != "edits"][-1:]
    refused = [ended for ended in failed[-1:] if ended.stage == "edits"]
    return [
        found
        for ended in refused + judged
        for found in ended.report.blocking
        if not is_overturned(log, found)
    ]


def _state(team: Team, findings: list[Finding], room: int) -> dict[str, object]:
    bench = team.bench
    small = team.executor.window <= SMALL_WINDOW
    listed = findings[: SMALL_FINDINGS if small else min(MAX_FINDINGS, room // 1000 + 1)]
    proof = min(
        room // (6 * max(len(listed), 1)), SMALL_PROOF_TOKENS if small else MAX_PROOF_TOKENS
    )
    return {
        "findings": [_concise(team, found, proof) for found in listed],
        "more_findings": len(findings) - len(listed),
        "refused": any(finding.rule.startswith("edit/") for finding in findings),
        "edited": list(bench.draft.after),
        "originals": _originals(team, findings, min(room // 6, MAX_ORIGINAL_TOKENS)),
        "redo": bench.latest is not None and bench.latest.origin == "conflict",
        "disputable": bool(testers_files(team.session.log))
        or any(f.evidence == "reproduced" for f in findings),
        "map": team.context.map(bench.candidate, room),
    }


def _originals(team: Team, findings: list[Finding], tokens: int) -> dict[str, str]:
    """Of the files in which it has dropped definitions or weakened tests, which it could not bring back otherwise."""
    draft = team.bench.draft
    weakened = {finding.path for finding in findings if finding.rule == "change/test-weakened"}
    versions = (
        (Source(path, old), Source(path, draft.after[path] or b""))
        for path, old in draft.before.items()
        if old
    )
    reduced = [
        old
        for old, new in versions
        if old.path in weakened or set(definitions(old)) - set(definitions(new))
    ]
    return {old.path: clipped(mask(old.text), tokens // len(reduced)) for old in reduced}


def _concise(team: Team, finding: Finding, tokens: int) -> Finding:
    if finding.path and not team.bench.is_visible(finding.path):
        return Finding(
            finding.rule, f"The change breaks {finding.path}, which is hidden", path=finding.path
        )
    proof = finding.proof and Proof(
        clipped(finding.proof.test, tokens), clipped(finding.proof.output, tokens)
    )
    return replace(finding, proof=proof, excerpt=clipped(finding.excerpt or "", 100).strip())
