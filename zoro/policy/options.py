"""How a gate is set up, beyond its policy."""

from dataclasses import dataclass, field

from zoro.core.errors import UsageError
from zoro.core.finding import SEVERITIES, Severity
from zoro.core.globs import Globs
from zoro.workspace.project import StrPath


@dataclass(frozen=True, kw_only=True)
class GateOptions:
    fail_on: Severity = "error"
    config: StrPath | None = None
    python: StrPath | None = None
    policy_from: str | None = None
    cache: bool = True
    agent: bool = False  # a model wrote the change, so the rules against cheating are errors
    allow: Globs = field(default_factory=Globs)  # where an agent may weaken tests
    shard: tuple[int, int] | None = None
    # The environment was installed from the change being judged, so its programs are sandboxed.
    untrusted: bool = False
    with_diff: bool = False  # the report is to hold the diff, for a format that shows it

    def __post_init__(self) -> None:
        if self.fail_on not in SEVERITIES:
            raise UsageError(f"`fail_on` is one of {', '.join(SEVERITIES)}, not `{self.fail_on}`.")
        # An unset variable gives this, and the change would then bring its own policy.
        if self.policy_from == "":
            raise UsageError("--policy-from is empty. Name a branch or a commit.")
