"""`opencode/PROVIDER/NAME`: OpenCode, without its shell and the web."""

import json

from zoro.models.agent import Cli, CliAnswer, CliTask, Launch, events, option

NEVER = dict.fromkeys(["bash", "webfetch", "websearch", "external_directory"], "deny")


def launch(task: CliTask) -> Launch:
    permissions = {**NEVER, "edit": "allow" if task.may_edit else "deny"}
    choices = [*option("-m", task.model), *option("--variant", task.effort)]
    return Launch(
        ["run", "--format", "json", *choices, "Answer the last message of this conversation."],
        {"OPENCODE_PERMISSION": json.dumps(permissions)},
    )


def read(output: str) -> CliAnswer:
    text, prompt, completion = None, 0, 0
    for event in events(output):
        match event:
            case {"type": "text", "part": {"text": message}}:
                text = message
            case {"type": "step_finish", "part": {"reason": "length"}}:
                return CliAnswer(error="its reply was cut short")
            case {"type": "step_finish", "part": part}:
                tokens = part.get("tokens", {})
                text = text or ""  # an editor may have nothing to say
                prompt += tokens.get("input", 0) + sum(tokens.get("cache", {}).values())
                completion += tokens.get("output", 0) + tokens.get("reasoning", 0)
            case {"type": "error", "error": {"data": {"message": error}}} | {
                "type": "error",
                "error": error,
            }:
                return CliAnswer(error=str(error))
    return CliAnswer(text, None, prompt, completion)


CLI = Cli("opencode", "opencode-ai", launch, read)
lacks, connect = CLI.lacks, CLI.connect
