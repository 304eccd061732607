"""What a user can choose from when starting a run."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class Choices:
    executor: ModelChoice | None  # as it is with no flag
    mentor: ModelChoice | None
    models: tuple[str, ...]  # those of recent runs, then each provider's prefix
    max_rounds: int
    skills: tuple[str, ...]  # that the policy adds to every run
    guides: tuple[str, ...]  # Markdown files that could be skills, from the starting folder


def choices(found: Project, history: History) -> Choices:
    project = ConfiguredProject.of(found)
    used: list[str] = []
    for run in history.runs(project.root)[:RECENT_RUNS]:
        used += RunLog(history, run, [ev.Started]).started.models.values()
    return Choices(
        executor=find_model("executor", project),
        mentor=find_model("mentor", project),
        models=(*dict.fromkeys(used), *(f"{provider}/" for provider in PROVIDERS)),
        max_rounds=project.policy().generate.max_rounds,
        skills=project.policy().context.skills,
        guides=_guides(project),
    )


def _guides(project: ConfiguredProject) -> tuple[str, ...]:
    here = project.here
    markdown = [path for path in project.settings.ids if path.endswith(".md")]
    inside = [path for path in markdown if path.startswith(here)]
    nearest = sorted(inside, key=lambda path: (path.count("/"), path))[:MAX_GUIDES]
    return tuple(path.removeprefix(here) for path in nearest if not project.privacy.is_hidden(path))
