"""What a request's page knows of earlier reviews: Zoro's own record, and people's dismissals."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from zoro.core.serial import plain
from zoro.forge.model import (
    MARKED,
    ChangeRequest,
    Conversation,
    Environment,
    Forge,
    ForgeError,
    Posted,
    Remark,
    forge_errors,
)
from zoro.review.dismissals import Dismissal, issue_key
from zoro.review.sequel import EarlierReviews, LastReview

SUMMARY_MARKER = f"{MARKED}summary -->"
# Only the line after the marker counts, since a model's text follows it.
STATE = re.compile(rf"{SUMMARY_MARKER}\r?\n{MARKED}state ([\w+/=]+) -->")
FINDING = re.compile(rf"{MARKED}finding (\w+) -->\s*(.*)")  # its key and its heading
DISMISS = re.compile(r"`?zoro dismiss\s+(\S.*?)`?", re.DOTALL | re.IGNORECASE)
QUOTED = re.compile(r"(?m)^ *>.*")  # as "Quote reply" and a reply by mail have it
LONGEST_STATE = 30_000  # bytes; without a record, the next review is a whole one
LONGEST_REASON = 500
SHORTEST_FINGERPRINT = 6


def read_earlier_reviews(
    forge: Forge, request: ChangeRequest, env: Environment
) -> tuple[EarlierReviews, list[str]]:
    """Gives a note in place of what could not be read."""
    if not (request.number and env.get(forge.TOKEN, "").strip()):
        return EarlierReviews(), []
    try:
        with forge_errors():
            page = forge.connect(env, request)
            summary = find_summary(page)
            last = unpacked(summary) if summary else None
            dismissals = (*(last.dismissals if last else ()), *_dismissals(page, last))
    except ForgeError as error:
        return EarlierReviews(), [f"Earlier reviews and dismissals could not be read: {error}"]
    by_key = {dismissal.key: dismissal for dismissal in reversed(dismissals)}
    return EarlierReviews(last, tuple(by_key[key] for key in sorted(by_key))), []


def find_summary(page: Conversation) -> Posted | None:
    summaries = (posted for posted in page.own_general() if posted.body.startswith(SUMMARY_MARKER))
    return next(summaries, None)


def packed(last: LastReview | None) -> str:
    """Gives a line that the page does not show."""
    for record in (last, _without_proofs(last)) if last else ():
        data = base64.b64encode(zlib.compress(json.dumps(plain(record)).encode())).decode()
        if len(data) <= LONGEST_STATE:
            return f"{MARKED}state {data} -->\n"
    return ""


def _without_proofs(last: LastReview) -> LastReview:
    return replace(
        last,
        review=replace(last.review, dismissed=()),
        findings=tuple(replace(finding, proof=None) for finding in last.findings),
    )


def unpacked(summary: Posted) -> LastReview | None:
    found = STATE.match(summary.body)
    try:
        values = json.loads(zlib.decompress(base64.b64decode(found[1]))) if found else None
        return TypeAdapter(LastReview).validate_python(values)
    except (ValueError, zlib.error):
        return None


def _dismissals(page: Conversation, last: LastReview | None) -> Iterator[Dismissal]:
    for remark in page.remarks():
        said = DISMISS.fullmatch(QUOTED.sub("", remark.body).strip())
        dismissal = _meant(remark, said[1][:LONGEST_REASON], last) if said else None
        if dismissal and page.may_write(remark.author):
            yield dismissal


def _meant(remark: Remark, words: str, last: LastReview | None) -> Dismissal | None:
    """A reply means the issue above it. Anywhere else, a fingerprint comes before the reason."""
    findings = last.findings if last else ()
    first = words.split()[0]
    reason = words.removeprefix(first)
    named = [one for one in findings if one.fingerprint.startswith(first)]
    if len(named) == 1 and len(first) >= SHORTEST_FINGERPRINT and reason.strip():
        return Dismissal.of(named[0], reason.strip())
    above = FINDING.match(remark.answers.body) if remark.answers else None
    if not above:
        return None
    finding = next((one for one in findings if issue_key(one) == above[1]), None)
    return Dismissal.of(finding, words) if finding else Dismissal(above[1], above[2], None, words)
