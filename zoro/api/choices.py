"""What a user can choose from when starting a run."""

from dataclasses import dataclass
from typing import Literal

from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.store import History
from zoro.models.choosing import find_model
from zoro.models.providers import PROVIDERS
from zoro.policy.model import ModelChoice
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

RECENT_RUNS = 20
MAX_GUIDES = 100
USUAL_BASES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")


@dataclass(frozen=True)
class Choices:
    executor: ModelChoice | None  # as it is with no flag, or else the last one that replied
    mentor: ModelChoice | None
    models: tuple[str, ...]  # those that replied in recent runs, then each provider's prefix
    max_rounds: int
    skills: tuple[str, ...]  # that the policy adds to every run
    guides: tuple[str, ...]  # Markdown files that could be skills, from the starting folder
    base: str | None  # the branch that the user's work is likely to be merged into


@dataclass(frozen=True)
class ChangedFile:
    path: str
    state: Literal["new", "edited", "deleted"]


def choices(found: Project, history: History) -> Choices:
    project = ConfiguredProject.of(found)
    replies: list[ev.Reply] = []  # newest first
    for run in history.runs(project.root)[:RECENT_RUNS]:
        replies += reversed(RunLog(history, run, [ev.Reply]).all(ev.Reply))
    used = dict.fromkeys(reply.model for reply in replies)
    latest = {reply.role: ModelChoice(reply.model) for reply in reversed(replies)}
    git = project.git
    return Choices(
        executor=find_model("executor", project) or latest.get("executor"),
        mentor=find_model("mentor", project) or latest.get("mentor"),
        models=(*used, *(f"{provider}/" for provider in PROVIDERS)),
        max_rounds=project.policy().generate.max_rounds,
        skills=project.policy().context.skills,
        guides=_guides(project),
        base=next((ref for ref in USUAL_BASES if git and git.resolve(ref)), None),
    )


def changed_files(project: Project, scope: ev.RepairScope) -> list[ChangedFile]:
    """Gives the files that a review or a repair of this scope would judge."""
    change = project.change(
        scope.paths, scope.staged, None if scope.staged else scope.base or "HEAD"
    )
    files = []
    for path in change.paths:
        if path not in change.after.ids:
            files.append(ChangedFile(path, "deleted"))
        elif change.before and path in change.before.ids:
            files.append(ChangedFile(path, "edited"))
        else:
            files.append(ChangedFile(path, "new"))
    return files


def _guides(project: ConfiguredProject) -> tuple[str, ...]:
    here = project.here
    markdown = [path for path in project.settings.ids if path.endswith(".md")]
    inside = [path for path in markdown if path.startswith(here)]
    nearest = sorted(inside, key=lambda path: (path.count("/"), path))[:MAX_GUIDES]
    return tuple(path.removeprefix(here) for path in nearest if not project.privacy.is_hidden(path))
