"""The paths that no model may edit, so that none can weaken its judges or leave the project."""

import os
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from zoro.core.globs import Globs
from zoro.engine.checker import PolicyChecker
from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.linters.settings import Settings
from zoro.languages.settings import checking_sections, settings_kind
from zoro.languages.source import Source
from zoro.policy.model import POLICY_FILE, Policy
from zoro.policy.project import ConfiguredProject
from zoro.policy.test_files import holds_tests
from zoro.workspace.change import Snapshot
from zoro.workspace.listing import ENVIRONMENT_MARKER, TOOL_FOLDERS

LINT_SET_UP = "is the set-up of lint"
TEST_SET_UP = "is the set-up of the tests"
IGNORED = "is ignored by git"
UNPARSED = "could not be parsed"
GITS_OWN = "belongs to git"
# By the kind of settings file. A task runner's file is closed only if the test command uses it.
CLOSED_SETTINGS = {
    "lint": LINT_SET_UP,
    "tests": TEST_SET_UP,
    "startup": TEST_SET_UP,
    "manifest": "is a list of dependencies",
    "dependencies": "is a list of dependencies",
    "ci": "is the set-up of CI",
    "repository": "is the set-up of the repository's tools",
}
_INTERPRETER = r"[^;&|\n]*?\b(?:python[\d.]*|(?<!\.)(?:ba|z)?sh|node) +(?:-\S+ +)*"
PROGRAM = re.compile(rf"""(?m)(?:^|[;&|(]) *(?:\w+=\S* +)*(?:{_INTERPRETER})?["']?([\w./-]+)""")
MODULE = re.compile(r"\s-m +([\w.]+)")
MAX_NAME_BYTES = 255
MAX_PATH_BYTES = 512


@dataclass(frozen=True)
class ProtectedPaths:
    """A refusal is a phrase that follows the path. None means that it may be edited."""

    project: ConfiguredProject
    files: Snapshot  # the candidate that is being edited
    locked: Mapping[str, str] = field(default_factory=dict)  # tests that are the goal, and why
    _lint_settings_by_folder: dict[str, set[str]] = field(default_factory=dict, init=False)

    def path_refusal(self, path: str) -> str | None:
        return self.final_refusal(path) or self.closed_path(path)

    def final_refusal(self, path: str) -> str | None:
        """Gives a refusal that the user cannot lift."""
        if reason := self._unsafe(path):
            return reason
        if self.project.privacy.is_hidden(path):
            return "is hidden from models"
        if posixpath.basename(path).lower() == POLICY_FILE or self._belongs_to_policy(path):
            return "is part of the policy"
        return self.locked.get(path)

    def closed_path(self, path: str) -> str | None:
        """Gives a refusal that the user can lift."""
        return None if path in self.project.options.allow else self._closed_unless_allowed(path)

    def content_refusal(self, path: str, data: bytes | None) -> str | None:
        """Refuses a change to the parts of a manifest that set up the checks or dependencies."""
        if path in self.project.options.allow or not _has_sections(path):
            return None
        before = self.files.source(path)
        try:
            old = checking_sections(path, before.text if before else "") or {}
            new = checking_sections(path, Source(path, data or b"").text) or {}
        except (ValueError, RecursionError) as error:
            return f"{UNPARSED}: {error}"
        changed = [name for name in {**old, **new} if old.get(name) != new.get(name)]
        return f"may not change in {', '.join(changed)}" if changed else None

    def is_by_product(self, path: str) -> bool:
        """Tells whether a path is an ignored place, where builds and tests leave things."""
        return self._unsafe(path) in (IGNORED, GITS_OWN)

    def _unsafe(self, path: str) -> str | None:
        root, parts = self.project.root, path.split("/")
        if parts[0] in ("", ".", "..") or re.match("~|[A-Za-z]:", path):
            return "is outside the project"
        if not path.isprintable() or any(len(part.encode()) > MAX_NAME_BYTES for part in parts):
            return "is not a usable file name"
        if len(path.encode()) > MAX_PATH_BYTES:
            return f"is longer than {MAX_PATH_BYTES} bytes"
        if any(part.lower() == ".git" for part in parts):
            return GITS_OWN
        if os.path.realpath(root / path) != str(root / path):
            return "is a link, or lies behind one"
        if path in self.files.ids:
            return None
        folders = [str(parent) for parent in PurePosixPath(path).parents[:-1]]
        for folder in folders:
            if folder in self.files.ids or os.path.lexists(root / folder / ".git"):
                return "lies inside a file or another repository"
        has_files = any(known.startswith(f"{path}/") for known in self.files.ids)
        if has_files or os.path.isdir(root / path):
            return "is a folder"
        return IGNORED if self._is_ignored(path, folders) else None

    def _is_ignored(self, path: str, folders: list[str]) -> bool:
        root, git = self.project.root, self.project.git
        if any(part in TOOL_FOLDERS for part in path.split("/")):
            return True
        if any((root / folder / ENVIRONMENT_MARKER).exists() for folder in folders):
            return True
        if git:
            return bool(git.run("check-ignore", "--no-index", "--", f"./{path}", accept=(0, 1)))
        lists = [".gitignore", *(f"{folder}/.gitignore" for folder in folders)]
        return any(
            path in Globs.of(source.lines, source.path.removesuffix(".gitignore"))
            for source in self.files.sources(lists)
        )

    def _closed_unless_allowed(self, path: str) -> str | None:
        for policy in (self.project.policy(), self.project.policy(path)):
            linters_settings = [linter.config_file for linter in policy.linters]
            if path in policy.context.skills or path in linters_settings:
                return "is named by the policy"
            if path in policy.exclude:
                return "is excluded by the policy"
            if path in policy.generate.protect:
                return "is protected by the policy"
            if not _has_sections(path) and path in self._lint_settings(policy):
                return LINT_SET_UP
        if self._runs_the_tests(path):
            return TEST_SET_UP
        kind = settings_kind(path) or ""
        if kind == "manifest" and _has_sections(path):
            return None
        return CLOSED_SETTINGS.get(kind)

    def _lint_settings(self, policy: Policy) -> set[str]:
        """Gives the linters' settings, what those extend, and the scripts in their commands."""
        if policy.base not in self._lint_settings_by_folder:
            paths: set[str] = set()
            for check in PolicyChecker.current(self.project, policy).checks:
                if isinstance(check, LinterCheck):
                    traits = check.linter.TRAITS
                    paths.update(Settings(traits, check.entry, check.project, check.trusted).paths)
            self._lint_settings_by_folder[policy.base] = paths
        return self._lint_settings_by_folder[policy.base]

    def _belongs_to_policy(self, path: str) -> bool:
        root = self.project.root
        places = []
        for policy in map(self.project.policy, [None, *self.files.named(POLICY_FILE)]):
            places += [*policy.files, root / policy.context.prompts]
            places += [entry.folder / entry.name for entry in policy.plugins]
        return any((root / path).is_relative_to(os.path.normpath(place)) for place in places)

    def _runs_the_tests(self, path: str) -> bool:
        """Tells whether a test command starts the file as a program, and not as an argument."""
        policy = self.project.policy()
        if holds_tests(policy, path):
            return False
        commands = [policy.tests.command or "", policy.tests.quick or ""]
        commands += [str(rule.spec["command"]) for rule in policy.rules if rule.kind == "command"]
        script = "\n".join([*commands, *self._checking_scripts(policy.base)])
        for program in PROGRAM.findall(script):
            file = "Makefile" if program == "make" else program
            if path == posixpath.normpath(policy.base + file):
                return True
        modules = [policy.base + module.replace(".", "/") for module in MODULE.findall(script)]
        return posixpath.splitext(path)[0] in modules

    def _checking_scripts(self, folder: str) -> list[str]:
        """Gives the commands in a folder's manifests that lint or test."""
        beside = (path for path in self.files.ids if path == folder + posixpath.basename(path))
        commands = []
        for manifest in self.files.sources(filter(_has_sections, beside)):
            with suppress(ValueError, RecursionError):
                sections = checking_sections(manifest.path, manifest.text) or {}
                commands += [str(sections[key]) for key in sections if key.startswith("scripts.")]
        return commands


def _has_sections(path: str) -> bool:
    """Tells whether a file is a manifest of which only some parts are closed."""
    return checking_sections(path, "") is not None
