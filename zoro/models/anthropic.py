"""`anthropic/NAME`, `anthropic/bedrock/NAME` and `anthropic/vertex/NAME`, on the makers' SDK."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from zoro.models.call import WHOLE, Ending, ModelCall
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, name_of
from zoro.models.retrying import broken_connection, http_failure, with_retries
from zoro.policy.model import ModelChoice

if TYPE_CHECKING:
    from anthropic import Anthropic, AnthropicBedrock, AnthropicVertex

    Client = Anthropic | AnthropicBedrock | AnthropicVertex

TIMEOUT = 600
USUAL_CAP = 32_000  # the API demands one
KEY = "ANTHROPIC_API_KEY"
LOGINS = (KEY, "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_PROFILE", "ANTHROPIC_FEDERATION_RULE_ID")
CLOUDS = {"bedrock": "your AWS credentials", "vertex": "your Google Cloud credentials"}
CACHED = {"type": "ephemeral"}
REASONS = {"end_turn": WHOLE, "max_tokens": "length", "model_context_window_exceeded": "length"}
NO_SCHEMA = re.compile(r"output.(config|format)|structured output|schema", re.IGNORECASE)


def lacks(choice: ModelChoice) -> str | None:
    if not find_spec("anthropic"):
        return (
            f"{choice.model} needs the extra `anthropic`. "
            "In Zoro's clone, run pip install '.[anthropic]'"
        )
    if choice.api_key_env:
        logins: tuple[str, ...] = (choice.api_key_env,)
    elif cloud_of(choice):
        return None  # a cloud's credentials have too many sources to tell without asking
    else:
        logins = LOGINS
    has_login = any(os.environ.get(name, "").strip() for name in logins)
    return None if has_login else f"{choice.model} has no key. Set {logins[0]}."


def connect(choice: ModelChoice) -> ClaudeModel:
    return ClaudeModel(choice, choice.window or DEFAULT_WINDOW)


@dataclass(frozen=True)
class ClaudeModel:
    choice: ModelChoice
    window: int
    _refused: set[str] = field(default_factory=set)  # so that the server is asked only once

    def complete(self, request: ModelRequest) -> ModelReply:
        if missing := lacks(self.choice):
            raise ModelError(missing)
        call = ModelCall(self.choice, request, TIMEOUT)
        return call.run(lambda: with_retries(call, lambda: self._attempt(call)))

    def _attempt(self, call: ModelCall) -> ModelReply:
        import httpx2
        from anthropic import APIConnectionError, APIStatusError

        login = self.choice.api_key_env or CLOUDS.get(cloud_of(self.choice), KEY)
        body = self._body(call)
        try:
            with _client(self.choice) as client:
                return call.reply(_exchange(client, body, call))
        except APIStatusError as error:
            said, has_schema = str(error.body), "format" in body.get("output_config", {})
            is_refused = NO_SCHEMA.search(said) and "output_config.effort" not in said
            if error.status_code in (400, 422) and has_schema and is_refused:
                self._refused.add("format")
                return self._attempt(call)
            headers = error.response.headers
            raise http_failure(call, error.status_code, error.body, headers, login) from None
        except (APIConnectionError, httpx2.HTTPError) as error:
            raise broken_connection(
                call, error, self.choice.base_url or "Anthropic's API"
            ) from None
        except ModelError:
            raise
        except Exception as error:  # each cloud's library has errors of its own for a bad login
            raise call.failure(error, f"Check {login}, the region and `base_url`.") from None

    def _body(self, call: ModelCall) -> dict[str, Any]:
        """The server caches up to each mark: the instructions, and all that has been said."""
        request = call.request
        system = [message.content for message in request.messages if message.role == "system"]
        messages: list[dict[str, Any]] = [
            {"role": message.role, "content": [{"type": "text", "text": message.content}]}
            for message in request.messages
            if message.role != "system"
        ]
        messages[-1]["content"][0]["cache_control"] = CACHED
        schema = request.schema and {"type": "json_schema", "schema": request.schema}
        wishes = {"effort": self.choice.effort, "format": schema}
        cloud = cloud_of(self.choice)
        body = {
            "model": name_of(self.choice).removeprefix(f"{cloud}/"),
            "max_tokens": call.fitted(self.choice.max_tokens or USUAL_CAP),
            "system": [{"type": "text", "text": text, "cache_control": CACHED} for text in system],
            "messages": messages,
            "output_config": {
                name: wish for name, wish in wishes.items() if wish and name not in self._refused
            },
        }
        return {name: value for name, value in body.items() if value}


def _client(choice: ModelChoice) -> Client:
    import httpx2
    from anthropic import Anthropic, AnthropicBedrock, AnthropicVertex

    key = os.environ[choice.api_key_env].strip() if choice.api_key_env else None
    settings: dict[str, Any] = {
        "base_url": choice.base_url,
        "timeout": httpx2.Timeout(None, connect=10),  # the call has the deadline
        "max_retries": 0,
    }
    if cloud_of(choice) == "bedrock":
        return AnthropicBedrock(api_key=key, **settings)
    if cloud_of(choice) == "vertex":
        return AnthropicVertex(access_token=key, **settings)
    return Anthropic(api_key=key, **settings)


def _exchange(client: Client, body: dict[str, Any], call: ModelCall) -> Ending:
    reason = prompt_tokens = reply_tokens = None
    with client.messages.create(**body, stream=True) as events:
        for event in events:
            if event.type == "message_start":
                usage = event.message.usage
                cached = (usage.cache_read_input_tokens, usage.cache_creation_input_tokens)
                prompt_tokens = usage.input_tokens + sum(filter(None, cached))
            elif event.type == "content_block_delta" and event.delta.type == "text_delta":
                call.hear(event.delta.text)
            elif event.type == "message_delta":
                reason, reply_tokens = event.delta.stop_reason, event.usage.output_tokens
    return Ending(REASONS.get(reason or "", reason), prompt_tokens, reply_tokens)


def cloud_of(choice: ModelChoice) -> str:
    first = name_of(choice).partition("/")[0]
    return first if first in CLOUDS else ""
