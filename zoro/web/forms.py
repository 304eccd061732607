"""What the page may send. Anything else, such as turning the sandbox off, is refused."""

from typing import Literal

from pydantic import BaseModel, Field

from zoro.history.events import Rating

Listener = Literal["executor", "mentor"]


class Form(BaseModel, extra="forbid"):
    """A request with no fields."""


class StartForm(Form):
    need: str
    executor: str | None = None
    mentor: str | None = None
    efforts: dict[Listener, str] = {}
    skills: tuple[str, ...] = ()
    max_rounds: int | None = Field(None, ge=1)
    plan: bool = False
    tester: bool = False
    dry_run: bool = False


class AnswerForm(Form):
    text: str


class MessageForm(Form):
    role: Listener
    text: str


class ApplyForm(Form):
    counterexamples: bool = False


class RateForm(Form):
    rating: Rating
    comment: str = ""


class ListingForm(Form):
    limit: int = Field(50, ge=0)


class PositionForm(Form):
    after: int = 0


class ReachForm(Form):
    all: bool = False
