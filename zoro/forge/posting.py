"""Puts a report on a request: comments on the diff, and one summary that is kept up to date."""

from collections.abc import Iterator
from itertools import islice

from zoro.core.finding import Finding, is_mentors
from zoro.core.report import Report
from zoro.forge.comments import comments_on, marker
from zoro.forge.model import (
    ChangeRequest,
    Conversation,
    Environment,
    Forge,
    ForgeError,
    forge_errors,
)
from zoro.forge.state import SUMMARY_MARKER, find_summary, packed, unpacked
from zoro.output import markdown
from zoro.output.wording import blocking_first, worth_showing
from zoro.review.sequel import LastReview
from zoro.workspace.change import Snapshot

LONGEST_SUMMARY = 65_000  # bytes
MOST_COMMENTS = 50  # more would bury the discussion, so the others go into the summary
NOT_ALLOWED = (401, 403)


def post(
    report: Report,
    head: Snapshot | None,
    forge: Forge,
    request: ChangeRequest,
    env: Environment,
    summary: bool = True,
    last: LastReview | None = None,
) -> list[str]:
    """Gives a note for whatever was not posted. It raises nothing that could change a verdict.

    The summary keeps `last` for the next run. With None, it keeps what it has.
    """
    if not env.get(forge.TOKEN, "").strip():
        return [f"No comments were posted, since {forge.TOKEN} is not set."]
    try:
        with forge_errors():
            page = forge.connect(env, request)
            if page.head() != request.head:
                return ["No comments were posted, since the request has a newer commit."]
            return _post(report, head, page, summary, last)
    except ForgeError as error:
        if error.status in NOT_ALLOWED:
            why = f"{forge.TOKEN} was refused. {forge.TOKEN_NEEDS}"
            return [f"No comments were posted, since {why} ({error})"]
        return [f"Posting the comments failed: {error}"]


def _post(
    report: Report,
    head: Snapshot | None,
    page: Conversation,
    summary: bool,
    last: LastReview | None,
) -> list[str]:
    commented: list[Finding] = []
    notes = []
    try:
        for finding in _comment(report, head, page) if head and report.findings else ():
            commented.append(finding)
    except ForgeError as error:
        if error.status in (None, *NOT_ALLOWED):
            raise
        notes.append(f"Comments on the diff failed, so the summary lists those findings: {error}")
    if summary:
        _summarize(report, commented, page, last)
    return notes


def _summarize(
    report: Report, commented: list[Finding], page: Conversation, last: LastReview | None
) -> None:
    summary = find_summary(page)
    state = packed(last or (unpacked(summary) if summary else None))
    text = markdown.render(report, LONGEST_SUMMARY - len(state), commented)
    body = f"{SUMMARY_MARKER}\n{state}\n{text}".strip()
    if not summary or summary.body.strip() != body:
        page.post_general(body, summary)


def _comment(report: Report, head: Snapshot, page: Conversation) -> Iterator[Finding]:
    """Yields each finding that has a comment, from this run or an earlier one."""
    standing = {posted.body.partition("\n")[0].strip() for posted in page.own_inline()}
    fresh = []
    for comment in islice(
        comments_on(worth_showing(blocking_first(report)), page.patches(), head), MOST_COMMENTS
    ):
        if marker(comment.finding) not in standing:
            fresh.append(comment)
        # The summary has the mentor's present words.
        elif not is_mentors(comment.finding):
            yield comment.finding
    if fresh:
        yield from (comment.finding for comment in page.post_inline(fresh))
