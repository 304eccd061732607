import json
import os
from dataclasses import replace

import pytest

from tests.support.chat_server import Raw
from tests.support.reviews import SHARE, YES, hello, review
from zoro.models.model import ChatMessage, ModelError, ModelReply, ModelRequest, WindowError
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice

REAL = ModelChoice(
    f"ollama/{os.environ.get('ZORO_TEST_OLLAMA_MODEL')}", os.environ.get("ZORO_TEST_OLLAMA")
)
SHOWN = Raw(
    200, json.dumps({"model_info": {"general.architecture": "llama", "llama.context_length": 8192}})
)


def lines(*events):
    return Raw(200, "".join(f"{json.dumps(event)}\n" for event in events))


def said(text, **last):
    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 30, "eval_count": 2, **last}
    return lines({"message": {"content": text}, "done": False}, end)


@pytest.fixture
def ollama(chat, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{chat.server_port}")

    def answering(reply, **settings):
        chat.says("m", lambda request: reply if "messages" in request else SHOWN)
        return open_model(ModelChoice("ollama/m", **settings))

    return answering


@pytest.mark.parametrize(("wanted", "window"), [(None, 8192), (4096, 4096), (100_000, 8192)])
def test_the_window_is_set_and_cutting_is_forbidden(ollama, chat, wanted, window):
    assert ollama(said("Hello"), window=wanted).complete(
        hello(schema={"type": "object"})
    ) == ModelReply("Hello", 30, 2)
    sent = chat.requests["m"][-1]
    assert (sent["options"]["num_ctx"], sent["truncate"], sent["format"]) == (
        window,
        False,
        {"type": "object"},
    )
    assert "think" not in sent


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        (":8080", "http://127.0.0.1:8080"),
        (' "box" ', "http://box:11434"),
        ("box/llm/", "http://box:11434/llm"),
        ("box:80/llm", "http://box:80/llm"),
        ("::1", "http://[::1]:11434"),
        ("[::1]", "http://[::1]:11434"),
        ("[::1]:80", "http://[::1]:80"),
        ("https://box/v1/", "https://box"),
    ],
)
def test_the_host_is_read_as_ollama_reads_it(monkeypatch, written, address):
    monkeypatch.setenv("OLLAMA_HOST", written)
    assert open_model(ModelChoice("ollama/m")).choice.base_url == address


def test_a_prompt_that_cannot_fit_is_not_sent(ollama, chat):
    with pytest.raises(WindowError):
        ollama(said("Hello")).complete(
            ModelRequest("mentor", (ChatMessage("user", "word " * 9000),))
        )
    assert not any("messages" in request for request in chat.requests["m"])


@pytest.mark.parametrize(
    ("reply", "error", "words"),
    [
        (said("Hello", prompt_eval_count=8191), WindowError, "filled"),
        (
            Raw(400, '{"error": "the input length exceeds the context length"}'),
            WindowError,
            "too small",
        ),
        (said("Hel", done_reason="length"), ModelError, "cut short"),
        (lines({"message": {"content": "Hel"}}), ModelError, "ended early"),
        (lines({"error": "out of memory"}), ModelError, "out of memory"),
        (Raw(404, '{"error": "not found"}'), ModelError, "ollama pull m"),
        (Raw(200, "<html>"), ModelError, "ollama serve"),
        (Raw(200, "[]"), ModelError, "ollama serve"),
    ],
)
def test_a_failure_names_its_cause(ollama, reply, error, words):
    with pytest.raises(error, match=words):
        ollama(reply).complete(hello())


def test_a_review(ollama, repo):
    repo.write({"bill.py": SHARE})
    ollama(said(json.dumps(YES)))
    assert review(repo, "ollama/m").review.ruling == "approved"


@pytest.mark.ollama
@pytest.mark.skipif(
    not REAL.base_url, reason="set ZORO_TEST_OLLAMA to a server, and ZORO_TEST_OLLAMA_MODEL"
)
def test_a_real_server_follows_a_schema_and_cuts_no_prompt():
    model = open_model(replace(REAL, window=512))
    schema = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
    assert "ok" in json.loads(model.complete(hello(schema=schema)).text)
    dense = ModelRequest(
        "mentor", (ChatMessage("user", "xqzjvk " * 400),)
    )  # far more tokens than Zoro estimates
    assert dense.tokens < model.window
    with pytest.raises(WindowError):
        model.complete(dense)
