import json

import pytest

from zoro.agent.paths import normal
from zoro.history.events import RunRequest
from zoro.loop.candidate.protected_paths import ProtectedPaths
from zoro.loop.run.configuring import open_project

POLICY = """
extends: [zoro:default, team.yaml]
exclude: [vendor/]
context: {hide: [data/], skills: [GUIDE.md]}
generate: {protect: ["migrations/**"]}
tests: {command: A=1 sh -e tools/run.sh app/a.py && python test_a.py, quick: python -m tools.suite}
project_rules: {code_style: {linter: own, command: python tools/lint.py}}
"""
PACKAGE = {
    "name": "p",
    "scripts": {"test": "npm run unit", "unit": "node --test", "start": "node ."},
}
NEVER = [
    *(
        "../x.py",
        "a/../../x.py",
        "/etc/x",
        "~/x",
        "..\\x.py",
        "",
        ".git/config",
        "sub/.GIT/hooks/x",
        "link/x.py",
        "app",
    ),
    *(
        "app/a.py/b.py",
        "build/x.py",
        "node_modules/x.js",
        "data/x.csv",
        "zoro.yaml",
        "app/zoro.yaml",
        "team.yaml",
    ),
    *(".zoro/prompts/mentor.j2", "a\0.py", "x" * 300, "a/" * 3000 + "a.py"),
]
UNLESS_ALLOWED = [
    *(
        "vendor/x.py",
        "migrations/1.py",
        "app/conftest.py",
        "ruff.toml",
        "eslint.config.mjs",
        "pytest.py",
        "GUIDE.md",
    ),
    *(
        ".github/workflows/ci.yml",
        ".gitignore",
        "requirements-dev.txt",
        "tools/run.sh",
        "sitecustomize.py",
    ),
    *("api/pom.xml", "shared.toml", "tools/lint.py", "tools/suite.py"),
]


@pytest.fixture
def guard(repo, tmp_path):
    repo.commit(
        {
            "zoro.yaml": POLICY,
            "team.yaml": "",
            ".gitignore": "build/\n",
            "app/a.py": "",
            "GUIDE.md": "",
        }
    )
    repo.commit({"package.json": json.dumps(PACKAGE), "pyproject.toml": "[project]\nname = 'p'\n"})
    repo.write({"ruff.toml": "extend = 'shared.toml'\n"})
    (repo.root / "link").symlink_to(tmp_path)

    def make(*allow):
        return protected_paths(repo.root, allow)

    return make


def protected_paths(root, allow=()):
    project = open_project(RunRequest(need="x", allow=allow), root)
    return ProtectedPaths(project, project.work_tree())


def opened(guard, paths):
    return [path for path in paths if not guard.path_refusal(normal(path, guard.project.root))]


def test_what_judges_the_executor_is_closed_to_it(guard):
    ordinary = [
        "app/a.py",
        "./app/new/b.py",
        "test_a.py",
        "pyproject.toml",
        "package.json",
        "文档/说明 1.md",
    ]
    assert opened(guard(), NEVER + UNLESS_ALLOWED + ordinary) == ordinary


def test_allow_opens_its_own_paths_and_never_the_policy(guard):
    assert opened(guard("."), NEVER + UNLESS_ALLOWED) == UNLESS_ALLOWED
    assert opened(guard("app"), UNLESS_ALLOWED) == ["app/conftest.py"]


def test_only_some_sections_of_a_manifest_are_closed(guard):
    def package(**changes):
        return guard().content_refusal("package.json", json.dumps(PACKAGE | changes).encode())

    def pyproject(text):
        return guard().content_refusal("pyproject.toml", f"[project]\nname = 'p'\n{text}".encode())

    assert package(version="2", scripts=PACKAGE["scripts"] | {"start": "node app"}) is None
    assert "scripts.unit" in package(scripts=PACKAGE["scripts"] | {"unit": "true"})
    assert "scripts.pretest" in package(scripts=PACKAGE["scripts"] | {"pretest": "true"})
    assert "dependencies" in package(dependencies={"left-pad": "1"})
    assert pyproject("version = '2'") is None
    assert "project.dependencies" in pyproject("dependencies = ['x']")
    assert "tool.ruff" in pyproject("[tool.ruff]\nexclude = ['*']")
    assert "parsed" in pyproject("[")
    assert "parsed" in pyproject("a = " + "[" * 9000)


def test_ignored_paths_are_closed_outside_git_too(tmp_path):
    (tmp_path / ".gitignore").write_text("out/\n")
    assert opened(protected_paths(tmp_path), ["out/a.py", "a.py"]) == ["a.py"]
