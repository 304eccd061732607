"""Keeps secrets out of findings, before they reach a cache or a report."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from zoro.core.finding import Finding, Fix
from zoro.core.report import Report
from zoro.core.secrets import mask
from zoro.core.settings_lines import is_settings_file
from zoro.engine.check import Outcome
from zoro.languages.source import Source
from zoro.policy.privacy import Privacy

MAX_EXCERPT = 2000
MIN_HIDDEN = 4  # a shorter value would match ordinary words of a message
# The fields of a report that hold no free text. Any other, and so each new one, is masked.
EXACT_FIELDS = frozenset(
    {
        *("rule", "severity", "path", "fingerprint", "check", "cause", "files", "id", "name"),
        *("base", "content", "policy", "shard", "ruling", "why", "stop_reason"),
    }
)


@lru_cache(maxsize=16)  # each check with a finding asks, and then the report does
def _masked_lines(text: str, is_settings: bool) -> tuple[str, ...]:
    """Masks a file as a whole, since a private key spans lines."""
    return tuple(mask(text, is_settings).split("\n"))


class Excerpts:
    """The lines of one file as they may be shown."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._masked = _masked_lines(source.text, is_settings_file(source.path))

    def line(self, number: int | None) -> str | None:
        if not number or number > len(self._masked):
            return None
        return self._masked[number - 1][:MAX_EXCERPT]

    def hidden(self, number: int | None) -> list[str]:
        """Gives the values that `line` leaves out."""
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
    """A linter may quote the value on the finding's line. A fix that repeats it is dropped."""
    values = excerpts.hidden(finding.line) if excerpts else []

    def hide(text: str) -> str:
        for value in values:
            text = text.replace(value, "*" * len(value))
        return mask(text)

    proof = finding.proof and replace(
        finding.proof, test=mask(finding.proof.test), output=mask(finding.proof.output)
    )
    return replace(
        finding,
        message=hide(finding.message),
        hint=finding.hint and hide(finding.hint),
        fix=None if finding.fix and _leaks(finding.fix, hide) else finding.fix,
        proof=proof,
    )


def without_hidden_lines(
    findings: Iterable[Finding], is_hidden: Callable[[str], bool]
) -> tuple[Finding, ...]:
    """A report may be read by an agent or posted in public, so it quotes no hidden file."""
    return tuple(
        replace(finding, excerpt=None) if finding.path and is_hidden(finding.path) else finding
        for finding in findings
    )


def masked_report(report: Report, privacy: Privacy) -> Report:
    """Masks each text in the report of a command that ran code or asked a model."""
    findings = without_hidden_lines(report.findings, privacy.is_hidden)
    shows_output = report.findings or report.unchecked or report.review or report.run
    hide = privacy.mask if shows_output else privacy.mask_summary
    masked: Report = _masked(replace(report, findings=findings), hide)
    return masked


def _masked(value: Any, hide: Callable[[str], str], name: str = "") -> Any:
    if isinstance(value, str):
        return value if name in EXACT_FIELDS else hide(value)
    if isinstance(value, tuple):
        return tuple(_masked(item, hide, name) for item in value)
    if isinstance(value, Fix):
        return None if _leaks(value, hide) else value
    if not is_dataclass(value) or isinstance(value, type):
        return value
    parts = {field.name: getattr(value, field.name) for field in fields(value)}
    return replace(value, **{name: _masked(part, hide, name) for name, part in parts.items()})


def _leaks(fix: Fix, hide: Callable[[str], str]) -> bool:
    return any(hide(edit.text) != edit.text for edit in fix.edits)
