"""What a user can choose from when starting a run."""

from dataclasses import dataclass

from zoro.engine.gate import Gate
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


def choices(project: Project, history: History) -> Choices:
    gate = Gate(ConfiguredProject.of(project))
    policy, here = gate.project.policy(), project.here
    recent = (
        RunLog(history, run, [ev.Started]).started
        for run in history.runs(project.root)[:RECENT_RUNS]
    )
    used = dict.fromkeys(model for started in recent for model in started.models.values())
    markdown = [
        path for path in gate.project.settings.ids if path.startswith(here) and path.endswith(".md")
    ]
    nearest = sorted(markdown, key=lambda path: (path.count("/"), path))[:MAX_GUIDES]
    return Choices(
        executor=find_model("executor", gate.project),
        mentor=find_model("mentor", gate.project),
        models=(*used, *(f"{provider}/" for provider in PROVIDERS)),
        max_rounds=policy.generate.max_rounds,
        skills=policy.context.skills,
        guides=tuple(
            path.removeprefix(here) for path in nearest if not gate.project.privacy.is_hidden(path)
        ),
    )
