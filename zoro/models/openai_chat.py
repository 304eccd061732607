"""The Chat Completions API: what is sent, and how its answer is read."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from typing import Any

from zoro.models.call import WHOLE, Ending, ModelCall
from zoro.models.model import name_of

FINISHED = ("stop", "stop_sequence", "end_turn", "eos", "eos_token", "complete", "tool_calls")


def body(call: ModelCall, cap: int | None, left_out: Collection[str]) -> dict[str, Any]:
    """Sends no temperature, which many models refuse."""
    request = call.request
    schema = {"name": "reply", "strict": True, "schema": request.schema}
    return {
        "model": name_of(call.choice),
        "messages": [asdict(message) for message in request.messages],
        "reasoning_effort": call.choice.effort,
        "response_format": request.schema and {"type": "json_schema", "json_schema": schema},
        # Most servers know only the older name, and OpenAI's reasoning models only the newer.
        "max_completion_tokens" if "max_tokens" in left_out else "max_tokens": cap,
        "stream": True,
        "stream_options": {"include_usage": True},
    }


def read(chunks: Iterable[Mapping[str, Any]], call: ModelCall, streamed: bool) -> Ending:
    usage: Mapping[str, int] = {}
    finish = None if streamed else "stop"
    refusal = ""  # it comes in pieces too
    calls_a_tool = False
    for chunk in chunks:
        usage = chunk.get("usage") or usage
        answer = (chunk.get("choices") or [{}])[0]
        message = answer.get("delta") or answer.get("message") or {}
        if problem := chunk.get("error") or answer.get("error"):
            return Ending("error", problem=problem)
        refusal += message.get("refusal") or ""
        calls_a_tool |= bool(message.get("tool_calls"))
        content = message.get("content")
        if isinstance(content, list):
            content = "".join(part.get("text", "") for part in content)
        call.hear(content)
        finish = answer.get("finish_reason") or finish
    # A proxy that turns the schema into a tool ends a whole answer with `tool_calls`.
    is_tools = finish == "tool_calls" and (calls_a_tool or not call.text)
    is_whole = finish and finish.lower() in FINISHED and not is_tools
    return Ending(
        WHOLE if is_whole else finish,
        usage.get("prompt_tokens"),
        usage.get("completion_tokens"),
        problem=refusal,
    )
