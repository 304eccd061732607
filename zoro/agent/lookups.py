"""Answers a model's READ, FIND and RUN."""

import re
from dataclasses import dataclass

from zoro.agent.copies import ModelCopy
from zoro.agent.excerpts import clipped, part
from zoro.agent.paths import normal
from zoro.agent.prompts import fenced
from zoro.core.spelling import did_you_mean
from zoro.languages.source import LINE_END
from zoro.models.model import estimate_tokens
from zoro.policy.project import ConfiguredProject
from zoro.testing.reading import without_escapes
from zoro.workspace.change import Snapshot

VERBS = ("READ", "FIND", "RUN")
MAX_MATCHES, MAX_MATCH_LENGTH = 40, 200
MAX_QUERIES = 10  # in one reply
MAX_ANSWER_TOKENS = 8_000
RUN_SECONDS = 120
RANGE = re.compile(r"(.*?)(?::(\d{1,9})(?:-(\d{1,9}))?)?", re.DOTALL)


@dataclass(frozen=True)
class Lookups:
    """Each answer takes about `budget` tokens at most."""

    project: ConfiguredProject
    files: Snapshot
    copy: ModelCopy
    seconds_left: float = RUN_SECONDS

    def answer(self, verb: str, text: str, budget: int) -> str:
        return {"READ": self.read, "FIND": self.find, "RUN": self.run}[verb](text, budget)

    def path_in(self, asked: str) -> tuple[str, int, int | None]:
        """Reads `app/a.py:10-40` as a path, a first line and a last."""
        match = RANGE.fullmatch(asked)
        path, first, last = match.groups() if match else (asked, None, None)
        return normal(path, self.project.root), max(int(first or 1), 1), int(last) if last else None

    def read(self, asked: str, budget: int) -> str:
        path, first, last = self.path_in(asked)
        files = self.files
        if not self._is_visible(path):
            return "That path is hidden from models."
        if not (source := files.source(path)):
            visible = sorted(filter(self._is_visible, files.ids))
            inside = [known for known in visible if known.startswith(f"{path}/") or path == "."]
            return (
                clipped("\n".join(inside), budget)
                or f"The project has no such file.{did_you_mean(path, visible)}"
            )
        if source.is_binary:
            return "That is a binary file."
        lines = self.project.privacy.mask(source.text).removesuffix("\n").split("\n")
        if first > len(lines):
            return f"The file ends at line {len(lines)}."
        end, left = first, budget - estimate_tokens(lines[first - 1])
        for line in lines[first:last]:
            left -= estimate_tokens(line) + 1
            if left < 0:
                break
            end += 1
        shown = part(path, lines, first, end)
        more = f"Lines {shown.lines}; for others, READ: {path}:FIRST-LAST\n" if shown.lines else ""
        return more + fenced(clipped(shown.text, 2 * budget))

    def find(self, text: str, budget: int) -> str:
        """Searches the masked text in any letter case, so no secret can be guessed bit by bit."""
        files, wanted = self.files, re.sub(r"""^(["'])(.+)\1$""", r"\2", text).lower()
        matches = []
        for source in files.sources(filter(self._is_visible, files.ids)):
            if not source.is_binary and wanted in source.text.lower():
                lines = enumerate(self.project.privacy.mask(source.text).split("\n"), 1)
                matches += [
                    (source.path, n, line.strip()[:MAX_MATCH_LENGTH])
                    for n, line in lines
                    if wanted in line.lower()
                ]
        listing = "\n".join(
            f"{path}:{number}: {line}" for path, number, line in sorted(matches)[:MAX_MATCHES]
        )
        more = f"\nAnd {len(matches) - MAX_MATCHES} more." if matches[MAX_MATCHES:] else ""
        return fenced(clipped(listing, budget)) + more if matches else "No file has that text."

    def run(self, command: str, budget: int) -> str:
        """Runs a command in a copy of the candidate. What it writes there is thrown away."""
        policy = self.project.policy()
        scratch = self.copy.show(self.files)
        seconds = max(min(RUN_SECONDS, self.seconds_left), 1)
        ran = self.copy.testbed.sandbox(policy).run(
            scratch, command.replace("\0", ""), cwd=policy.base, timeout=seconds
        )
        masked = self.project.privacy.mask(without_escapes(ran.output))
        output = LINE_END.sub("\n", masked.replace(f"{scratch.root}/", ""))
        return f"{ran.stopped or f'Exit status {ran.status}.'}\n{fenced(clipped(output, budget))}"

    def _is_visible(self, path: str) -> bool:
        return not self.project.privacy.is_hidden(path)
