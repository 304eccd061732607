"""The building blocks of the schema: what is lenient about a policy, and what is not."""

import re
import warnings
from collections.abc import Collection
from typing import Annotated, Any, ClassVar, TypeVar
from unicodedata import normalize

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    model_validator,
)

from zoro.core.finding import SEVERITIES
from zoro.core.globs import Globs
from zoro.policy import model
from zoro.policy.names import unknown

T = TypeVar("T")
DOTTED_NAME = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
VARIABLE_NAME = r"[A-Za-z_]\w*"


class MistakeError(ValueError):
    """A mistake in one key of the mapping that is being validated."""

    def __init__(self, message: str, key: str) -> None:
        super().__init__(message)
        self.key = key


class Section(BaseModel):
    """A mapping with fixed keys. A key with no value counts as left out."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
    shorthand: ClassVar[str | None] = None  # the key that a bare string stands for

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if cls.shorthand and isinstance(value, str):
            return {cls.shorthand: value}
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        for key in value if isinstance(value, dict) else ():
            if key not in keys:
                raise MistakeError(unknown("key", key, keys), key)
        return _without_empty(value)


def _without_empty(value: Any) -> Any:
    return (
        {key: item for key, item in value.items() if item is not None}
        if isinstance(value, dict)
        else value
    )


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _false_is_off(value: Any) -> Any:
    # Tools that rewrite YAML turn a bare `off` into `false`.
    return "off" if value in ("false", "False") else value


def one_of(noun: str, words: Collection[str]) -> BeforeValidator:
    """For a string that is one of these words, in any letter case."""

    def known(word: object) -> str:
        if not isinstance(word, str) or word.lower() not in words:
            raise ValueError(unknown(noun, str(word), words))
        return word.lower()

    return BeforeValidator(known)


def in_any_case(words: Collection[str]) -> list[str]:
    """Gives the spellings of `one_of` that an editor should accept."""
    return [*words, *map(str.upper, words), *map(str.title, words)]


def shaped(expression: str, description: str) -> AfterValidator:
    def fitting(text: str) -> str:
        if not re.fullmatch(expression, text):
            raise ValueError(f"`{text}` is not {description}.")
        return text

    return AfterValidator(fitting)


def _glob(pattern: str) -> str:
    # As gitignore reads it, ./src would match nothing.
    pattern = re.sub(r"^(!?)\./", r"\1/", pattern)
    try:
        with warnings.catch_warnings(action="error"):  # as for [[:alpha:]], which would be misread
            Globs.of([pattern])
    except (ValueError, re.error, FutureWarning):
        raise ValueError(f"`{pattern}` is not a valid gitignore pattern.") from None
    if re.search(r"(?<!\\)\{[^{}]*,[^{}]*\}", pattern):
        raise ValueError(
            f"`{pattern}` has a choice in braces, which gitignore patterns lack. List each pattern."
        )
    if re.search(r"\\\w|\\\*\*", pattern):
        raise ValueError(f"`{pattern}` has a backslash between folders. Write a forward slash.")
    if pattern.startswith("#"):
        raise ValueError(f"`{pattern}` is a comment to gitignore. Put a backslash before the `#`.")
    if ".." in pattern.split("/"):
        raise ValueError(
            f"`{pattern}` can match nothing: a policy governs only the files below its own folder."
        )
    return pattern


def selecting(patterns: list[str]) -> list[str]:
    if patterns and all(pattern.startswith("!") for pattern in patterns):
        raise ValueError(
            f"`{patterns[0]}` only takes files out, so no file is left. Put `'*'` before it."
        )
    return patterns


def _script(command: str) -> str:
    if not command.strip() or "\0" in command:
        raise ValueError("A command takes a program and its arguments.")
    return command


Many = Annotated[list[T], BeforeValidator(_as_list)]
Table = Annotated[dict[str, T], BeforeValidator(_without_empty)]
Text = Annotated[str, Field(min_length=1)]
# The loader reads every scalar as text, but an editor sees YAML's types.
AsWritten = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean", "null"]})]
Word = Annotated[str, shaped(r"[^\x00\n]+", "one line of text")]
Script = Annotated[Text, AfterValidator(_script)]  # for a shell
Glob = Annotated[Word, AfterValidator(_glob)]
Paths = Annotated[Many[Glob], AfterValidator(selecting)]
Level = Annotated[
    model.Level, one_of("severity", (*SEVERITIES, "off")), BeforeValidator(_false_is_off)
]
# As Python reads them.
Identifiers = Annotated[str, AfterValidator(lambda text: normalize("NFKC", text))]
Variable = Annotated[str, shaped(VARIABLE_NAME, "the name of an environment variable")]
