"""zoro runs"""

import argparse
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from zoro.api.runs import Runs
from zoro.cli.narration import narrate, next_steps
from zoro.cli.options import add_output, emit
from zoro.cli.printing import remark, show, show_json
from zoro.cli.watching import open_view, watch
from zoro.core.serial import plain, report_to_dict
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.run.rejudging import NoLongerPasses
from zoro.output import render
from zoro.output.escaping import one_line

EXAMPLES = """
  zoro runs list
  zoro runs show                        this project's latest run
  zoro runs resume --answer "Give 404"
  zoro runs resume --allow tests/test_shop.py::test_price
  zoro runs resume --executor openai/gpt-5 --max-rounds 6
  zoro runs apply 3fa9
  zoro runs undo 3fa9
  zoro runs dismiss 3fa9
  zoro runs rate minor-edits --comment "Keep amounts in cents"
"""
NEED_WIDTH = 50
Action = Callable[[Runs, argparse.Namespace], int]


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def add(name: str, action: Action, summary: str) -> argparse.ArgumentParser:
        own = actions.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        own.set_defaults(action=action)
        if name != "list":
            own.add_argument(
                "run", nargs="?", metavar="ID", help="a run's id or its start (default: the latest)"
            )
        if name in ("show", "resume"):
            add_output(own)
        else:
            own.add_argument(
                "--format", choices=("text", "json"), default="text", help="what goes to stdout"
            )
        return own

    add("list", _list, "list this project's runs, newest first")
    showing = add("show", _show, "show a run's steps, diff and findings")
    showing.add_argument(
        "--messages", action="store_true", help="also print what the models were told and said"
    )
    resume = add("resume", _resume, "go on with a run that stopped short of a pass")
    resume.add_argument("--answer", metavar="TEXT", help="the answer to its question")
    resume.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="PATH|TEST",
        help="let a test or a path change, and judge the run again even if it failed",
    )
    resume.add_argument("--model", metavar="PROVIDER/NAME", help="another model for every role")
    resume.add_argument("--executor", metavar="PROVIDER/NAME", help="another model to write")
    resume.add_argument("--mentor", metavar="PROVIDER/NAME", help="another model to review")
    resume.add_argument(
        "--max-rounds", type=int, metavar="N", help="a new total, with the rounds that are used"
    )
    apply = add("apply", _apply, "write a run's best candidate; one that passed must still pass")
    apply.add_argument(
        "--counterexamples", action="store_true", help="also keep its counterexamples as tests"
    )
    add("undo", _undo, "take back the files that a run wrote")
    add("dismiss", _dismiss, "take a run off the web UI's list of unfinished ones")
    rate = add("rate", _rate, "say how good a run's result was")
    rate.add_argument("rating", choices=ev.RATINGS)
    rate.add_argument(
        "--comment", default="", metavar="TEXT", help="remembered, and shown on related needs"
    )


def run(args: argparse.Namespace) -> int:
    with Runs() as runs:
        if runs.recovered:
            remark(runs.recovered)
        action: Action = args.action
        return action(runs, args)


def _list(runs: Runs, args: argparse.Namespace) -> int:
    summaries = runs.list()
    rows = [f"{'ID':10}{'STARTED':18}{'STATUS':22}{'ROUNDS':>6}{'TOKENS':>9}  NEED"]
    for run in summaries:
        started = time.strftime("%Y-%m-%d %H:%M", time.localtime(run.started))
        status = f"{run.status}, applied" if run.applied else run.status
        kind = "review" if run.review_only else "repair"
        need = f"({kind}) {run.need}" if run.repair else run.need
        need = one_line(" ".join(need.split()))
        need = need if len(need) <= NEED_WIDTH else f"{need[: NEED_WIDTH - 1]}…"
        rows.append(f"{run.id:10}{started:18}{status:22}{run.rounds:6}{run.tokens:9,}  {need}")
    return _tell(
        args,
        "\n".join(rows) if summaries else "This project has no runs yet.",
        runs=plain(summaries),
    )


def _show(runs: Runs, args: argparse.Namespace) -> int:
    log, report = runs.log(args.run), runs.report(args.run)
    if args.format == "text":
        _retell(log, args.messages)
    if log.process and args.format == "text":
        show(f"Still {log.status}, in process {log.process.pid}.")
        return 0
    emit(report, args)
    remark("\n".join(["", *next_steps(log, report)]))
    return 0


def _retell(log: RunLog, messages: bool) -> None:
    started, number = log.started, 0
    lines = [f"Run {log.id}: {', '.join(map(' '.join, started.models.items()))}"]
    lines += [f"Need: {started.request.need}"] if started.request.need else []
    for event in (entry.event for entry in log.entries):
        if isinstance(event, ev.Step) and event.round > number:
            number = event.round
            lines.append(f"Round {number} of {started.max_rounds}")
        if messages and isinstance(event, ev.Prompt | ev.Reply):
            lines.append(f"  {'to' if isinstance(event, ev.Prompt) else 'from'} the {event.role}:")
            lines += [f"    | {line}" for line in event.text.rstrip().split("\n")]
        lines += [line for _, line in narrate(event)]
    show("\n".join([*lines, ""]))


def _resume(runs: Runs, args: argparse.Namespace) -> int:
    models = {"executor": args.executor or args.model, "mentor": args.mentor or args.model}
    options = {"allow": args.allow, "max_rounds": args.max_rounds, **models}
    return watch(args, partial(runs.resume, args.run, args.answer, **options))


def _apply(runs: Runs, args: argparse.Namespace) -> int:
    log = runs.log(args.run)
    judged = len(log.all(ev.Rejudged))
    try:
        with closing(open_view()) as view:
            paths = runs.apply(log.id, args.counterexamples, view)
    except NoLongerPasses as error:
        if args.format == "json":
            show_json({"files": [], **report_to_dict(error.report)})
        else:
            show(render(error.report, "text"))
        remark(one_line(str(error)))
        remark(f'To redo it on today\'s code: zoro generate --continue {log.id} "NEED"')
        return error.report.exit_status
    log.catch_up()
    if log.all(ev.Rejudged)[judged:]:
        remark("The project has changed since the run. Judged again, the change still passes.")
    return _tell(args, f"Written: {', '.join(paths) or 'nothing'}", files=paths)


def _dismiss(runs: Runs, args: argparse.Namespace) -> int:
    runs.dismiss(args.run)
    run = runs.log(args.run).id
    return _tell(args, f"Run {run} is dismissed.", dismissed=run)


def _undo(runs: Runs, args: argparse.Namespace) -> int:
    paths = runs.undo(args.run)
    return _tell(args, f"Taken back: {', '.join(paths)}", files=paths)


def _rate(runs: Runs, args: argparse.Namespace) -> int:
    runs.rate(args.run, args.rating, args.comment)
    return _tell(args, f"Run {runs.log(args.run).id} is rated {args.rating}.", rating=args.rating)


def _tell(args: argparse.Namespace, text: str, **data: object) -> int:
    if args.format == "json":
        show_json(data)
    else:
        show(text)
    return 0
