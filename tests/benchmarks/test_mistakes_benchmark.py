from pathlib import Path

from benchmarks import mistakes
from benchmarks.heldout.cases import load
from benchmarks.mistakes.rivals import Errors, new_errors


def test_a_rival_stops_a_case_only_by_a_new_error() -> None:
    def rival(folder: Path, tools: Path | None) -> Errors:
        yield from ((f"{number}/a.ts", "old") for number in range(3))
        yield "2/a.ts", "old"

    cases = load(Path(mistakes.__file__).parent / "hosts")[:2]
    outcomes = new_errors(rival, cases, None)
    assert [outcome.verdict for outcome in outcomes] == ["pass", "fail"]
