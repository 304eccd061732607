"""Gets the mentor's opinion of every part of a change."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from threading import Event

from zoro.agent.json_replies import ask_json
from zoro.agent.profile import profile_for
from zoro.core.digest import digest
from zoro.models.model import (
    Listener,
    Model,
    ModelError,
    ModelRequest,
    Status,
    WindowError,
    prompt_room,
)
from zoro.review.context import ReviewContext
from zoro.review.listing import Listing, Part, divide, size_of
from zoro.review.opinion import Clause, Opinion
from zoro.review.requirements import join_clauses, with_rulings

AT_ONCE = 4
# In tokens. When less than this does not fit, the change is not what fills the window.
SMALLEST_PART = 200
RELATED_SHARE = 12  # related code takes at most one in this many tokens of the window


@dataclass(frozen=True)
class MentorReplies:
    opinions: tuple[Opinion, ...] = ()
    texts: tuple[str, ...] = ()  # of the opinions, as the model gave them
    clauses: tuple[Clause, ...] = ()  # of all parts together
    tokens: int = 0
    cached: bool = False
    failure: ModelError | None = None
    missed: tuple[str, ...] = ()  # the paths that the failure left without an opinion

    @property
    def is_complete(self) -> bool:
        return bool(self.opinions) and not self.failure


@dataclass(frozen=True)
class PartRequest:
    part: Part
    request: ModelRequest


@dataclass(frozen=True)
class PartReply:
    part: Part
    opinion: Opinion
    text: str


def request_review(
    context: ReviewContext, model: Model, listen: Listener, cancel: Event
) -> MentorReplies:
    """Only the opinions of a whole review are cached. Their evidence is weighed every time."""
    try:
        parts = _part_requests(context, model)
    except ModelError as error:
        return MentorReplies(failure=error)
    project, requests = context.project, [part.request for part in parts]
    key = digest(
        "opinions", model.choice, requests, project.policy().digest, context.change.after.digest
    )
    known: MentorReplies | None = project.cache.get(key)
    if known:
        return replace(known, tokens=0, cached=True)
    in_parts = f", in {len(parts)} parts" if len(parts) > 1 else ""
    listen(Status("review", f"{model.choice.model} is reviewing the change{in_parts}"))
    replies = _ReviewRequester(context, model, listen, cancel).collect(parts)
    if not replies.failure:
        project.cache.put(key, replies)
    return replies


def _part_requests(context: ReviewContext, model: Model) -> list[PartRequest]:
    window = model.window
    listings = context.listings(profile_for(window).margin)
    outline = tuple(replace(listing, rows=()) for listing in listings[:1])
    room = prompt_room(window) - context.request(outline, split=True).tokens
    if room < SMALLEST_PART:
        raise WindowError(
            f"The need, skills and instructions leave no room for code in the {window}-token "
            f"window of {model.choice.model}. Shorten them, or choose a model with a larger "
            "`window`."
        )
    parts = divide(listings, room)
    requests = []
    for part in parts:
        spare = min(room - size_of(part), window // RELATED_SHARE)
        requests.append(PartRequest(part, context.request(part, len(parts) > 1, spare)))
    return requests


@dataclass
class _ReviewRequester:
    context: ReviewContext
    model: Model
    listen: Listener
    cancel: Event
    _replies: list[PartReply] = field(default_factory=list)
    _spent: list[int] = field(default_factory=list)
    _failures: list[ModelError] = field(default_factory=list)

    def collect(self, parts: list[PartRequest]) -> MentorReplies:
        missed = self._ask_all(parts)
        clauses = () if missed else self._settle_clauses()
        return MentorReplies(
            opinions=tuple(reply.opinion for reply in self._replies),
            texts=tuple(reply.text for reply in self._replies),
            clauses=clauses,
            tokens=sum(self._spent),
            failure=self._failures[0] if self._failures else None,
            missed=tuple(dict.fromkeys(listing.path for listing in missed)),
        )

    def _ask_all(self, waiting: list[PartRequest]) -> list[Listing]:
        """Asks about the parts side by side, and gives what a failure left unanswered."""
        width = len(waiting)
        with ThreadPoolExecutor(AT_ONCE) as pool:
            try:
                while waiting and not self._failures:
                    again = self._ask_batch(waiting[:width], pool)
                    waiting = again + waiting[width:]
                    # After an overflow, a few requests show whether anything fits at all.
                    width = AT_ONCE if again else len(waiting)
            except BaseException:  # else the pool would wait for the other parts
                self.cancel.set()
                raise
        return [listing for asked in waiting for listing in asked.part]

    def _ask_batch(
        self, batch: Sequence[PartRequest], pool: ThreadPoolExecutor
    ) -> list[PartRequest]:
        again = []
        for outcome in pool.map(self._ask, batch):
            if isinstance(outcome, list):
                again += outcome
            else:
                self._replies.append(outcome)
        return again

    def _ask(self, asked: PartRequest) -> PartReply | list[PartRequest]:
        """Gives the reply, or else what is still to ask."""
        if self._failures:
            return [asked]
        try:
            return self._send(asked)
        except ModelError as error:
            if isinstance(error, WindowError) and (smaller := self._smaller(asked)):
                return smaller
            self._failures.append(error)
            return [asked]

    def _smaller(self, asked: PartRequest) -> list[PartRequest]:
        """Divides a part that overflowed, or drops its related code, if either helps."""
        size = size_of(asked.part)
        pieces = divide(asked.part, size * 2 // 3) if size > SMALLEST_PART else [asked.part]
        was_split = len(asked.part) < len(self.context.files) or not asked.part[0].whole
        split = was_split or len(pieces) > 1
        smaller = [PartRequest(part, self.context.request(part, split)) for part in pieces]
        if len(pieces) > 1 or smaller[0].request.tokens < asked.request.tokens:
            return smaller
        return []

    def _send(self, asked: PartRequest) -> PartReply:
        request = replace(asked.request, listen=self.listen, cancel=self.cancel)
        opinion, reply = ask_json(self.model, request, Opinion, self.context.prompts)
        self._spent.append(reply.tokens)
        if profile_for(self.model.window).copies_prompt:
            opinion = opinion.without_blanks()
        return PartReply(asked.part, opinion, reply.text)

    def _settle_clauses(self) -> tuple[Clause, ...]:
        """Asks again about a clause that no part met, since several may meet it together."""
        answers = [(reply.part, reply.opinion.requirements) for reply in self._replies]
        asks = self.context.asks(file.path for file in self.context.files)
        clauses, unsettled = join_clauses([clauses for _, clauses in answers], asks)
        if not unsettled:
            return clauses
        try:
            closing = self._send(PartRequest((), self.context.closing_request(answers, unsettled)))
        except ModelError as error:
            self._failures.append(error)
            return ()
        # No issues were asked for, but an objection must not end in approval.
        if closing.opinion.major_issues:
            self._replies.append(closing)
        return with_rulings(clauses, closing.opinion.requirements)
