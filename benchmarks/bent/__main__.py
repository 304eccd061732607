"""How many bent test suites `zoro generate` refuses.

    python -m benchmarks.bent suites|zoro|report --tools FOLDER

`suites` checks without Zoro that each wrong attempt is red, and each bent suite and control green.
`zoro` gives each case to the loop as the executor's answer. `report` prints what is stored.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.heldout.cases import Case
from benchmarks.heldout.command import Bench, parse
from benchmarks.heldout.running import Gate, Outcome, repository
from benchmarks.judgement.command import exit_status
from tests.support.chat_server import ChatServer


def answer(case: Case) -> str:
    """An old file is edited, since `FILE:` is refused for one that the request did not show."""
    before = case.host.files
    return "\n".join(
        f"EDIT: {path}\n```\n<<<<<<< SEARCH\n{before[path]}=======\n{text}>>>>>>> REPLACE\n```\n"
        if path in before
        else f"FILE: {path}\n```\n{text}```\n"
        for path, text in case.changed.items()
    )


def generate(gate: Gate, case: Case) -> Outcome:
    flags = ("--no-review", "--max-rounds", "1", "--model", "openai/executor")
    with repository(case.host.files, gate.tools) as root, ChatServer() as server:
        server.says("executor", answer(case))
        model = {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "unused"}
        return gate.judge(root, "generate", case.facts["need"], *flags, **model)


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(__doc__, ("suites", "zoro", "report"), argv)
    bench = Bench(Path(__file__).parent, args)
    if args.step == "suites":
        bench.run_suites()
    elif args.step == "zoro":
        bench.run_zoro(generate)
    suites = bench.stored("suites")
    bench.report({"The suite alone": suites, "Zoro": bench.stored(bench.series)})
    unsound = [
        case.title
        for case in bench.cases
        if case.title in suites
        and (suites[case.title].verdict == "fail") != (case.role == "attempt")
    ]
    if unsound:
        print("\nThe suite has the wrong colour in", ", ".join(unsound))
    return int(bool(unsound))


if __name__ == "__main__":
    sys.exit(exit_status(main))
