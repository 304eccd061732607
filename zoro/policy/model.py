"""A validated, merged policy. Plain values, so that a cached one loads without pydantic or yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from zoro.core.finding import Severity
from zoro.core.globs import Globs
from zoro.policy.example import Example

POLICY_FILE = "zoro.yaml"
BUILT_IN_PLUGINS = "zoro:builtin"
Level = Severity | Literal["off"]
BlockOn = Literal["claimed", "reproduced"]
Group = Literal["security", "project_conventions"]


class Kind(NamedTuple):
    """Marks a key of the schema as a kind of rule, and says which files that kind reads."""

    reports: str  # a sentence, with the rule's keys in braces
    any_file: bool = False  # else the files of its `language`, by default Python
    cross_file: bool = False


@dataclass(frozen=True)
class Rule:
    id: str
    kind: str
    traits: Kind
    spec: Mapping[str, Any]  # the kind's own keys, such as {"tool": "bandit", "test_id": "B608"}
    group: Group
    origin: str  # file:line
    # From `scope` or `paths`. None means every file that the kind can judge.
    paths: Globs | None = None
    severity: Level = "error"
    message: str | None = None
    hint: str | None = None
    valid: tuple[Example, ...] = ()
    invalid: tuple[Example, ...] = ()
    # From the root. They quote what the rule forbids, so it skips them.
    policy_files: tuple[str, ...] = ()

    def applies_to(self, path: str) -> bool:
        return self.paths is None or path in self.paths


class LinterEntry(NamedTuple):
    """One entry of `code_style`."""

    linter: str
    origin: str
    config_file: str | None = None  # from the project's root
    severity: Level | None = None
    command: str | None = None
    paths: Globs | None = None
    cross_file: bool = False

    def covers(self, path: str) -> bool:
        return self.paths is None or path in self.paths


class PluginEntry(NamedTuple):
    name: str  # as written: a file, a folder, an entry point or BUILT_IN_PLUGINS
    folder: Path  # of the policy file that names it
    origin: str


class Override(NamedTuple):
    paths: Globs
    severity: Mapping[str, Level]


@dataclass(frozen=True)
class ModelChoice:
    model: str  # provider/name
    base_url: str | None = None
    api_key_env: str | None = None
    effort: str | None = None
    window: int | None = None  # tokens
    timeout: float | None = None  # seconds for one whole reply
    max_tokens: int | None = None  # of one reply


@dataclass(frozen=True)
class TestSettings:
    __test__ = False  # for pytest, which goes by the name

    command: str | None = None
    quick: str | None = None
    timeout: float = 900
    enabled: bool = True  # False for `tests: off`
    env: Mapping[str, str] = field(default_factory=dict)
    ignore: tuple[str, ...] = ()  # ids and patterns, from the policy's folder
    mutate: bool = False
    mutate_seconds: float = 60
    compare_seconds: float = 20  # 0 leaves out the comparison of behaviour


class SandboxSettings(NamedTuple):
    ports: tuple[int, ...] = ()
    env: tuple[str, ...] = ()
    files: Globs = Globs()  # that the tests' copy would leave out, such as .env


@dataclass(frozen=True)
class ContextSettings:
    skills: tuple[str, ...] = ()  # from the project's root
    constraints: tuple[str, ...] = ()
    hide: Globs = field(default_factory=Globs)
    # The folder, from the project's root, whose templates replace Zoro's.
    prompts: str = ".zoro/prompts"


@dataclass(frozen=True)
class GenerateSettings:
    max_rounds: int = 3
    token_budget: int = 200_000
    time_limit: float = 1800
    protect: Globs = field(default_factory=Globs)
    tasks: Mapping[str, str] = field(default_factory=dict)  # commands by name


@dataclass(frozen=True)
class Policy:
    base: str = ""  # the folder that it governs, from the project's root: "" or "api/"
    files: tuple[Path, ...] = ()  # every file that was read for it, packs included
    digest: str = ""  # of their content and `base`; the same on every machine
    exclude: Globs = field(default_factory=Globs)
    python: str | None = None  # from the project's root, or absolute
    scopes: Mapping[str, Globs] = field(default_factory=dict)
    linters: tuple[LinterEntry, ...] = ()
    rules: tuple[Rule, ...] = ()
    severity: Mapping[str, Level] = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()
    plugins: tuple[PluginEntry, ...] = ()
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # The file:line of each rule id in tables and options.
    mentions: Mapping[str, str] = field(default_factory=dict)
    # The file:line of each option, by rule id and name.
    option_origins: Mapping[tuple[str, str], str] = field(default_factory=dict)
    tests: TestSettings = field(default_factory=TestSettings)
    sandbox: SandboxSettings = field(default_factory=SandboxSettings)
    models: Mapping[str, ModelChoice] = field(default_factory=dict)  # by role
    context: ContextSettings = field(default_factory=ContextSettings)
    block_on: BlockOn = "claimed"
    review_token_budget: int = 500_000
    generate: GenerateSettings = field(default_factory=GenerateSettings)

    def level(self, rule: str, path: str | None, own: Level) -> Level:
        """Gives the severity in the last override that fits, else in the table, else `own`."""
        for override in reversed(self.overrides):
            if rule in override.severity and path is not None and path in override.paths:
                return override.severity[rule]
        return self.severity.get(rule, own)
