"""A task card, written by the executor and validated by the mentor before any code."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from zoro.agent.excerpts import clipped
from zoro.agent.prompts import Prompts
from zoro.agent.reasoning import without_reasoning
from zoro.history import events as ev
from zoro.loop.context.selection import FileSelection
from zoro.loop.context.task import TaskDescription, opening
from zoro.loop.roles.recording import RecordedModel
from zoro.loop.session import Session, Stop
from zoro.models.model import ModelError, estimate_tokens

DRAFTS = 3
MAX_CARD_TOKENS = 1_500
NOT_ACCEPTED = "The mentor did not accept the plan, so its objections were added to the card."


class Validation(BaseModel):
    objections: list[str] = Field(json_schema_extra={"maxItems": 3})
    question: str | None = None


@dataclass(frozen=True)
class Planner:
    session: Session
    executor: RecordedModel
    mentor: RecordedModel
    task: TaskDescription
    selection: FileSelection
    prompts: Prompts

    def plan(self) -> None:
        """A user who is there can accept the card, decline it, or say what to change."""
        session = self.session
        while True:
            card = self._agree_on_card()
            decided = session.confirm(ev.Asking("plan", card))
            if not decided or decided.agreed:
                break
            if not decided.text:
                raise Stop("interrupted", "The plan was declined.")
        if decided:
            accepted = session.log.mask(f"Accepted plan:\n{card}")
            session.memories.add("decision", session.request.need, accepted)
        session.record(ev.Planned(card))

    def _agree_on_card(self) -> str:
        card = ""
        objections: list[str] = []
        for asking, decided in self.session.log.decisions:
            if asking.topic == "plan" and decided.text:
                card, objections = asking.text, [decided.text]
        for _ in range(DRAFTS):
            card = self._write_card(card, objections)
            objections = self._objections_to(card)
            if not objections:
                return card
        self.session.note(NOT_ACCEPTED)
        listing = "\n".join(f"- {objection}" for objection in objections)
        return f"{card}\n\nStill to be addressed:\n{listing}"

    def _write_card(self, last_card: str, objections: list[str]) -> str:
        self.session.step("plan", "executor")
        room = self.executor.room
        values = self.task.values("executor", room)
        values.update(card=last_card, objections=objections, map=self.selection.map(room))
        left = room - estimate_tokens(self.prompts.render("plan.j2", **values, files=[]))
        messages = opening(self.prompts, "plan.j2", **values, files=self.selection.files([], left))
        reply = self.executor.complete(self.executor.request(*messages))
        card = without_reasoning(reply.text).strip()
        if not card:
            raise ModelError(f"{self.executor.choice.model} gave an empty plan")
        return clipped(card, min(room // 6, MAX_CARD_TOKENS))

    def _objections_to(self, card: str) -> list[str]:
        """After a question, the mentor judges the card again with the answer."""
        self.session.step("plan", "mentor")
        room = self.mentor.room
        values = self.task.values("mentor", room)
        values.update(card=card, map=self.selection.map(room))
        validation = self.mentor.ask_json(Validation, "plan_review.j2", **values)
        question = None if self.session.log.all(ev.Question) else validation.question
        if question and self.session.put_mentors_question(question, bool(validation.objections)):
            return self._objections_to(card)
        return validation.objections
