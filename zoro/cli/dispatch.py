"""Picks the command, and is the one boundary at which a failure becomes a message."""

import argparse
import io
import os
import signal
import sys
from importlib import import_module
from typing import Any, Protocol, cast

from zoro import __version__
from zoro.cli.printing import complain
from zoro.core.errors import UsageError, ZoroError

USAGE, INCOMPLETE, INTERRUPTED = 2, 3, 130

# Each is the module of that name in this package, imported only when it is called for.
COMMANDS = {
    "check": "run the rules on files or on a change",
    "verify": "run the rules, then the tests that a change affects",
    "review": "run the rules and the tests, then have a model review the change",
    "dismiss": "set aside an issue of the review, with your reason",
    "generate": "turn a need into code that passed the rules, the tests and a review",
    "repair": "go round on your own change until it passes",
    "ci": "gate a pull or merge request",
    "merge": "join the reports of shards",
    "init": "write a starting zoro.yaml, and set up hooks or CI",
    "doctor": "show the tools, interpreter, sandbox and models that would be used",
    "rules": "look up, test and scaffold rules and plugins",
    "runs": "list, show, resume, apply, undo and rate stored runs",
    "memory": "list and delete what Zoro remembers of your answers",
    "stats": "sum up stored runs",
    "agent-hook": "act as the hook of a coding agent",
    "serve": "open the web page",
    "lsp": "serve an editor",
    "mcp": "serve an agent's tools",
    "completion": "print the completion script for bash, zsh or fish",
}


class Command(Protocol):
    EXAMPLES: str

    def configure(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


def command_named(name: str) -> Command:
    return cast(Command, import_module(f"zoro.cli.{name.replace('-', '_')}"))


class CommandParser(argparse.ArgumentParser):
    """Parses a command or one of its actions, whose help shows the examples that call it."""

    def __init__(self, prog: str, **settings: Any) -> None:
        _, name, *action = prog.split()
        examples = [
            line
            for line in command_named(name).EXAMPLES.splitlines()
            if (prog if action else "zoro") in line
        ]
        settings |= {"formatter_class": argparse.RawDescriptionHelpFormatter, "allow_abbrev": False}
        super().__init__(prog, epilog="\n".join(["examples:", *examples]), **settings)


def dispatch(argv: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up as Ctrl-C does
    if signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # nohup has it ignored
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    try:
        return _run(argv)
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INCOMPLETE
    except ZoroError as error:
        complain(str(error))
        return USAGE if isinstance(error, UsageError) else INCOMPLETE
    except Exception as error:
        from zoro.cli.crash import describe_crash

        complain(describe_crash(error))
        return INCOMPLETE


def _run(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        return _overview(argv)
    name = argv[0]
    command, summary = command_named(name), COMMANDS[name]
    parser = CommandParser(f"zoro {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    command.configure(parser)
    return command.run(parser.parse_args(argv[1:], argparse.Namespace(argv=argv)))


def _overview(argv: list[str]) -> int:
    from zoro.core.spelling import did_you_mean

    if argv and not argv[0].startswith("-"):
        raise UsageError(
            f"There is no command `{argv[0]}`.{did_you_mean(argv[0], COMMANDS)} See zoro --help."
        )
    parser = overview_parser()
    parser.parse_args(argv)
    parser.print_help(sys.stderr)
    return USAGE


def overview_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:12}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="zoro",
        usage="zoro COMMAND [options]",
        description=f"A quality gate for AI-written code.\n\ncommands:\n{listing}",
        epilog="examples:\n  zoro check --staged\n  zoro generate --help\n\n"
        "exit status: 0 pass, 1 fail, 2 wrong usage or policy, 3 incomplete, 130 interrupted",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"zoro {__version__}")
    return parser
