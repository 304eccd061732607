"""How many mistakes `zoro verify` stops, beside each language's compiler and usual linter.

    python -m benchmarks.mistakes rivals|suites|zoro|report --tools FOLDER

`rivals` runs the compilers and linters, `suites` the hosts' own tests, and `zoro` the gate.
`report` prints what is stored.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.heldout.cases import Case
from benchmarks.heldout.command import Bench, Outcomes, parse
from benchmarks.heldout.running import Gate, Outcome, repository, write
from benchmarks.judgement.command import exit_status
from benchmarks.mistakes.rivals import RIVALS, new_errors


def verify(gate: Gate, case: Case) -> Outcome:
    with repository(case.host.files, gate.tools) as root:
        write(root, case.changed)
        return gate.judge(root, "verify")


def run_rivals(bench: Bench) -> None:
    for series, by_group in RIVALS.items():
        missing = bench.missing(series)
        for name in sorted({case.host.name for case in missing}):
            cases = [case for case in missing if case.host.name == name]
            outcomes = new_errors(by_group[cases[0].host.group], cases, bench.args.tools)
            for case, outcome in zip(cases, outcomes, strict=True):
                bench.store(series).put(case.key, outcome)


def either(first: Outcomes, second: Outcomes) -> Outcomes:
    return {
        title: Outcome("fail" if "fail" in (outcome.verdict, second[title].verdict) else "pass")
        for title, outcome in first.items()
        if title in second
    }


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(__doc__, ("rivals", "suites", "zoro", "report"), argv)
    bench = Bench(Path(__file__).parent, args)
    if args.step == "rivals":
        run_rivals(bench)
    elif args.step == "suites":
        bench.run_suites()
    elif args.step == "zoro":
        bench.run_zoro(verify)
    compiler, linter = bench.stored("compiler"), bench.stored("linter")
    suites, both = bench.stored("suites"), either(compiler, linter)
    bench.report(
        {
            "Compiler": compiler,
            "Linter": linter,
            "Compiler and linter": both,
            "Tests": suites,
            "All three": either(both, suites),
            "Zoro": bench.stored(bench.series),
        }
    )
    return 0


if __name__ == "__main__":
    sys.exit(exit_status(main))
