"""Warns of a secret that one commit of a range added and a later one took out again."""

from collections.abc import Callable, Iterator

from zoro.core.finding import Finding
from zoro.core.reported_secrets import reported_secrets
from zoro.policy.model import Policy
from zoro.workspace.change import Change
from zoro.workspace.project import Project

RULE = "security/secret"
HINT = "Revoke it. To keep it out of the history, rewrite the commits before you push or merge."


def earlier_secrets(
    project: Project, change: Change, policy_of: Callable[[str], Policy]
) -> Iterator[Finding]:
    """Yields one finding for each value, at the first commit that has it."""
    seen: set[str] = set()
    for commit, source in project.earlier_versions(change):
        path, policy = source.path, policy_of(source.path)
        level = policy.level(RULE, path, "warning")
        if level == "off" or path in policy.exclude or source.is_binary:
            continue
        for secret in reported_secrets(source.text, path, bool(source.language), IS_TEST):
            value = source.text[secret.start : secret.end]
            if value in seen:
                continue
            seen.add(value)
            if not _stands_at_either_end(value, path, change):
                line = source.position(secret.start)[0]
                message = (
                    f"The {secret.kind} on line {line} in commit {commit[:10]} is gone from the "
                    "file, but still in the history"
                )
                yield Finding(
                    RULE, message, "info" if level == "info" else "warning", path, hint=HINT
                )


def _stands_at_either_end(value: str, path: str, change: Change) -> bool:
    """Such a secret is an old one, or has a finding where it stands now."""
    ends = filter(None, (change.before, change.after))
    sources = (source for end in ends for source in end.sources({path, *change.paths}))
    return any(value in source.text for source in sources)
