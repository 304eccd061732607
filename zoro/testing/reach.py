"""Tells whether a test that did not run could have met a change."""

import re
from functools import cached_property

from zoro.languages.graph import ImportGraph
from zoro.languages.paths import folder_of
from zoro.languages.settings import affects_every_test, settings_kind
from zoro.languages.table import language_for
from zoro.workspace.change import Change

PROSE = (".md", ".markdown", ".rst", ".adoc")
# With these, a test gets at code that it does not import by name.
INDIRECT = re.compile(
    r"\b(subprocess|os\.system|importlib|__import__|runpy|pkgutil|django|pytest_plugins|urllib"
    r"|requests|httpx|child_process|execa|fetch|axios|playwright|selenium|puppeteer|cypress)\b"
)


def is_inert(path: str) -> bool:
    """Tells whether a file is of a kind that matters to a test only if the test reads it."""
    return path.lower().endswith(PROSE) or settings_kind(path) in ("ci", "repository")


class Reach:
    """It errs towards yes."""

    def __init__(self, change: Change) -> None:
        self._change = change
        self._paths = {path for path in change.paths if not is_inert(path)}
        self._answers: dict[str, bool] = {}

    def __call__(self, test_file: str | None) -> bool:
        if test_file in self._change.paths:
            return True
        if not self._paths:
            return False
        if not test_file or not language_for(test_file) or self._is_everywhere:
            return True
        if test_file not in self._answers:
            self._answers[test_file] = self._imports_the_change(test_file)
        return self._answers[test_file]

    @cached_property
    def _is_everywhere(self) -> bool:
        """Any test may read data or settings, or miss a file that is gone."""
        present = self._change.after.ids
        return any(
            path not in present or not language_for(path) or affects_every_test(path)
            for path in self._paths
        )

    @cached_property
    def _graph(self) -> ImportGraph:
        return ImportGraph(self._change.after)

    @cached_property
    def _set_up(self) -> list[str]:
        """The code that a runner loads by itself, for the tests in and below its folder."""
        sources = filter(language_for, self._change.after.ids)
        return [path for path in sources if settings_kind(path) == "tests"]

    def _imports_the_change(self, test_file: str) -> bool:
        set_up = [path for path in self._set_up if test_file.startswith(folder_of(path))]
        reached = self._graph.reaches(test_file, *set_up)
        if not self._paths.isdisjoint(reached):
            return True
        return any(INDIRECT.search(source.text) for source in self._change.after.sources(reached))
