"""zoro lsp"""

import argparse

from zoro.api.extras import LSP

EXAMPLES = """
  zoro lsp   speak the Language Server Protocol on stdin and stdout; an editor starts it
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stdio", action="store_true", help="the only transport; some editors pass this"
    )


def run(args: argparse.Namespace) -> int:
    LSP.require()
    from zoro.servers.lsp.server import server

    server.start_io()
    return 0
