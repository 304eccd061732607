"""zoro completion"""

import argparse
from collections.abc import Iterator

import shtab

from zoro.cli.dispatch import COMMANDS, CommandParser, command_named, overview_parser
from zoro.cli.printing import write_escaped

EXAMPLES = """
  zoro completion bash > ~/.local/share/bash-completion/completions/zoro
  zoro completion zsh > ~/.zfunc/_zoro    or another folder on your fpath
  zoro completion fish > ~/.config/fish/completions/zoro.fish
"""
SHELLS = ("bash", "zsh", "fish")
NAMING_FILES = ("PATH", "FILE", "REPORT", "TEST")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=SHELLS, help="write the script anew after an upgrade")


def run(args: argparse.Namespace) -> int:
    whole = whole_parser()
    for parser in parsers_in(whole):
        for argument in parser._actions:
            if argument.metavar in NAMING_FILES:
                vars(argument)["complete"] = shtab.FILE
    write_escaped(shtab.complete(whole, args.shell) + "\n")
    return 0


def whole_parser() -> argparse.ArgumentParser:
    """Puts every command under one parser. That imports them all, so `dispatch` does without."""
    whole = overview_parser()
    commands = whole.add_subparsers(prog="zoro", parser_class=CommandParser, required=True)
    for name, summary in COMMANDS.items():
        command_named(name).configure(commands.add_parser(name, help=summary))
    return whole


def parsers_in(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    """The parser itself, then its commands and their actions."""
    yield parser
    for argument in parser._actions:
        if isinstance(argument, argparse._SubParsersAction):
            for inner in argument.choices.values():
                yield from parsers_in(inner)
