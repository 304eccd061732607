"""The file in which a model says whether each finding names a commit's known bug."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml
from pydantic import TypeAdapter, ValidationError

from benchmarks.commits.cases import Case
from zoro.core.errors import UsageError
from zoro.core.finding import Finding
from zoro.core.report import Report

HEAD = """\
# Model-labelled. Set `names_bug` to true if the finding describes the bug's cause or its effect, so
# that acting on it would fix the bug. Set it to false otherwise, also for another, real defect.
"""


@dataclass(frozen=True)
class Verdict:
    finding: str
    names_bug: bool | None = None


@dataclass(frozen=True)
class Sheet:
    bug: str
    fix: str
    verdicts: list[Verdict]


Sheets = dict[str, Sheet]


def update_verdicts(file: Path, reviewed: Sequence[tuple[Case, Report]]) -> Sheets:
    """Adds an open verdict for each new finding, and keeps those that were given."""
    sheets = _read(file)
    before = dict(sheets)
    for case, report in reviewed:
        if case.bug:
            given = sheets[case.name].verdicts if case.name in sheets else []
            known = {verdict.finding for verdict in given}
            texts = dict.fromkeys(map(_text, report.findings))
            added = [Verdict(text) for text in texts if text not in known]
            sheets[case.name] = Sheet(case.bug.what, case.bug.fix, given + added)
    if sheets != before:
        plain = {name: asdict(sheet) for name, sheet in sheets.items()}
        text = yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)
        file.write_text(HEAD + text, "utf-8")
    return sheets


def names_bug(sheet: Sheet, finding: Finding) -> bool | None:
    return next(one.names_bug for one in sheet.verdicts if one.finding == _text(finding))


def _text(finding: Finding) -> str:
    return f"{finding.place} {finding.rule}: {finding.message}".strip()


def _read(file: Path) -> Sheets:
    if not file.exists():
        return {}
    try:
        return TypeAdapter(Sheets).validate_python(yaml.safe_load(file.read_text("utf-8")))
    except (yaml.YAMLError, ValidationError) as error:
        raise UsageError(f"{file} cannot be read: {error}") from error
