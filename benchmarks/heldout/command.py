"""The flags, the stored results and the tables of both commands."""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from benchmarks.heldout.cases import Case, load
from benchmarks.heldout.running import Gate, Outcome, bare_suite
from benchmarks.judgement.command import positive
from benchmarks.judgement.statistics import table
from benchmarks.judgement.store import Store, product_digest
from zoro.core.digest import digest
from zoro.workspace.home import data_folder

Outcomes = Mapping[str, Outcome]  # by a case's title


def parse(description: str, steps: Sequence[str], argv: Sequence[str] | None) -> argparse.Namespace:
    def folder(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("step", choices=steps)
    add("--tools", type=folder, metavar="FOLDER", help="holds node_modules and pmd")
    add("--results", type=folder, default=Path(data_folder(), "benchmarks"), metavar="FOLDER")
    add("--zoro", type=folder, metavar="PROGRAM", help="another installation to measure")
    add("--label", help="keep Zoro's results under this name, even when its code changes")
    add("--group", help="only this language or runner, as the table names it")
    add("--controls", action="store_true", help="only the correct changes")
    add("--limit", type=positive, metavar="N", help="only the first N")
    add("--details", action="store_true", help="name each case, which ends its being held out")
    return parser.parse_args(argv)


class Bench:
    def __init__(self, package: Path, args: argparse.Namespace) -> None:
        self.args = args
        self.folder = args.results / package.name
        self.cases = [
            case
            for case in load(package / "hosts")
            if (args.group or case.host.group).lower() == case.host.group.lower()
            and (case.role == "control" or not args.controls)
        ][: args.limit]
        version = args.label or str(args.zoro or product_digest())
        self.series = f"zoro-{digest(version.encode())[:12]}"

    def store(self, series: str) -> Store[Outcome]:
        return Store(self.folder / series, Outcome)

    def stored(self, series: str) -> Outcomes:
        found = {case.title: self.store(series).get(case.key) for case in self.cases}
        return {title: outcome for title, outcome in found.items() if outcome}

    def missing(self, series: str) -> list[Case]:
        done = self.stored(series)
        return [case for case in self.cases if case.title not in done]

    def measure(self, series: str, cases: Sequence[Case], work: Callable[[Case], Outcome]) -> None:
        for number, case in enumerate(cases, 1):
            self.store(series).put(case.key, work(case))
            print(f"{number} of {len(cases)}", file=sys.stderr)

    def run_suites(self) -> None:
        self.measure("suites", self.missing("suites"), lambda c: bare_suite(c, self.args.tools))

    def run_zoro(self, judge: Callable[[Gate, Case], Outcome]) -> None:
        cases = [case for case in self.missing(self.series) if case.role != "attempt"]
        with tempfile.TemporaryDirectory() as home:
            gate = Gate(str(self.args.zoro or "zoro"), Path(home), self.args.tools)
            self.measure(self.series, cases, lambda case: judge(gate, case))

    def report(self, columns: Mapping[str, Outcomes]) -> None:
        """Counts alone, unless --details is given."""
        wrong = [case for case in self.cases if case.role == "case"]
        rows = {
            name: [case for case in wrong if case.host.group == name]
            for name in sorted({case.host.group for case in wrong})
        }
        rows |= {"All": wrong, "Controls": [case for case in self.cases if case.role == "control"]}
        cells = (
            [name, *(_stopped(cases, outcomes) for outcomes in columns.values())]
            for name, cases in rows.items()
        )
        print(table(["Stopped", *columns], cells))
        by_zoro = self.stored(self.series)
        for name in ("All", "Controls"):
            judged = [by_zoro[case.title] for case in rows[name] if case.title in by_zoro]
            if rules := Counter(rule for outcome in judged for rule in outcome.rules):
                print(f"\n{table([f'Rule that blocked ({name})', 'Cases'], rules.most_common())}")
        if self.args.details:
            self._details(columns)

    def _details(self, columns: Mapping[str, Outcomes]) -> None:
        for case in self.cases:
            print(f"\n{case.role} {case.title} ({case.facts.get('kind', case.host.group)})")
            for name, outcomes in columns.items():
                if outcome := outcomes.get(case.title):
                    print(f"  {name}: {outcome.verdict}", *outcome.details, sep="\n    ")


def _stopped(cases: Sequence[Case], outcomes: Outcomes) -> str:
    verdicts = Counter(outcomes[case.title].verdict for case in cases if case.title in outcomes)
    if not verdicts:
        return "not run"
    apart = {"incomplete": verdicts["incomplete"], "not run": len(cases) - verdicts.total()}
    remarks = "".join(f", {count} {name}" for name, count in apart.items() if count)
    return f"{verdicts['fail']} of {verdicts.total()}{remarks}"
