"""`zoro doctor`"""

import argparse
from collections.abc import Iterator, Sequence

from zoro import __version__
from zoro.api.doctor import Diagnosis, examine
from zoro.cli.options import add_policy, add_python
from zoro.cli.printing import show
from zoro.core.report import EXIT_STATUS
from zoro.output.wording import count
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

EXAMPLES = """
  zoro doctor
  zoro doctor --python .venv --config ci/zoro.yaml
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_policy(parser)
    add_python(parser)


def run(args: argparse.Namespace) -> int:
    options = GateOptions(config=args.config, python=args.python)
    project = ConfiguredProject.of(Project.find(), options)
    topics = examine(project)
    show(f"Zoro {__version__} in {project.root}")
    for topic, group in topics.items():
        show(project.privacy.mask("\n".join(["", topic, *_rows(group)])))
    missing = sum(item.state == "missing" for group in topics.values() for item in group)
    if missing:
        show(f"\n{count(missing, 'thing')} to mend.")
        return EXIT_STATUS["incomplete"]
    show("\nNothing that the policy asks for is missing.")
    return EXIT_STATUS["pass"]


def _rows(group: Sequence[Diagnosis]) -> Iterator[str]:
    width = max((len(item.name) for item in group), default=0)
    for item in group:
        start = f"  {item.state:9}{item.name:{width}}  "
        yield start + item.detail.replace("\n", "\n" + " " * len(start))
