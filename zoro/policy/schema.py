"""The schema of one policy file. Its docstrings are what editors show."""

import re
import shlex
from typing import Annotated, Any, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from zoro.policy.document import Document
from zoro.policy.fields import (
    VARIABLE_NAME,
    AsWritten,
    Glob,
    Level,
    Many,
    MistakeError,
    Paths,
    Script,
    Section,
    Table,
    Text,
    Variable,
    Word,
    one_of,
    shaped,
)
from zoro.policy.model import BlockOn, ContextSettings, GenerateSettings, Policy, TestSettings
from zoro.policy.names import LINTERS, unknown
from zoro.policy.rule_schema import RuleSchema

VERSION = 1
DEFAULT_PACK = "zoro:default"
SHELL_OPERATORS = ("|", "||", "&&", ">", "<", "2>&1")
EXPECTED = {
    "model_type": "a mapping of keys to values",
    "dict_type": "a mapping of keys to values",
    "string_type": "text (quote it if it has brackets or `: `)",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "too_short": "at least one item",
    "string_too_short": "some text",
}


def _readable_version(version: int) -> int:
    if version > VERSION:
        raise ValueError(
            f"This Zoro reads policies of version {VERSION}, not {version}. Upgrade Zoro."
        )
    return version


def _variable_name(name: str) -> str:
    if not name.isidentifier():  # it may be the key itself, so it is not repeated
        raise ValueError("`api_key_env` takes the name of an environment variable, never the key.")
    return name


def _command_line(command: str) -> str:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise ValueError(f"`command` cannot be split into words: {str(error).lower()}.") from None
    if not words or not words[0] or "\0" in command:
        raise ValueError("`command` takes a program and its arguments.")
    if operator := next((word for word in words if word in SHELL_OPERATORS), None):
        raise ValueError(
            f"`command` runs without a shell, so `{operator}` has no effect. Put it in a script."
        )
    return command


def _variables(values: dict[str, str]) -> dict[str, str]:
    """A value may be a secret, so no error repeats it."""
    for name, value in values.items():
        if not re.fullmatch(VARIABLE_NAME, name):
            shown = name.partition("=")[0]
            advice = "Write `NAME: value`, with letters, digits and underscores in the name."
            raise MistakeError(f"`{shown}` is not a variable with a value. {advice}", name)
        if "\0" in value:
            raise MistakeError(f"The value of `{name}` holds a NUL character.", name)
    return values


def _names_with_values(written: Any) -> Any:
    if not isinstance(written, dict):
        raise ValueError(
            "`tests.env` takes names with their values, such as `{DEBUG: 1}`. "
            "To pass on a variable of your own, name it in `sandbox.env`."
        )
    return written


def _names_alone(written: Any) -> Any:
    if isinstance(written, dict):
        raise ValueError(
            "`sandbox.env` takes names alone. Variables with values go under `tests.env`."
        )
    return written


class LinterSchema(Section):
    """A linter that Zoro knows, or any program that prints SARIF."""

    shorthand = "linter"

    linter: Annotated[
        str, shaped(r"[^\s/,\[\]]+", "a linter's name"), Field(examples=list(LINTERS))
    ]
    config_file: Word | None = None
    """The linter's own settings."""
    severity: Level | None = None
    """For all its findings, in place of its own levels."""
    command: Annotated[str, AfterValidator(_command_line)] | None = None
    """A command that takes file names and prints SARIF. It replaces a known linter of this name."""
    paths: Paths = []
    """The files that it judges, as gitignore patterns."""
    cross_file: bool = False
    """For a `command`: a change can cause findings in files that it leaves alone."""

    @model_validator(mode="after")
    def _known(self) -> Self:
        if self.linter not in LINTERS and not self.command:
            advice = "Any other linter needs a `command` that prints SARIF."
            raise MistakeError(f"{unknown('linter', self.linter, LINTERS)} {advice}", "linter")
        return self


class ProjectRulesSchema(Section):
    code_style: Many[LinterSchema] = []
    """The linters to run."""
    security: Many[RuleSchema] = []
    project_conventions: Many[RuleSchema] = []


class OverrideSchema(Section):
    paths: Paths
    severity: Table[Level] = {}
    """Severities for these paths, by rule id."""


class TestsSchema(Section):
    command: Script | None = None
    """Runs the project's tests. Found when omitted."""
    quick: Script | None = None
    """Run each round in place of `command`."""
    timeout: PositiveFloat = TestSettings.timeout
    """Seconds."""
    env: Annotated[
        Table[AsWritten], BeforeValidator(_names_with_values), AfterValidator(_variables)
    ] = {}
    """Environment variables that tests get, with their values."""
    ignore: Many[Word] = []
    """Ids of tests, and patterns of them, whose results do not count."""
    mutate: bool = TestSettings.mutate
    """Check that the tests notice a small fault in each changed line."""
    mutate_seconds: PositiveFloat = TestSettings.mutate_seconds
    """The most time that mutants may take."""
    compare_seconds: NonNegativeFloat = TestSettings.compare_seconds
    """The most time for running the old code against the new. 0 turns that off."""


class TestsOff(TestsSchema):
    """Stands for `tests: off`."""


def _tests_switch(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    if written.lower() in ("off", "false"):
        return TestsOff()
    if written.lower() in ("on", "true"):
        return TestsSchema()
    raise ValueError(
        f"`tests` takes `off`, `on` or a mapping, not `{written}`. "
        "A command goes under `tests.command`."
    )


class SandboxSchema(Section):
    ports: Many[Annotated[int, Field(ge=1, le=65535)]] = []
    """Loopback ports of the host that tests may reach."""
    env: Annotated[Many[Variable], BeforeValidator(_names_alone)] = []
    """Environment variables that tests may read."""
    files: Many[Glob] = []
    """Files that tests may read though their copy would leave them out, such as .env."""


class ModelSchema(Section):
    shorthand = "model"

    model: Word
    """provider/name"""
    base_url: Word | None = None
    api_key_env: Annotated[str, AfterValidator(_variable_name)] | None = None
    """The environment variable that holds the key."""
    effort: Word | None = None
    """How hard a reasoning model thinks."""
    window: PositiveInt | None = None
    """The context window, in tokens."""
    timeout: PositiveFloat | None = None
    """Seconds for one whole reply."""
    max_tokens: PositiveInt | None = None
    """The most tokens in one reply, reasoning included."""


class ModelsSchema(Section):
    executor: ModelSchema | None = None
    """Writes the code."""
    mentor: ModelSchema | None = None
    """Reviews it."""
    tester: ModelSchema | None = None
    """Writes tests from the need. Defaults to the mentor."""


class ContextSchema(Section):
    skills: Many[Word] = []
    """Files that are shown to both roles."""
    constraints: Many[Text] = []
    """Sentences that both roles must respect."""
    hide: Many[Glob] = []
    """Files that are never shown to a model, and never edited."""
    prompts: Word = ContextSettings.prompts
    """The folder whose templates replace Zoro's."""


class ReviewSchema(Section):
    block_on: Annotated[BlockOn, one_of("value", get_args(BlockOn))] = "claimed"
    """The least evidence with which a mentor's issue blocks."""
    token_budget: PositiveInt = Policy.review_token_budget
    """A review that needs more tokens is incomplete."""


class GenerateSchema(Section):
    max_rounds: PositiveInt = GenerateSettings.max_rounds
    token_budget: PositiveInt = GenerateSettings.token_budget
    time_limit: PositiveFloat = GenerateSettings.time_limit
    """Seconds."""
    protect: Many[Glob] = []
    """Files that the executor may not edit."""
    tasks: Table[Script] = {}
    """Commands, by name, that the executor may run and whose output files are kept."""


class PolicySchema(Section):
    """The policy of the Zoro quality gate. Every key is optional."""

    version: Annotated[PositiveInt, AfterValidator(_readable_version)] = VERSION
    extends: Many[Word] = [DEFAULT_PACK]
    """Packs (zoro:default, zoro:strict) and policy files to build on."""
    exclude: Many[Glob] = []
    """Files that are never checked, as gitignore patterns."""
    python: Word | None = None
    """The project's interpreter. Found when omitted."""
    scopes: Table[Many[Glob]] = {}
    """Named sets of files. `model`, `api_route` and `test` have defaults."""
    project_rules: ProjectRulesSchema = ProjectRulesSchema()
    severity: Table[Level] = {}
    """Severities by rule id."""
    overrides: Many[OverrideSchema] = []
    """Severities for some paths. The last that fits wins."""
    plugins: Many[Word] = []
    """Files, folders, or names in the entry point group zoro.plugins."""
    options: Table[dict[str, Any]] = {}
    """Plugins' options, by rule id."""
    tests: Annotated[TestsSchema, BeforeValidator(_tests_switch)] = TestsSchema()
    """How the project's tests run, or `off`."""
    sandbox: SandboxSchema = SandboxSchema()
    models: ModelsSchema = ModelsSchema()
    context: ContextSchema = ContextSchema()
    review: ReviewSchema = ReviewSchema()
    generate: GenerateSchema = GenerateSchema()


def validate(document: Document, values: Any) -> PolicySchema:
    try:
        if isinstance(values, dict):  # a newer version explains the unknown keys that come with it
            PolicySchema.model_validate({"version": values.get("version")})
        return PolicySchema.model_validate({} if values is None else values)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    cause = error.get("ctx", {}).get("error")
    place = (*error["loc"], cause.key) if isinstance(cause, MistakeError) else error["loc"]
    raise document.mistake(str(cause) if cause else _describe(error), *place)


def _describe(error: ErrorDetails) -> str:
    subject = next(
        (f"`{step}`" for step in reversed(error["loc"]) if isinstance(step, str)), "A policy"
    )
    if error["type"] == "missing":
        return f"The key {subject} is missing."
    if error["type"] == "string_too_long":
        return f"{subject} may have at most {error['ctx']['max_length']:,} characters."
    if error["type"] in EXPECTED:
        return f"{subject} takes {EXPECTED[error['type']]}."
    return f"{error['msg'].replace('Input', subject, 1)}."
