"""Keeps secrets out of findings, before they reach a cache or a report."""

import re
from collections.abc import Mapping
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.secrets import mask, mask_line
from zoro.engine.check import Outcome
from zoro.languages.source import Source

MAX_EXCERPT = 2000
MIN_HIDDEN = 4  # a shorter value would match ordinary words of a message


class Excerpts:
    """The lines of one file as they may be shown."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._masked = mask(source.text).split("\n")  # as a whole, since a private key spans lines

    def line(self, number: int | None) -> str | None:
        if not number or number > len(self._masked):
            return None
        return mask_line(self._masked[number - 1][:MAX_EXCERPT])

    def hidden(self, number: int | None) -> list[str]:
        """The values that `line` leaves out."""
        plain, shown = self.source.line(number), self.line(number) or ""
        if plain.startswith(shown):
            return []
        differing = "".join(
            real if real != masked else "\n" for real, masked in zip(plain, shown, strict=False)
        )
        return [
            value for value in re.findall(f".{{{MIN_HIDDEN},}}", differing) if value not in shown
        ]


def conceal(outcome: Outcome, sources: Mapping[str, Source]) -> Outcome:
    paths = {finding.path for finding in outcome.findings}
    excerpts = {path: Excerpts(source) for path, source in sources.items() if path in paths}
    return Outcome(
        tuple(concealed(finding, excerpts.get(finding.path or "")) for finding in outcome.findings),
        tuple(replace(item, reason=mask(item.reason)) for item in outcome.unchecked),
    )


def concealed(finding: Finding, excerpts: Excerpts | None) -> Finding:
    """A linter may quote the value on the finding's line, and a fix may repeat it; such a fix is dropped."""
    values = excerpts.hidden(finding.line) if excerpts else []

    def hide(text: str) -> str:
        for value in values:
            text = text.replace(value, "*" * len(value))
        return mask(text)

    leaks = finding.fix and any(hide(edit.text) != edit.text for edit in finding.fix.edits)
    proof = finding.proof and replace(
        finding.proof, test=mask(finding.proof.test), output=mask(finding.proof.output)
    )
    return replace(
        finding,
        message=hide(finding.message),
        hint=finding.hint and hide(finding.hint),
        fix=None if leaks else finding.fix,
        proof=proof,
    )
