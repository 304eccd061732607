import json
import os
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace as Thing

import pytest

from tests.support.reviews import SHARE, YES, hello, review
from zoro.models import local
from zoro.models.model import ChatMessage, ModelError, ModelRequest, WindowError
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """A stand-in for mistral.rs, and a model's folder."""
    (tmp_path / "config.json").write_text('{"max_position_embeddings": 4096}')
    state = Thing(name=f"local/{tmp_path}", loads=0, asked=[], text=json.dumps(YES), finish="stop")

    def send(request):
        state.asked.append(request)
        choice = Thing(delta=Thing(content=state.text), finish_reason=state.finish)
        return [Thing(choices=[choice], usage=Thing(prompt_tokens=7, completion_tokens=3))]

    def load(which, **options):
        state.loads += 1
        return Thing(tokenize_text=lambda text, *_: text.split(), send_chat_completion_request=send)

    parts = {"Runner": load, "Which": Thing(Plain=Thing), "ChatCompletionRequest": Thing}
    for name in ("mistralrs", "huggingface_hub"):
        monkeypatch.setitem(sys.modules, name, Thing(__spec__=ModuleSpec(name, None), **parts))
    monkeypatch.setenv("RUST_LOG", "info")
    return state


def test_a_review_is_held_to_a_bounded_schema(engine, repo):
    repo.write({"bill.py": SHARE})
    assert review(repo, engine.name).review.tokens == 10
    assert json.loads(engine.asked[0].grammar)["properties"]["major_issues"]["maxItems"]


def test_a_model_is_loaded_once(engine):
    told = []
    for _ in range(2):
        open_model(ModelChoice(engine.name)).complete(hello(listen=told.append))
    assert (engine.loads, [status.kind for status in told]) == (
        1,
        ["load", "load", "tokens", "tokens"],
    )


def test_a_long_prompt_overflows_and_a_long_reply_fails(engine):
    model = open_model(ModelChoice(engine.name))
    with pytest.raises(WindowError):
        model.complete(ModelRequest("mentor", (ChatMessage("user", "word " * 4000),)))
    engine.finish = "length"
    with pytest.raises(ModelError, match="cut short"):
        model.complete(hello())


def test_a_folder_without_a_model(engine, repo):
    with pytest.raises(ModelError, match="safetensors"):
        open_model(ModelChoice(f"local/{repo.root}")).complete(hello())


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(local, "find_spec", lambda name: None)
    with pytest.raises(ModelError, match="extra `local`"):
        open_model(ModelChoice("local/some/model")).complete(hello())


@pytest.mark.local_model
@pytest.mark.skipif(
    not os.environ.get("ZORO_TEST_LOCAL_MODEL"),
    reason="set ZORO_TEST_LOCAL_MODEL=1; it takes 270 MB",
)
def test_a_real_model_follows_a_schema_and_prints_nothing(capfd):
    model = open_model(ModelChoice("local/HuggingFaceTB/SmolLM2-135M-Instruct", window=256))
    words = {"greeting": {"type": "string", "maxLength": 20}}
    schema = {
        "type": "object",
        "properties": words,
        "required": ["greeting"],
        "additionalProperties": False,
    }
    reply = model.complete(hello(schema=schema))
    assert json.loads(reply.text).keys() == {"greeting"}
    assert 0 < reply.completion_tokens <= 64
    assert capfd.readouterr().out == ""
