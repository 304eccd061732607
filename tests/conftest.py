import os
from importlib.metadata import entry_points

import pytest
from hypothesis import HealthCheck, settings

from tests.support.chat_server import ChatServer
from tests.support.repo import Repo
from tests.support.toolchains import go_cache
from zoro.sandbox.variables import UNATTENDED

settings.register_profile(
    "zoro",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("zoro")

FOREIGN = (
    *("GIT_", "GITHUB_", "GITLAB_", "CI", "PRE_COMMIT"),
    *("VIRTUAL_ENV", "CONDA_PREFIX", "XDG_", "NO_COLOR"),
    *("ZORO_MODEL", "OPENAI_", "OLLAMA_", "ANTHROPIC_", "CLAUDE", "PYTHONDONTWRITEBYTECODE"),
    *("CODEX_", "GEMINI_", "OPENCODE_"),
)
NO_PLUGINS = " ".join(f"-p no:{plugin.name}" for plugin in entry_points(group="pytest11"))


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """No test sees the user's settings, keys or history, or reaches a real provider."""
    for name in [name for name in os.environ if name.startswith(FOREIGN)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ZORO_HOME", str(tmp_path_factory.mktemp("zoro-home")))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Tester")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "tester@example.com")


@pytest.fixture(autouse=True)
def bare_pytest(monkeypatch):
    """Loading this environment's plugins would double the cost of each pytest in the sandbox."""
    monkeypatch.setitem(UNATTENDED, "PYTEST_ADDOPTS", NO_PLUGINS)


@pytest.fixture(autouse=True)
def shared_go_cache(monkeypatch):
    """Building Go's standard library for each test would take half a minute."""
    monkeypatch.setattr("zoro.testing.testbed.kept_go_cache", lambda root: go_cache())


@pytest.fixture
def repo(tmp_path):
    return Repo.create(tmp_path / "repo")


@pytest.fixture
def chat(monkeypatch):
    """A Chat Completions server on loopback, at which every `openai/` model is found."""
    with ChatServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "test-key")
        yield server


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail a test that skips for want of a program"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    may_skip = any(map(item.get_closest_marker, ("ollama", "local_model")))
    if report.skipped and not may_skip and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"It may not skip here: {report.longrepr}"
    return report
