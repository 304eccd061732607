"""Times every command through every front, on the projects that you name.

    python -m benchmarks.fronts [--cpu] [--runs N] [--front NAME ...] PROJECT ...

A project is a git checkout in Python or TypeScript with its packages installed. Zoro works on a
copy. A scripted server plays the models and the test command is `true`, so the time is Zoro's own.
"""

import argparse
import asyncio
import json
import os
import secrets
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import psutil
from mcp import Client, StdioServerParameters

import zoro
from benchmarks.corpus import git
from tests.support.chat_server import APPROVAL, ChatServer
from tests.support.editor import editing
from tests.support.repo import ZORO
from zoro.languages.test_files import in_scope

POLICY = "tests: {command: 'true'}\nmodels: {executor: openai/executor, mentor: openai/mentor}\n"
# By suffix: code that passes, and code that imports a module which does not exist.
ADDITIONS = {
    ".py": ("def {0}(text):\n    return text.upper()\n", "import {0}\n"),
    ".ts": ("export const {0} = (text: string): string => text.trim();\n", 'import "{0}";\n'),
}
PASSED = "Pass"


def cpu_seconds() -> float:
    """Gives those of this process and of all below it, running or ended."""
    total, own = 0.0, psutil.Process()
    for process in (own, *own.children(recursive=True)):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


@dataclass
class Bench:
    root: Path
    path: str  # the file that is edited
    models: ChatServer
    clock: Callable[[], float]
    front: str = ""
    times: dict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))

    def addition(self, faulty: bool = False) -> tuple[str, str]:
        """Gives a name and code with it, which no cache has seen."""
        name = f"added_{secrets.token_hex(4)}"
        return name, ADDITIONS[Path(self.path).suffix][faulty].format(name)

    def reset(self) -> None:
        git(self.root, "reset", "--hard")
        git(self.root, "clean", "-fd")

    def edit(self, faulty: bool = False) -> str:
        """Stages a new edit, and gives the name that it adds."""
        self.reset()
        name, code = self.addition(faulty)
        with (self.root / self.path).open("a") as file:
            file.write(f"\n\n{code}")
        git(self.root, "add", self.path)
        return name

    def need(self) -> str:
        """Gives a new need, which the executor meets in one round."""
        self.reset()
        name, code = self.addition()
        path = Path(self.path).with_stem(name)
        self.models.says("executor", f"FILE: {path}\n```\n{code}```\n")
        return f"Add {name} in {path}"

    @contextmanager
    def timed(self, work: str) -> Iterator[None]:
        started = self.clock()
        yield
        self.times[self.front, work].append(self.clock() - started)

    def expect(self, wanted: str, answer: object) -> None:
        if wanted not in str(answer):
            raise SystemExit(f"{self.root.name}, {self.front}: no `{wanted}` in\n{answer}")

    def command(self, work: str, *words: str, wanted: str = "", stdin: str = "") -> None:
        """The command is `work` itself, unless words are given."""
        command = [ZORO, *(words or work.split())]
        with self.timed(work):
            done = subprocess.run(
                command, cwd=self.root, input=stdin, capture_output=True, text=True, check=False
            )
        if done.returncode > 1:
            raise SystemExit(f"{self.root.name}: {command} said\n{done.stdout}{done.stderr}")
        self.expect(wanted, done.stdout + done.stderr)


async def cli(bench: Bench) -> None:
    bench.reset()
    shutil.rmtree(Path(os.environ["ZORO_HOME"], "cache"), ignore_errors=True)
    bench.command("check, cold", "check")
    bench.command("check, again", "check")
    bench.command("check, after an edit", "check", wanted=bench.edit(faulty=True))
    bench.command("check FILE", "check", bench.path, wanted=bench.edit(faulty=True))
    bench.command("check --staged", wanted=bench.edit(faulty=True))
    for work in ("check --staged --fix", "verify", "review", "ci --base HEAD"):
        bench.edit()
        bench.command(work, wanted=PASSED)
    bench.edit()
    bench.command("repair", wanted=PASSED)
    bench.command("generate", "generate", bench.need(), wanted=PASSED)
    for work in ("runs list", "runs show", "runs undo", "runs apply", "stats", "memory list"):
        bench.command(work)
    for work in ("rules list", "rules show code/stub", "rules test", "doctor", "completion bash"):
        bench.command(work)
    report = Path(os.environ["ZORO_HOME"], "shard.json")
    bench.command("check --shard", "check", "--staged", "--shard=1/1", f"--output=json={report}")
    bench.command("merge", "merge", str(report))
    (bench.root / "zoro.yaml").unlink()
    bench.command("init")


async def python(bench: Bench) -> None:
    """The package is imported already, as it is in a program that calls it twice."""
    calls: dict[str, Callable[..., zoro.Report]] = {
        "check(staged=True)": lambda cwd: zoro.check(staged=True, cwd=cwd),
        "verify()": zoro.verify,
        "review()": zoro.review,
        "repair()": zoro.repair,
    }
    for work, call in calls.items():
        bench.edit()
        with bench.timed(work):
            report = call(cwd=bench.root)
        bench.expect("pass", report.verdict)
    need = bench.need()
    with bench.timed("generate()"):
        report = zoro.generate(need, cwd=bench.root)
    bench.expect("pass", report.verdict)


async def hooks(bench: Bench) -> None:
    session = secrets.token_hex(4)

    def send(work: str, name: str, wanted: str = "", **fields: object) -> None:
        event = {"hook_event_name": name, "session_id": session, "cwd": str(bench.root), **fields}
        bench.command(work, "agent-hook", "claude-code", wanted=wanted, stdin=json.dumps(event))

    bench.reset()
    send("a session's start", "SessionStart")
    name, edited = bench.edit(faulty=True), {"file_path": bench.path}
    send("an edit", "PostToolUse", name, tool_name="Edit", tool_input=edited)
    bench.edit()
    send("the stop", "Stop")


async def mcp(bench: Bench) -> None:
    server = StdioServerParameters(command=ZORO, args=["mcp"], cwd=bench.root, env={**os.environ})
    tools: dict[str, dict[str, Any]] = {
        "list_rules": {"path": bench.path},
        "explain_rule": {"rule": "code/stub"},
        "check_paths": {"paths": [bench.path]},
        **{tool: {} for tool in ("check_change", "verify", "review")},
    }
    started = bench.clock()
    async with Client(server) as client:
        bench.times[bench.front, "start"].append(bench.clock() - started)
        for tool, arguments in tools.items():
            bench.edit()
            with bench.timed(tool):
                result = await client.call_tool(tool, arguments)
            bench.expect("is_error=False", result)


async def lsp(bench: Bench) -> None:
    bench.reset()
    original, started = (bench.root / bench.path).read_text(), bench.clock()
    async with editing(bench.root) as editor:
        await editor.open(bench.path, original)
        bench.times[bench.front, "start, and open a file"].append(bench.clock() - started)
        await asyncio.sleep(1)  # as a person would
        name, code = bench.addition(faulty=True)
        with bench.timed("diagnostics after an edit"):
            editor.type(bench.path, f"{original}\n{code}")
            diagnostics = await editor.diagnostics()
        bench.expect(name, diagnostics)
        with bench.timed("code actions"):
            await editor.actions(bench.path, diagnostics[0].range)


async def web(bench: Bench) -> None:
    need, started = bench.need(), bench.clock()
    with subprocess.Popen(
        [ZORO, "serve"], cwd=bench.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        assert server.stdout
        address, token = server.stdout.readline().strip().split("#token=")

        def ask(path: str, form: object = None) -> Any:
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            body = None if form is None else json.dumps(form).encode()
            with urlopen(Request(f"{address}api/{path}", body, headers)) as response:
                return json.load(response)

        try:
            ask("project")
            bench.times[bench.front, "start"].append(bench.clock() - started)
            with bench.timed("generate"):
                run = ask("runs", {"need": need})["id"]
                while (status := ask("runs")["runs"][0]["status"]) == "running":
                    await asyncio.sleep(0.1)
            bench.expect("passed", status)
            for path in ("choices", "runs", f"runs/{run}", "stats"):
                with bench.timed(f"GET /{path.replace(run, 'ID')}"):
                    ask(path)
        finally:
            server.terminate()


FRONTS = {front.__name__: front for front in (cli, python, hooks, mcp, lsp, web)}


def prepared(project: Path, root: Path) -> str:
    """Copies the project, and gives a file of its main language that is larger than most."""
    shutil.copytree(project, root, symlinks=True)
    (root / "zoro.yaml").write_text(POLICY)
    git(root, "add", "zoro.yaml")
    git(root, "commit", "--no-verify", "--message=Add a policy")
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=root, text=True).split("\0")
    code = [path for path in listed if not in_scope(path, None)]
    by_suffix = ([path for path in code if path.endswith(suffix)] for suffix in ADDITIONS)
    paths = sorted(max(by_suffix, key=len), key=lambda path: (root / path).stat().st_size)
    return paths[len(paths) * 3 // 4]


def measure(project: Path, args: argparse.Namespace) -> dict[tuple[str, str], float]:
    with tempfile.TemporaryDirectory() as work, ChatServer() as models:
        root = Path(work, project.name).resolve()
        os.environ.pop("ZORO_MODEL", None)
        os.environ.update(
            OPENAI_BASE_URL=models.url, OPENAI_API_KEY="unused", ZORO_HOME=f"{work}/home"
        )
        models.says("mentor", APPROVAL)
        clock = cpu_seconds if args.cpu else time.perf_counter
        bench = Bench(root, prepared(project, root), models, clock)
        for bench.front in [*(args.front or FRONTS)] * args.runs:
            asyncio.run(FRONTS[bench.front](bench))
    return {row: statistics.median(times) for row, times in bench.times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("projects", nargs="+", type=Path, metavar="PROJECT")
    parser.add_argument("--cpu", action="store_true", help="count CPU seconds, for a busy machine")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--front", action="append", choices=FRONTS, help="only this one")
    args = parser.parse_args()
    projects = [project.resolve() for project in args.projects]
    columns = [measure(project, args) for project in projects]
    print(f"| Front | Work | {' | '.join(project.name for project in projects)} |")
    print("|---" * (2 + len(projects)) + "|")
    for row in columns[0]:
        print(f"| {' | '.join(row)} | {' | '.join(f'{each[row]:.2f}' for each in columns)} |")


if __name__ == "__main__":
    main()
