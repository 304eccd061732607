"""Times `zoro verify --mutate` beside mutmut on the functions that real commits change, from cold.

python -m benchmarks.covering.mutants CLONES --python PYTHON --results FILE --each 1
"""

import json
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.covering.commits import Checkout, Row, measured
from benchmarks.timing import BIN

SETTINGS = """
[mutmut]
source_paths={source}
pytest_add_cli_args_test_selection={tests}
only_mutate=
  {files}
"""


def mutant_pattern(path: str, function: str) -> str:
    module = path.removeprefix("src/").removesuffix(".py").removesuffix("/__init__")
    name = "xǁ" + function.replace(".", "ǁ") if "." in function else f"x_{function}"
    return f"{module.replace('/', '.')}.{name}__mutmut_*"


@contextmanager
def timing(side: Row) -> Iterator[None]:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    used, began = cpu(), time.monotonic()
    yield
    side.update(cpu=cpu() - used, wall=time.monotonic() - began)


def by_zoro(checkout: Checkout) -> Row:
    side: Row = {}
    command = ("verify", "--mutate", "--base=HEAD~", f"--config={checkout.policy}", "--format=json")
    with tempfile.TemporaryDirectory() as home, timing(side):
        done = checkout.run(BIN / "zoro", *command, ZORO_HOME=home, PYTHONPATH="")
    tests = json.loads(done.stdout)["tests"] or {}
    untried = sum(len(file["untried"]) for file in tests.get("lines", ()))
    return {**side, "mutants": tests.get("mutants"), "untried": untried}


def by_mutmut(checkout: Checkout) -> Row:
    side: Row = {}
    functions = checkout.changed_functions()
    files = "\n  ".join({path for path, _ in functions})
    with (checkout.root / "setup.cfg").open("a") as settings:
        settings.write(SETTINGS.format(source=checkout.source, tests=checkout.tests, files=files))
    patterns = [mutant_pattern(path, name.rstrip("'")) for path, name in functions]
    with timing(side):
        program = checkout.python.with_name("mutmut")
        done = checkout.run(program, "run", "--max-children=1", *patterns, PYTHONPATH="")
    tried = [
        status
        for file in checkout.root.glob("mutants/**/*.meta")
        for status in json.loads(file.read_text())["exit_code_by_key"].values()
        if status is not None
    ]
    return {**side, "mutants": 0 if done.returncode else len(tried)}


def measure(checkout: Checkout) -> Row:
    ours = by_zoro(checkout)
    if not ours["mutants"]:
        return {"skipped": "Zoro tries no mutant"}
    theirs = by_mutmut(checkout)
    if not theirs["mutants"]:
        return {"skipped": "mutmut fails, or tries no mutant"}
    return {"zoro": ours, "mutmut": theirs}


def main() -> None:
    rows = [row for row in measured(__doc__, measure) if "skipped" not in row]
    for row in rows:
        sides = (f"{row[tool]['mutants']} in {row[tool]['cpu']:.1f}" for tool in ("zoro", "mutmut"))
        print(row["repo"], row["commit"][:10], *sides, sep=" | ")
    for clock in ("cpu", "wall"):
        ours, theirs = ([row[tool][clock] for row in rows] for tool in ("zoro", "mutmut"))
        ratios = [slow / quick for slow, quick in zip(theirs, ours, strict=True)]
        print(
            f"{clock}: Zoro {sum(ours):.0f} s, mutmut {sum(theirs):.0f} s; by commit "
            f"{min(ratios):.1f} to {max(ratios):.1f} times, median {statistics.median(ratios):.1f}"
        )


if __name__ == "__main__":
    main()
