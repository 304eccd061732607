"""`openai/NAME`: OpenAI, or any server that speaks its API."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Protocol

from zoro.models import openai_chat, openai_responses
from zoro.models.call import Ending, ModelCall, is_overflow
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, reply_room
from zoro.models.retrying import broken_connection, http_failure, with_retries
from zoro.policy.model import ModelChoice

if TYPE_CHECKING:
    from openai import APIStatusError, OpenAI

DEFAULT_URL = "https://api.openai.com/v1"
LOOPBACK = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(/|$)")
TIMEOUT = 600
# What a request can do without, and the words in which a server refuses each.
OPTIONAL = {
    "messages": "v1/responses|OperationNotSupported",  # and so all of Chat Completions
    "max_tokens": "max_completion_tokens",
    "stream_options": "stream_options|include_usage",
    "response_format": "response.format|schema",
    "text": "text.format|schema",
    "stream": "stream",
}
NO_CAP = "no cap"  # among what a server has refused
SERVERS_OWN_CAPS = (1024, 2048, 4096, 8192)


class Api(Protocol):
    def body(self, call: ModelCall, cap: int | None, left_out: Collection[str]) -> dict[str, Any]:
        """Gives the request. What is None in it is not sent."""

    def read(
        self, parts: Iterable[Mapping[str, Any]], call: ModelCall, streamed: bool, /
    ) -> Ending:
        """Tells the call the reply's text, and gives how it ended."""


def lacks(choice: ModelChoice) -> str | None:
    variable = _key_variable(choice)
    if _key(choice) or (not choice.api_key_env and LOOPBACK.match(_url(choice))):
        return None
    return (
        f"{choice.model} has no key. Set {variable} (to any value, for a server that needs none)."
    )


def connect(choice: ModelChoice) -> ChatModel:
    url = _url(choice)
    refused = {"max_tokens"} if url == DEFAULT_URL else set()
    return ChatModel(replace(choice, base_url=url), choice.window or DEFAULT_WINDOW, refused)


@dataclass(frozen=True)
class ChatModel:
    choice: ModelChoice
    window: int
    _refused: set[str] = field(default_factory=set)  # so that the server is asked only once

    def complete(self, request: ModelRequest) -> ModelReply:
        if missing := lacks(self.choice):
            raise ModelError(missing)
        import httpx2
        from openai import OpenAI

        call = ModelCall(self.choice, request, TIMEOUT)
        try:
            with OpenAI(
                base_url=self.choice.base_url,
                api_key=_key(self.choice) or "none",
                timeout=httpx2.Timeout(None, connect=10),  # the call has the deadline
                max_retries=0,
            ) as client:
                return call.run(lambda: with_retries(call, lambda: self._attempt(client, call)))
        except (httpx2.InvalidURL, ValueError) as error:
            raise broken_connection(call, error, self.choice.base_url).error from None

    def _attempt(self, client: OpenAI, call: ModelCall) -> ModelReply:
        import httpx2
        from openai import APIConnectionError, APIError, APIStatusError

        key = _key_variable(self.choice)
        try:
            ending = self._negotiate(client, call)
        except APIStatusError as error:
            headers = error.response.headers
            raise http_failure(call, error.status_code, error.body, headers, key) from None
        except (APIConnectionError, httpx2.HTTPError) as error:
            raise broken_connection(call, error, self.choice.base_url) from None
        except APIError as error:
            ending = Ending("error", problem=error.body or error.message)
        if ending.problem:
            raise http_failure(call, 200, ending.problem, {}, key)
        return call.reply(ending)

    def _negotiate(self, client: OpenAI, call: ModelCall) -> Ending:
        """Sends no cap, which reasoning uses up, unless the user or the server wants one."""
        from openai import APIStatusError

        left_out = set(self._refused)
        while True:
            cap = self.choice.max_tokens or (
                reply_room(self.window) if NO_CAP in left_out else None
            )
            api: Api = openai_responses if "messages" in left_out else openai_chat
            body = {
                name: value
                for name, value in api.body(call, cap and call.fitted(cap), left_out).items()
                if value is not None and name not in left_out
            }
            call.forget_reply()
            try:
                ending = _exchange(client, api, body, call)
            except APIStatusError as error:
                culprit = NO_CAP if error.status_code == 402 and not cap else _culprit(error, body)
                if not culprit:
                    raise
                left_out |= {culprit, "stream_options"} if culprit == "stream" else {culprit}
                continue
            if cap or ending.reason != "length" or ending.reply_tokens not in SERVERS_OWN_CAPS:
                self._refused.update(left_out)
                return ending
            left_out.add(NO_CAP)


def _exchange(client: OpenAI, api: Api, body: Mapping[str, Any], call: ModelCall) -> Ending:
    route = client.responses if api is openai_responses else client.chat.completions
    with route.with_streaming_response.create(**body) as response:
        # A server streams or not, whatever it was asked for.
        streamed = "event-stream" in response.headers.get("content-type", "")
        try:
            if streamed:
                chunks = (chunk.to_dict(warnings=False) for chunk in response.parse())
                return api.read(chunks, call, streamed)
            return api.read([json.loads(response.text())], call, streamed)
        except (ValueError, LookupError, AttributeError, TypeError):
            said = "a stream of something else" if streamed else f"`{response.text()}`"
            raise call.failure(
                f"no completion, but {said}", "Check `base_url`, which mostly ends in /v1."
            ) from None


def _culprit(error: APIStatusError, body: Mapping[str, Any]) -> str | None:
    """Names the part of the request to try without. With no reason given, it is the schema."""
    said = str(error.body)
    if error.status_code not in (400, 404, 422, 500, 501) or is_overflow(said):
        return None
    for name, words in OPTIONAL.items():
        if name in body and re.search(rf"\b({words})", said):
            return name
    is_refused = error.status_code in (400, 422) and "response_format" in body
    return "response_format" if is_refused else None


def _url(choice: ModelChoice) -> str:
    return choice.base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or DEFAULT_URL


def _key_variable(choice: ModelChoice) -> str:
    return choice.api_key_env or "OPENAI_API_KEY"


def _key(choice: ModelChoice) -> str:
    return os.environ.get(_key_variable(choice), "").strip()
