"""`openai/NAME`: Chat Completions, at OpenAI or at any server that speaks it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any

from zoro.models.call import OVERFLOW, ModelCall
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, name_of
from zoro.policy.model import ModelChoice

if TYPE_CHECKING:
    from openai import APIStatusError, OpenAI

DEFAULT_URL = "https://api.openai.com/v1"
LOOPBACK = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(/|$)")
TIMEOUT = 600
TRY_AGAIN = "Try again, or choose another model."
UNFINISHED = (
    "length",
    "content_filter",
    "error",
    "aborted",
    "insufficient_system_resource",
    "tool_calls",
)
# What a request can do without, and the words in which a server refuses each.
OPTIONAL = {
    "stream_options": "stream_options|include_usage",
    "response_format": "response.format|schema",
    "stream": "stream",
}


def lacks(choice: ModelChoice) -> str | None:
    variable = _key_variable(choice)
    if _key(choice) or (not choice.api_key_env and LOOPBACK.match(_url(choice))):
        return None
    return (
        f"{choice.model} has no key. Set {variable} (to any value, for a server that needs none)."
    )


def connect(choice: ModelChoice) -> ChatModel:
    return ChatModel(replace(choice, base_url=_url(choice)), choice.window or DEFAULT_WINDOW)


@dataclass(frozen=True)
class ChatModel:
    choice: ModelChoice
    window: int
    _refused: set[str] = field(
        default_factory=set
    )  # of OPTIONAL, so that the server is asked only once

    def complete(self, request: ModelRequest) -> ModelReply:
        if missing := lacks(self.choice):
            raise ModelError(missing)
        import httpx2
        from openai import APIError, OpenAI

        call = ModelCall(self.choice, request, TIMEOUT)
        try:
            patience = httpx2.Timeout(None, connect=10)  # the call has the deadline
            with OpenAI(
                base_url=self.choice.base_url, api_key=_key(self.choice) or "none", timeout=patience
            ) as client:
                return call.run(lambda: self._negotiate(client, call))
        except (APIError, httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            said = f"{error.__cause__ or error} (at {self.choice.base_url})"
            raise call.refusal(said, "Check the address, and that the server is up.") from None

    def _negotiate(self, client: OpenAI, call: ModelCall) -> ModelReply:
        from openai import APIStatusError

        left_out = set(self._refused)
        while True:
            body = self._body(call.request, left_out)
            try:
                reply = _exchange(client, body, call)
            except APIStatusError as error:
                if not (culprit := _culprit(error, body)):
                    raise _failure(error, call) from None
                left_out |= {culprit, "stream_options"} if culprit == "stream" else {culprit}
            else:
                self._refused.update(left_out)
                return reply

    def _body(self, request: ModelRequest, left_out: set[str]) -> dict[str, Any]:
        """Sends no temperature, which many models refuse, and no cap, which reasoning uses up."""
        schema = {"name": "reply", "strict": True, "schema": request.schema}
        body = {
            "model": name_of(self.choice),
            "messages": [asdict(message) for message in request.messages],
            "reasoning_effort": self.choice.effort,
            "response_format": request.schema and {"type": "json_schema", "json_schema": schema},
            "stream": True,
            "stream_options": {"include_usage": True},
        }
        return {name: value for name, value in body.items() if value and name not in left_out}


def _exchange(client: OpenAI, body: Mapping[str, Any], call: ModelCall) -> ModelReply:
    with client.chat.completions.with_streaming_response.create(**body) as response:
        streamed = "event-stream" in response.headers.get(
            "content-type", ""
        )  # whatever the server was asked for
        try:
            if streamed:
                return _read(
                    (chunk.to_dict(warnings=False) for chunk in response.parse()), call, None
                )
            return _read([json.loads(response.text())], call, "stop")
        except (ValueError, LookupError, AttributeError, TypeError):
            said = "a stream of something else" if streamed else f"`{response.text()}`"
            raise call.refusal(
                f"no completion, but {said}", "Check `base_url`, which mostly ends in /v1."
            ) from None


def _read(chunks: Iterable[Mapping[str, Any]], call: ModelCall, finish: str | None) -> ModelReply:
    usage: Mapping[str, int] = {}
    refused = ""  # it comes in pieces too
    for chunk in chunks:
        usage = chunk.get("usage") or usage
        answer = (chunk.get("choices") or [{}])[0]
        message = answer.get("delta") or answer.get("message") or {}
        if problem := chunk.get("error") or answer.get("error"):
            raise call.refusal(_words(problem), TRY_AGAIN)
        refused += message.get("refusal") or ""
        content = message.get("content")
        call.hear(
            "".join(part.get("text", "") for part in content)
            if isinstance(content, list)
            else content
        )
        finish = answer.get("finish_reason") or finish
    if refused:
        raise call.refusal(refused, TRY_AGAIN)
    if not finish or finish in UNFINISHED:
        raise call.cut_short(finish)
    return ModelReply.to(
        call.request, call.text, usage.get("prompt_tokens"), usage.get("completion_tokens")
    )


def _culprit(error: APIStatusError, body: Mapping[str, Any]) -> str | None:
    """Names the part of the request to try without. With no reason given, it is the schema."""
    if error.status_code not in (400, 404, 422, 500, 501) or OVERFLOW.search(str(error.body)):
        return None
    named = (
        name
        for name, words in OPTIONAL.items()
        if name in body and re.search(rf"\b({words})", str(error.body))
    )
    return next(
        named,
        "response_format"
        if error.status_code in (400, 422) and "response_format" in body
        else None,
    )


def _failure(error: APIStatusError, call: ModelCall) -> ModelError:
    said = f"HTTP {error.status_code} {_words(error.body)}"
    if error.status_code == 413 or OVERFLOW.search(str(error.body)):
        return call.overflow(said)
    key = f"Check the key in {_key_variable(call.choice)}, and that it may use this model."
    remedies = {
        400: "Check the model's name"
        + (", and that it takes this `effort`." if call.choice.effort else "."),
        401: key,
        403: key,
        404: "Check the model's name, and `base_url` or OPENAI_BASE_URL.",
        429: "Wait a little, or check your quota.",
    }
    return call.refusal(said, remedies.get(error.status_code, "Try again later."))


def _words(problem: object) -> object:
    return problem.get("message", problem or "") if isinstance(problem, dict) else problem or ""


def _url(choice: ModelChoice) -> str:
    return choice.base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or DEFAULT_URL


def _key_variable(choice: ModelChoice) -> str:
    return choice.api_key_env or "OPENAI_API_KEY"


def _key(choice: ModelChoice) -> str:
    return os.environ.get(_key_variable(choice), "").strip()
