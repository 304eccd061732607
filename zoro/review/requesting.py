"""Gets the mentor's opinion of every part of a change."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from threading import Event

from zoro.agent.json_replies import ask_json
from zoro.agent.profile import profile_for
from zoro.core.digest import digest
from zoro.models.model import Listener, Model, ModelError, Request, Status, WindowError, prompt_room
from zoro.review.context import Context
from zoro.review.listing import Listing, Part, divide, size_of
from zoro.review.opinion import Clause, Opinion
from zoro.review.requirements import join_clauses, with_rulings

AT_ONCE = 4
SMALLEST_PART = (
    200  # tokens; when less than this does not fit, the change is not what fills the window
)
RELATED_SHARE = 12  # related code takes at most one in this many tokens of the window


@dataclass(frozen=True)
class Heard:
    opinions: tuple[Opinion, ...] = ()
    replies: tuple[str, ...] = ()
    clauses: tuple[Clause, ...] = ()  # of all parts together
    tokens: int = 0
    cached: bool = False
    failure: ModelError | None = None
    missed: tuple[str, ...] = ()  # the paths that the failure left without an opinion


@dataclass(frozen=True)
class Question:
    part: Part
    request: Request


@dataclass
class Hearing:
    context: Context
    model: Model
    listen: Listener
    cancel: Event
    _answers: list[tuple[Part, Opinion, str]] = field(default_factory=list)
    _spent: list[int] = field(default_factory=list)
    _failures: list[ModelError] = field(default_factory=list)

    def hold(self) -> Heard:
        """Only opinions are cached, and only those of a whole review. Their evidence is weighed every time."""
        try:
            questions = self._prepare()
        except ModelError as error:
            return Heard(failure=error)
        project, requests = self.context.project, [question.request for question in questions]
        key = digest(
            "review",
            self.model.choice,
            requests,
            project.policy().digest,
            self.context.change.after.digest,
        )
        known: Heard | None = project.cache.get(key)
        if known:
            return replace(known, tokens=0, cached=True)
        parts = f", in {len(questions)} parts" if questions[1:] else ""
        self.listen(Status("review", f"{self.model.choice.model} is reviewing the change{parts}"))
        heard = self._sum_up(self._ask_all(questions))
        if not heard.failure:
            project.cache.put(key, heard)
        return heard

    def _prepare(self) -> list[Question]:
        window = self.model.window
        listings = self.context.listings(profile_for(window).margin)
        outline = tuple(replace(listing, rows=()) for listing in listings[:1])
        room = prompt_room(window) - self.context.request(outline, split=True).tokens
        if room < SMALLEST_PART:
            raise WindowError(
                f"The need, skills and instructions leave no room for code in the {window}-token window of "
                f"{self.model.choice.model}. Shorten them, or choose a model with a larger `window`."
            )
        parts, related = divide(listings, room), window // RELATED_SHARE
        return [
            Question(
                part,
                self.context.request(
                    part, split=len(parts) > 1, spare=min(room - size_of(part), related)
                ),
            )
            for part in parts
        ]

    def _ask_all(self, questions: list[Question]) -> list[Listing]:
        """Side by side, and again in halves for a part that overflows. Gives what a failure left unanswered."""
        width = len(questions)
        with ThreadPoolExecutor(AT_ONCE) as pool:
            try:
                while questions and not self._failures:
                    again = self._wave(questions[:width], pool)
                    questions = again + questions[width:]
                    width = (
                        AT_ONCE if again else len(questions)
                    )  # a few show whether anything fits at all
            except BaseException:  # else the pool would wait for the other parts
                self.cancel.set()
                raise
        return [listing for question in questions for listing in question.part]

    def _wave(self, questions: Sequence[Question], pool: ThreadPoolExecutor) -> list[Question]:
        again = []
        for question, outcome in zip(questions, pool.map(self._ask, questions), strict=True):
            if isinstance(outcome, list):
                again += outcome
            else:
                self._answers.append((question.part, *outcome))
        return again

    def _ask(self, question: Question) -> tuple[Opinion, str] | list[Question]:
        """The opinion and its text, or else what is still to ask."""
        if self._failures:
            return [question]
        try:
            return self._opinion(question.request)
        except ModelError as error:
            if isinstance(error, WindowError) and (smaller := self._smaller(question)):
                return smaller
            self._failures.append(error)
            return [question]

    def _smaller(self, question: Question) -> list[Question]:
        size = size_of(question.part)
        halves = divide(question.part, size * 2 // 3) if size > SMALLEST_PART else [question.part]
        split = (
            len(halves) > 1
            or len(question.part) < len(self.context.files)
            or not question.part[0].whole
        )
        smaller = [Question(part, self.context.request(part, split)) for part in halves]
        return smaller if halves[1:] or smaller[0].request.tokens < question.request.tokens else []

    def _opinion(self, request: Request) -> tuple[Opinion, str]:
        request = replace(request, listen=self.listen, cancel=self.cancel)
        opinion, reply = ask_json(self.model, request, Opinion, self.context.prompts)
        self._spent.append(reply.tokens)
        return opinion, reply.text

    def _sum_up(self, missed: Sequence[Listing]) -> Heard:
        clauses = () if missed else self._clauses()
        return Heard(
            opinions=tuple(opinion for _, opinion, _ in self._answers),
            replies=tuple(text for _, _, text in self._answers),
            clauses=clauses,
            tokens=sum(self._spent),
            failure=next(iter(self._failures), None),
            missed=tuple(dict.fromkeys(listing.path for listing in missed)),
        )

    def _clauses(self) -> tuple[Clause, ...]:
        """A clause of the need that no part saw met may be met by several together, so the mentor is asked again."""
        answers = [(part, opinion.clauses) for part, opinion, _ in self._answers]
        asks = self.context.asks(file.path for file in self.context.files)
        clauses, unsettled = join_clauses([clauses for _, clauses in answers], asks)
        if not unsettled:
            return clauses
        try:
            closing, text = self._opinion(self.context.closing_request(answers, unsettled))
        except ModelError as error:
            self._failures.append(error)
            return ()
        if closing.major_issues:  # none were asked for, but an objection must not end in approval
            self._answers.append(((), closing, text))
        return with_rulings(clauses, closing.clauses)
