"""`openai/` through a real LiteLLM proxy. Its start is dear, so one test asks it everything."""

import json
import os
import socket
import subprocess

import pytest

from tests.support.agent_clis import TOOLS, put
from tests.support.model_server import PROMPT_TOKENS, REPLY_TOKENS, Refusal, Turn
from tests.support.processes import comes_true
from tests.support.reviews import SHARE, YES, hello, review
from zoro.models.model import ModelError, WindowError
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice

LITELLM = TOOLS / "litellm" / "bin" / "litellm"
PORT = 4000  # free, in a network of the test's own
KEY = "sk-dummy-key-of-the-proxy"
THROTTLE = Refusal(429, "Too many tokens, please wait before trying again.")


def is_listening():
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", PORT)) == 0


@pytest.fixture
def proxy(model, home, monkeypatch):
    if not LITELLM.exists():
        pytest.skip(f"needs LiteLLM in {TOOLS.name}: run scripts/setup-agents")
    upstreams = {
        "gpt": {"model": "openai/gpt-4o", "api_base": f"{model.url}/v1"},
        # For a model that it does not know, LiteLLM turns a schema into a tool.
        "claude": {"model": "anthropic/claude-of-the-company", "api_base": model.url},
    }
    settings = {
        "model_list": [
            {"model_name": name, "litellm_params": {"api_key": "dummy", **upstream}}
            for name, upstream in upstreams.items()
        ],
        "general_settings": {"master_key": KEY},
        "router_settings": {"num_retries": 0, "disable_cooldowns": True},
    }
    put(home / "litellm.yaml", settings)
    command = [LITELLM, "--config", "litellm.yaml", "--host", "127.0.0.1", "--port", str(PORT)]
    env = os.environ | {"LITELLM_LOCAL_MODEL_COST_MAP": "True"}
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{PORT}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with subprocess.Popen(command, cwd=home, env=env, stdin=subprocess.DEVNULL) as process:
        try:
            assert comes_true(lambda: is_listening() or process.poll() is not None)
            yield
        finally:
            process.kill()


def approval(request):
    if request.tools:
        return Turn(calls=[(request.tools.pop(), YES)])
    return Turn(json.dumps(YES))


def ask(name, **fields):
    return open_model(ModelChoice(f"openai/{name}")).complete(hello(**fields))


def test_the_proxy_and_what_stands_behind_it(proxy, model, repo, monkeypatch):
    repo.write({"bill.py": SHARE})
    for name in ("gpt", "claude"):
        model.says(approval)
        report = review(repo, f"openai/{name}")
        assert report.verdict == "pass", report.unchecked
        assert report.review.tokens == PROMPT_TOKENS + REPLY_TOKENS
        assert [bool(request.tools) for request in model.heard] == [name == "claude"]

        model.says(Turn("The first half", cut=True))
        with pytest.raises(ModelError, match="cut short"):
            ask(name)

        statuses = []
        model.says(THROTTLE, Turn("Hello"))
        assert ask(name, listen=statuses.append).text == "Hello"
        assert [status.kind for status in statuses] == ["wait", "tokens"]

        model.says(Refusal(400, "prompt is too long: 300000 tokens > 200000 maximum"))
        with pytest.raises(WindowError):
            ask(name)

        model.says(Refusal(401, "That key is not valid"))
        with pytest.raises(ModelError, match="Check the key"):
            ask(name)
        assert len(model.heard) == 1

    with pytest.raises(ModelError, match="Check the model's name"):
        ask("unknown")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-another-key")
    with pytest.raises(ModelError, match="Check the key in OPENAI_API_KEY"):
        ask("gpt")
