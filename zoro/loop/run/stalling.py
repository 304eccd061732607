"""Tells when another round would bring nothing new."""

import re

from zoro.core.digest import digest
from zoro.core.finding import Finding
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.rounds import failed_rounds
from zoro.loop.candidate.draft import Draft
from zoro.loop.session import Stop

# What a test printed as its verdict, less the times and addresses that differ from run to run.
VERDICT_LINE = re.compile(r"(?im)^[^\w\n]*(?:E |\w*Error\b|expected|actual).*")
VOLATILE = re.compile(r"0x[0-9a-f]+|[\d.]+ ?m?s\b|zoro-tmp-\S*")


def attempt_key(log: RunLog, draft: Draft) -> str:
    """The same code is a new attempt once the user has spoken, or its judges have changed."""
    overturned = [dispute for dispute in log.all(ev.Disputed) if dispute.upheld]
    said = (log.all(ev.Answer), log.all(ev.Message))
    mentors = {amended.models.get("mentor") for amended in log.all(ev.Amended)}
    new_mentors = sorted(map(str, mentors - {log.all(ev.Started)[0].models.get("mentor")}))
    return digest(dict(draft.after), *said, overturned, *log.allowed, *new_mentors)


def require_new_candidate(log: RunLog, draft: Draft) -> None:
    """A failed candidate is not judged again, since a mentor that is asked often gives in."""
    failed = {ended.attempt for ended in failed_rounds(log) if ended.stage != "edits"}
    if attempt_key(log, draft) in failed:
        raise Stop("stalled", "The executor came back with a candidate that has failed before.")


def require_new_findings(log: RunLog) -> None:
    """Stops the run if the executor's last round failed just as an earlier one did."""
    replies = {reply.round: reply.text for reply in log.all(ev.Reply) if reply.role == "executor"}
    failures = []
    for ended in log.all(ev.RoundEnded, since=(ev.Allowed, ev.Amended)):
        if ended.round == 0 or not ended.report.blocking:
            continue  # that was no failed attempt of the executor's
        # Replies that did not apply are alike only if their text is.
        refused_reply = replies.get(ended.round) if ended.stage == "edits" else None
        failures.append((sorted(map(_gist, ended.report.blocking)), refused_reply))
    if failures and failures[-1] in failures[:-1]:
        raise Stop("stalled", "The same findings came back.")


def _gist(finding: Finding) -> tuple[str, str, str, list[str]]:
    output = VOLATILE.sub("", finding.proof.output) if finding.proof else ""
    return finding.rule, finding.path or "", finding.message, VERDICT_LINE.findall(output)
