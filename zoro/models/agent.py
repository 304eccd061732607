"""What the agent CLIs share: a run in a folder, with the conversation on standard input."""

import json
import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zoro.models.call import MAX_REPLY, ModelCall
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, name_of
from zoro.policy.model import ModelChoice
from zoro.workspace.git import LOCATION_VARIABLES
from zoro.workspace.temporary import temporary_folder

TIMEOUT = 1800
MAX_OUTPUT = 64_000_000  # bytes; it holds what the program's tools read too
# Runs a program on the input file $0, and kills its group when the pipe from Zoro closes, as it
# does however Zoro dies.
TETHER = 'exec 3<&0 <"$0"; { read -r _ <&3; kill -s KILL 0; } & exec "$@" 3<&-'
# Through these, the code under review could instruct its reviewer, or start programs of its own.
# In lower case, since some file systems find them in any.
STEERING = {
    *(".agents", ".claude", ".codex", ".gemini", ".opencode"),
    *(".env", ".mcp.json", "opencode.json", "opencode.jsonc"),
    *("agents.md", "agents.override.md", "claude.md", "claude.local.md", "context.md", "gemini.md"),
}


@dataclass(frozen=True)
class CliTask:
    model: str | None  # None leaves it to the program
    effort: str | None
    schema: Mapping[str, Any] | None
    may_edit: bool
    aside: Path  # a folder for files that the program needs, outside the one that it works in


@dataclass(frozen=True)
class Launch:
    arguments: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class CliAnswer:
    text: str | None = None  # None when the program never came to an end
    error: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0


@dataclass(frozen=True)
class Cli:
    program: str
    package: str  # on npm
    launch: Callable[[CliTask], Launch]
    read: Callable[[str], CliAnswer]  # its standard output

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
        return self._ask(request, folder, may_edit=True)

    def _ask(self, request: ModelRequest, folder: Path, may_edit: bool) -> ModelReply:
        if missing := self.cli.lacks(self.choice):
            raise ModelError(missing)
        call = ModelCall(self.choice, request, TIMEOUT)
        remedy = (
            f"Run `{self.cli.program}` by hand, and check that it is logged in and knows the model."
        )
        model = None if name_of(self.choice) in ("", "default") else name_of(self.choice)
        try:
            with temporary_folder() as aside:
                launch = self.cli.launch(
                    CliTask(model, self.choice.effort, request.schema, may_edit, aside)
                )
                status = _run(self.cli.program, launch, folder, aside, call)
                output, errors = (
                    (aside / name).read_text("utf-8", "replace") for name in ("stdout", "stderr")
                )
        except OSError as error:
            raise call.refusal(error, remedy) from None
        answer = CliAnswer()
        # The output may not be what the program documents.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            answer = self.cli.read(output)
        if status or answer.error or answer.text is None:
            last_words = " ".join((errors.strip() or output).splitlines()[-5:]) or "no output"
            raise call.refusal(answer.error or f"exit status {status}, {last_words}", remedy)
        if len(answer.text) > MAX_REPLY:
            raise call.too_long()
        return ModelReply.to(request, answer.text, answer.prompt_tokens, answer.completion_tokens)


def _run(program: str, launch: Launch, folder: Path, aside: Path, call: ModelCall) -> int:
    (aside / "stdin").write_text(call.request.transcript, "utf-8", "replace")
    env = {name: value for name, value in os.environ.items() if name not in LOCATION_VARIABLES}
    command = [os.path.abspath(shutil.which(program) or program), *launch.arguments]
    with (
        (aside / "stdout").open("w") as out,
        (aside / "stderr").open("w") as err,
        subprocess.Popen(
            ["/bin/sh", "-c", TETHER, aside / "stdin", *command],
            cwd=folder,
            env={**env, "PWD": str(folder), **launch.env},
            stdin=subprocess.PIPE,
            stdout=out,
            stderr=err,
            start_new_session=True,
        ) as process,
    ):
        try:
            status = None
            while status is None:
                call.pause()
                status = process.poll()
                if sum(os.fstat(file.fileno()).st_size for file in (out, err)) > MAX_OUTPUT:
                    raise call.error(f"printed over {MAX_OUTPUT // 10**6} MB, and was stopped.")
            return status
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def option(flag: str, value: str | None) -> list[str]:
    return [flag, value] if value else []


def events(output: str) -> Iterator[dict[str, Any]]:
    """The JSON objects among its lines."""
    return (json.loads(line) for line in output.split("\n") if line.startswith("{"))
