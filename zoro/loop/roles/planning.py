"""A task card, written by the executor and validated by the mentor before any code."""

from pydantic import BaseModel, Field

from zoro.agent.excerpts import clipped
from zoro.agent.json_replies import ask_json
from zoro.history import events as ev
from zoro.loop.run.session import Stop
from zoro.loop.run.team import Team
from zoro.models.model import ModelError, estimate_tokens, prompt_room

DRAFTS = 3
MAX_CARD_TOKENS = 1_500


class Validation(BaseModel):
    objections: list[str] = Field(json_schema_extra={"maxItems": 3})
    question: str | None = None


def plan(team: Team) -> None:
    session = team.session
    card, objections = "", list[str]()
    for _ in range(DRAFTS):
        card = _write(team, card, objections)
        if not (objections := _validate(team, card)):
            break
    else:
        session.note(
            "The mentor did not accept the plan, so its objections were added to the card."
        )
        card += "\n\nStill to be heeded:\n" + "\n".join(
            f"- {objection}" for objection in objections
        )
    agreed = session.confirm(f"{card}\n\nGo on with this plan?")
    if agreed is False:
        raise Stop("interrupted", "The plan was declined.")
    if agreed:
        session.memories.add("decision", session.request.need, f"Accepted plan:\n{card}")
    session.record(ev.Planned(card))


def _write(team: Team, card: str, objections: list[str]) -> str:
    session, model = team.session, team.executor
    session.step("plan", "executor")
    room = prompt_room(model.window)
    values = team.task(room, "executor") | {"card": card, "objections": objections}
    values["map"] = team.context.map(team.bench.candidate, room)
    left = room - estimate_tokens(session.prompts.render("plan.j2", **values, files=[]))
    request = model.opening("executor", "plan.j2", **values, files=team.context.files([], left))
    text = model.complete(request).text.rpartition("</think>")[2].strip()
    if not text:
        raise ModelError(f"{model.choice.model} gave an empty plan")
    return clipped(text, min(room // 6, MAX_CARD_TOKENS))


def _validate(team: Team, card: str) -> list[str]:
    """The mentor's objections. After a question, the card is judged again in the light of the answer."""
    session, mentor = team.session, team.models["mentor"]
    session.step("plan", "mentor")
    room = prompt_room(mentor.window)
    values = team.task(room, "mentor") | {
        "card": card,
        "map": team.context.map(team.bench.candidate, room),
    }
    validation, _ = ask_json(
        mentor, mentor.opening("mentor", "plan_review.j2", **values), Validation, session.prompts
    )
    question = None if session.log.all(ev.Question) else validation.question
    if question and session.hear_mentor(question, objects=bool(validation.objections)):
        return _validate(team, card)
    return validation.objections
