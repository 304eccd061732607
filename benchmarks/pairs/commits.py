"""Tasks made from real commits: the parent is the start, and the commit's tests are hidden."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from benchmarks.commits import cases
from benchmarks.commits.checkouts import checkout, git
from benchmarks.judgement.projects import TEST_SECONDS
from benchmarks.pairs.task import POLICY
from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.languages.test_files import in_scope
from zoro.policy.project import ConfiguredProject
from zoro.sandbox.scratch import scratch_copy
from zoro.testing import run_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.project import Project

LIST = Path(__file__).with_name("commits.yaml")
COMPARE_SECONDS = 5  # for the behaviour stage, which would otherwise be most of a run's cost


@dataclass(frozen=True)
class Facts:
    project: str  # its name in the set of real commits
    package: str  # by which it is imported
    commit: str
    hidden: tuple[str, ...]  # the tests and their data that the commit adds or edits
    need: str
    changes_expectation: bool = False  # an old test fails on the commit
    ignore: tuple[str, ...] = ()  # ids of tests that fail in this environment, even on the commit


@dataclass(frozen=True)
class CommitTask:
    facts: Facts
    source: cases.Project
    checkouts: Path
    must_pass: tuple[str, ...] = ()  # none, since a need may change what an old test expects

    @property
    def name(self) -> str:
        return f"{self.facts.project}-{self.facts.commit[:8]}"

    @property
    def need(self) -> str:
        return self.facts.need

    @property
    def key(self) -> str:
        return f"{self.name}-{digest(repr(self.facts), self.source.command)[:8]}"

    @property
    def origins(self) -> list[Path]:
        """Zoro's own environment may hold a later release of the project."""
        installed = find_spec(self.facts.package)
        folders = installed.submodule_search_locations if installed else None
        return [self._repository, *map(Path, folders or ())]

    @contextmanager
    def project(self) -> Iterator[Project]:
        with self._checkout(f"{self.facts.commit}^") as project:
            yield project

    def merit(self, project: Project, answer: Snapshot) -> int:
        """Counts the failures against it, of the tests as the answer leaves them."""
        return -len(self._failures(project, answer))

    def is_right(self, project: Project, answer: Snapshot) -> bool:
        return not self._hidden_failures(project, answer)

    def flaws(self) -> list[str]:
        """Checks the facts against the real commit, with no model."""
        with self._checkout(self.facts.commit) as project:
            change = Change.between(project.at("HEAD^"), project.at("HEAD"))
            edits = {file.path: file.after and file.after.data for file in change.files}
        code = {path: data for path, data in edits.items() if not _is_test_code(path)}
        hidden = {path for path in edits.keys() - code.keys() if edits[path] is not None}
        found = []
        if hidden != set(self.facts.hidden):
            found.append(f"the commit's tests are {', '.join(sorted(hidden))}")
        with self.project() as project:
            parent = project.work_tree()
            solved = parent.with_files(code)
            if self.is_right(project, parent):
                found.append("the hidden tests pass on the parent")
            if failures := self._hidden_failures(project, solved):
                found.append(f"these fail on the commit: {', '.join(failures)}")
            if (self.merit(project, solved) < 0) != self.facts.changes_expectation:
                found.append("changes_expectation is wrong")
        return found

    @property
    def _repository(self) -> Path:
        return self.checkouts / self.source.name / "repo"

    @contextmanager
    def _checkout(self, revision: str) -> Iterator[Project]:
        """Its history ends at this revision, so the parent's tree knows nothing of the commit."""
        commit = git(self._repository, "rev-parse", revision) if self._repository.is_dir() else ""
        with checkout(self.checkouts, cases.Case(self.source, "other", commit, 0)) as tree:
            tests = {
                "command": self.source.command,
                "ignore": list(self.facts.ignore),
                "timeout": TEST_SECONDS,
                "compare_seconds": COMPARE_SECONDS,
            }
            policy = {**POLICY, "tests": tests}
            (tree.root / "zoro.yaml").write_text(yaml.safe_dump(policy))
            yield Project.find(tree.root)

    def _hidden_failures(self, project: Project, answer: Snapshot) -> list[str]:
        """Runs the whole suite as the commit has it, whatever the answer did to the tests."""
        tests: dict[str, bytes | None] = dict.fromkeys(filter(_is_test_code, answer.ids))
        return self._failures(project, answer.with_files(tests | self._committed_tests()))

    def _committed_tests(self) -> dict[str, bytes]:
        with self._checkout(self.facts.commit) as project:
            files = project.work_tree()
            return {
                file.path: file.data for file in files.sources(filter(_is_test_code, files.ids))
            }

    def _failures(self, project: Project, files: Snapshot) -> list[str]:
        configured = ConfiguredProject.of(project)
        with Testbed(configured) as testbed, scratch_copy(files) as scratch:
            sandbox = testbed.sandbox(configured.policy())
            run = run_tests(sandbox, scratch, self.source.command, timeout=TEST_SECONDS)
        if run.ending == "not-started":  # the machine's fault, and no verdict on the code
            raise IncompleteError(f"{run.problem} {run.output}", "benchmark")
        failures = [test.id for test in run.failures if test.family not in self.facts.ignore]
        return [*failures, run.problem] if run.problem else failures


def load_commit_tasks(checkouts: Path) -> list[CommitTask]:
    """Gives them in the order of their hashes, so that the first few are a fair sample."""
    projects = {case.project.name: case.project for case in cases.load_cases(cases.LIST)}
    listed = TypeAdapter(list[Facts]).validate_python(yaml.safe_load(LIST.read_text("utf-8")))
    listed.sort(key=lambda facts: facts.commit)
    return [CommitTask(facts, projects[facts.project], checkouts.resolve()) for facts in listed]


def _is_test_code(path: str) -> bool:
    return in_scope(path, None)
