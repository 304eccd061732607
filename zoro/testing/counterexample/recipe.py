"""Says how and where a counterexample for a file is to be written."""

import posixpath
from dataclasses import dataclass

from zoro.core.digest import digest
from zoro.policy.project import ConfiguredProject
from zoro.testing.runners.choosing import Choice, choose_runner
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot

STEM = "counterexample"


@dataclass(frozen=True)
class Recipe:
    runner: str  # as people call it
    path: str  # where the test is placed; the name gains a few characters that tell it from others
    how: str
    fixtures: tuple[str, ...]  # the files that set up every test there, the nearest first
    example: str | None  # a test file nearby
    obstacle: str = ""  # why it cannot run here


def recipe_for(testbed: Testbed, files: Snapshot, path: str) -> Recipe | None:
    """Gives None for a file in a language that has no counterexamples."""
    choice = choose_runner(files, testbed.project.policy(path), path)
    if not choice:
        return None
    runner, package = choice.runner, choice.package
    place = runner.place(package, STEM, "", path)
    return Recipe(
        runner=runner.title,
        path=place,
        how=runner.how,
        fixtures=tuple(runner.fixtures(package, place)),
        example=package.nearest_test(path, within=posixpath.dirname(place)),
        obstacle=runner.obstacle(),
    )


def place_of(
    project: ConfiguredProject, files: Snapshot, code: str, path: str | None
) -> tuple[str, str] | None:
    """Gives the path and the code of a counterexample's file, if its language has any."""
    choice = choose_runner(files, project.policy(path), path, code)
    return place_by(choice, code, path) if choice else None


def place_by(choice: Choice, code: str, near: str | None) -> tuple[str, str]:
    runner, package = choice.runner, choice.package
    path = runner.place(package, f"{STEM}_{digest(code)[:8]}", code, near or package.base)
    return path, runner.fitted(package, path, code)
