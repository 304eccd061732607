"""`zoro doctor`"""

import argparse
from collections.abc import Iterator, Sequence

from zoro import __version__
from zoro.api.doctor import Diagnosis, State, examine, examine_suite
from zoro.cli.options import add_policy, add_python, add_sandbox
from zoro.cli.printing import show
from zoro.cli.stage_progress import stage_progress
from zoro.core.report import EXIT_STATUS, Report
from zoro.output.wording import count, gaps, results
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.servers.hosts.diagnosis import examine_hooks
from zoro.workspace.project import Project

EXAMPLES = """
  zoro doctor
  zoro doctor --tests     run the suite in the sandbox, and say what it lacks there
  zoro doctor --python .venv --config ci/zoro.yaml
"""
FAILURES_SHOWN = 10
OUTPUT_LINES = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tests",
        action="store_true",
        help="run the tests in the sandbox, and name the key for whatever stops them",
    )
    add_sandbox(parser)
    add_policy(parser)
    add_python(parser)


def run(args: argparse.Namespace) -> int:
    options = GateOptions(config=args.config, python=args.python)
    project = ConfiguredProject.of(Project.find(), options)
    topics = examine(project) | {"Agent hooks": list(examine_hooks(project.root))}
    show(f"Zoro {__version__} in {project.root}")
    for topic, group in topics.items():
        rows = list(_rows(group))
        # These are the user's own settings, even where a file that git ignores holds them too.
        own = (row for row, item in zip(rows, group, strict=True) if item.state != "missing")
        project.privacy.disclose(*own)
        if rows:
            show(project.privacy.mask("\n".join(["", topic, *rows])))
    if args.tests:
        with stage_progress("Starting the tests") as listen:
            report = examine_suite(project, listen, args.sandbox)
        topic = "Tests in the sandbox" if args.sandbox else "Tests without the sandbox"
        topics[topic] = list(_suite_diagnoses(report))
        show("\n".join(["", topic, *_rows(topics[topic])]))
    return _conclude([item.state for group in topics.values() for item in group])


def _conclude(states: list[State]) -> int:
    if missing := states.count("missing"):
        show(f"\n{count(missing, 'thing')} to fix.")
        return EXIT_STATUS["incomplete"]
    if "failed" in states:
        show("\nSome tests fail. If they pass outside Zoro, see `tests.env` and `sandbox`.")
        return EXIT_STATUS["fail"]
    show("\nNothing that the policy asks for is missing.")
    return EXIT_STATUS["pass"]


def _suite_diagnoses(report: Report) -> Iterator[Diagnosis]:
    for gap in gaps(report):
        yield Diagnosis("missing", "cause", gap.reason)
    for finding in report.findings[:FAILURES_SHOWN]:
        output = finding.proof.output.rstrip().splitlines() if finding.proof else []
        lines = [finding.message, *(f"| {line}" for line in output[-OUTPUT_LINES:]), finding.hint]
        yield Diagnosis("failed", "test", "\n".join(filter(None, lines)))
    if rest := report.findings[FAILURES_SHOWN:]:
        yield Diagnosis("failed", "test", f"and {len(rest):,} more")
    for note in report.notes:
        yield Diagnosis("absent", "note", note)
    if report.tests and not report.notes:
        yield Diagnosis(
            "ok" if report.verdict == "pass" else "failed", "results", results(report.tests)
        )


def _rows(group: Sequence[Diagnosis]) -> Iterator[str]:
    width = max((len(item.name) for item in group), default=0)
    for item in group:
        start = f"  {item.state:9}{item.name:{width}}  "
        yield start + item.detail.replace("\n", "\n" + " " * len(start))
