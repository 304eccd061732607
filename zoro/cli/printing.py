"""The one way to the terminal, so that no foreign text acts on it or on a CI runner."""

import sys

from zoro.output.escaping import for_terminal


def show(text: str) -> None:
    """Prints a command's result to stdout."""
    print(for_terminal(text), flush=True)


def show_json(value: object) -> None:
    from zoro.output.json import dump

    write_escaped(dump(value))


def remark(text: str) -> None:
    """Prints progress or advice to stderr."""
    print(for_terminal(text), file=sys.stderr, flush=True)


def complain(text: str) -> None:
    remark(f"zoro: {text}")


def write_escaped(text: str) -> None:
    """Writes to stdout what a format has escaped in its own way."""
    print(text, end="", flush=True)
