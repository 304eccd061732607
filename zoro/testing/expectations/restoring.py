"""Makes the versions in which the old tests, with their old data, stand beside the new code."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from zoro.core.errors import IncompleteError
from zoro.languages.table import language_for
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.testing.expectations.docstrings import with_old_doctests
from zoro.testing.expectations.ownership import SNAPSHOTS, Ownership
from zoro.testing.suite import Suite
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.temporary import temporary_folder

Contents = Mapping[str, bytes | None]


def restorations(
    suite: Suite, old: Snapshot, change: Change, reported: Collection[str]
) -> Iterator[tuple[Change, bool]]:
    """Yields each way back from the new files, and whether it rests on a guess.

    `reported` has the files that gave results.
    """
    project, plan = suite.testbed.project, suite.plan

    def is_tests(path: str) -> bool:
        is_doctest_file = path in reported and not language_for(path)
        in_scope = is_test_file(project.policy(path), path)
        return in_scope or is_doctest_file or bool(SNAPSHOTS.search(path))

    paths = [
        path
        for path in change.paths
        if (project.policy(path).base == suite.policy.base or path in reported)
        and path not in plan.goal_files
        # An agent's change starts from the merged branches already.
        and (plan.needs_permission or not _is_merged_in(change, path))
    ]
    others = [path for path in paths if not is_tests(path)]
    sure = _old_contents(old, filter(is_tests, paths)) | _doctests(old, change, others)
    if _may_matter(suite, old, sure, bool(others)):
        yield _restoration(change.after, sure), False
    likely = _old_contents(old, filter(Ownership(old, is_tests).serves_tests, others))
    if likely:
        yield _restoration(change.after, sure | likely), True


def runs_every_old_test(suite: Suite) -> bool:
    """A test file can patch the code for all the others, so an executor's last run has them all."""
    return suite.plan.everything and suite.plan.given is not None


def _may_matter(suite: Suite, old: Snapshot, contents: Contents, changes_code: bool) -> bool:
    if any(path in old.ids for path in contents):
        return True
    if not (changes_code or suite.plan.must_pass):
        return False
    # What a runner loads by itself, such as a new conftest.py or a mock, reaches the old tests.
    if any(language_for(path) and not holds_tests(suite.policy, path) for path in contents):
        return True
    return bool(contents) and runs_every_old_test(suite)


def _is_merged_in(change: Change, path: str) -> bool:
    return any(other.ids.get(path) == change.after.ids.get(path) for other in change.merged)


def _old_contents(old: Snapshot, paths: Iterable[str]) -> dict[str, bytes | None]:
    """Gives them as a checkout would. Raises IncompleteError for one that cannot be had."""
    contents: dict[str, bytes | None] = dict.fromkeys(paths)
    stored = [path for path in contents if path in old.ids]
    if not stored:
        return contents
    try:
        with temporary_folder() as folder:
            old.check_out(stored, folder)
            return contents | {path: (folder / path).read_bytes() for path in stored}
    except (IncompleteError, OSError) as error:
        reason = f"The old tests could not be restored, so they did not run: {error}"
        raise IncompleteError(reason, "tests", "unreadable") from error


def _doctests(old: Snapshot, change: Change, paths: list[str]) -> dict[str, bytes | None]:
    contents: dict[str, bytes | None] = {}
    for source in list(old.sources(path for path in paths if language_for(path))):
        new = change.after.source(source.path)
        if restored := new and with_old_doctests(source, new):
            contents[source.path] = restored.data
    return contents


def _restoration(new: Snapshot, contents: Contents) -> Change:
    return Change(new, new.with_files(contents), tuple(sorted(contents)))
