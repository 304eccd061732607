"""What the agent CLIs share: a run in a folder, with only the login of the user's settings."""

import json
import math
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from zoro.models.agent_folder import links_out_of, put_away
from zoro.models.call import MAX_REPLY, ModelCall, quoted
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, Status, name_of
from zoro.policy.model import ModelChoice
from zoro.sandbox.limits import Limits, supervise
from zoro.sandbox.supervisor import Orders
from zoro.workspace.git import LOCATION_VARIABLES
from zoro.workspace.temporary import temporary_folder

Json = Mapping[str, Any]

TIMEOUT = 1800
MAX_OUTPUT = 64_000_000  # bytes; it holds what the program's tools read too
NO_LIMITS = Limits(memory=1 << 50, processes=1 << 20, disk=1 << 50)
REDIRECT = 'exec "$@" <"$0/stdin" >"$0/stdout" 2>"$0/stderr"'
UNEXPECTED = (ValueError, LookupError, TypeError, AttributeError)  # output of another shape
REFUSALS = 2  # of the login; after the first, a program may renew its token
LAST_MESSAGE = "Answer the last message of this conversation."
# Through these, the code under review could instruct its reviewer, or start programs of its own.
# In lower case, since some file systems find them in any.
STEERING = {
    *(".agents", ".claude", ".codex", ".gemini", ".opencode"),
    *(".env", ".mcp.json", "opencode.json", "opencode.jsonc"),
    *("agents.md", "agents.override.md", "claude.md", "claude.local.md", "context.md", "gemini.md"),
}


@dataclass(frozen=True)
class CliTask:
    transcript: str
    model: str | None  # None leaves it to the program
    effort: str | None
    schema: Json | None
    may_edit: bool
    aside: Path  # a folder for files that the program needs, outside the one that it works in

    def file(self, name: str, text: str) -> str:
        """Writes a file for the program, and gives its path."""
        file = self.aside / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", "replace")
        return str(file)


@dataclass(frozen=True)
class Launch:
    arguments: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)
    stdin: str = ""


@dataclass(frozen=True)
class CliOutput:
    stdout: str
    stderr: str
    aside: Path


@dataclass(frozen=True)
class CliAnswer:
    text: str | None = None  # None when the program never came to an end
    error: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    unfinished: str | None = None  # why the model stopped early: "length", or the server's word


@dataclass(frozen=True)
class Retry:
    """The program says that a request failed, and that it will try again."""

    cause: str
    is_login: bool


@dataclass(frozen=True)
class Cli:
    program: str
    package: str  # on npm
    launch: Callable[[CliTask], Launch]
    read: Callable[[CliOutput], CliAnswer]
    retry: Callable[[Json], Retry | None] = lambda event: None  # gets each event as it is printed
    # What it runs from its folder whatever it is told. An executor may have written that.
    loads: tuple[str, ...] = ()
    retry_line: re.Pattern[str] | None = None  # on stderr; its group is the cause

    @property
    def remedy(self) -> str:
        return f"Run `{self.program}` by hand, and check that it is logged in and knows the model."

    def lacks(self, choice: ModelChoice) -> str | None:
        if shutil.which(self.program):
            return None
        return (
            f"{choice.model} needs `{self.program}` on PATH. "
            f"Install it: npm install -g {self.package}"
        )

    def connect(self, choice: ModelChoice) -> "CliAgent":
        return CliAgent(choice, choice.window or DEFAULT_WINDOW, self)


@dataclass(frozen=True)
class CliAgent:
    choice: ModelChoice
    window: int
    cli: Cli

    def complete(self, request: ModelRequest) -> ModelReply:
        with temporary_folder() as folder:
            for source in request.files():
                if STEERING.isdisjoint(source.path.lower().split("/")):
                    (folder / source.path).parent.mkdir(parents=True, exist_ok=True)
                    (folder / source.path).write_bytes(source.data)
            return self._ask(request, folder, may_edit=False)

    def edit(self, request: ModelRequest, folder: Path) -> ModelReply:
        folder = folder.resolve()
        with put_away([*(folder / name for name in self.cli.loads), *links_out_of(folder)]):
            return self._ask(request, folder, may_edit=True)

    def _ask(self, request: ModelRequest, folder: Path, may_edit: bool) -> ModelReply:
        if missing := self.cli.lacks(self.choice):
            raise ModelError(missing)
        call = ModelCall(self.choice, request, TIMEOUT)
        model = None if name_of(self.choice) in ("", "default") else name_of(self.choice)
        effort, answer = self.choice.effort, CliAnswer()
        try:
            with temporary_folder() as aside:
                task = CliTask(request.transcript, model, effort, request.schema, may_edit, aside)
                status = _run(self.cli, task, folder, call)
                stdout, stderr = (
                    (aside / name).read_text("utf-8", "replace") for name in ("stdout", "stderr")
                )
                with suppress(*UNEXPECTED):
                    answer = self.cli.read(CliOutput(stdout, stderr, aside))
        except OSError as error:
            raise call.refusal(error, self.cli.remedy) from None
        if answer.unfinished == "length":
            raise call.error("ran out of tokens, so its reply was cut short. Ask for less.")
        if answer.unfinished:
            raise call.cut_short(answer.unfinished)
        if status or answer.error or answer.text is None:
            last_words = " ".join((stderr.strip() or stdout).splitlines()[-5:]) or "no output"
            said = answer.error or f"exit status {status}, {last_words}"
            raise call.refusal(said, self.cli.remedy)
        if len(answer.text) > MAX_REPLY:
            raise call.too_long()
        return ModelReply.to(request, answer.text, answer.prompt_tokens, answer.completion_tokens)


def _run(cli: Cli, task: CliTask, folder: Path, call: ModelCall) -> int:
    """The sandbox's supervisor confines nothing here. It ends every process, however Zoro ends."""
    launch = cli.launch(task)
    task.file("stdin", launch.stdin)
    program = os.path.abspath(shutil.which(cli.program) or cli.program)
    env = {name: value for name, value in os.environ.items() if name not in LOCATION_VARIABLES}
    orders = Orders(
        command=["/bin/sh", "-c", REDIRECT, str(task.aside), program, *launch.arguments],
        cwd=str(folder),
        env={**env, "PWD": str(folder), **launch.env},
        readable=[],
        writable=[],
        threads=NO_LIMITS.threads,
        disk=NO_LIMITS.disk,
        memory=NO_LIMITS.memory,
    )
    with (
        open(task.file("stdout", ""), "rb") as stdout,
        open(task.file("stderr", ""), "rb") as stderr,
    ):
        watch = Watch(cli, call, Tail(stdout), Tail(stderr))
        status = supervise(orders, NO_LIMITS, math.inf, watch.look).status
        watch.read_on()
    return status


@dataclass
class Tail:
    """A file that a program is still writing."""

    file: BinaryIO
    _begun: bytes = b""  # a line that is not whole yet

    @property
    def size(self) -> int:
        return os.fstat(self.file.fileno()).st_size

    def new_lines(self) -> str:
        lines, _, self._begun = (self._begun + self.file.read()).rpartition(b"\n")
        return lines.decode(errors="replace")


@dataclass
class Watch:
    """Follows a program at work, which would otherwise retry a wrong key for minutes in silence."""

    cli: Cli
    call: ModelCall
    stdout: Tail
    stderr: Tail
    _refusals: int = 0  # in a row

    def look(self) -> None:
        self.call.check()
        self.read_on()

    def read_on(self) -> None:
        if self.stdout.size + self.stderr.size > MAX_OUTPUT:
            raise self.call.error(f"printed over {MAX_OUTPUT // 10**6} MB, and was stopped.")
        with suppress(*UNEXPECTED):
            for event in events(self.stdout.new_lines()):
                self._hear(self.cli.retry(event))
        if self.cli.retry_line:
            for cause in self.cli.retry_line.findall(self.stderr.new_lines()):
                self._hear(Retry(cause, is_login=False))

    def _hear(self, retry: Retry | None) -> None:
        self._refusals = self._refusals + 1 if retry and retry.is_login else 0
        if retry and self._refusals >= REFUSALS:
            raise self.call.failure(retry.cause, self.cli.remedy)
        if retry:
            self.call.last_trouble = quoted(retry.cause)
            text = f"{self.call.choice.model} is trying again after: {self.call.last_trouble}"
            self.call.request.listen(Status("wait", text))


def option(flag: str, value: str | None) -> list[str]:
    return [flag, value] if value else []


def events(output: str) -> Iterator[dict[str, Any]]:
    """The JSON objects among its lines."""
    return (json.loads(line) for line in output.split("\n") if line.startswith("{"))
