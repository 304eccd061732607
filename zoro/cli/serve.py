"""`zoro serve`"""

import argparse

from zoro.api.extras import WEB
from zoro.api.runs import Runs
from zoro.cli.printing import remark, show

EXAMPLES = """
  zoro serve               print a link to this project's web UI
  zoro serve --open        and open it in the browser
  zoro serve --port 8765   on a fixed port, to forward it over SSH
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, help="on 127.0.0.1 (default: the project's usual one, or any free)"
    )
    parser.add_argument("--open", action="store_true", help="open the web UI in the browser")


def _port(word: str) -> int:
    if not word.isdecimal() or int(word) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(word)


def run(args: argparse.Namespace) -> int:
    WEB.require()
    from zoro.web.server import serve

    with Runs() as runs:
        if runs.recovered:
            remark(runs.recovered)
        serve(runs, args.port, args.open, _show_link)
    return 0


def _show_link(link: str) -> None:
    show(link)
    remark("Whoever has this link can start runs. Ctrl-C stops the server; its runs go on.")
