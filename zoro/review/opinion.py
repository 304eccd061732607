"""What the mentor answers.

The schema asks for every field, but reading demands only what a verdict needs. The bounds in it
are sent only to a model whose profile asks for them.
"""

from difflib import SequenceMatcher
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

CATEGORIES = ("logic", "security", "performance", "readability", "maintainability", "fit")
ECHO_SHARE = 2 / 3  # of a remark's words, copied in one run


def _text(most: int, least: int = 0) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "minLength": least, "maxLength": most})


def _items(count: int) -> Any:
    return Field(json_schema_extra={"maxItems": count})


Path = Annotated[str, _text(120)]
Line = Annotated[int, WithJsonSchema({"type": "integer", "minimum": 1, "maximum": 999_999})]
Phrase = Annotated[str, _text(120)]
Sentence = Annotated[str, _text(200)]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}


class Clause(Shape):
    clause: Annotated[str, _text(120, least=3)] = ""
    evidence: Phrase = ""  # before `met`, so that the model looks before it decides
    met: bool | None = None  # None when the code that it saw does not tell


class Issue(Shape):
    path: Path = ""
    line: Line | None = None
    quote: Phrase = ""
    category: Annotated[str, WithJsonSchema({"type": "string", "enum": list(CATEGORIES)})] = "logic"
    issue: Annotated[str, Field(min_length=1), _text(200, least=10)]
    clause: Phrase | None = None  # of the need, which it breaks
    severity: Annotated[str, WithJsonSchema({"type": "string", "enum": ["high", "low"]})] = "high"
    difference: Line | None = None  # the number of one that Zoro found
    suggestion: Sentence = ""
    sample_fix: Sentence | None = None
    counterexample: Annotated[str, _text(600)] | None = None

    @property
    def can_block(self) -> bool:
        return self.severity.lower() != "low"


class TestChange(Shape):
    __test__ = False  # for pytest, which goes by the name

    test: Path = ""
    clause: Phrase = ""
    asked_for: bool = False


class Suggestion(Shape):
    path: Path = ""
    line: Line | None = None
    suggestion: Sentence = ""

    @model_validator(mode="before")
    @classmethod
    def _in_any_usual_form(cls, data: object) -> object:
        """Takes a sentence alone, or the fields of an issue."""
        if not isinstance(data, dict):
            return {"suggestion": data}
        words = [str(data[key]) for key in ("issue", "message", "suggestion") if data.get(key)]
        return {**data, "suggestion": " ".join(words)}


class Opinion(Shape):
    lookups: Annotated[tuple[Phrase, ...], _items(0)] = ()  # with these it is no ruling
    requirements: Annotated[tuple[Clause, ...], _items(5)] = ()
    major_issues: Annotated[tuple[Issue, ...], _items(2)]
    minor_suggestions: Annotated[tuple[Suggestion, ...], _items(1)] = ()
    test_changes: Annotated[tuple[TestChange, ...], _items(2)] = ()
    question: Sentence | None = None
    positive_feedback: Phrase = ""
    overall_score: Annotated[
        int | float, WithJsonSchema({"type": "integer", "minimum": 1, "maximum": 10})
    ]

    @model_validator(mode="before")
    @classmethod
    def _lookups_need_no_ruling(cls, data: object) -> object:
        if isinstance(data, dict) and data.get("lookups"):
            return {"lookups": data["lookups"], "major_issues": (), "overall_score": 1}
        return data

    def without_blanks(self) -> Self:
        """Drops what a small model gives only to fill in the form, such as the word "null"."""
        clauses = tuple(one for one in self.requirements if one.clause or one.met is False)
        question = None if str(self.question).lower() == "null" else self.question
        issues = tuple(one.model_copy(update={"difference": None}) for one in self.major_issues)
        return self.model_copy(
            update={"requirements": clauses, "major_issues": issues, "question": question}
        )

    def without_echoes(self) -> Self:
        """Drops remarks with no test that only repeat a requirement, when all of those are met."""
        if not all(one.met for one in self.requirements):
            return self

        def is_echo(remark: str) -> bool:
            return any(_repeats(remark, one.clause) for one in self.requirements)

        issues = tuple(
            one for one in self.major_issues if one.counterexample or not is_echo(one.issue)
        )
        suggestions = tuple(one for one in self.minor_suggestions if not is_echo(one.suggestion))
        return self.model_copy(update={"major_issues": issues, "minor_suggestions": suggestions})


def _repeats(remark: str, original: str) -> bool:
    words = remark.lower().rstrip(".").split()
    copied = SequenceMatcher(None, words, original.lower().rstrip(".").split()).find_longest_match()
    return copied.size > ECHO_SHARE * len(words)
