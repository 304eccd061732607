"""`zoro doctor`"""

import argparse

from zoro import __version__
from zoro.api.doctor import examine
from zoro.core.report import EXIT_STATUS
from zoro.core.secrets import mask
from zoro.engine.gate import Gate
from zoro.output.escaping import for_terminal
from zoro.output.wording import count
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

EXAMPLES = """
  zoro doctor
  zoro doctor --python .venv --config ci/zoro.yaml
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="FILE", help="use this policy in place of the nearest zoro.yaml"
    )
    parser.add_argument(
        "--python", metavar="PATH", help="the project's interpreter or virtual environment"
    )


def run(args: argparse.Namespace) -> int:
    project = Project.find()
    topics = examine(
        Gate(ConfiguredProject.of(project, GateOptions(config=args.config, python=args.python)))
    )
    lines = [f"Zoro {__version__} in {project.root}"]
    for topic, group in topics.items():
        width = max((len(fact.name) for fact in group), default=0)
        lines += [
            "",
            topic,
            *(f"  {fact.state:9}{fact.name:{width}}  {fact.detail}" for fact in group),
        ]
    missing = sum(fact.state == "missing" for group in topics.values() for fact in group)
    lines += [
        "",
        f"{count(missing, 'thing')} to mend."
        if missing
        else "Nothing that the policy asks for is missing.",
    ]
    print(for_terminal(mask("\n".join(lines))))
    return EXIT_STATUS["incomplete" if missing else "pass"]
