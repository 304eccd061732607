"""What the web UI may send. Anything else, such as turning the sandbox off, is refused."""

from typing import Literal

from pydantic import BaseModel, Field, field_validator

from zoro.history.events import Rating, RepairScope

Listener = Literal["executor", "mentor"]
# These fields end up in paths or in a command's arguments.
NAMES = ("executor", "mentor", "efforts", "skills", "must_pass", "repair", "scope", "names")


class Form(BaseModel, extra="forbid"):
    """A request with no fields."""

    @field_validator(*NAMES, check_fields=False)
    @classmethod
    def _refuse_nul(cls, value: object) -> object:
        if "\\x00" in repr(value):
            raise ValueError("a name cannot hold a NUL character")
        return value


class ResumeForm(Form):
    executor: str | None = None
    mentor: str | None = None
    max_rounds: int | None = Field(None, ge=1)


class StartForm(ResumeForm):
    need: str
    continues: str | None = None
    repair: RepairScope | None = None
    review_only: bool = False
    efforts: dict[Listener, str] = {}
    skills: tuple[str, ...] = ()
    must_pass: tuple[str, ...] = ()
    same_behaviour: bool = False
    plan: bool = False
    tester: bool = False
    dry_run: bool = False


class ScopeForm(Form):
    scope: RepairScope = RepairScope()


class DecideForm(Form):
    agreed: bool
    items: list[str] | None = None
    text: str = ""


class AllowForm(Form):
    names: list[str] | None = None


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
