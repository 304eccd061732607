"""`claude-code/NAME`: Claude Code, with file tools only, and none of the repository's hooks."""

import json

from zoro.models.agent import Cli, CliAnswer, CliTask, Launch, option

INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def launch(task: CliTask) -> Launch:
    tools, mode = (
        ("Read,Grep,Glob,Edit,Write", "acceptEdits")
        if task.may_edit
        else ("Read,Grep,Glob", "dontAsk")
    )
    return Launch(
        [
            *("-p", "--output-format", "json", "--tools", tools, "--permission-mode", mode),
            *("--safe-mode", "--restricted", "--strict-mcp-config", "--no-session-persistence"),
            *option("--model", task.model),
            *option("--effort", task.effort),
            *option("--json-schema", json.dumps(task.schema) if task.schema else None),
        ]
    )


def read(output: str) -> CliAnswer:
    result = json.loads(output)
    if isinstance(result, list):  # every message, when the user's settings say `verbose`
        result = [message for message in result if message["type"] == "result"][-1]
    if result.get("is_error") or result["subtype"] != "success":  # a "success" can be an error too
        return CliAnswer(
            error=result.get("result") or " ".join(result.get("errors", [])) or result["subtype"]
        )
    structured, usage = result.get("structured_output"), result.get("usage") or {}
    return CliAnswer(
        result["result"] if structured is None else json.dumps(structured, ensure_ascii=False),
        prompt_tokens=sum(usage.get(name) or 0 for name in INPUT_COUNTS),
        completion_tokens=usage.get("output_tokens", 0),
    )


CLI = Cli("claude", "@anthropic-ai/claude-code", launch, read)
lacks, connect = CLI.lacks, CLI.connect
