"""The Responses API, for the models that serve nothing else."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from typing import Any

from zoro.models.call import WHOLE, Ending, ModelCall
from zoro.models.model import name_of

LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")


def body(call: ModelCall, cap: int | None, left_out: Collection[str]) -> dict[str, Any]:
    request = call.request
    schema = {"type": "json_schema", "name": "reply", "strict": True, "schema": request.schema}
    return {
        "model": name_of(call.choice),
        "input": [asdict(message) for message in request.messages],
        "reasoning": call.choice.effort and {"effort": call.choice.effort},
        "text": request.schema and {"format": schema},
        "max_output_tokens": cap,
        "store": False,  # else the server keeps the code
        "stream": True,
    }


def read(events: Iterable[Mapping[str, Any]], call: ModelCall, streamed: bool) -> Ending:
    for event in events:
        if event.get("type") == "error":
            return Ending("error", problem=event)
        if event.get("type") == "response.output_text.delta":
            call.hear(event["delta"])
        elif not streamed or event.get("type") in LAST_EVENTS:
            return _ending(event["response"] if streamed else event, call)
    return Ending(None)


def _ending(response: Mapping[str, Any], call: ModelCall) -> Ending:
    messages = (item for item in response.get("output") or () if item["type"] == "message")
    parts = [part for message in messages for part in message["content"]]
    if not call.text:
        call.hear("".join(part.get("text", "") for part in parts))
    status, usage = response.get("status"), response.get("usage") or {}
    reason = (response.get("incomplete_details") or {}).get("reason") or status
    return Ending(
        {"completed": WHOLE, "max_output_tokens": "length"}.get(str(reason), reason),
        usage.get("input_tokens"),
        usage.get("output_tokens"),
        problem=response.get("error") or "".join(part.get("refusal", "") for part in parts),
    )
