"""`codex/NAME`: the Codex CLI, inside its own sandbox."""

import json

from zoro.models.agent import Cli, CliAnswer, CliTask, Launch, events, option


def launch(task: CliTask) -> Launch:
    schema = task.aside / "schema.json"
    schema.write_text(json.dumps(task.schema))
    return Launch(
        [
            *("exec", "--sandbox", "workspace-write" if task.may_edit else "read-only"),
            *("--json", "--ephemeral", "--skip-git-repo-check"),
            *option("-m", task.model),
            *option(
                "--config", task.effort and f"model_reasoning_effort={json.dumps(task.effort)}"
            ),
            *option("--output-schema", str(schema) if task.schema else None),
            "-",
        ]
    )


def read(output: str) -> CliAnswer:
    text, error = "", None
    for event in events(output):
        match event:
            case {"type": "item.completed", "item": {"type": "agent_message", "text": message}}:
                text = message
            case {"type": "turn.failed", "error": {"message": message}} | {
                "type": "error",
                "message": message,
            }:
                error = message  # after some it reconnects, and completes the turn
            case {"type": "turn.completed"}:
                usage = event.get("usage") or {}
                return CliAnswer(
                    text, None, usage.get("input_tokens", 0), usage.get("output_tokens", 0)
                )
    return CliAnswer(error=error)


CLI = Cli("codex", "@openai/codex", launch, read)
lacks, connect = CLI.lacks, CLI.connect
