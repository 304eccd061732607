"""`opencode/PROVIDER/NAME`: OpenCode, with file tools only."""

import json
import os
import re
import secrets

from zoro.models.agent import (
    LAST_MESSAGE,
    Cli,
    CliAnswer,
    CliOutput,
    CliTask,
    Launch,
    events,
    option,
)
from zoro.models.agent_settings import parse_settings

SETTINGS = "OPENCODE_CONFIG_CONTENT"  # it wins over the user's files
LOADED = (".opencode", "opencode.json", "opencode.jsonc")  # their plugins, despite the switch
READING = ("read", "grep", "glob")
# Sharing publishes the code. Formatters and language servers would run the project's programs.
CONFINED = {"share": "disabled", "formatter": False, "lsp": False, "snapshot": False}
# Only its log tells of a request that failed, and it does not say whether another will follow.
RETRY = re.compile(r'message="stream error".* error\.error="?(.*?)"?$', re.MULTILINE)


def launch(task: CliTask) -> Launch:
    """An agent's permissions beat all others, and no settings can add to one they cannot name."""
    name = f"zoro-{secrets.token_hex(4)}"
    permission: dict[str, object] = {"*": "deny", **dict.fromkeys(READING, "allow")}
    if task.may_edit:
        own = (f"*{path}{below}" for path in (*LOADED, ".git") for below in ("", "/*"))
        permission["edit"] = {"*": "allow", **dict.fromkeys(own, "deny")}
    agent = {"mode": "primary", "permission": permission}
    users = parse_settings(os.environ.get(SETTINGS, ""), SETTINGS)
    return Launch(
        [
            *("run", "--format", "json", "--agent", name, "--title", "Zoro"),
            *("--print-logs", "--log-level", "ERROR"),
            *option("-m", task.model),
            *option("--variant", task.effort),
            LAST_MESSAGE,
        ],
        {
            SETTINGS: json.dumps(users | CONFINED | {"agent": {name: agent}}),
            "OPENCODE_DISABLE_PROJECT_CONFIG": "1",
            "OPENCODE_AUTO_SHARE": "0",
        },
        stdin=task.transcript,
    )


def read(output: CliOutput) -> CliAnswer:
    text, reason, prompt, completion = "", None, 0, 0
    for event in events(output.stdout):
        match event:
            case {"type": "step_start"}:
                text, reason = "", None
            case {"type": "text", "part": part}:
                text += part["text"]
            case {"type": "step_finish", "part": {"reason": reason, "tokens": tokens}}:
                prompt += tokens["input"] + sum(tokens["cache"].values())
                completion += tokens["output"] + tokens["reasoning"]
            case {"type": "error", "error": {"data": {"message": error}}} | {
                "type": "error",
                "error": error,
            }:
                return CliAnswer(error=str(error))
    if reason != "stop":
        return CliAnswer(unfinished=reason)
    return CliAnswer(text, None, prompt, completion)


CLI = Cli("opencode", "opencode-ai", launch, read, loads=LOADED, retry_line=RETRY)
lacks, connect = CLI.lacks, CLI.connect
