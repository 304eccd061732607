"""The schema of one rule."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from zoro.languages.table import LANGUAGES, languages_serving
from zoro.policy.fields import (
    DOTTED_NAME,
    Identifiers,
    Level,
    Many,
    MistakeError,
    Paths,
    Script,
    Section,
    Text,
    Word,
    in_any_case,
    one_of,
    shaped,
)
from zoro.policy.model import Kind
from zoro.policy.patterns import check_expression
from zoro.policy.replacement import ARROW, Replacement, languages_of_import
from zoro.policy.structures import check_structure, check_template, shown

BY_NAME = ("forbid_call", "forbid_import", "require_import", "base_class")
# The kinds with which each other key goes.
COMPANIONS = {
    "language": ("match", *BY_NAME, "replacement"),
    "fix": ("match",),
    "test_id": ("tool",),
    "import": ("replacement",),
}
MAX_CODE = 2_000
REQUIRED = {"match": "language", "tool": "test_id"}
RuleId = Annotated[
    str, shaped(r"[^\s,\[\]]+", "a rule id, which has no spaces, commas or square brackets")
]
LanguageName = Annotated[
    str,
    one_of("language", LANGUAGES),
    WithJsonSchema({"enum": in_any_case(LANGUAGES)}),
]
Name = Annotated[
    Identifiers,
    shaped(
        r"(?:\./|[@~#]/?)?[\w$][\w$-]*(?:(?:[.:]|/[@.]?)[\w$][\w$-]*)*",
        "a dotted name, such as `os.system`, or a module's, such as `@scope/name` or `net/http`",
    ),
]
Names = Annotated[Many[Name], Field(min_length=1)]
SomePaths = Annotated[Paths, Field(min_length=1)]
Expression = Annotated[str, Field(max_length=20_000), AfterValidator(check_expression)]
Code = Annotated[str, Field(max_length=MAX_CODE)]


def _structure(value: object) -> object:
    if not isinstance(value, str | dict):
        raise ValueError("`match` takes one pattern or one mapping. Put several under `any`.")
    if len(value if isinstance(value, str) else shown(value)) > MAX_CODE:
        raise ValueError(f"`match` should have at most {MAX_CODE} characters.")
    return value


Structure = Annotated[
    str | dict[str, Any],
    BeforeValidator(_structure),
    WithJsonSchema({"type": ["string", "object"]}),
]


class ExampleSchema(Section):
    """Code that a rule must accept or report."""

    shorthand = "code"

    code: str = ""
    path: Word | None = None
    """Where the code stands, from the policy's folder."""
    fixed: str | None = None
    """What the rule's fix must turn the code into."""
    files: dict[str, str] = {}
    """Other files of the project, by path."""


class RuleSchema(Section):
    """An id and one kind, such as `pattern` or `forbid_call`."""

    rule: RuleId
    """The id under which it reports."""
    scope: Many[Text] = []
    """The scopes whose files it judges."""
    paths: Paths = []
    """The files that it judges, as gitignore patterns."""
    severity: Level = "error"
    message: Text | None = None
    """What is wrong."""
    hint: Text | None = None
    """How to fix it."""
    valid: Many[ExampleSchema] = []
    """Code that it must accept, for `zoro rules test`."""
    invalid: Many[ExampleSchema] = []
    """Code that it must report, for `zoro rules test`."""

    pattern: Annotated[Expression | None, Kind("A line that matches {pattern}.", any_file=True)] = (
        None
    )
    """A regular expression (RE2), matched line by line in any text file."""
    match: Annotated[Structure | None, Kind("Code of the form {match}.")] = None
    """A structural pattern, such as `console.log($$$)`, or a rule object of ast-grep's."""
    language: Annotated[Many[LanguageName], Field(min_length=1)] | None = None
    """The languages that it reads. `match` needs it."""
    fix: Code | None = None
    """What `--fix` puts in place of a `match`. It may use the pattern's variables."""
    tool: Annotated[Word | None, Kind("What {tool} reports as {test_id}.", any_file=True)] = None
    """The linter that has the check `test_id`."""
    test_id: Word | None = None
    """The linter's code for the check, such as B608."""
    base_class: Annotated[
        Names | None, Kind("A class that does not extend {base_class}.", cross_file=True)
    ] = None
    """Every top-level class must extend this class, or one of these."""
    forbid_call: Annotated[Names | None, Kind("A call of {forbid_call}.")] = None
    """Functions that must not be called."""
    forbid_import: Annotated[Names | None, Kind("An import of {forbid_import}.")] = None
    """Modules, or names in them, that must not be imported."""
    require_import: Annotated[
        Names | None, Kind("A file that lacks the import of {require_import}.")
    ] = None
    """Modules, or names in them, that every file must import."""
    replacement: Annotated[Text | None, Kind("A call of the first name in {replacement}.")] = None
    """`old.name -> new_name`: a call to report, and what `--fix` calls in its place."""
    import_: Text | None = Field(None, alias="import")
    """The import statement that the `replacement` needs."""
    file_name: Annotated[
        SomePaths | None, Kind("A file whose path does not fit {file_name}.", any_file=True)
    ] = None
    """Every file in scope must fit one of these gitignore patterns."""
    ask: Annotated[
        Text | None, Kind("Code that, in the mentor's view, breaks this rule: {ask}", any_file=True)
    ] = None
    """A rule in plain words, which the mentor judges."""
    command: Annotated[
        Script | None, Kind("A change after which {command} fails.", any_file=True)
    ] = None
    """A shell command that must succeed. It runs with the tests, when a changed file fits."""

    @cached_property
    def spec(self) -> dict[str, Any]:
        """The kind's own keys."""
        given = self.model_dump(by_alias=True, exclude_none=True)
        return {key: value for key, value in given.items() if key in KINDS or key in COMPANIONS}

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if kind in self.spec)

    @model_validator(mode="after")
    def _one_whole_kind(self) -> Self:
        kinds = [kind for kind in KINDS if kind in self.spec]
        for key, owners in COMPANIONS.items():
            if key in self.spec and set(owners).isdisjoint(kinds):
                named = " or ".join(f"`{owner}`" for owner in owners)
                raise MistakeError(
                    f"`{key}` goes with {named}, which the rule `{self.rule}` lacks.", key
                )
        if not kinds:
            raise ValueError(f"The rule `{self.rule}` needs one of: {', '.join(KINDS)}.")
        if len(kinds) > 1:
            raise MistakeError(
                f"The rule `{self.rule}` has `{kinds[0]}` and `{kinds[1]}`. Make two rules.",
                kinds[1],
            )
        if REQUIRED.get(self.kind, self.kind) not in self.spec:
            raise MistakeError(f"`{self.kind}` needs `{REQUIRED[self.kind]}` beside it.", self.kind)
        if self.scope and self.paths:
            raise MistakeError("Give `scope` or `paths`, not both.", "paths")
        return self

    @model_validator(mode="after")
    def _languages_that_fit(self) -> Self:
        served = languages_of_import(self.import_) if self.import_ else languages_serving(self.kind)
        for language in self.language or ():
            if language not in served:
                subject = "This `import`" if self.import_ else f"`{self.kind}`"
                message = f"{subject} is for {', '.join(served)}, and not for {language}."
                raise MistakeError(message, "language")
        by_default = ["python"] if self.kind == "require_import" else served
        if self.kind in BY_NAME and (self.language or by_default) == ["python"]:
            for name in self.spec[self.kind]:
                if not re.fullmatch(DOTTED_NAME, name):
                    advice = "" if self.language else " For another language, add `language`."
                    message = f"`{name}` is not a dotted name, such as `os.system`.{advice}"
                    raise MistakeError(message, self.kind)
        return self

    @model_validator(mode="after")
    def _code_that_parses(self) -> Self:
        if self.match is not None:
            for language in dict.fromkeys(self.language or ()):
                with _blaming("match"):
                    check_structure(self.match, language)
                with _blaming("fix"):
                    check_template(self.fix or "", self.match, language)
        if self.replacement:
            with _blaming(
                "import" if self.import_ and ARROW.fullmatch(self.replacement) else "replacement"
            ):
                Replacement.parse(self.replacement, self.import_)
        return self


KINDS = {
    key: mark
    for key, field in RuleSchema.model_fields.items()
    for mark in field.metadata
    if type(mark) is Kind
}


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise MistakeError(str(error), key) from None
