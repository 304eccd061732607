"""zoro agent-hook"""

import argparse
import json
import sys

from zoro.engine.plugins.process import fork_workers
from zoro.servers.hook import respond
from zoro.servers.hosts import HOSTS

EXAMPLES = """
  zoro init --agent claude-code              set the hook up
  zoro agent-hook claude-code < event.json   what the agent then runs
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("host", choices=HOSTS, metavar="HOST", help=f"one of {', '.join(HOSTS)}")


def run(args: argparse.Namespace) -> int:
    """Gives 0 always: the reply carries the decision, and to a host status 2 means block."""
    fork_workers()
    reply, notice = respond(
        HOSTS[args.host], b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    )
    print(json.dumps(reply))
    if notice:
        print(notice, file=sys.stderr)
    return 0
