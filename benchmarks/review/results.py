"""The folder of one run: its setting, and each case's report."""

import json
from dataclasses import dataclass
from pathlib import Path

from benchmarks.commits.cases import Case
from benchmarks.judgement.store import Store
from zoro.core.errors import UsageError
from zoro.core.report import Report
from zoro.core.serial import report_from_dict


@dataclass(frozen=True)
class Setting:
    zoro: str
    mentor: str
    flags: tuple[str, ...]


@dataclass(frozen=True)
class Results:
    folder: Path

    @property
    def verdicts(self) -> Path:
        return self.folder / "verdicts.yaml"

    def claim(self, setting: Setting) -> None:
        """Refuses to mix the reports of two settings."""
        store = Store(self.folder, Setting)
        stored = store.get("setting") or store.put("setting", setting)
        if stored != setting:
            raise UsageError(f"{self.folder} holds a run of {stored}. Give --results a new folder.")
        (self.folder / "reports").mkdir(exist_ok=True)

    def report(self, case: Case) -> Report | None:
        file = self._file(case, "json")
        return report_from_dict(json.loads(file.read_bytes())) if file.exists() else None

    def is_done(self, case: Case) -> bool:
        """A review that the model left unfinished is tried again."""
        report = self.report(case)
        return report is not None and all(item.cause != "model-error" for item in report.unchecked)

    def log(self, case: Case) -> Path:
        return self._file(case, "txt")

    def fresh_draft(self, case: Case) -> Path:
        """Gives the file for Zoro's report, which counts only once Zoro has ended by itself."""
        draft = self._file(case, "draft")
        draft.unlink(missing_ok=True)
        return draft

    def keep(self, case: Case) -> None:
        draft = self._file(case, "draft")
        if draft.exists() and draft.stat().st_size:
            draft.replace(self._file(case, "json"))

    def _file(self, case: Case, suffix: str) -> Path:
        return self.folder / "reports" / f"{case.name}.{suffix}"
