import json
import re
import subprocess
import sys
from importlib.metadata import PathDistribution

import pytest
import yaml

from tests.support.repo import Ran
from zoro.api.hooks import CommitHook
from zoro.cli.dispatch import dispatch
from zoro.policy.project import ConfiguredProject
from zoro.workspace.git import Git

UNDEFINED = "def area(r):\n    return PI * r * r\n"
CONFIG = ".pre-commit-config.yaml"
OTHER_HOOK = "- repo: meta\n  hooks:\n    - id: identity"


@pytest.fixture
def init(repo, monkeypatch, capsys):
    def run(*args, cwd="."):
        monkeypatch.chdir(repo.root / cwd)
        return Ran(dispatch(["init", *args]), *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def installed_from(tmp_path, monkeypatch):
    """Stands in for the record that pip keeps of where Zoro came from."""
    monkeypatch.setattr("zoro.forge.installing.distributions", lambda name: records)
    records = []

    def record(url):
        (tmp_path / "direct_url.json").write_text(
            json.dumps({"url": url, "vcs_info": {"commit_id": "1234567"}})
        )
        records.append(PathDistribution(tmp_path))

    return record


@pytest.mark.parametrize("code", ["a.py", "a.js", "a.ts", "A.java"])
def test_the_policy_is_valid_as_it_is_and_with_every_suggestion_taken(repo, init, code):
    repo.write(
        {
            code: "",
            "b.py": "",
            "lib/vendor/b.py": UNDEFINED,
            "mypy.ini": "[mypy]\n",
            "CONTRIBUTING.md": "Be clear.\n",
        }
    )
    assert init().status == 0
    assert repo.check().verdict == "pass"
    repo.write({"zoro.yaml": re.sub(r"(?m)^( *)# (?=- |\w+: )", r"\1", repo.read("zoro.yaml"))})
    policy = ConfiguredProject.find(repo.root).policy()
    assert [entry.linter for entry in policy.linters] == ["ruff", "tsc", "go-vet", "mypy"]
    assert ([rule.id for rule in policy.rules], policy.context.skills) == (
        ["no_print"],
        ("CONTRIBUTING.md",),
    )


def test_a_folder_of_a_monorepo_gets_its_own_policy(repo, init):
    repo.write({"api/vendor/a.py": "", "web/third_party/b.js": ""})
    init(cwd="api")
    assert yaml.safe_load(repo.read("api/zoro.yaml"))["exclude"] == ["/vendor/"]


def test_yarns_own_release_is_excluded(repo, init):
    repo.write({".yarn/releases/yarn.cjs": ""})
    init()
    assert yaml.safe_load(repo.read("zoro.yaml"))["exclude"] == ["/.yarn/"]


def test_a_policy_below_another_keeps_its_rules_on(repo, init):
    repo.write(
        {
            "zoro.yaml": "project_rules: {security: [{rule: quiet, forbid_call: print}]}\n",
            "apps/api/a.py": "",
        }
    )
    init(cwd="apps/api")
    policy = ConfiguredProject.find(repo.root / "apps/api").policy()
    assert (policy.base, [rule.id for rule in policy.rules]) == ("apps/api/", ["quiet"])


def test_nothing_is_overwritten(repo, init):
    own = dict.fromkeys(
        ["zoro.yaml", ".git/hooks/pre-commit", ".github/workflows/zoro.yml"], "# mine\n"
    )
    repo.write(own)
    ran = init("--hook", "--ci")
    assert {name: repo.read(name) for name in own} == own
    assert (ran.stdout.count("Kept"), "zoro check --staged" in ran.stdout) == (3, True)


def test_a_second_run_changes_nothing(repo, init):
    arguments = ("--hook", "pre-commit", "--ci", "gitlab", "--agent", "claude-code")
    init(*arguments)
    first = repo.contents()
    assert first.keys() == {"zoro.yaml", CONFIG, ".gitlab-ci.yml", ".claude/settings.json"}
    assert (init(*arguments).status, repo.contents()) == (0, first)


def test_the_git_hook_blocks_only_new_findings(repo, init):
    repo.commit({"old.py": UNDEFINED})
    init("--hook")
    repo.commit({"old.py": f"X = 1\n{UNDEFINED}", "zoro/__init__.py": "raise SystemExit(9)\n"})
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        repo.commit({"new.py": "print(y)\n"})
    assert "new.py:1:7" in refusal.value.stderr


def test_a_shared_hooks_folder_is_left_alone(repo, init, tmp_path):
    repo.git("config", "core.hooksPath", str(tmp_path / "hooks"))
    assert "core.hooksPath" in init("--hook").stdout
    assert not (tmp_path / "hooks").exists()


def test_a_project_with_husky_gets_its_hook_there_and_is_told_what_is_left(repo, init):
    repo.write({".husky/pre-commit": "npm test\n"})
    assert "The project uses husky" in init().stdout
    assert "Run `npx husky`" in init("--hook").stdout
    assert repo.read(".husky/pre-commit") == "npm test\nzoro check --staged\n"


@pytest.mark.parametrize(
    ("script", "folder"),
    [
        ("husky", ".husky"),
        ("husky install 2>/dev/null || true", ".husky"),
        ("husky init", ".husky"),
        ("is-ci || husky install && npm run build", ".husky"),
        ("husky .config/hooks", ".config/hooks"),
        ("git config core.hooksPath .githooks", ".githooks"),
    ],
)
def test_the_hook_goes_where_the_next_install_will_point_git(repo, init, script, folder):
    init("--hook")
    repo.write({"package.json": json.dumps({"scripts": {"prepare": script}})})
    assert "at the next install" in CommitHook(Git.find(repo.root)).verdict().text
    init("--hook", "git")
    assert "zoro check --staged" in repo.read(f"{folder}/pre-commit")


def test_the_policy_of_a_node_project_names_only_its_own_tools(repo, init):
    settings = ("tsconfig.json", "eslint.config.js", "biome.json", "pnpm-lock.yaml", "mypy.ini")
    repo.write({"a.ts": "", **dict.fromkeys(settings, "")})
    init()
    policy = repo.read("zoro.yaml")
    assert "# code_style: [eslint, biome]" in policy
    assert "tsconfig.json" in policy
    assert "pnpm run test" in policy
    assert not re.search("pytest|pylint|mypy", policy)


@pytest.mark.parametrize("hook", ["git", "pre-commit"])
@pytest.mark.parametrize("forge", ["github", "gitlab"])
def test_the_gate_finds_nothing_in_what_init_writes(repo, init, hook, forge):
    repo.commit({CONFIG: f"repos:\n{OTHER_HOOK}"})
    init("--hook", hook, "--ci", forge)
    assert repo.check(base="HEAD").findings == ()


@pytest.mark.parametrize(
    "old",
    [
        f"repos:\n{OTHER_HOOK}",
        "\ufeff# 钩子\r\nrepos:\r\n  - repo: meta\r\n    hooks: [{id: identity}]\r\n",
        "repos:\n",
        "repos:\n# - id: zoro\n- repo: local\n  hooks: [{id: zoro-review}]\n",
    ],
)
def test_the_hook_is_appended_to_a_pre_commit_config(repo, init, old):
    repo.write({CONFIG: old.encode()})
    init("--hook")
    new = (repo.root / CONFIG).read_bytes()
    assert new.startswith(old.encode())
    assert new.count(b"\r\n") in (0, new.count(b"\n"))
    assert yaml.safe_load(new)["repos"][-1]["hooks"][0]["id"] == "zoro"


@pytest.mark.parametrize(
    "old", [f"repos:\n{OTHER_HOOK}\nci:\n  skip:\n  - x\n", "repos: []\n", "repos: [\n", ""]
)
def test_a_config_that_cannot_be_appended_to_is_kept(repo, init, old):
    repo.write({CONFIG: old})
    assert "id: zoro" in init("--hook").stdout
    assert repo.read(CONFIG) == old


@pytest.mark.parametrize("url", [None, "https://git.example.com/zoro"])
def test_pre_commit_accepts_the_config(repo, init, installed_from, url):
    if url:
        installed_from(url)
    init("--hook", "pre-commit")
    subprocess.run([sys.executable, "-m", "pre_commit", "validate-config", CONFIG], check=True)
    assert yaml.safe_load(repo.read(CONFIG))["repos"][0]["repo"] == (url or "local")


@pytest.mark.parametrize(
    ("forge", "file"), [("github", ".github/workflows/zoro.yml"), ("gitlab", ".gitlab-ci.yml")]
)
def test_the_ci_job_pins_the_origin_without_its_password(repo, init, installed_from, forge, file):
    installed_from("https://me:hidden@git.example.com/zoro")
    repo.git("remote", "add", "origin", f"git@{forge}.example.com:acme/app")
    init("--ci")
    assert "git+https://git.example.com/zoro@1234567" in json.dumps(yaml.safe_load(repo.read(file)))


def test_without_an_origin_the_ci_job_takes_a_variable(repo, init, installed_from):
    installed_from("file:///home/me/zoro")
    repo.write({".gitlab-ci.yml": "test: {script: make}\n"})
    ran = init("--ci")
    assert all(text in ran.stdout for text in ("ZORO_SOURCE", "local: .gitlab/zoro.yml"))
    assert (
        yaml.safe_load(repo.read(".gitlab/zoro.yml"))["zoro"]["variables"]["ZORO_INSTALL"]
        == "$ZORO_SOURCE"
    )


def test_an_unknown_forge_is_asked_for_before_anything_is_written(repo, init):
    assert (init("--ci").status, repo.contents()) == (2, {})
