"""The paths that no model may edit, so that none can weaken what judges it or reach past the project."""

import os
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from zoro.core.globs import Globs
from zoro.engine.gate import Gate
from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.linters.settings import Settings
from zoro.languages.source import Source
from zoro.loop.candidate.manifests import changed_sections, checking_commands, is_manifest
from zoro.policy.model import POLICY_FILE, Policy
from zoro.workspace.change import Snapshot
from zoro.workspace.listing import ENVIRONMENT_MARKER, TOOL_FOLDERS

_SET_UP = {
    "the set-up of lint": (
        "ruff.toml .ruff.toml ty.toml pylintrc .pylintrc pylintrc.toml .flake8 .bandit bandit.y*ml mypy.ini .mypy.ini "
        "pyrightconfig.json setup.cfg .eslintrc* eslint.config.* .eslintignore .prettierrc* .prettierignore "
        f"biome.json* checkstyle*.xml pmd*.xml .gitignore .gitattributes .ignore {ENVIRONMENT_MARKER}"
    ),
    "the set-up of the tests": (
        "conftest.py pytest.ini .pytest.ini pytest.toml .pytest.toml tox.ini tox.toml noxfile.py .coveragerc "
        "jest.config.* jest.setup.* vitest.config.* vitest.setup.* .mocharc* karma.conf.* playwright.config.* .npmrc "
        # Python would load these in place of the test runner, or before it.
        "sitecustomize* usercustomize* *.pth *.pyc *.dist-info/ pytest.py unittest.py /pytest/ _pytest/ /unittest/"
    ),
    "the set-up of CI": (
        ".github/workflows/ .github/actions/ .gitlab-ci.yml .gitlab/ci/ .circleci/ .ci/ .buildkite/ .travis.yml "
        "jenkinsfile azure-pipelines.yml bitbucket-pipelines.yml .pre-commit-config.yaml .husky/ .githooks/ "
        "lefthook.yml .gitmodules .claude/ .codex/ .cursor/hooks.json .gemini/ .opencode/ opencode.json .mcp.json"
    ),
    "a list of dependencies": (
        "requirements*.txt **/requirements/*.txt pipfile *.lock package-lock.json pnpm-lock.yaml "
        "pom.xml build.gradle* go.mod go.sum"
    ),
}
SET_UP = {
    what: Globs.of(patterns.split()) for what, patterns in _SET_UP.items()
}  # for paths in lower case
_TEST_FILES = "test_*.py *_test.py tests.py *.test.* *.spec.* test.js **/test/**/*.js __tests__/ *_test.go *Test.java"
TEST_FILES = Globs.of(_TEST_FILES.split())
_INTERPRETER = r"[^;&|\n]*?\b(?:python[\d.]*|(?<!\.)(?:ba|z)?sh|node) +(?:-\S+ +)*"
PROGRAM = re.compile(rf"""(?m)(?:^|[;&|(]) *(?:\w+=\S* +)*(?:{_INTERPRETER})?["']?([\w./-]+)""")
MAX_NAME_BYTES, MAX_PATH_BYTES = 255, 512
IGNORED, GITS_OWN = "is ignored by git", "belongs to git"


@dataclass(frozen=True)
class Guard:
    gate: Gate
    files: Snapshot  # the candidate that is being edited
    locked: Mapping[str, str] = field(
        default_factory=dict
    )  # tests that are the goal, each with the reason
    _settings: dict[str, set[str]] = field(
        default_factory=dict, init=False
    )  # of lint, by a policy's folder

    def path_refusal(self, path: str) -> str | None:
        """Why not, as a phrase that follows the path; None when it may be edited."""
        if reason := self._unsafe(path):
            return reason
        if self.gate.project.privacy.is_hidden(path):
            return "is hidden from models"
        if path.rpartition("/")[2].lower() == POLICY_FILE or self._belongs_to_policy(path):
            return "is part of the policy"
        if path in self.locked:
            return self.locked[path]
        return None if path in self.gate.project.options.allow else self._protected(path)

    def content_refusal(self, path: str, data: bytes | None) -> str | None:
        if path in self.gate.project.options.allow:
            return None
        try:
            sections = changed_sections(
                path, self.files.source(path), None if data is None else Source(path, data)
            )
        except (ValueError, RecursionError) as error:
            return f"could not be parsed: {error}"
        return (
            f"may not change in {', '.join(sections)}. ASK if you need that" if sections else None
        )

    def is_by_product(self, path: str) -> bool:
        """What a build or a test leaves behind in an ignored place."""
        return self._unsafe(path) in (IGNORED, GITS_OWN)

    def _unsafe(self, path: str) -> str | None:
        root, parts = self.gate.project.root, path.split("/")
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
        folders = [str(parent) for parent in PurePosixPath(path).parents][:-1]
        if any(
            folder in self.files.ids or os.path.lexists(root / folder / ".git")
            for folder in folders
        ):
            return "lies inside a file or another repository"
        if os.path.isdir(root / path) or any(
            known.startswith(f"{path}/") for known in self.files.ids
        ):
            return "is a folder"
        return IGNORED if self._ignored(path, folders) else None

    def _ignored(self, path: str, folders: list[str]) -> bool:
        root, git = self.gate.project.root, self.gate.project.git
        if set(path.split("/")) & set(TOOL_FOLDERS) or any(
            (root / up / ENVIRONMENT_MARKER).exists() for up in folders
        ):
            return True
        if git:
            return bool(git.run("check-ignore", "--no-index", "--", f"./{path}", accept=(0, 1)))
        lists = self.files.sources(f"{folder}/.gitignore".lstrip("/") for folder in (*folders, ""))
        return any(
            path in Globs.of(source.lines, source.path.removesuffix(".gitignore"))
            for source in lists
        )

    def _protected(self, path: str) -> str | None:
        """What --allow opens."""
        policies = self.gate.project.policy(), self.gate.project.policy(path)
        if any(
            path in (*policy.context.skills, *(e.config_file for e in policy.linters))
            for policy in policies
        ):
            return "is named by the policy"
        if any(path in policy.exclude for policy in policies):
            return "is excluded by the policy"
        if any(path in policy.generate.protect for policy in policies):
            return "is protected by the policy"
        if not is_manifest(path) and any(
            path in self._lint_settings(policy) for policy in policies
        ):
            return "is the set-up of lint"
        if self._runs_the_tests(path):
            return "is the set-up of the tests"
        return next((f"is {what}" for what, globs in SET_UP.items() if path.lower() in globs), None)

    def _lint_settings(self, policy: Policy) -> set[str]:
        """With the files that they extend or import, and the scripts that a linter's command names."""
        if policy.base not in self._settings:
            linters = [
                check for check in self.gate.checks(policy) if isinstance(check, LinterCheck)
            ]
            settings = (
                Settings(check.linter.TRAITS, check.entry, check.project, check.trusted)
                for check in linters
            )
            self._settings[policy.base] = {path for each in settings for path in each.paths}
        return self._settings[policy.base]

    def _belongs_to_policy(self, path: str) -> bool:
        root = self.gate.project.root
        places = []
        for policy in map(self.gate.project.policy, [None, *self.files.named(POLICY_FILE)]):
            places += [*policy.files, root / policy.context.prompts]
            places += [entry.folder / entry.name for entry in policy.plugins]
        return any((root / path).is_relative_to(os.path.normpath(place)) for place in places)

    def _runs_the_tests(self, path: str) -> bool:
        """Whether the test command starts it as a program. A file that is only an argument is not set-up."""
        policy = self.gate.project.policy()
        manifest = self.files.source(f"{policy.base}package.json")
        commands = "\n".join(
            [policy.tests.command or "", policy.tests.quick or "", *checking_commands(manifest)]
        )
        programs = [
            "Makefile" if program == "make" else program for program in PROGRAM.findall(commands)
        ]
        programs += [
            f"{module.replace('.', '/')}.py" for module in re.findall(r"\s-m +([\w.]+)", commands)
        ]
        return path not in TEST_FILES and path in {
            posixpath.normpath(policy.base + program) for program in programs
        }
