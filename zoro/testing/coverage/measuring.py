"""Measures the changed files: Python by the record, the others by what their runner gave."""

from collections.abc import Iterator, Sequence

from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.python.statements import Statement, statements
from zoro.languages.settings import settings_kind
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.policy.model import Policy
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.testing.coverage.changed import ChangedFile, pieces_of
from zoro.testing.coverage.exclusions import Exclusions
from zoro.testing.coverage.recording import ANY_FILE, completed_record, is_complete
from zoro.testing.lines import Lines
from zoro.testing.measuring import statement_lines
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.record.record import Record
from zoro.testing.results import TestRun
from zoro.testing.suite import Suite
from zoro.workspace.change import Change, FileChange


def is_product(policy: Policy, path: str) -> bool:
    """Tells whether a file is code that the tests are there for."""
    if not language_for(path) or path in policy.exclude:
        return False
    return not (is_test_file(policy, path) or settings_kind(path))


def edited_code(policy: Policy, change: Change) -> Iterator[tuple[FileChange, Source]]:
    for file in change.files:
        if file.after and is_product(policy, file.path) and file.added_lines:
            yield file, file.after


def measured_by_runners(suite: Suite, change: Change, run: TestRun) -> Iterator[ChangedFile]:
    """Leaves out the languages in which a project with tests has none."""
    tested = {_runners(test.path or "") for test in run.results.values()}
    for file, source in edited_code(suite.policy, change):
        lines = run.lines.get(file.path)
        is_certain = lines is not None or not suite.command
        could_be_measured = not suite.command or _runners(file.path) in tested
        if not lines and could_be_measured and file.path.endswith((*SCRIPT_SUFFIXES, ".go")):
            lines = Lines({}, frozenset(statement_lines(source)))
        if lines:
            spans = (range(line, line + 1) for line in sorted(lines.covered | lines.missed))
            pieces = pieces_of(
                file, source, [Statement(each, each) for each in spans], lines.covered
            )
            yield ChangedFile(file, source, pieces, is_certain)


def _runners(path: str) -> tuple[str, ...]:
    language = language_for(path)
    return language.runners if language else ()


class PythonLines:
    def __init__(self, suite: Suite, change: Change, run: TestRun) -> None:
        self._suite, self._change, self._run = suite, change, run
        self.record: Record | None = RecordKeeper(suite, change.after).current
        edited = [pair for pair in edited_code(suite.policy, change) if _is_python(pair[1].path)]
        # The old settings count, so that a change cannot excuse itself.
        exclusions = Exclusions.of(change.before or change.after, suite.policy.base)
        self._edited = [
            (file, source, statements(source, exclusions.lines))
            for file, source in edited
            if not exclusions.omits(file.path)
        ]

    def measure(self, *, by_test: bool, with_new_tests: bool) -> Sequence[ChangedFile]:
        """With `by_test`, it is not enough to know that some test ran a line."""
        if not self._suite.command:
            return self._files(certain=True)
        if not (self.record or self._may_run_python):
            return []
        paths = [source.path for _, source, _ in self._edited]
        if self.record and is_complete(self._suite, self.record, self._run, paths):
            return self._files(certain=True)
        files = self._files(certain=False)
        is_open = any(file.pieces if by_test else file.unseen for file in files)
        if is_open or (with_new_tests and not self.record):
            self.record = completed_record(self._suite, self._change.after, self._run)
        return self._files(certain=False)

    @property
    def _may_run_python(self) -> bool:
        if "python" in (self._suite.command or ""):
            return True
        policy = self._suite.policy
        own = (path for path in self._change.after.ids if path.startswith(policy.base))
        return any(holds_tests(policy, path) for path in own if _is_python(path))

    def _files(self, certain: bool) -> list[ChangedFile]:
        record = self.record or Record("")
        unmeasured = {ANY_FILE} if record.unmeasured is None else record.unmeasured
        return [
            ChangedFile(
                file,
                source,
                pieces_of(file, source, its_statements, frozenset(record.by_line(file.path))),
                certain or unmeasured.isdisjoint([ANY_FILE, file.path]),
            )
            for file, source, its_statements in self._edited
        ]


def _is_python(path: str) -> bool:
    return path.endswith(".py")
