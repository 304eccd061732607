"""The job that `zoro init --ci` writes."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from zoro.core.errors import UsageError
from zoro.forge.jobs import CI_FILES, add_ci_job
from zoro.workspace.project import Project

UV_LOCK = """
[[package]]
name = "shop"
source = { editable = "." }
optional-dependencies = { test = [], gpu = [] }
dev-dependencies = { dev = [], docs = [] }

[[package]]
name = "pure"
source = { registry = "https://example.com" }
sdist = { url = "https://example.com/pure-1.tar.gz" }
wheels = [{ url = "https://example.com/pure-1-py2.py3-none-any.whl" }]

[[package]]
name = "native"
source = { registry = "https://example.com" }
sdist = { url = "https://example.com/native-1.tar.gz" }
wheels = [{ url = "https://example.com/native-1-cp312-cp312-manylinux_2_17_x86_64.whl" }]

[[package]]
name = "windows"
source = { registry = "https://example.com" }
wheels = [{ url = "https://example.com/windows-1-cp312-cp312-win_amd64.whl" }]

[[package]]
name = "source"
source = { registry = "https://example.com" }
sdist = { url = "https://example.com/source-1.tar.gz" }
"""
POETRY_LOCK = """
[[package]]
name = "pure"
files = [{ file = "pure-1-py3-none-any.whl" }, { file = "pure-1.tar.gz" }]

[[package]]
name = "source"
files = [{ file = "source-1.tar.gz" }]
"""
POETRY = '[tool.poetry]\nname = "my-shop"\n[tool.poetry.group.test]\noptional = true\n'
PACKAGE = '[build-system]\n[project]\noptional-dependencies = { test = ["pytest"] }\n'
PROJECTS = {
    "uv": {"uv.lock": UV_LOCK, "pyproject.toml": PACKAGE},
    "poetry": {"poetry.lock": POETRY_LOCK, "pyproject.toml": POETRY},
    "pip": {"requirements.txt": "", "requirements-dev.txt": "", "pyproject.toml": PACKAGE},
    "npm": {"package-lock.json": "{}", "package.json": "{}"},
    "yarn": {"yarn.lock": "# yarn lockfile v1\n", "package.json": "{}"},
    "berry": {"yarn.lock": "__metadata:\n  version: 8\n", "package.json": "{}"},
    "bun": {"bun.lock": "{}", "package.json": "{}"},
    "pnpm": {"pnpm-lock.yaml": "lockfileVersion: '6.0'\n", "package.json": "{}"},
}


def job(repo, forge="github", name=None):
    said = add_ci_job(Project.find(repo.root), forge)
    settings = yaml.safe_load(repo.read(name or CI_FILES[forge][0]))
    return settings.get("jobs", settings)["zoro"], said


def install_script(repo, files):
    repo.write(files)
    return job(repo)[0]["steps"][-2]["run"]


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        (
            "uv",
            "uv sync --frozen --all-packages --extra test --group dev --no-build"
            " --no-binary-package shop --no-binary-package source\n",
        ),
        ("poetry", "export POETRY_INSTALLER_NO_BINARY=source\n"),
        ("poetry", "poetry install --no-interaction --with test --no-root\n"),
        ("pip", "--prefer-binary -r requirements-dev.txt\n"),
        ("pip", "--prefer-binary -e '.[test]'\n"),
        ("npm", "npm ci --ignore-scripts"),
        ("yarn", "yarn@1 install --frozen-lockfile --ignore-scripts\n"),
        ("berry", "yarn install --immutable --mode=skip-build\n"),
        ("bun", "bun install --frozen-lockfile --ignore-scripts\n"),
        ("pnpm", '"pnpm@8"\n'),
        ("pnpm", "pnpm install --frozen-lockfile --ignore-scripts --ignore-pnpmfile\n"),
    ],
)
def test_each_lock_file_gets_its_manager(repo, manager, line):
    assert line in install_script(repo, PROJECTS[manager])


def test_a_package_is_built_where_the_projects_python_has_no_wheel(repo):
    repo.write({".python-version": "3.13.1\n"})
    assert "--no-binary-package native" in install_script(repo, PROJECTS["uv"])
    assert job(repo)[0]["steps"][-3]["with"] == {"python-version": "3.13"}


def test_poetry_installs_a_project_that_is_a_package(repo):
    files = PROJECTS["poetry"] | {"src/my_shop/__init__.py": ""}
    assert "--no-root" not in install_script(repo, files)


def test_an_application_is_not_built_for_its_dependencies(repo):
    manifest = '[project]\ndependencies = ["six"]\n[dependency-groups]\ntest = []\n'
    script = install_script(repo, {"pyproject.toml": manifest})
    assert "-r pyproject.toml" in script
    assert "--group test" in script
    assert " -e " not in script


def test_a_workspace_is_installed_once_and_examples_are_not(repo):
    files = {"packages/a/package.json": "{}", "examples/b/package-lock.json": "{}"}
    assert "cd " not in install_script(repo, PROJECTS["pnpm"] | files)


def test_each_project_of_a_monorepo_is_installed_in_its_folder(repo):
    repo.write({f"web app/{name}": text for name, text in PROJECTS["npm"].items()})
    repo.write({"api/requirements.txt": "", "web app/.nvmrc": "v20.1.0\n"})
    *_, node, install, gate = job(repo)[0]["steps"]
    assert node["with"] == {"node-version": "20"}
    assert "cd ./api/\n" in install["run"]
    assert "cd './web app/'\n" in install["run"]
    assert gate["run"].endswith(" ci --python ./api/.venv\n")


def test_several_python_projects_need_a_policy_each(repo):
    repo.write({"a/requirements.txt": "", "b/requirements.txt": "", "b/zoro.yaml": ""})
    said = job(repo)[1]
    assert "Run `zoro init` in a/" in said
    assert "in b/" not in said


def test_a_project_with_no_manifest_is_told_to_add_the_step(repo):
    assert "No manifest" in job(repo)[1]


def test_a_broken_lock_file_is_named(repo):
    repo.write({"uv.lock": "["})
    with pytest.raises(UsageError, match=r"uv\.lock is not valid TOML"):
        job(repo)


def test_on_github_only_the_last_step_has_a_token(repo):
    repo.write(PROJECTS["uv"] | PROJECTS["npm"])
    workflow = job(repo)[0]
    checkout, *others, gate = workflow["steps"]
    assert checkout["with"]["persist-credentials"] is False
    assert "env" not in workflow
    assert "token" not in json.dumps(others).lower()
    assert gate["env"] == {"GITHUB_TOKEN": "${{ github.token }}"}
    assert "pull_request_target" not in repo.read(CI_FILES["github"][0])


@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")
def test_on_gitlab_the_install_runs_no_script_and_sees_no_token(repo, tmp_path):
    scripts = {"scripts": {"postinstall": "touch ran"}}
    repo.write(
        {
            "package.json": json.dumps({"dependencies": {"local": "file:local"}, **scripts}),
            "local/package.json": json.dumps({"name": "local", "version": "1.0.0", **scripts}),
            tmp_path / "bin/npm": f'#!/bin/sh\nenv >seen\nexec {shutil.which("npm")} "$@"\n',
        }
    )
    (tmp_path / "bin/npm").chmod(0o755)
    repo.git("remote", "add", "origin", "https://ci:dummy@example.com/app.git")
    script = job(repo, "gitlab")[0]["script"]
    steps = [step for step in script if "set-url" in step or "npm " in step]
    env = dict.fromkeys(["GITLAB_TOKEN", "CI_JOB_TOKEN", "ANY_NAME"], "dummy")
    env |= {"CI_PROJECT_URL": "https://example.com/app", "HOME": str(tmp_path)}
    env["PATH"] = f"{tmp_path}/bin:{os.environ['PATH']}"
    whole = "\n".join([*steps, 'test "$GITLAB_TOKEN" = dummy'])
    subprocess.run(["bash", "-ec", whole], cwd=repo.root, env=env, check=True)
    assert (repo.root / "node_modules/local/package.json").exists()
    assert "dummy" not in repo.read("seen") + repo.read(".git/config")
    assert list(repo.root.rglob("ran")) == []


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflow_passes_actionlint_and_the_gate(repo):
    for manager, files in PROJECTS.items():
        repo.write({f"{manager}/{name}": text for name, text in files.items()})
    repo.commit({".python-version": "3.11\n"})
    job(repo)
    job(repo, "gitlab")
    done = subprocess.run(["actionlint"], cwd=repo.root, capture_output=True, text=True)
    assert done.stdout == ""
    assert done.returncode == 0
    assert repo.check(base="HEAD").findings == ()
