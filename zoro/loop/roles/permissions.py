"""What the user allows: at the start, when asked, or on resuming."""

from collections.abc import Iterable
from dataclasses import replace

from zoro.core.errors import UsageError
from zoro.core.globs import Globs
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

EVERYTHING = "**"


def from_the_root(project: Project, names: Iterable[str]) -> tuple[str, ...]:
    """Takes the words of --allow. Raises UsageError for one outside the project."""
    return tuple(_from_the_root(project, name) for name in names)


def _from_the_root(project: Project, name: str) -> str:
    """An id may also be as a report shows it, from the root."""
    typed, joint, test = name.partition("::")
    path = project.relative(typed)
    if joint and not (project.root / path).exists() and (project.root / typed).exists():
        path = typed
    return (path or EVERYTHING) + joint + test


def all_allowed(project: Project, log: RunLog) -> tuple[str, ...]:
    return (*from_the_root(project, log.started.request.allow), *log.allowed)


def opened_paths(names: Iterable[str]) -> Globs:
    """Takes names that run from the root, and leaves out the test ids."""
    try:
        return Globs.of(f"/{path}".replace("[", "[[]") for path in names if "::" not in path)
    except ValueError as error:
        raise UsageError(f"--allow: {error}") from error


def declined(log: RunLog) -> set[str]:
    """Gives the paths and tests that the user has said no to. They are not asked about again."""
    names: set[str] = set()
    for asking, decided in log.decisions:
        names.update(set(asking.items) - set(decided.items))
    return names


def ask_permission(session: Session, project: ConfiguredProject, asking: ev.Asking) -> set[str]:
    """Gives the items that a user who is there allows, which holds for the rest of the run."""
    decided = session.confirm(asking)
    if not decided or not decided.items:
        return set()
    session.record(ev.Allowed(decided.items))
    allow = opened_paths(all_allowed(project, session.log))
    project.options = replace(project.options, allow=allow)
    return set(decided.items)
