"""`ollama/NAME`: uses Ollama's own API, which can set the window and forbid truncation."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from zoro.models.call import ModelCall
from zoro.models.model import ModelReply, ModelRequest, name_of, reply_room
from zoro.policy.model import ModelChoice

DEFAULT_PORT = "11434"
USUAL_WINDOW = 32_768  # Ollama sets memory aside for the whole of it
TIMEOUT = 1800
LOOKUP_TIMEOUT = 30


def lacks(choice: ModelChoice) -> str | None:
    return None  # it needs no key, and only a call can tell whether the server is up


def connect(choice: ModelChoice) -> "OllamaModel":
    return OllamaModel(
        replace(choice, base_url=_address(choice.base_url or os.environ.get("OLLAMA_HOST", "")))
    )


def _address(written: str) -> str:
    """As Ollama reads OLLAMA_HOST, where the scheme, the host and the port may each be left out."""
    written = written.strip("\"' \t\r\n").rstrip("/").removesuffix("/v1")
    if "://" in written:
        return written
    place, slash, path = written.partition("/")
    if place.count(":") > 1 and not place.startswith("["):  # IPv6
        place = f"[{place}]"
    host, _, port = (
        place.rpartition(":") if re.search(r":\d+$", place) else (place, "", DEFAULT_PORT)
    )
    return f"http://{host or '127.0.0.1'}:{port}{slash}{path}"


@dataclass(frozen=True)
class OllamaModel:
    choice: ModelChoice

    @cached_property
    def window(self) -> int:
        """Gives at most what the model was trained for, to which Ollama lowers it silently."""
        call = ModelCall(self.choice, ModelRequest("mentor", ()), LOOKUP_TIMEOUT)
        shown = call.run(lambda: next(self._post("show", {}, call), {})).get("model_info") or {}
        trained = shown.get(f"{shown.get('general.architecture')}.context_length")
        wanted = self.choice.window or USUAL_WINDOW
        return min(wanted, trained or wanted)

    def complete(self, request: ModelRequest) -> ModelReply:
        call = ModelCall(self.choice, request, TIMEOUT)
        if request.tokens >= self.window:
            raise call.overflow(f"about {request.tokens} tokens, and its `window` is {self.window}")
        last = call.run(lambda: self._chat(call))
        reply = ModelReply.to(
            request, call.text, last.get("prompt_eval_count"), last.get("eval_count")
        )
        if (
            reply.tokens >= self.window
        ):  # an Ollama too old to know `truncate` has dropped the beginning
            raise call.overflow(f"it filled its `window` of {self.window}")
        if not last.get("done") or last.get("done_reason") == "length":
            raise call.cut_short(last.get("done_reason"))
        return reply

    def _chat(self, call: ModelCall) -> Mapping[str, Any]:
        body = {
            "messages": [asdict(message) for message in call.request.messages],
            "format": call.request.schema,
            "options": {
                "num_ctx": self.window,
                "num_predict": self.choice.max_tokens or reply_room(self.window),
            },
            "truncate": False,
            "shift": False,
            "think": self.choice.effort != "none" and self.choice.effort,
        }
        last: Mapping[str, Any] = {}
        for last in self._post(
            "chat", {name: value for name, value in body.items() if value is not None}, call
        ):
            call.hear(last.get("message", {}).get("content"))
        return last

    def _post(
        self, route: str, body: Mapping[str, Any], call: ModelCall
    ) -> Iterator[dict[str, Any]]:
        name, address = name_of(self.choice), self.choice.base_url
        data = json.dumps({"model": name, **body}).encode()
        try:
            post = Request(f"{address}/api/{route}", data, {"Content-Type": "application/json"})
            with build_opener(ProxyHandler({})).open(post) as response:
                for event in map(json.loads, response):
                    if problem := event.get("error"):
                        raise call.refusal(problem, "See Ollama's log.")
                    yield event
        except HTTPError as error:
            remedy = (
                f"Get the model: ollama pull {name}" if error.code == 404 else "See Ollama's log."
            )
            raise call.refusal(
                f"HTTP {error.code} {error.read().decode(errors='replace')}", remedy
            ) from None
        except (OSError, HTTPException, ValueError, AttributeError) as error:
            said = f"no Ollama answers at {address} ({getattr(error, 'reason', error)})"
            raise call.refusal(said, "Start it with `ollama serve`, or set OLLAMA_HOST.") from None
