"""Anthropic's own SDK, against a server on loopback."""

import base64
import json
import struct
import zlib

import pytest

from tests.support.chat_server import Raw
from tests.support.reviews import hello
from zoro.models import retrying
from zoro.models.model import ModelError, ModelReply, WindowError
from zoro.models.providers import lacks, open_model
from zoro.policy.model import ModelChoice

SCHEMA = {"type": "object"}
USAGE = {"input_tokens": 5, "cache_read_input_tokens": 20, "output_tokens": 1}
START = {"type": "message_start", "message": {"usage": USAGE}}
THOUGHT = {"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": "Hm"}}
TEXT = {"type": "content_block_delta", "delta": {"type": "text_delta", "text": "Hello"}}


@pytest.fixture
def ask(chat, monkeypatch):
    monkeypatch.setenv("HOUSE_KEY", "house-key")
    monkeypatch.setattr(retrying, "FIRST_WAIT", 0.0001)

    def ask(name="m", schema=None, **settings):
        choice = ModelChoice(
            f"anthropic/{name}", chat.url.removesuffix("/v1"), "HOUSE_KEY", **settings
        )
        return open_model(choice).complete(hello(schema=schema))

    return ask


def end(reason="end_turn"):
    return {
        "type": "message_delta",
        "delta": {"stop_reason": reason},
        "usage": {"output_tokens": 3},
    }


def stream(*events):
    body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Raw(200, body, {"Content-Type": "text/event-stream"})


def error(message):
    return {"type": "error", "error": {"message": message}}


def aws_frame(event):
    payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
    headers = b"\x0b:event-type\x07\x00\x05chunk\x0d:message-type\x07\x00\x05event"
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))


def test_it_asks_for_the_schema_and_marks_the_prompt_for_the_cache(chat, ask):
    chat.says("m", stream(START, THOUGHT, TEXT, end()))
    assert ask(schema=SCHEMA, effort="low", max_tokens=900) == ModelReply("Hello", 25, 3)
    (sent,) = chat.requests["m"]
    assert sent["output_config"] == {
        "effort": "low",
        "format": {"type": "json_schema", "schema": SCHEMA},
    }
    assert sent["max_tokens"] == 900
    assert sent["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert sent["messages"][-1]["content"][0]["cache_control"] == {"type": "ephemeral"}
    assert "house-key" in str(chat.heads[0][1])


@pytest.mark.parametrize("field", ["output_config.format", "output_config"])
def test_a_model_without_structured_output_and_an_overload(chat, ask, field):
    refused = Raw(400, json.dumps(error(f"{field}: Extra inputs are not permitted")))
    chat.says("m", refused, stream(START, TEXT, error("Overloaded")), stream(START, TEXT, end()))
    assert ask(schema=SCHEMA).text == "Hello"
    assert ["output_config" in sent for sent in chat.requests["m"]] == [True, False, False]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (stream(START, TEXT), "ended early"),
        (stream(START, TEXT, end("max_tokens")), "cut short"),
        (stream(START, TEXT, end("refusal")), "refusal"),
        (
            Raw(401, json.dumps(error("invalid house-key"))),
            r"\$HOUSE_KEY. Check the key in HOUSE_KEY",
        ),
    ],
)
def test_a_failure_names_its_cause_at_once(chat, ask, reply, words):
    chat.says("m", reply)
    with pytest.raises(ModelError, match=words):
        ask()
    assert len(chat.requests["m"]) == 1


@pytest.mark.parametrize("max_tokens", [None, 25_000])
def test_the_cap_leaves_room_for_the_prompt(chat, ask, max_tokens):
    chat.says("m", stream(START, TEXT, end()))
    ask(window=20_000, max_tokens=max_tokens)
    assert chat.requests["m"][0]["max_tokens"] == 20_000 - hello().tokens


@pytest.mark.parametrize(
    "words",
    [
        "prompt is too long: 9 tokens > 8 maximum",
        "input length and `max_tokens` exceed context limit: 184000 + 32000 > 200000",
    ],
)
def test_an_overflow_is_told_apart(chat, ask, words):
    chat.says("m", Raw(400, json.dumps(error(words))))
    with pytest.raises(WindowError):
        ask()


def test_bedrock(chat, ask, monkeypatch):
    monkeypatch.setenv("AWS_REGION", "eu-west-1")
    chat.says("", Raw(200, b"".join(map(aws_frame, (START, TEXT, end()))), {}))
    assert ask("bedrock/eu.m").text == "Hello"
    assert chat.heads[0][0] == "/model/eu.m/invoke-with-response-stream"


def test_vertex(chat, ask, monkeypatch):
    monkeypatch.delenv("CLOUD_ML_REGION", raising=False)
    with pytest.raises(ModelError, match="CLOUD_ML_REGION"):
        ask("vertex/m")
    monkeypatch.setenv("CLOUD_ML_REGION", "global")
    monkeypatch.setenv("ANTHROPIC_VERTEX_PROJECT_ID", "shop")
    chat.says("", stream(START, TEXT, end()))
    assert ask("vertex/m").text == "Hello"
    assert chat.heads[0][0].endswith("/models/m:streamRawPredict")


def test_a_missing_key_is_named(monkeypatch):
    assert "Set ANTHROPIC_API_KEY" in lacks(ModelChoice("anthropic/m"))
    assert lacks(ModelChoice("anthropic/bedrock/m")) is None
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "token")
    assert lacks(ModelChoice("anthropic/m")) is None
