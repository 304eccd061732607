"""Everything that can happen in a run. The terminal, the web UI, `resume` and `stats` read this.

An event's kind is its class's name in snake case, and its payload is its fields. Secrets are masked
in all text. The exact bytes of files and replies are blobs, which events name by id and which are
never displayed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from zoro.core.finding import Finding, Severity
from zoro.core.report import BehaviourSummary, Report, Review, TestSummary
from zoro.core.serial import plain
from zoro.policy.model import BlockOn

Role = Literal["executor", "mentor", "tester"]
Stage = Literal[
    "baseline",
    "plan",
    "tester",
    "executor",
    "edits",
    "rules",
    "tests",
    "behaviour",
    "review",
    "polish",
    "write",
]
# What made a candidate. `start` is a repair's or a reused one. `conflict` dropped the edits that
# clashed with the user's. `allowed` is put up again with the user's permission, or for another
# mentor. `kept` is one that the executor was sent back to, and left as it was.
Origin = Literal[
    "start", "tester", "executor", "dispute", "fix", "polish", "conflict", "allowed", "kept"
]
Topic = Literal["plan", "tests", "paths", "write", "counterexamples"]
Rating = Literal["excellent", "minor-edits", "logic-error"]
RATINGS: tuple[Rating, ...] = get_args(Rating)


@dataclass(frozen=True)
class RepairScope:
    """The user's change that a repair starts from."""

    paths: tuple[str, ...] = ()
    staged: bool = False
    base: str | None = None


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    """What the user asked for. None stands for the policy's value. Paths run from `folder`."""

    need: str
    repair: RepairScope | None = None
    review_only: bool = False  # the change under `repair` is judged, and no executor takes part
    continues: str | None = None  # an earlier run's id or its start; empty for the latest
    executor: str | None = None
    mentor: str | None = None
    efforts: dict[str, str] = field(default_factory=dict)  # by role
    max_rounds: int | None = None
    tester: bool = False
    plan: bool = False
    review: bool = True
    tests: bool = True
    all_tests: bool = False
    mutate: bool = False
    same_behaviour: bool = False
    block_on: BlockOn | None = None
    skills: tuple[str, ...] = ()
    must_pass: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    dry_run: bool = False
    sandbox: bool = True
    fail_on: Severity = "error"
    config: str | None = None
    python: str | None = None
    policy_from: str | None = None
    cache: bool = True


@dataclass(frozen=True)
class FileVersions:
    """Blob ids; None stands for a file that is not there."""

    path: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class LinesRead:
    path: str
    first: int
    last: int


# What the run's own process stores.


@dataclass(frozen=True)
class Started:
    """Always first."""

    request: RunRequest
    folder: str  # where the command was given
    models: dict[str, str]  # provider/name, for each role that takes part
    max_rounds: int
    budget: tuple[int, float] | None = None  # the policy's tokens and seconds


@dataclass(frozen=True)
class Attached:
    """A process started or resumed the run. If it is gone with no Finished, it was killed."""

    pid: int
    born: float  # tells it from a later process with the same pid
    signals: bool = False  # whether SIGTERM stops it cleanly
    for_web: bool = False  # the web UI launched it, so the user decides things there
    marks_waits: bool = False  # it stores Waiting, which an older Zoro did not


@dataclass(frozen=True)
class Step:
    """A stage begins, and lasts until the next Step. Round 0 is all before the first round."""

    round: int
    stage: Stage
    role: Role | None = None  # None while Zoro itself is at work


@dataclass(frozen=True)
class Testing:
    """How far the tests, or a task, have come. There is one a second at most."""

    __test__ = False  # for pytest, which goes by the name

    round: int
    text: str
    done: int = 0
    total: int | None = None


@dataclass(frozen=True)
class Waiting:
    """The process is idle until its next event: it is paused, or waits for the user."""


@dataclass(frozen=True)
class Prompt:
    """What is newly said to a model: a conversation's opening, or its latest message."""

    round: int
    role: Role
    text: str


@dataclass(frozen=True)
class Retrying:
    """A call has failed for a reason that may pass, and is tried again."""

    role: Role
    text: str


@dataclass(frozen=True)
class Reply:
    round: int
    role: Role
    model: str
    text: str
    prompt_tokens: int
    reply_tokens: int
    seconds: float
    key: str = ""  # a hash of the conversation, by which a resumed run finds this reply again
    exact: str = ""  # the blob with the text unmasked
    files: tuple[FileVersions, ...] = ()  # what an agent edited

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.reply_tokens


@dataclass(frozen=True)
class Lookup:
    """The executor asked for something in place of editing, and this is what it got."""

    round: int
    asked: tuple[str, ...]  # such as "READ: app/a.py"
    result: str
    reply: str = ""  # in which it asked
    # The files that it read, with their content's ids.
    seen: dict[str, str] = field(default_factory=dict)
    lines: tuple[LinesRead, ...] = ()  # of those files, as far as it got them


@dataclass(frozen=True)
class Skipped:
    """What the executor asked for beside its edits, and so did not get."""

    round: int
    asked: tuple[str, ...]


@dataclass(frozen=True)
class TaskRan:
    """A command of `generate.tasks`."""

    round: int
    name: str
    command: str
    ok: bool
    output: str
    paths: tuple[str, ...]  # that it wrote or deleted


@dataclass(frozen=True)
class Reminded:
    """The executor is sent back, because its candidate leaves alone files that the need names."""

    round: int
    paths: tuple[str, ...]


@dataclass(frozen=True)
class Heard:
    """A role has read all that was for it among the run's first `messages` messages."""

    role: Role
    messages: int


@dataclass(frozen=True)
class Inquiry:
    """The mentor looked something up, or got a part of its review back to try again."""

    round: int
    action: Literal["lookup", "retry"]
    text: str


@dataclass(frozen=True)
class Candidate:
    """The work so far, as a whole, against the user's files."""

    round: int
    diff: str
    files: tuple[FileVersions, ...]
    origin: Origin = "executor"
    whole_diff: str = ""  # in a repair or a review: the user's change with the models' on top


@dataclass(frozen=True)
class Held:
    """What would have been the candidate, had the user allowed its edits to these closed paths."""

    round: int
    paths: tuple[str, ...]
    diff: str
    files: tuple[FileVersions, ...]
    whole_diff: str = ""


@dataclass(frozen=True)
class Judged:
    """What one stage (edits, rules, tests, behaviour or review) found in the latest candidate."""

    round: int
    stage: Stage
    findings: tuple[Finding, ...]
    review: Review | None = None
    idle: bool = False  # there was no test to run
    tests: TestSummary | None = None
    complete: bool = True  # False if the stage left something unchecked
    behaviour: BehaviourSummary | None = None


@dataclass(frozen=True)
class RoundEnded:
    """The report's blocking findings are those still open; with none, the candidate passed."""

    round: int
    stage: Stage  # the last that it reached
    report: Report
    # A hash of the candidate, and of what the user and disputes had settled by then.
    attempt: str = ""
    # On a pass, a hash of need, code and policy, by which a later run reuses the candidate.
    key: str = ""
    # On a pass, a hash of code and policy alone, by which `apply` sees that they have moved on.
    project: str = ""


@dataclass(frozen=True)
class Rejudged:
    """What the rules and the tests said of a candidate that passed, when it was to be applied."""

    report: Report


@dataclass(frozen=True)
class Planned:
    card: str


@dataclass(frozen=True)
class TestsWritten:
    """The tester's files, which the executor cannot edit."""

    __test__ = False  # for pytest, which goes by the name

    paths: tuple[str, ...]


@dataclass(frozen=True)
class Disputed:
    round: int
    test: str
    reason: str
    upheld: bool  # the mentor agreed that the test is wrong, so it no longer counts
    ruling: str


@dataclass(frozen=True)
class Recalled:
    """What memory holds on related needs; both roles see it."""

    memories: tuple[str, ...]


@dataclass(frozen=True)
class Continued:
    """The earlier run that this one follows up; both roles see it."""

    run: str
    needs: tuple[str, ...]  # of the runs that it followed up in turn, and then its own
    diff: str
    answers: tuple[str, ...]
    suggestions: tuple[str, ...]
    open_issues: tuple[str, ...]
    written: bool  # the diff is in the user's files


@dataclass(frozen=True)
class Asking:
    """The run needs a yes or a no from the user. Open until Decided follows."""

    topic: Topic
    text: str
    items: tuple[str, ...] = ()  # test ids or paths, each of which can get its own answer
    findings: tuple[Finding, ...] = ()
    diff: str = ""


@dataclass(frozen=True)
class Question:
    """Open until an Answer follows."""

    role: Role
    text: str


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Finished:
    """The process let go of the run, for `report.run.stop_reason`. A resumed run has several."""

    report: Report


# What the user adds, from any process. The loop reads it between steps.


@dataclass(frozen=True)
class Answer:
    question: str
    text: str


@dataclass(frozen=True)
class Decided:
    """The user's answer to the last Asking."""

    agreed: bool
    items: tuple[str, ...] = ()  # those that got a yes
    text: str = ""  # what to change in a plan
    while_stopped: bool = False  # so it is for the process that resumes the run


@dataclass(frozen=True)
class Amended:
    """Replaces these parts of Started, for the rest of the run."""

    executor: str | None
    mentor: str | None
    efforts: dict[str, str]
    models: dict[str, str]
    max_rounds: int
    budget: tuple[int, float] | None = None


@dataclass(frozen=True)
class Dismissed:
    """The user does not mean to resume the run."""


@dataclass(frozen=True)
class Message:
    role: Role  # to whom
    text: str


@dataclass(frozen=True)
class Allowed:
    """Adds to the request's `allow`. These paths and test ids run from the root."""

    allow: tuple[str, ...]


@dataclass(frozen=True)
class Control:
    """Holds for the process that is attached, not for a later one."""

    action: Literal["pause", "continue", "stop"]
    asking: str = ""  # in older histories, what Asking holds now


@dataclass(frozen=True)
class Writing:
    """These files are about to be written. Applied follows, unless the write fails or is killed."""

    files: tuple[FileVersions, ...]
    modes: dict[str, int] = field(default_factory=dict)  # of those that are deleted, for an undo


@dataclass(frozen=True)
class Applied:
    """These files were written to the project."""

    files: tuple[FileVersions, ...]


@dataclass(frozen=True)
class Undone:
    paths: tuple[str, ...]


@dataclass(frozen=True)
class Rated:
    rating: Rating
    comment: str = ""


Event = (
    Started | Attached | Step | Prompt | Reply | Lookup | Inquiry | Candidate | Judged | RoundEnded
    | Planned | TestsWritten | Disputed | Recalled | Question | Note | Finished
    | Testing | Waiting | Skipped | TaskRan | Reminded | Heard | Held | Rejudged | Continued
    | Asking | Decided | Amended | Dismissed | Retrying
    | Answer | Message | Allowed | Control | Writing | Applied | Undone | Rated
)  # fmt: skip


def kind_of(event_type: type) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", event_type.__name__).lower()


KINDS: Mapping[str, type[Event]] = {
    kind_of(event_type): event_type for event_type in get_args(Event)
}


@dataclass(frozen=True)
class Entry:
    """An event as it is stored."""

    seq: int  # rises, with gaps
    time: float  # seconds since 1970
    event: Event

    def to_dict(self) -> dict[str, Any]:
        return {
            "seq": self.seq,
            "time": self.time,
            "kind": kind_of(type(self.event)),
            **plain(self.event),
        }
