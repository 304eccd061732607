"""An executor needs permission to change what the tests expect, or to drop one."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from zoro.core.digest import digest
from zoro.core.finding import PERMISSION_RULES, Finding
from zoro.core.listing import first_few
from zoro.core.report import Report
from zoro.policy.project import ConfiguredProject
from zoro.sandbox.probes.zoro_selection import is_named
from zoro.testing.runners import find_test_command
from zoro.workspace.change import Change

WEAKENED = "change/test-weakened"


def lacking(findings: Iterable[Finding]) -> list[Finding]:
    """Gives the findings that block for want of a permission."""
    return [found for found in findings if found.blocking and found.rule in PERMISSION_RULES]


def lacks_only_permission(report: Report) -> bool:
    return bool(report.blocking) and len(lacking(report.blocking)) == len(report.blocking)


def names_to_allow(findings: Iterable[Finding], most: int) -> list[str]:
    """Gives what would allow these findings: their ids or, if those are too many, shorter names."""
    ids = list(dict.fromkeys(test for found in lacking(findings) for test in found.tests))
    if len(ids) <= most:
        return ids
    functions = list(dict.fromkeys(test.partition("[")[0] for test in ids))
    if len(functions) <= most:
        return functions
    return list(dict.fromkeys(test.partition("::")[0] for test in ids))


def ids_and_files(names: Iterable[str], findings: Iterable[Finding]) -> list[str]:
    """Leaves out folders and patterns, with which a mentor would allow more than it was shown."""
    ids = {test for found in lacking(findings) for test in found.tests}
    files = {test.partition("::")[0] for test in ids}
    return [
        name
        for name in names
        if name in ids or (name.partition("::")[0] in files and not {"*", "?"} & set(name))
    ]


def granted(report: Report, names: Collection[str], by: str) -> Report:
    """Makes warnings of the findings about these ids, files, folders and patterns."""
    if not names:
        return report
    findings = (part for found in report.findings for part in _split(found, names, by))
    return replace(report, findings=tuple(findings))


def judged_by_text(
    report: Report, project: ConfiguredProject, change: Change, tests: bool = True
) -> Report:
    """Makes an error of a weakened test where no run will show what the edit does."""
    gaps = report.unchecked
    could_not_run = any(gap.check == "tests" or gap.cause == "no-sandbox" for gap in gaps)

    def is_untested(path: str) -> bool:
        policy = project.policy(path)
        if could_not_run or not (tests and policy.tests.enabled):
            return True
        return not (
            policy.tests.command or find_test_command(change.after, policy.base, change.before)
        )

    def graded(found: Finding) -> Finding:
        path = found.path or ""
        if found.rule != WEAKENED or path in project.options.allow or not is_untested(path):
            return found
        return replace(found, severity="error", blocking=True)

    return replace(report, findings=tuple(map(graded, report.findings)))


def _split(found: Finding, names: Collection[str], by: str) -> Iterator[Finding]:
    allowed = [test for test in found.tests if any(is_named(test, name) for name in names)]
    if not (allowed and lacking([found])):
        yield found
        return
    if others := [test for test in found.tests if test not in set(allowed)]:
        yield _about(found, others)
    hint = f"The {by} allowed this."
    yield replace(_about(found, allowed), severity="warning", blocking=False, hint=hint)


def _about(found: Finding, tests: list[str]) -> Finding:
    """Narrows a group. Its place and its proof are those of its first test."""
    if len(tests) == len(found.tests):
        return found
    message = found.message.replace(first_few(found.tests), first_few(tests), 1)
    part = replace(found, message=message, tests=tuple(tests))
    if tests[0] == found.tests[0]:
        return part
    path = tests[0].partition("::")[0] if found.path else None
    fingerprint = digest(found.fingerprint, tests)
    return replace(part, path=path, line=None, excerpt=None, fingerprint=fingerprint)
