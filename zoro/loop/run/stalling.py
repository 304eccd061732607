"""Tells when going round again would bring nothing new."""

import re

from zoro.core.digest import digest
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Draft

# What a test printed as its verdict, less the times and addresses that differ from run to run.
VERDICT_LINE = re.compile(r"^\W*(?:E |\w*Error\b|expected|actual).*", re.MULTILINE | re.IGNORECASE)
VOLATILE = re.compile(r"0x[0-9a-f]+|[\d.]+ ?m?s\b|zoro-tmp-\S*")


def attempt(log: RunLog, draft: Draft) -> str:
    """The same code is a new attempt once the user has spoken or a test was overturned."""
    overturned = [dispute for dispute in log.all(ev.Disputed) if dispute.upheld]
    return digest(dict(draft.after), log.all(ev.Answer), log.all(ev.Message), overturned)


def failed_rounds(log: RunLog) -> list[ev.RoundEnded]:
    return [ended for ended in log.all(ev.RoundEnded) if ended.report.blocking]


def repeats_candidate(log: RunLog, draft: Draft) -> bool:
    return attempt(log, draft) in {
        ended.attempt for ended in failed_rounds(log) if ended.stage != "edits"
    }


def repeats_findings(log: RunLog) -> bool:
    """Round 0 is no attempt of the executor's. Replies that did not apply are alike only if their text is."""
    said = {reply.round: reply.text for reply in log.all(ev.Reply) if reply.role == "executor"}
    rounds = [ended for ended in failed_rounds(log) if ended.round]
    failures = [
        (_gist(ended), ended.stage == "edits" and said.get(ended.round)) for ended in rounds
    ]
    return bool(failures) and failures[-1] in failures[:-1]


def _gist(ended: ev.RoundEnded) -> list[tuple[str, str, str, list[str]]]:
    return sorted(
        (
            found.rule,
            found.path or "",
            found.message,
            VERDICT_LINE.findall(VOLATILE.sub("", output)),
        )
        for found in ended.report.blocking
        for output in [found.proof.output if found.proof else ""]
    )
