"""zoro agent-hook"""

import argparse
import sys

from zoro.cli.leaving import leave
from zoro.cli.printing import remark, show_json
from zoro.engine.plugins.process import fork_workers
from zoro.servers.hook import respond
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.host import Json

EXAMPLES = """
  zoro init --agent claude-code              set the hook up
  zoro agent-hook claude-code < event.json   what the agent then runs
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("host", choices=HOSTS, metavar="HOST", help=f"one of {', '.join(HOSTS)}")


def run(args: argparse.Namespace) -> int:
    """Gives 0 always: the reply carries the decision, and to a host status 2 means block."""
    fork_workers()
    event = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    _send(*respond(HOSTS[args.host], event, _abandon))
    return 0


def _send(reply: Json, notice: str) -> None:
    show_json(reply)
    if notice:
        remark(notice)


def _abandon(reply: Json, notice: str) -> None:
    """A host reads the reply only once the process has ended. The sandbox ends with it."""
    _send(reply, notice)
    leave(0)
