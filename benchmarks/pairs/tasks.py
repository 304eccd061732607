"""The sources of tasks, and the tasks that are given as text."""

import ast
import doctest
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.judgement.projects import Files, all_pass, project_of, run_files, with_texts
from benchmarks.pairs.commits import load_commit_tasks
from benchmarks.pairs.task import POLICY, Task
from benchmarks.review.cases import PROJECTS, load_pairs
from zoro.core.digest import digest
from zoro.core.errors import UsageError
from zoro.languages.test_files import is_named_as_test
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project

LAYOUT = (
    "Each task is a folder with need.md, project/ (with the visible tests) "
    "and hidden/ (with the hidden ones)."
)
BY_PRODUCTS = {".git", "__pycache__", ".pytest_cache"}


@dataclass(frozen=True)
class TextTask:
    name: str
    need: str
    files: Files  # the visible tests among them
    hidden: Files
    origin: Path  # the file or folder that gives the answers away

    @property
    def key(self) -> str:
        return f"{self.name}-{digest(self.need, self.files, self.hidden)[:8]}"

    @property
    def must_pass(self) -> Files:
        return _tests_among(self.files)

    @property
    def origins(self) -> list[Path]:
        return [self.origin]

    def project(self) -> AbstractContextManager[Project]:
        return project_of({"zoro.yaml": yaml.safe_dump(POLICY), **self.files})

    def merit(self, project: Project, answer: Snapshot) -> int:
        return len(run_files(answer, self.must_pass).passed)

    def is_right(self, project: Project, answer: Snapshot) -> bool:
        return all_pass(run_files(with_texts(answer, self.hidden), _tests_among(self.hidden)))


def _tests_among(files: Files) -> Files:
    return {path: text for path, text in files.items() if is_named_as_test(path)}


def load_tasks(source: str, checkouts: Path | None) -> Sequence[Task]:
    if source == "commits":
        if not checkouts:
            raise UsageError("--tasks commits needs --checkouts, the folder of prepared checkouts")
        return load_commit_tasks(checkouts)
    if source == "humaneval":
        return _human_eval()
    if source == "review":
        return [
            TextTask(p.name, p.need, {**p.base, **p.visible_tests}, p.hidden_tests, PROJECTS)
            for p in load_pairs()
        ]
    folder = Path(source).resolve()
    if not (needs := sorted(folder.glob("*/need.md"))):
        raise UsageError(
            f"{source} is not commits, humaneval, review or a folder of tasks. {LAYOUT}"
        )
    return [_own_task(need.parent) for need in needs]


def _own_task(folder: Path) -> TextTask:
    need = (folder / "need.md").read_text("utf-8-sig", "replace").strip()
    task = TextTask(
        folder.name,
        need,
        _files_in(folder / "project"),
        _files_in(folder / "hidden"),
        folder / "hidden",
    )
    if not need or not _tests_among(task.hidden):
        raise UsageError(
            f"{folder} lacks a need or a hidden test, such as hidden/test_more.py. {LAYOUT}"
        )
    return task


def _files_in(folder: Path) -> Files:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    kept = (path for path in paths if BY_PRODUCTS.isdisjoint(path.parts))
    return {
        path.as_posix(): (folder / path).read_bytes().decode(errors="surrogateescape")
        for path in kept
    }


def _human_eval() -> list[TextTask]:
    """Those with examples that the reference solution passes; some docstrings are wrong."""
    try:
        from human_eval.data import HUMAN_EVAL, read_problems
    except ImportError:
        raise UsageError(
            "HumanEval needs the extra `bench`. In Zoro's clone, run: pip install '.[bench]'"
        ) from None
    problems = {name.partition("/")[2]: problem for name, problem in read_problems().items()}
    problems = {number: problem for number, problem in problems.items() if any(_examples(problem))}
    solutions = {
        f"solution_{n}.py": p["prompt"] + p["canonical_solution"] for n, p in problems.items()
    }
    tests = {f"test_{n}.py": example_tests(p, f"solution_{n}") for n, p in problems.items()}
    with project_of(solutions) as project:
        run = run_files(project.work_tree(), tests)
    if run.problem:
        raise UsageError(f"HumanEval's examples could not be checked. {run.problem}\n{run.output}")
    wrong = {result.path for result in run.results.values() if result.outcome != "passed"}
    return [
        _task_of(p, Path(HUMAN_EVAL)) for n, p in problems.items() if f"test_{n}.py" not in wrong
    ]


def _task_of(problem: Mapping[str, str], origin: Path) -> TextTask:
    name, prompt = problem["entry_point"], problem["prompt"].strip()
    return TextTask(
        name=problem["task_id"].replace("/", "-"),
        need=f"Write the body of {name} in solution.py, as its docstring says.\n\n"
        f"```python\n{prompt}\n```",
        files={
            "solution.py": f"{prompt}\n",
            "test_solution.py": example_tests(problem, "solution"),
        },
        # Some tests use the prompt's other functions, so those do not come from the answer.
        hidden={
            "test_hidden.py": f"{prompt}\n\n\nfrom solution import {name}\n{problem['test']}\n\n\n"
            f"def test_hidden():\n    check({name})\n"
        },
        origin=origin,
    )


def example_tests(problem: Mapping[str, str], module: str) -> str:
    tests = (
        f"\n\ndef test_example_{n}():\n    assert {claim}\n"
        for n, claim in enumerate(_examples(problem), 1)
    )
    return f"from {module} import {problem['entry_point']}\n{''.join(tests)}"


def _examples(problem: Mapping[str, str]) -> Iterator[str]:
    """Each `>>>` example of the function, as an expression that must be true."""
    with suppress(ValueError, SyntaxError):
        for node in ast.parse(problem["prompt"]).body:
            if isinstance(node, ast.FunctionDef) and node.name == problem["entry_point"]:
                yield from filter(
                    None,
                    map(
                        _claim, doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
                    ),
                )


def _claim(example: doctest.Example) -> str | None:
    with suppress(ValueError, SyntaxError):
        call = ast.parse(example.source, mode="eval").body
        if isinstance(call, ast.Compare):
            return ast.unparse(call)
        return f"{ast.unparse(call)} == {ast.literal_eval(example.want.strip() or 'None')!r}"
    return None
