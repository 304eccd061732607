"""The talk about one part of a change: look-ups, a ruling, and second tries."""

import re
from dataclasses import dataclass, field, replace

from zoro.agent.copies import ModelCopy
from zoro.agent.excerpts import clipped
from zoro.agent.lookups import MAX_ANSWER_TOKENS, MAX_QUERIES, VERBS, Lookups
from zoro.agent.profile import profile_for
from zoro.core.errors import IncompleteError
from zoro.models.model import ChatMessage, ModelError, ModelRequest, Status, prompt_room
from zoro.policy.model import Rule
from zoro.review.listing import Part
from zoro.review.opinion import Issue, Opinion
from zoro.review.requirements import unanswered, with_rulings
from zoro.review.trials import Trials, TriedIssue

MAX_LOOKS = 6
MAX_RETRIES = 2
LEAST_ANSWER_TOKENS = 50
QUERY = re.compile(rf"\s*({'|'.join(VERBS)}):\s*(.+)", re.DOTALL | re.IGNORECASE)


@dataclass
class Conversation:
    part: Part
    request: ModelRequest  # all that has been said, which is what to send next
    ruling: Opinion | None = None  # as it stands after the second tries so far
    text: str = ""  # of the last ruling, as the model gave it
    looks: int = 0
    retries: int = 0
    standing: list[Issue] = field(default_factory=list)  # the issues that were not handed back
    withdrawn: list[Issue] = field(default_factory=list)  # handed back, and not given again

    def go_on(self, said: str, answer: str) -> None:
        turn = ChatMessage("assistant", said), ChatMessage("user", answer)
        self.request = replace(self.request, messages=(*self.request.messages, *turn))


@dataclass(frozen=True)
class Responder:
    """Zoro's side of every conversation of a review. Use it from one thread."""

    trials: Trials
    copy: ModelCopy
    window: int

    def respond(self, talk: Conversation, opinion: Opinion, text: str) -> bool:
        """Takes a reply, and tells whether the conversation has a new request to send.

        Raises ModelError for a mentor that looks on and on.
        """
        if opinion.lookups:
            talk.go_on(text, self._look_up(talk, opinion.lookups))
            return True
        talk.ruling, talk.text = _amended(talk, opinion), text
        if talk.retries == MAX_RETRIES or not talk.part:
            return False
        tried = [self.trials.try_issue(issue) for issue in talk.ruling.major_issues]
        flawed = [one for one in tried if one.flaw and profile_for(self.window).mends_issues]
        rules = self._unanswered(talk.part, talk.ruling)
        if not (flawed or rules):
            return False
        talk.standing = [one.issue for one in tried if one not in flawed]
        talk.retries += 1
        talk.go_on(text, self._hand_back(talk, flawed, rules))
        return True

    def _look_up(self, talk: Conversation, queries: tuple[str, ...]) -> str:
        if talk.looks == MAX_LOOKS:
            raise ModelError(
                f"The mentor gave no ruling after {MAX_LOOKS} rounds of look-ups. "
                "Try another model."
            )
        talk.looks += 1
        asked = list(dict.fromkeys(queries))[:MAX_QUERIES]
        budget = self._share(talk, len(asked), MAX_ANSWER_TOKENS)
        results = [(query, self._answer(query, budget)) for query in asked]
        left = MAX_LOOKS - talk.looks
        return self.trials.context.prompts.render("mentor_lookup.j2", results=results, left=left)

    def _answer(self, query: str, budget: int) -> str:
        context = self.trials.context
        if not (match := QUERY.fullmatch(query)):
            return "Write `READ: path`, `FIND: text` or `RUN: command`."
        verb, text = match[1].upper(), match[2].strip()
        headline = context.mask(text).partition("\n")[0]
        self.trials.listen(Status("lookup", f"The mentor looks up {verb}: {headline}"))
        try:
            lookups = Lookups(context.project, context.change.after, self.copy)
            return lookups.answer(verb, text, budget)
        except IncompleteError as error:
            return f"That cannot be run here: {error}"

    def _unanswered(self, part: Part, ruling: Opinion) -> list[Rule]:
        context = self.trials.context
        asks = context.asks(listing.path for listing in part)
        return unanswered(asks, ruling.requirements, decided=not context.is_split(part))

    def _hand_back(self, talk: Conversation, flawed: list[TriedIssue], rules: list[Rule]) -> str:
        budget = self._share(talk, len(flawed), profile_for(self.window).proof_tokens)
        issues = []
        for one in flawed:
            self.trials.listen(Status("retry", f"An issue goes back to the mentor. {one.flaw}"))
            output = clipped(one.trial.output, budget) if one.trial else ""
            issues.append((one.issue.issue, one.flaw, output))
        for rule in rules:
            self.trials.listen(Status("retry", f"The mentor is asked again about {rule.id}."))
        return self.trials.context.prompts.render("mentor_retry.j2", issues=issues, asks=rules)

    def _share(self, talk: Conversation, answers: int, most: int) -> int:
        """Gives the tokens for each answer, so that later turns have room too."""
        room = prompt_room(self.window) - talk.request.tokens
        return max(min(room // (3 * max(answers, 1)), most), LEAST_ANSWER_TOKENS)


def _repeats(issue: Issue, earlier: Issue) -> bool:
    has_new_test = issue.counterexample not in (None, earlier.counterexample)
    is_same_place = bool(issue.quote) and issue.quote == earlier.quote
    return issue.issue == earlier.issue or (is_same_place and not has_new_test)


def _amended(talk: Conversation, later: Opinion) -> Opinion:
    """A second try replaces the issues that were handed back, and takes back nothing else."""
    earlier = talk.ruling
    if not earlier:
        return later
    fresh = [
        one for one in later.major_issues if not any(_repeats(one, old) for old in talk.standing)
    ]
    handed_back = [one for one in earlier.major_issues if one not in talk.standing]
    if len(fresh) < len(handed_back):
        mended = {words for one in fresh for words in (one.issue, one.quote) if words}
        talk.withdrawn += (one for one in handed_back if not mended & {one.issue, one.quote})
    amendments = {
        "major_issues": (*talk.standing, *fresh),
        "requirements": with_rulings(earlier.requirements, later.requirements),
        "minor_suggestions": earlier.minor_suggestions or later.minor_suggestions,
        "test_changes": later.test_changes or earlier.test_changes,
        "question": earlier.question or later.question,
        "overall_score": later.overall_score,
    }
    return earlier.model_copy(update=amendments)
