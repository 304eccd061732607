"""Chooses the runner for a new test of a file, and the commands that may start it."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zoro.languages.paths import folders_above
from zoro.languages.table import language_for
from zoro.policy.model import Policy
from zoro.testing.runners import RUNNERS, tests_in
from zoro.testing.runners.npm import scripts_behind
from zoro.testing.runners.runner import Package, Runner
from zoro.workspace.change import Snapshot

VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s"';&|])*"""
ASSIGNMENTS = re.compile(rf"(?:^|[;&\n(]|\b(?:env|export)\s)\s*((?:[A-Za-z_]\w*={VALUE}\s*)+)")


@dataclass(frozen=True)
class Choice:
    runner: Runner
    usual: Runner  # the project's own, which differs if the test is written for another
    package: Package  # whose folder is where the runner is set up
    policy: Policy

    def commands(self, path: str) -> list[str]:
        """Gives them from the policy's folder: `tests.command`, and then ever plainer ones."""
        named = self.policy.tests.command or ""
        behind = _with_scripts(named, self.package.files)
        started = [runner for runner in RUNNERS.values() if runner.is_started_by(behind)]
        # One that names no runner, such as `make test`, may start any.
        may_start = self.runner in started or (not started and self.runner is self.usual)
        setup = [f"export {found.strip()}" for found in ASSIGNMENTS.findall(named)]
        folder = posixpath.relpath(f"/{self.package.base}", f"/{self.policy.base}")
        setup.append(f"cd {shlex.quote(f'./{folder}')}")
        own = ["\n".join([*setup, each]) for each in self.runner.commands(self.package, path)]
        return [named, *own] if named and may_start else own


def choose_runner(
    files: Snapshot, policy: Policy, near: str | None, code: str = ""
) -> Choice | None:
    """Goes by the language of the test where that is plain, and else by that of the file `near`."""
    language = language_for(near or "")
    for_file = [runner for runner in RUNNERS.values() if (near or "").endswith(runner.suffixes)]
    if language and not for_file:
        return None
    for_code = [runner for runner in RUNNERS.values() if runner.could_read(code)]
    runners = for_file if set(for_file) & set(for_code) or not for_code else for_code
    runners = [runner for runner in runners if runner.suffixes == runners[0].suffixes]
    if not runners:
        return None
    package = Package(files, policy.base, tests_in(files, policy.base, runners[0].suffixes))
    usual, home = next(_found(runners, package, policy, near or ""), (runners[-1], package))
    asked = (runner for runner in (usual, *runners) if code and runner.is_asked_for(code))
    runner = next(asked, runners[-1] if code and not usual.takes(code) else usual)
    return Choice(runner, usual, home, policy)


def _found(
    runners: list[Runner], package: Package, policy: Policy, near: str
) -> Iterator[tuple[Runner, Package]]:
    """Yields the runners of which there is a sign, each with its folder, the likeliest first."""
    above = [replace(package, base=folder) for folder in folders_above(near or package.base)]
    for home in above:
        manifests = [f"{home.base}package.json"]
        named = (policy.tests.command or "") if home.base == policy.base else ""
        script = "\n".join(scripts_behind("test", package.files, manifests))
        for text in (_with_scripts(named, package.files, manifests), script):
            yield from ((runner, home) for runner in runners if runner.is_started_by(text))
    for home in above:
        yield from ((runner, home) for runner in runners if runner.is_set_up_in(home))


def _with_scripts(command: str, files: Snapshot, manifests: Sequence[str] = ()) -> str:
    """Only a package manager runs scripts, whatever words another command has."""
    runs_scripts = re.search(r"\b(npm|pnpm|yarn|bun|turbo|nx|lerna)\b", command)
    return "\n".join(
        [command, *(scripts_behind(command, files, manifests) if runs_scripts else ())]
    )
