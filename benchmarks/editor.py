"""How soon the editor and an agent hear of an edit, beside `zoro check`.

python -m benchmarks.editor
"""

import argparse
import asyncio
import itertools
import json
import os
import shlex
import statistics
import time
from pathlib import Path

from benchmarks.corpus import django_project, git
from benchmarks.timing import Timed, medians
from tests.support.editor import editing

LINES = 1000
EDITS = itertools.count(time.time_ns())  # no edit was ever seen by a cache


def edited(original: str) -> tuple[str, str]:
    """The text with a mistake of its own, and the name that the finding must show."""
    name = f"missing_{next(EDITS)}"
    return f"{original}\nprint({name})\n", name


def saving(root: Path, path: str, original: str) -> str:
    text, name = edited(original)
    (root / path).write_text(text)
    git(root, "add", path)
    return name


async def editor_and_check(
    root: Path, path: str, original: str, check: Timed, runs: int
) -> list[float]:
    """The two take turns. The server is running already, as it is while someone types."""
    rounds = []
    async with editing(root) as editor:
        await editor.open(path, original)
        for _ in range(runs):
            text, name = edited(original)
            started = time.perf_counter()
            editor.type(path, text)
            messages = [diagnostic.message for diagnostic in await editor.diagnostics()]
            rounds.append((time.perf_counter() - started, check.seconds()))
            if not any(name in message for message in messages) or any(
                "Not checked" in text for text in messages
            ):
                raise SystemExit(
                    f"The server did not report {name}, or left a check out: {messages}"
                )
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("/tmp/zoro-benchmarks"))
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    root, home = django_project(args.work), args.work / "editor-home"
    os.environ["ZORO_HOME"] = str(home)
    file = min(
        sorted(root.glob("django/**/*.py")),
        key=lambda file: abs(file.read_bytes().count(b"\n") - LINES),
    )
    path, original = str(file.relative_to(root)), file.read_text()

    def timed(*command: str) -> Timed:
        return Timed([command], root, home, lambda: saving(root, path, original))

    event = json.dumps(
        {"hook_event_name": "PostToolUse", "tool_name": "Edit", "tool_input": {"file_path": path}}
    )
    hook = timed("sh", "-c", f"echo {shlex.quote(event)} | zoro agent-hook claude-code")
    lsp, check = asyncio.run(
        editor_and_check(root, path, original, timed("zoro", "check", path), args.runs)
    )
    hooked, staged = medians(args.runs, hook, timed("zoro", "check", "--staged"))
    git(root, "reset", "--hard")
    print(f"{path}, {len(original.splitlines())} lines; medians of {args.runs}\n")
    print("| After an edit | Seconds | Beside | Seconds |\n|---|---|---|---|")
    print(f"| Diagnostics from `zoro lsp` | {lsp:.2f} | `zoro check FILE` | {check:.2f} |")
    print(
        f"| `zoro agent-hook claude-code` | {hooked:.2f} | `zoro check --staged` | {staged:.2f} |"
    )


if __name__ == "__main__":
    main()
