"""The checks of files that may hold code though they have no language's suffix."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from zoro.core.digest import digest
from zoro.engine.check import Check, Job, Outcome, Reach
from zoro.engine.plugins.catalog import Catalog
from zoro.languages.paths import suffix_of
from zoro.languages.table import HOST_SUFFIXES


class HostCheck:
    """Runs a policy's other checks of one reach on the code in such files."""

    def __init__(self, reach: Reach, checks: Sequence[Check], catalog: Catalog) -> None:
        self.name = f"embedded code ({reach})"
        self.reach: Reach = reach
        self._checks, self._catalog = checks, catalog

    @property
    def identity(self) -> str:
        return digest([(check.name, check.identity) for check in self._checks])

    @property
    def watched(self) -> list[Path]:
        return [file for check in self._checks for file in check.watched]

    def versions(self) -> Mapping[str, str]:
        return {}

    def wants(self, path: str) -> bool:
        return suffix_of(path) in HOST_SUFFIXES

    def run(self, job: Job) -> Outcome:
        from zoro.engine.embedded import run_on_embedded  # Most commits have no such file.

        return run_on_embedded(self._checks, self._catalog, job)


def with_host_checks(checks: list[Check], catalog: Catalog) -> list[Check]:
    groups: dict[Reach, list[Check]] = {
        "file": [check for check in checks if check.reach == "file"],
        "project": [check for check in checks if check.reach in ("project", "dependents")],
    }
    return [*checks, *(HostCheck(reach, own, catalog) for reach, own in groups.items() if own)]
