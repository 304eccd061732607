"""Gets the mentor's opinion of every part of a change."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from zoro.agent.copies import ModelCopy
from zoro.agent.json_replies import ask_json
from zoro.agent.profile import profile_for
from zoro.core.digest import digest
from zoro.models.model import Model, ModelError, ModelReply, Status, WindowError, prompt_room
from zoro.policy.model import Rule
from zoro.review.context import ReviewContext
from zoro.review.conversation import Conversation, Responder
from zoro.review.listing import divide, size_of
from zoro.review.opinion import Clause, Issue, Opinion
from zoro.review.requests import closing_request, part_request
from zoro.review.requirements import join_clauses, unanswered, with_rulings
from zoro.review.trials import Trials

AT_ONCE = 4
# In tokens. When less than this does not fit, the change is not what fills the window.
SMALLEST_PART = 200
RELATED_SHARE = 12  # related code takes at most one in this many tokens of the window
FOLLOW_UP_SHARE = 8  # one in this many tokens of a prompt is kept for look-ups and second tries


@dataclass(frozen=True)
class MentorReplies:
    opinions: tuple[Opinion, ...] = ()
    texts: tuple[str, ...] = ()  # of the opinions, as the model gave them
    clauses: tuple[Clause, ...] = ()  # of all parts together
    unanswered: tuple[str, ...] = ()  # the ids of `ask` rules
    withdrawn: tuple[Issue, ...] = ()
    tokens: int = 0
    cached: bool = False
    failure: ModelError | None = None
    missed: tuple[str, ...] = ()  # the paths that the failure left without a last word

    @property
    def is_complete(self) -> bool:
        return bool(self.opinions) and not self.failure


def request_review(trials: Trials, model: Model) -> MentorReplies:
    """Only the opinions of a whole review are cached. Their evidence is weighed every time."""
    context = trials.context
    try:
        talks = _conversations(context, model)
    except ModelError as error:
        return MentorReplies(failure=error)
    project, requests = context.project, [talk.request for talk in talks]
    key = digest(
        "opinions", model.choice, requests, project.policy().digest, context.change.after.digest
    )
    known: MentorReplies | None = project.cache.get(key)
    if known:
        return replace(known, tokens=0, cached=True)
    in_parts = f", in {len(talks)} parts" if len(talks) > 1 else ""
    trials.listen(Status("review", f"{model.choice.model} is reviewing the change{in_parts}"))
    responder = Responder(trials, ModelCopy(trials.testbed), model.window)
    replies = _ReviewRequester(context, model, responder).collect(talks)
    if not (replies.failure or replies.unanswered or trials.obstacle):
        project.cache.put(key, replies)
    return replies


def _conversations(context: ReviewContext, model: Model) -> list[Conversation]:
    window = model.window
    profile = profile_for(window)
    listings = context.listings(profile.margin)
    outline = tuple(replace(listing, rows=()) for listing in listings[:1])
    room = prompt_room(window) - part_request(context, profile, outline, split=True).tokens
    if room < SMALLEST_PART:
        raise WindowError(
            f"The need, skills and instructions leave no room for code in the {window}-token "
            f"window of {model.choice.model}. Shorten them, or choose a model with a larger "
            "`window`."
        )
    room -= room // FOLLOW_UP_SHARE
    parts = divide(listings, room)
    talks = []
    for part in parts:
        spare = min(room - size_of(part), window // RELATED_SHARE)
        talks.append(
            Conversation(part, part_request(context, profile, part, len(parts) > 1, spare))
        )
    return talks


@dataclass
class _ReviewRequester:
    context: ReviewContext
    model: Model
    responder: Responder
    _ended: list[Conversation] = field(default_factory=list)
    _spent: int = 0
    _failures: list[ModelError] = field(default_factory=list)

    def collect(self, talks: list[Conversation]) -> MentorReplies:
        cut_short = self._ask_all(talks)
        clauses = () if cut_short else self._settle_clauses()
        ruled = [talk for talk in (*self._ended, *cut_short) if talk.ruling]
        missed = (listing.path for talk in cut_short for listing in talk.part)
        return MentorReplies(
            opinions=tuple(talk.ruling for talk in ruled if talk.ruling),
            texts=tuple(talk.text for talk in ruled),
            clauses=clauses,
            unanswered=() if self._failures else self._unanswered(clauses),
            withdrawn=tuple(issue for talk in ruled for issue in talk.withdrawn),
            tokens=self._spent,
            failure=self._failures[0] if self._failures else None,
            missed=tuple(dict.fromkeys(missed)),
        )

    def _ask_all(self, waiting: list[Conversation]) -> list[Conversation]:
        """Holds the conversations side by side, and gives those that a failure cut short."""
        with ThreadPoolExecutor(AT_ONCE) as pool:
            try:
                while waiting and self._can_afford(waiting):
                    waiting = self._take_turn(waiting[:AT_ONCE], pool) + waiting[AT_ONCE:]
            except BaseException:  # else the pool would wait for the other parts
                self.responder.trials.cancel.set()
                raise
        self._can_afford([])
        return waiting

    def _can_afford(self, waiting: Sequence[Conversation]) -> bool:
        budget = self.context.project.policy().review_token_budget
        needed = self._spent + sum(talk.request.tokens for talk in waiting)
        if needed > budget and not self._failures:
            reason = (
                f"The review needs {needed:,} tokens or more, and `review.token_budget` is "
                f"{budget:,}. Raise it, or review a smaller change."
            )
            self._failures.append(ModelError(reason))
        return not self._failures

    def _take_turn(
        self, batch: Sequence[Conversation], pool: ThreadPoolExecutor
    ) -> list[Conversation]:
        """Sends one request of each, and gives the conversations that go on."""
        going_on: list[Conversation] = []
        for talk, sent in [(talk, pool.submit(self._send, talk)) for talk in batch]:
            try:
                opinion, reply = sent.result()
                self._spent += reply.tokens
                has_more = self.responder.respond(talk, opinion, reply.text)
                (going_on if has_more else self._ended).append(talk)
            except ModelError as error:
                going_on += self._after_failure(talk, error)
        return going_on

    def _send(self, talk: Conversation) -> tuple[Opinion, ModelReply]:
        trials = self.responder.trials
        request = replace(talk.request, listen=trials.listen, cancel=trials.cancel)
        opinion, reply = ask_json(self.model, request, Opinion, self.context.prompts)
        if profile_for(self.model.window).copies_prompt:
            opinion = opinion.without_blanks().without_echoes()
        return opinion, reply

    def _after_failure(self, talk: Conversation, error: ModelError) -> list[Conversation]:
        if isinstance(error, WindowError):
            if talk.ruling:  # a second try does not fit, so the first one stands
                self._ended.append(talk)
                return []
            if talk.part and (smaller := self._smaller(talk)):
                return smaller
        self._failures.append(error)
        return [talk]

    def _smaller(self, talk: Conversation) -> list[Conversation]:
        """Divides a part that overflowed, or drops its related code, if either helps."""
        context, profile, size = self.context, profile_for(self.model.window), size_of(talk.part)
        pieces = divide(talk.part, size * 2 // 3) if size > SMALLEST_PART else [talk.part]
        split = context.is_split(talk.part) or len(pieces) > 1
        smaller = [
            Conversation(part, part_request(context, profile, part, split), looks=talk.looks)
            for part in pieces
        ]
        if len(pieces) > 1 or smaller[0].request.tokens < talk.request.tokens:
            return smaller
        return []

    def _settle_clauses(self) -> tuple[Clause, ...]:
        """Asks again about a clause that no part decided, since several may meet it together."""
        answers = [(talk.part, talk.ruling.requirements) for talk in self._ended if talk.ruling]
        asks = self._asks
        clauses = join_clauses([clauses for _, clauses in answers], asks)
        undecided = [one for one in clauses if one.met is None]
        if len(answers) == 1 or not undecided:
            return clauses
        profile = profile_for(self.model.window)
        closing = Conversation((), closing_request(self.context, profile, answers, undecided))
        self._ask_all([closing])
        if not closing.ruling:
            return ()
        # No issues were asked for, but an objection must not end in approval.
        if not closing.ruling.major_issues:
            self._ended.pop()
        rulings = with_rulings(clauses, closing.ruling.requirements)
        return join_clauses([rulings, [one for one in clauses if one.met is False]], asks)

    def _unanswered(self, clauses: Sequence[Clause]) -> tuple[str, ...]:
        """Each part must speak of its rules, and some part must decide each."""
        rules = unanswered(self._asks, clauses, decided=True)
        for talk in self._ended:
            asks = self.context.asks(listing.path for listing in talk.part)
            rules += unanswered(
                asks, talk.ruling.requirements if talk.ruling else (), decided=False
            )
        return tuple(dict.fromkeys(rule.id for rule in rules))

    @property
    def _asks(self) -> list[Rule]:
        return self.context.asks(file.path for file in self.context.files)
