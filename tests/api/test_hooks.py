"""Each verdict is about what git would do, so some tests also let git do it."""

import os
import subprocess

import pytest

from zoro.api.hooks import CommitHook
from zoro.forge import installing
from zoro.workspace.project import Project

HOOK, CHECK = ".git/hooks/pre-commit", "zoro check --staged\n"
HUSKY = {".husky/_/pre-commit": 'exec sh -e "$(dirname "$0")/../pre-commit"\n'}
PRE_COMMIT = {HOOK: 'ARGS=(hook-impl --hook-type=pre-commit)\nexec pre-commit "${ARGS[@]}"\n'}
LEFTHOOK = {HOOK: 'call_lefthook run "pre-commit" "$@"\n'}
CONFIG = ".pre-commit-config.yaml"
HOOKS = "repos:\n- repo: https://example.com/zoro\n  hooks: [{%s}]\n"
COMMANDS = "%s:\n  commands:\n    gate: {run: zoro check --staged}\n"


@pytest.fixture
def hook(repo, tmp_path_factory, monkeypatch):
    """The `zoro` on PATH refuses every commit."""
    folder = tmp_path_factory.mktemp("bin")
    (folder / "zoro").write_text("#!/bin/sh\nexit 1\n")
    (folder / "zoro").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(repo.root)

    def set_up(files, hooks_path=None):
        repo.write(files)
        for path in files:
            (repo.root / path).chmod(0o755)
        if hooks_path:
            repo.git("config", "core.hooksPath", hooks_path)
        return CommitHook(Project.find(repo.root).git)

    return set_up


def is_refused(repo):
    try:
        repo.git("commit", "--allow-empty", "-m", "Try")
    except subprocess.CalledProcessError:
        return True
    return False


@pytest.mark.parametrize(
    ("files", "hooks_path", "runs", "said"),
    [
        ({}, None, False, "There is no .git/hooks/pre-commit"),
        ({HOOK: CHECK}, None, True, HOOK),
        ({HOOK: f"# {CHECK}"}, None, False, "does not run Zoro"),
        ({HOOK: f"exit 0\n{CHECK}"}, None, False, "ends before"),
        ({HOOK: "zoro check --staged || true\n"}, None, False, "exit status"),
        ({HOOK: f"{CHECK}true\n"}, None, False, "exit status"),
        ({HOOK: f"set -eu\n{CHECK}true\n"}, None, True, HOOK),
        ({HOOK: "sh ci/gate.sh\n", "ci/gate.sh": CHECK}, None, True, "> ci/gate.sh"),
        ({HOOK: CHECK}, "hooks", False, "core.hooksPath makes git skip"),
        ({"hooks/pre-commit": CHECK}, "hooks", True, "hooks/pre-commit"),
        (HUSKY | {".husky/pre-commit": f"{CHECK}true\n"}, ".husky/_", True, "> .husky/pre-commit"),
        (HUSKY | {".husky/pre-commit": "true\n", HOOK: CHECK}, ".husky/_", False, "git skip"),
        ({".husky/pre-commit": CHECK}, None, False, "npx husky"),
        ({CONFIG: HOOKS % "id: zoro"}, None, False, "pre-commit install"),
        ({CONFIG: HOOKS % "id: zoro"}, "hooks", False, "core.hooksPath"),
        ({"lefthook.yml": COMMANDS % "pre-commit"}, None, False, "lefthook install"),
    ],
)
def test_the_verdict_is_what_git_does(repo, hook, files, hooks_path, runs, said):
    verdict = hook(files, hooks_path).verdict()
    assert said in verdict.text
    assert verdict.runs == runs
    assert is_refused(repo) == runs


@pytest.mark.parametrize(
    ("files", "runs"),
    [
        (PRE_COMMIT | {CONFIG: HOOKS % "id: zoro"}, True),
        (PRE_COMMIT | {CONFIG: HOOKS % "id: zoro, stages: [manual]"}, False),
        (PRE_COMMIT | {CONFIG: HOOKS % "id: zoro-review"}, False),
        (PRE_COMMIT | {CONFIG: "repos: 3"}, False),
        (LEFTHOOK | {"lefthook.yml": COMMANDS % "pre-commit"}, True),
        (LEFTHOOK | {"lefthook.yml": COMMANDS % "pre-push"}, False),
        ({HOOK: "pnpm gate", "package.json": '{"scripts": {"gate": "zoro check"}}'}, True),
        ({HOOK: "npx lint-staged", "package.json": '{"lint-staged": {"*": "zoro check"}}'}, True),
        ({HOOK: "npm run a", "package.json": '{"scripts": {"a": "npm run a"}}'}, False),
        ({HOOK: "exec /gone/bin/python -P -m zoro check --staged"}, False),
    ],
)
def test_it_follows_managers_and_scripts(hook, files, runs):
    assert hook(files).verdict().runs == runs


@pytest.mark.parametrize("folder", [".git/hooks", ".husky"])
def test_a_hook_that_is_not_executable_is_named_and_mended(repo, hook, folder):
    place = hook({f"{folder}/pre-commit": CHECK}, folder)
    place.file.chmod(0o644)
    assert "chmod +x" in place.verdict().text
    installing.add_git_hook(place.git)
    assert is_refused(repo)


@pytest.mark.parametrize("old", [None, "true", "true\nexit 0\n"])
def test_under_husky_the_hook_goes_into_the_file_that_lasts(repo, hook, old):
    place = hook(HUSKY | ({".husky/pre-commit": old} if old else {}), ".husky/_")
    installing.add_git_hook(place.git)
    installing.add_git_hook(place.git)
    assert repo.read(".husky/pre-commit").count(CHECK) == 1
    assert is_refused(repo)


def test_a_hooks_folder_in_the_project_gets_a_hook_for_every_machine(repo, hook):
    installing.add_git_hook(hook({}, ".githooks").git)
    assert repo.read(".githooks/pre-commit") == f"#!/bin/sh\nexec {CHECK}"
    assert is_refused(repo)


def test_lefthook_gets_a_command_beside_its_own(repo, hook):
    old = "pre-commit:\n  commands:\n    lint:  # ours\n      run: eslint\n"
    place = hook(LEFTHOOK | {"lefthook.yml": old})
    assert place.manager == "lefthook"
    installing.add_lefthook_hook(place.git)
    assert repo.read("lefthook.yml") == f"{old}    zoro:\n      run: {CHECK}"
    assert place.verdict().runs
