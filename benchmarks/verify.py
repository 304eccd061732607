"""Times `zoro verify` after an edit to one function, beside the whole suite and pytest-testmon.

    python -m benchmarks.verify CHECKOUT --source FOLDER [--edits 7]

The checkout's own .venv needs pytest and pytest-testmon. The functions are drawn by a seed from
all that have a body, and each edit adds a statement that changes nothing.
"""

import argparse
import ast
import itertools
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.selection import git, listed
from benchmarks.timing import BIN
from zoro.languages.test_files import in_scope


def functions(root: Path, source: str) -> Iterator[tuple[str, str, ast.stmt]]:
    """Yields each function's file, its name and its last statement."""
    for path in listed(root, source).sources:
        if in_scope(path, None):
            continue
        for node in ast.walk(ast.parse((root / path).read_bytes())):
            if isinstance(node, ast.FunctionDef):
                last = node.body[-1]
                is_constant = isinstance(last, ast.Expr) and isinstance(last.value, ast.Constant)
                if last.lineno > node.lineno and not is_constant and not hasattr(last, "name"):
                    yield path, node.name, last


def drawn(root: Path, source: str) -> Iterator[tuple[str, str, ast.stmt]]:
    """Yields one function of each file, and then starts over, since the edits have moved lines."""
    for seed in itertools.count():
        every = list(functions(root, source))
        by_file: dict[str, tuple[str, str, ast.stmt]] = {}
        for function in Random(seed).sample(every, len(every)):
            by_file.setdefault(function[0], function)
        yield from by_file.values()


def edit(file: Path, before: ast.stmt) -> None:
    lines = file.read_text("utf-8").split("\n")
    lines.insert(before.lineno - 1, " " * before.col_offset + "int(0)")
    file.write_text("\n".join(lines), "utf-8")


def seconds(command: Sequence[str | Path], root: Path, home: str) -> float:
    unwanted = ("PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV")
    env = {name: value for name, value in os.environ.items() if name not in unwanted}
    env |= {"ZORO_HOME": home, "TESTMON_DATAFILE": f"{home}/testmon"}
    began = time.perf_counter()
    done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)
    # testmon gives 5 when it selects nothing, and its order can make tests fail.
    if done.returncode not in ((0, 1, 5) if "--testmon" in command else (0,)):
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - began


def measure(root: Path, source: str, count: int, home: str) -> None:
    pytest = [root / ".venv/bin/python", "-m", "pytest", "-q"]
    verify, testmon = [BIN / "zoro", "verify"], [*pytest, "--testmon"]
    recording = seconds(testmon, root, home)  # which also warms the bytecode
    whole = seconds(pytest, root, home)
    rows = []
    for path, name, last in itertools.islice(drawn(root, source), count + 1):
        edit(root / path, last)
        rows.append((seconds(verify, root, home), seconds(testmon, root, home)))
        print(f"{path} {name}: zoro {rows[-1][0]:.1f} s, testmon {rows[-1][1]:.1f} s", flush=True)
        git(root, "commit", "--quiet", "--all", "--no-verify", "--message=An edit")
    (first, _), *later = rows
    ours = statistics.median(own for own, _ in later)
    beside = statistics.median(own / theirs for own, theirs in later)
    print(f"The whole suite: {whole:.1f} s. zoro verify: {ours:.1f} s, {whole / ours:.1f}x faster.")
    print(f"Beside testmon: {beside:.2f}x as long.")
    print(f"With no record: {first / whole:.2f}x as long; testmon {recording / whole:.2f}x.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--source", required=True, help="the folder of its code, such as src/")
    parser.add_argument("--edits", type=int, default=7)
    args = parser.parse_args()
    git(args.checkout, "checkout", "--quiet", "--detach")
    with tempfile.TemporaryDirectory() as home:
        measure(args.checkout.resolve(), args.source, args.edits, home)


if __name__ == "__main__":
    main()
