"""`local/ID` or `local/FOLDER`: a Hugging Face model, run by mistral.rs inside this process."""

import io
import json
import os
from dataclasses import asdict, dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

from zoro.models.call import ModelCall
from zoro.models.model import ModelError, ModelReply, ModelRequest, Status, name_of, reply_room
from zoro.policy.model import ModelChoice

TIMEOUT = 7200  # it covers the download, and the wait behind other requests
USUAL_WINDOW = 32_768
TEMPLATE_TOKENS = 16  # that a chat template puts around one message
# Repositories also hold the weights in other formats, mostly in folders.
WANTED = [
    "model*.safetensors*",
    "*config.json",
    "tokenizer*",
    "special_tokens_map.json",
    "chat_template.*",
]
UNWANTED = ["*/*"]

_engines: dict[str, Any] = {}  # loading takes long, so it is done once
_turn = Lock()  # one reply takes every core


def lacks(choice: ModelChoice) -> str | None:
    if find_spec("mistralrs") and find_spec("huggingface_hub"):
        return None
    return f"{choice.model} needs the extra `local`. In Zoro's clone, run: pip install '.[local]'"


def connect(choice: ModelChoice) -> "LocalModel":
    return LocalModel(choice)


@dataclass(frozen=True)
class LocalModel:
    choice: ModelChoice

    @cached_property
    def window(self) -> int:
        call = ModelCall(self.choice, ModelRequest("mentor", ()), TIMEOUT)
        file = call.run(lambda: _fetch(call, ["config.json"])) / "config.json"
        try:
            trained: int | None = json.loads(file.read_bytes()).get("max_position_embeddings")
        except (OSError, ValueError) as error:
            raise call.refusal(
                error, "Name a model with a config.json and safetensors weights."
            ) from None
        wanted = self.choice.window or USUAL_WINDOW
        return min(wanted, trained or wanted)

    def complete(self, request: ModelRequest) -> ModelReply:
        call, window = ModelCall(self.choice, request, TIMEOUT), self.window
        return call.run(lambda: _answer(call, window))


def _answer(call: ModelCall, window: int) -> ModelReply:
    with _turn:
        call.check()
        try:
            return _generate(_engine(call), call, window)
        except (ValueError, RuntimeError, OSError) as error:
            raise call.refusal(
                error, "Check that mistral.rs runs this model, and that it fits in memory."
            ) from None


def _generate(engine: Any, call: ModelCall, window: int) -> ModelReply:
    from mistralrs import ChatCompletionRequest

    request = call.request
    size = sum(
        len(engine.tokenize_text(message.content, False, None)) + TEMPLATE_TOKENS
        for message in request.messages
    )
    if window - size < reply_room(window) // 2:
        raise call.overflow(f"{size} tokens, and its window is {window}")
    # A small model that may put white space anywhere can go on with nothing else.
    schema = request.schema and json.dumps(
        {**request.schema, "x-guidance": {"whitespace_flexible": False}}
    )
    grammar: dict[str, Any] = {"grammar": schema, "grammar_type": "json_schema"} if schema else {}
    asked = ChatCompletionRequest(
        model="default",
        messages=[asdict(message) for message in request.messages],
        max_tokens=min(call.choice.max_tokens or reply_room(window), window - size),
        temperature=0.2,
        stream=True,
        **grammar,
    )
    finish, usage = None, None
    for chunk in engine.send_chat_completion_request(asked):
        call.hear(chunk.choices[0].delta.content)
        finish, usage = chunk.choices[0].finish_reason, chunk.usage
    if finish != "stop":
        raise call.cut_short(finish)
    return ModelReply.to(
        request, call.text, usage and usage.prompt_tokens, usage and usage.completion_tokens
    )


def _engine(call: ModelCall) -> Any:
    name = name_of(call.choice)
    if name not in _engines:
        folder = _fetch(call, WANTED)
        os.environ["RUST_LOG"] = "off"  # it logs to stdout, where the report goes
        from mistralrs import Runner, Which

        call.request.listen(Status("load", f"Loading {name}", 0, 1))
        which: Any = Which.Plain(model_id=str(folder))
        _engines[name] = Runner(which, in_situ_quant="Q8_0", prefix_cache_n=2)
        call.request.listen(Status("load", f"Loaded {name}", 1, 1))
    return _engines[name]


def _fetch(call: ModelCall, patterns: list[str]) -> Path:
    """The model's folder, with these files in it."""
    if missing := lacks(call.choice):
        raise ModelError(missing)
    name = name_of(call.choice)
    if os.path.isdir(name):
        return Path(name)
    from huggingface_hub import snapshot_download

    try:
        return Path(
            snapshot_download(
                name, allow_patterns=patterns, ignore_patterns=UNWANTED, tqdm_class=_bar(call)
            )
        )
    except ModelError:
        raise
    except Exception as error:  # the hub's errors have no common base
        raise call.refusal(
            error, "Check the model's id or folder, the network, and `hf auth login`."
        ) from None


def _bar(call: ModelCall) -> Any:
    """A class of progress bar that draws nothing, and tells the listener."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        done = 0  # one bar counts the bytes received, another those written

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **{**options, "file": io.StringIO()})

        def update(self, n: float = 1) -> None:
            call.check()
            if super().update(n) and self.unit == "B" and self.total:
                Bar.done = max(Bar.done, int(self.n))
                text = f"Downloading {name_of(call.choice)}"
                call.request.listen(
                    Status("download", text, Bar.done, max(Bar.done, int(self.total)))
                )

    return Bar
