"""`claude-code/NAME`: Claude Code, with file tools only."""

import json
from typing import Any

from zoro.models.agent import (
    Cli,
    CliAnswer,
    CliOutput,
    CliTask,
    Json,
    Launch,
    Retry,
    events,
    option,
)
from zoro.models.agent_settings import only, read_settings, settings_folder

INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
WHOLE = (None, "end_turn", "stop_sequence", "tool_use")
# The user's settings that say where requests go, and as whom. `--restricted` drops them all.
LOGIN = (
    r"env|(apiKey|otelHeaders|proxyAuth)Helper|(aws|gcp)[A-Z]\w+|forceLogin\w+"
    r"|model|modelOverrides|availableModels|effortLevel"
)


def launch(task: CliTask) -> Launch:
    tools, mode = (
        ("Read,Grep,Glob,Edit,Write", "acceptEdits")
        if task.may_edit
        else ("Read,Grep,Glob", "dontAsk")
    )
    settings = read_settings(settings_folder("CLAUDE_CONFIG_DIR", ".claude") / "settings.json")
    return Launch(
        [
            *("-p", "--output-format", "stream-json", "--verbose"),
            *("--tools", tools, "--permission-mode", mode),
            *("--safe-mode", "--restricted", "--strict-mcp-config", "--no-session-persistence"),
            *("--settings", task.file("settings.json", json.dumps(only(settings, LOGIN)))),
            *option("--model", task.model),
            *option("--effort", task.effort),
            *option("--json-schema", json.dumps(task.schema) if task.schema else None),
        ],
        stdin=task.transcript,
    )


def retry(event: Json) -> Retry | None:
    if event.get("subtype") != "api_retry":
        return None
    status = event.get("error_status")
    cause = f"HTTP {status} {event.get('error')}" if status else "no connection"
    return Retry(cause, is_login=status in (401, 403))


def read(output: CliOutput) -> CliAnswer:
    said = list(events(output.stdout))
    result = [event for event in said if "result" in event or "errors" in event][-1]
    structured, usage = result.get("structured_output"), result.get("usage") or {}
    if structured is None and _was_resumed(said):
        return CliAnswer(unfinished="length")
    if result.get("is_error") or result["subtype"] != "success":  # a "success" can be an error too
        return CliAnswer(
            error=result.get("result") or " ".join(result.get("errors", [])) or result["subtype"]
        )
    if (reason := result.get("stop_reason")) not in WHOLE:
        return CliAnswer(unfinished=reason.replace("max_tokens", "length"))
    return CliAnswer(
        result["result"] if structured is None else json.dumps(structured, ensure_ascii=False),
        prompt_tokens=sum(usage.get(name) or 0 for name in INPUT_COUNTS),
        completion_tokens=usage.get("output_tokens", 0),
    )


def _was_resumed(said: list[dict[str, Any]]) -> bool:
    """After a cut, the program tells the model to go on. Its result is then only the last piece."""
    has_words = was_resumed = False
    for event in said:
        if event.get("type") == "assistant":
            has_words |= any(block["type"] == "text" for block in event["message"]["content"])
        elif event.get("isSynthetic") and "StructuredOutput" not in str(event):  # not its reminder
            was_resumed = has_words
        elif event.get("type") == "user":  # such as a tool's result, after which a new reply starts
            has_words = was_resumed = False
    return was_resumed


CLI = Cli("claude", "@anthropic-ai/claude-code", launch, read, retry)
lacks, connect = CLI.lacks, CLI.connect
