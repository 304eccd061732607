"""Warns of a secret that one commit of a range added and a later one took out again."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from zoro.core.finding import Finding, Severity
from zoro.core.reported_secrets import reported_secrets
from zoro.engine.findings.ignores import is_ignored
from zoro.policy.model import Policy
from zoro.policy.test_files import is_test_file
from zoro.workspace.change import Change
from zoro.workspace.project import Project

RULE = "security/secret"
MESSAGE = "The {kind} on line {line} in commit {commit} is gone now, but still in the history"
HINT = "Revoke it. To keep it out of the history, rewrite the commits before you push or merge."


def earlier_secrets(
    project: Project, change: Change, policy_of: Callable[[str], Policy]
) -> Iterator[Finding]:
    """Yields one finding for each value, at the first commit that has it."""
    seen: set[str] = set()
    for commit, source in project.earlier_versions(change):
        path, policy = source.path, policy_of(source.path)
        level = policy.level(RULE, path, "warning")
        if level == "off" or path in policy.exclude:
            continue
        severity: Severity = "info" if level == "info" else "warning"
        is_test = is_test_file(policy, path)
        for secret in reported_secrets(source.text, path, bool(source.language), is_test):
            value = source.text[secret.start : secret.end]
            if value in seen:
                continue
            seen.add(value)
            line = source.position(secret.start)[0]
            message = MESSAGE.format(kind=secret.kind, line=line, commit=commit[:10])
            finding = Finding(RULE, message, severity, path, hint=HINT)
            is_silenced = is_ignored(replace(finding, line=line), source)
            if not is_silenced and not _stands_at_either_end(value, path, change):
                yield finding


def _stands_at_either_end(value: str, path: str, change: Change) -> bool:
    """Such a secret is an old one, or has a finding where it stands now."""
    ends = filter(None, (change.before, change.after))
    sources = (source for end in ends for source in end.sources({path, *change.paths}))
    return any(value in source.text for source in sources)
