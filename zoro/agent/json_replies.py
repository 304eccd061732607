"""Asks a model for JSON of a given shape. A reply is read strictly, and never repaired."""

import json
import re
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from zoro.agent.profile import profile_for
from zoro.agent.prompts import Prompts
from zoro.agent.reasoning import without_reasoning
from zoro.models.model import ChatMessage, Model, ModelError, ModelReply, ModelRequest

Shape = TypeVar("Shape", bound=BaseModel)

RETRIES = 2
BOUNDS = {"minLength", "maxLength", "maxItems", "minimum", "maximum"}
FENCE = re.compile(r"(`{3,}|~{3,})[A-Za-z]*")
# Words before the fence. With a brace in them, they might hold another answer.
PREAMBLE = re.compile(r"\A(?:(?!```|~~~)[^{\n]*+\n)++(?=```|~~~)")


def ask_json(
    model: Model, request: ModelRequest, shape: type[Shape], prompts: Prompts
) -> tuple[Shape, ModelReply]:
    """Gives the value and the reply that held it, with the tokens of every attempt."""
    request = replace(
        request,
        schema=request.schema or strict_schema(shape, profile_for(model.window).bounded_json),
    )
    prompt_tokens = completion_tokens = 0
    for _ in range(1 + RETRIES):
        reply = model.complete(request)
        prompt_tokens += reply.prompt_tokens
        completion_tokens += reply.completion_tokens
        try:
            return read_json(reply.text, shape), ModelReply(
                reply.text, prompt_tokens, completion_tokens
            )
        except ValueError as error:
            problem = _describe(error) if reply.text.strip() else "the reply is empty"
        said = ChatMessage("assistant", reply.text.strip() or "(nothing)")
        again = ChatMessage("user", prompts.render("invalid_reply.j2", problem=problem))
        request = replace(request, messages=(*request.messages, said, again))
    raise ModelError(
        f"{model.choice.model} gave no valid reply in {1 + RETRIES} tries ({problem}). "
        "Try another model."
    )


def read_json(text: str, shape: type[Shape]) -> Shape:
    """Skips the model's reasoning, an outer code fence and words before it. Raises ValueError."""
    text = text.strip()
    if not text.startswith("{"):
        text = PREAMBLE.sub("", without_reasoning(text).strip())
    if (opening := FENCE.match(text)) and text.endswith(opening[1]):
        text = text[opening.end() : -len(opening[1])]
    value = shape.model_validate_json(text.encode(errors="replace"))
    json.loads(text, object_pairs_hook=_refuse_repeats, parse_int=str)
    return value


def _refuse_repeats(fields: list[tuple[str, object]]) -> None:
    """Of two equal keys pydantic keeps the last, so an empty list could hide an objection."""
    if repeated := [key for key, count in Counter(key for key, _ in fields).items() if count > 1]:
        raise ValueError(f"the key {repeated[0][:40]!a} is repeated")


def strict_schema(shape: type[BaseModel], bounded: bool) -> dict[str, Any]:
    """Requires every field and allows no other, as servers that enforce a schema demand.

    Bounds make a small model's JSON come to an end. Hosted servers refuse them.
    """
    dropped = {"default", "title", "description", *(() if bounded else BOUNDS)}

    def tighten(node: dict[str, Any]) -> dict[str, Any]:
        node = {key: value for key, value in node.items() if key not in dropped}
        for key in node.keys() & {"properties", "$defs"}:
            node[key] = {name: tighten(member) for name, member in node[key].items()}
        if "items" in node:
            node["items"] = tighten(node["items"])
        if "anyOf" in node:
            node["anyOf"] = [tighten(member) for member in node["anyOf"]]
        if "properties" in node:
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        return node

    return tighten(shape.model_json_schema())


def _describe(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    problems = (
        f"{'.'.join(map(str, item['loc']))}: {item['msg']}".removeprefix(": ")
        for item in error.errors()[:5]
    )
    return "; ".join(problems)
