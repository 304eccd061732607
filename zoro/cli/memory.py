"""zoro memory"""

import argparse
import time

from zoro.cli.printing import show, show_json
from zoro.core.errors import UsageError
from zoro.core.serial import plain
from zoro.history.memory import Memories, Memory
from zoro.history.store import History
from zoro.output.escaping import one_line
from zoro.workspace.project import Project

EXAMPLES = """
  zoro memory list
  zoro memory list refund     those with this word
  zoro memory delete 3 7
"""


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", dest="action", required=True)

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    listing = add("list", "list this project's answers, decisions and rating comments")
    listing.add_argument(
        "words", nargs="*", metavar="WORD", help="only those with one of these words, best first"
    )
    listing.add_argument(
        "--format", choices=("text", "json"), default="text", help="what goes to stdout"
    )
    delete = add("delete", "forget some, or all of this project's")
    delete.add_argument("ids", nargs="*", type=int, metavar="ID")
    delete.add_argument("--all", action="store_true", help="forget all of this project's")


def run(args: argparse.Namespace) -> int:
    with History() as history:
        memories = Memories(history, Project.find().root)
        if args.action == "delete":
            if bool(args.ids) == args.all:
                raise UsageError("Give the ids that zoro memory list shows, or --all")
            ids = args.ids or [memory.id for memory in memories.all()]
            memories.delete(ids)
            show(f"Deleted {len(set(ids))}.")
            return 0
        found = memories.search(" ".join(args.words)) if args.words else memories.all()
    if args.format == "json":
        show_json({"memories": plain(found)})
    else:
        show("\n".join(map(_described, found)) or "No memories.")
    return 0


def _described(memory: Memory) -> str:
    day = time.strftime("%Y-%m-%d", time.localtime(memory.time))
    text = memory.text.replace("\n", "\n      ")
    return f"{memory.id:<6}{memory.kind}, {day}, for: {one_line(memory.need)[:80]}\n      {text}"
