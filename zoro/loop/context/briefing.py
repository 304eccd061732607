"""What the executor is told at each turn, cut to its window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from zoro.agent.excerpts import Shown, clipped
from zoro.agent.profile import Profile
from zoro.agent.prompts import Prompts
from zoro.core.finding import PERMISSION_RULES, Finding, Proof
from zoro.history import events as ev
from zoro.history.goals import counterexamples, testers_files
from zoro.history.log import RunLog
from zoro.history.rounds import (
    current_round,
    has_candidate,
    is_sent_back,
    last_warnings,
    latest_candidate,
    open_findings,
)
from zoro.languages.source import Source
from zoro.loop.candidate.definitions import top_level_names
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context import small_models
from zoro.loop.context.failures import grouped_by_cause
from zoro.loop.context.seen import seen_whole
from zoro.loop.context.selection import FileSelection
from zoro.loop.context.task import TaskDescription, opening
from zoro.models.model import ChatMessage, estimate_tokens
from zoro.policy.privacy import Privacy
from zoro.testing.permission import WEAKENED
from zoro.testing.reading import without_escapes

MAX_ORIGINAL_TOKENS = 2_000
MAX_EXCERPT_TOKENS = 100
GAPS = ("tests/untested", "tests/vacuous", "tests/survived")
TOKENS_A_FINDING = 1_000  # of the room, for each one that is listed


@dataclass(frozen=True)
class Briefing:
    messages: tuple[ChatMessage, ...]
    seen: set[str]  # the files that the messages show whole
    target: Shown | None = None  # the file that a small model was asked to write


@dataclass(frozen=True)
class Briefer:
    log: RunLog
    candidate: CandidateFiles
    task: TaskDescription
    selection: FileSelection
    prompts: Prompts
    privacy: Privacy
    tasks: Mapping[str, str]

    def brief(self, room: int, profile: Profile, agent: bool) -> Briefing:
        """Gives a conversation of about `room` tokens. An agent CLI reads the files itself."""
        lookups = self._current_lookups(room)
        turns = _turns(lookups, room)
        room -= _tokens(turns)
        # Once the round has a candidate, the last failure is behind it.
        findings = [] if has_candidate(self.log) else self._open_findings()
        originals = self._originals(findings)
        share = min(room // 6, MAX_ORIGINAL_TOKENS) // max(len(originals), 1)
        excerpts = {path: clipped(text, share) for path, text in originals.items()}
        values = self.task.values("executor", room) | self._feedback(findings, room, profile)
        values.update(self._reminders(), sent_back=is_sent_back(self.log), tasks=self.tasks)
        project_map = self.selection.map(room, self.candidate.work_tree)
        values.update(agent=agent, originals=excerpts, map=project_map)
        system = self.prompts.render("executor.j2", **values)
        without_files = self.prompts.render("executor_request.j2", **values, files=[])
        room -= estimate_tokens(system + without_files)
        shown = [] if agent else self._stable_first(self.selection.files(findings, room))
        target = None
        if profile.whole_files_only and not agent and not any(file.lines for file in shown):
            target, shown = self._narrowed(shown, findings)
            values |= small_models.template_values(target, self.candidate.work_tree)
            first = opening(self.prompts, small_models.TEMPLATE, **values, files=shown)
        else:
            request = self.prompts.render("executor_request.j2", **values, files=shown)
            first = (ChatMessage("system", system), ChatMessage("user", request))
        seen = seen_whole(shown, lookups, self.candidate.files)
        deleted = self.candidate.draft.deleted if findings else []
        seen.update(path for path in deleted if excerpts.get(path) == originals.get(path, ""))
        return Briefing((*first, *turns), seen, target)

    def _open_findings(self) -> list[Finding]:
        """A hidden file's findings are stripped first, so that no group passes on their text."""
        findings = []
        for finding in open_findings(self.log):
            if finding.path and self.privacy.is_hidden(finding.path):
                message = f"The change breaks {finding.path}, which is hidden"
                findings.append(Finding(finding.rule, message, path=finding.path))
            else:
                findings.append(finding)
        return grouped_by_cause(findings)

    def _reminders(self) -> dict[str, object]:
        log, number = self.log, current_round(self.log)
        reminded = log.last(ev.Reminded, since=ev.Candidate)
        last_edited = number if has_candidate(log) else number - 1
        skipped = [each.asked for each in log.all(ev.Skipped) if each.round == last_edited]
        return {
            "left_alone": reminded.paths if reminded else (),
            "skipped": skipped[-1] if skipped else (),
            "unread": [message.text for message in log.unread("executor")],
        }

    def _stable_first(self, shown: list[Shown]) -> list[Shown]:
        """Puts what changes from round to round last, so that a server can cache the rest."""
        places = {path: place for place, path in enumerate(self.selection.ranking)}
        edited = self.candidate.draft.after
        return sorted(shown, key=lambda file: (file.path in edited, places.get(file.path, inf)))

    def _narrowed(
        self, shown: list[Shown], findings: list[Finding]
    ) -> tuple[Shown | None, list[Shown]]:
        edited = self.candidate.draft.after.keys() - set(testers_files(self.log))
        target = small_models.target_among(shown, edited, self.log.started.request.need)
        if not target:
            return None, shown
        also = {*self.selection.named_by_rules, *(finding.path for finding in findings)}
        return target, small_models.files_for(target, shown, self.candidate.files, also)

    def _current_lookups(self, room: int) -> list[ev.Lookup]:
        """Gives as many of this round's latest look-ups as fit, less those of changed files."""
        number, ids = current_round(self.log), self.candidate.files.ids
        kept: list[ev.Lookup] = []
        for lookup in reversed(self.log.all(ev.Lookup)):
            is_outdated = any(ids.get(path) != blob for path, blob in lookup.seen.items())
            if lookup.round != number or is_outdated:
                continue
            if not kept or _tokens(_turns([lookup, *kept], room)) < room // 2:
                kept.insert(0, lookup)
        return kept

    def _feedback(self, findings: list[Finding], room: int, profile: Profile) -> dict[str, object]:
        listed = findings[: min(profile.max_findings, room // TOKENS_A_FINDING + 1)]
        proof_tokens = min(room // (6 * max(len(listed), 1)), profile.proof_tokens)
        latest = latest_candidate(self.log)
        gaps = [finding for finding in last_warnings(self.log) if finding.rule in GAPS]
        gaps = [gap for gap in gaps if not self.privacy.is_hidden(gap.path or "")]
        return {
            "findings": [self._concise(finding, proof_tokens) for finding in listed],
            "gaps": gaps[: profile.max_findings - len(listed)],
            "more_findings": len(findings) - len(listed),
            "refused": any(finding.rule.startswith("edit/") for finding in findings),
            "edited": list(self.candidate.draft.after),
            "redo": latest is not None and latest.origin == "conflict",
            "disputable": bool(counterexamples(self.log) or testers_files(self.log)),
        }

    def _concise(self, finding: Finding, proof_tokens: int) -> Finding:
        proof = finding.proof
        if proof:
            output = clipped(without_escapes(proof.output), proof_tokens)
            proof = Proof(clipped(proof.test, proof_tokens), output)
        excerpt = clipped(finding.excerpt or "", MAX_EXCERPT_TOKENS).strip()
        return replace(finding, proof=proof, excerpt=excerpt)

    def _originals(self, findings: list[Finding]) -> dict[str, str]:
        """Gives the user's text of the files that lost code, which is otherwise out of sight."""
        draft = self.candidate.draft
        weakened = {found.path for found in findings if found.rule in (WEAKENED, *PERMISSION_RULES)}
        originals = {}
        for path, data in draft.before.items():
            old, new = Source(path, data or b""), Source(path, draft.after[path] or b"")
            if not old.data or old.is_binary:
                continue
            lost_names = set(top_level_names(old)) - set(top_level_names(new))
            if lost_names or path in weakened or draft.after[path] is None:
                originals[path] = self.privacy.mask(old.text)  # before it is cut
        return originals


def _turns(lookups: Sequence[ev.Lookup], room: int) -> list[ChatMessage]:
    turns = []
    for lookup in lookups:
        turns.append(ChatMessage("assistant", clipped(lookup.reply, room // 20)))
        turns.append(ChatMessage("user", lookup.result))
    return turns


def _tokens(messages: Sequence[ChatMessage]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
