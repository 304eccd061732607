"""Finds the project's compiler and its settings."""

from pathlib import Path

from zoro.core.errors import IncompleteError
from zoro.engine.linters.linter import UNUSED
from zoro.engine.linters.programs import is_tracked
from zoro.engine.linters.traits import Traits
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.paths import folders_above
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

CONFIG = "tsconfig.json"
PACKAGES = ("typescript", "@typescript/native-preview")
# A tsconfig.json is part of the program, so each side of a change has its own.
TRAITS = Traits(
    suffixes=(*SCRIPT_SUFFIXES, ".json"),
    reach="dependents",
    at_once=True,
    follows_links=True,
    oldest="4.0",
)


def config_files(project: ProjectView, entry: LinterEntry) -> list[str]:
    return [entry.config_file] if entry.config_file else project.files.named(CONFIG)


def compiler_for(config: str, project: ProjectView) -> Path | None:
    """Gives the folder of the package that Node would find from a tsconfig.json."""
    for root in project.files.checkouts.roots:
        for folder in folders_above(config):
            for name in PACKAGES:
                manifest = root / folder / "node_modules" / name / "package.json"
                if manifest.is_file() and not is_tracked(manifest, project):
                    return manifest.parent.resolve()
    return None


def launcher(package: Path) -> Path:
    launchers = [package / "bin" / name for name in ("tsc", "tsgo", "tsgo.js")]
    return next(filter(Path.is_file, launchers), launchers[0])


def missing_compiler(configs: list[str], project: ProjectView) -> IncompleteError:
    """Gives the error for these tsconfig.json files, which have no compiler."""
    from zoro.languages.javascript.manifest import dependencies

    for folder in dict.fromkeys(folder for config in configs for folder in folders_above(config)):
        manifest = f"{folder}package.json"
        if not dependencies(project.read(manifest) or "").keys().isdisjoint(PACKAGES):
            reason = f"TypeScript is in {manifest} and is not installed. Install the packages."
            return IncompleteError(reason, "tsc", "missing")
    if not configs:
        return IncompleteError(f"tsc has no {CONFIG} here. Add one: npx tsc --init", "tsc", UNUSED)
    reason = "TypeScript is not installed. Install it: npm install --save-dev typescript"
    return IncompleteError(reason, "tsc", UNUSED)
