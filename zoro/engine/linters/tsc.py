"""The project's TypeScript compiler. Its longer code is in `typescript`, for when it runs."""

from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.programs import Program, executable
from zoro.engine.linters.typescript import compiler
from zoro.engine.linters.typescript.compiler import (
    compiler_for,
    config_files,
    launcher,
    missing_compiler,
)
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

TRAITS = compiler.TRAITS


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    """Gives Node with the first of the compilers. The packages of a workspace may each have one."""
    configs = sorted(config_files(project, entry), key=len)
    packages = [package for config in configs if (package := compiler_for(config, project))]
    if not packages:
        raise missing_compiler(configs, project)
    node = executable("node", project, "tsc needs it.")
    files = (package / "package.json" for package in packages)
    return Program((*node.command, str(launcher(packages[0]))), tuple(dict.fromkeys(files)))


def lint(batch: Batch) -> Outcome:
    from zoro.engine.linters.typescript.running import compile_batch

    return compile_batch(batch)
