"""`gemini-cli/NAME`: the Gemini CLI, with file tools only."""

import json
import os
import re
from pathlib import Path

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
from zoro.models.agent_settings import only, read_settings, settings_folder

READING = ["read_file", "list_directory", "grep_search", "glob"]
EDITING = ["write_file", "replace"]
RULE = '[[rule]]\ntoolName = {}\ndecision = "{}"\npriority = {}\n'
# What says where requests go, and as whom. The user's other settings could add tools and folders.
LOGIN = "model|modelConfigs|privacy|telemetry|billing|admin"
LOGIN_FILES = (
    *("oauth_creds.json", "gemini-credentials.json"),
    *("google_accounts.json", "installation_id"),
)
VARIABLE = re.compile(r"""(?m)^\s*(?:export\s+)?(\w+) *= *(?:"([^"]*)"|'([^']*)'|([^#\n]*))""")
CONFINED = {
    "GEMINI_CLI_TRUST_WORKSPACE": "",  # `--skip-trust` comes too late for the folder's settings
    "GEMINI_CLI_IDE_WORKSPACE_PATH": "",
    "GEMINI_SANDBOX": "false",  # a container would not see Zoro's files
    "GEMINI_CLI_NO_RELAUNCH": "true",
}
RESPONSES = "responses.jsonl"
RETRY = re.compile(r"(?m)^Attempt \d+ failed(?: with|[:.])? *(.*Retrying.*)")


def launch(task: CliTask) -> Launch:
    """The text goes in as an earlier message. In a prompt, `@name` is rewritten as a file's."""
    users_home = settings_folder("GEMINI_CLI_HOME", "")
    message = {"id": "zoro", "type": "user", "content": [{"text": task.transcript}]}
    session = f'{{"sessionId": "zoro", "projectHash": "zoro"}}\n{json.dumps(message)}\n'
    tools = READING + EDITING if task.may_edit else READING
    policy = RULE.format('"*"', "deny", 998) + RULE.format(json.dumps(tools), "allow", 999)
    return Launch(
        [
            *("-p", LAST_MESSAGE, "-o", "json", "--skip-trust"),
            *("--session-file", task.file("session.jsonl", session)),
            *("--policy", task.file("policy.toml", policy)),
            *("--approval-mode", "auto_edit" if task.may_edit else "default"),
            *("--allowed-mcp-server-names", "none-of-them"),
            *("--record-responses", task.file(RESPONSES, "")),
            *option("-m", task.model),
        ],
        {**_variables(users_home), **CONFINED, "GEMINI_CLI_HOME": _home(task, users_home)},
    )


def _home(task: CliTask, users_home: Path) -> str:
    """Makes a home folder that holds the user's login, and nothing else."""
    users = read_settings(users_home / ".gemini/settings.json")
    settings = only(users, LOGIN) | {"security": only(users.get("security", {}), "auth")}
    file = Path(task.file("home/.gemini/settings.json", json.dumps(settings)))
    for name in LOGIN_FILES:
        if (login := users_home / ".gemini" / name).exists():
            file.with_name(name).symlink_to(login)
    return str(file.parents[1])


def _variables(users_home: Path) -> dict[str, str]:
    """Reads the user's file of variables, which the program skips in an untrusted folder."""
    file = next(filter(Path.is_file, (users_home / ".gemini/.env", users_home / ".env")), None)
    found = VARIABLE.findall(file.read_text("utf-8-sig", "replace")) if file else []
    return {name: "".join(value).strip() for name, *value in found if name not in os.environ}


def read(output: CliOutput) -> CliAnswer:
    """Its own result joins the words of all steps, and does not say how the last one ended."""
    printed = output.stdout if output.stdout.strip() else output.stderr
    result, _ = json.JSONDecoder().raw_decode(printed, f"\n{printed}".rindex("\n{\n"))
    recorded = events((output.aside / RESPONSES).read_text("utf-8", "replace"))
    steps = [step["response"] for step in recorded if step["method"] == "generateContentStream"]
    pieces = [it for chunk in (steps or [[]])[-1] for it in chunk.get("candidates") or ()]
    reason = next((it["finishReason"] for it in reversed(pieces) if "finishReason" in it), None)
    if reason == "MAX_TOKENS":
        return CliAnswer(unfinished="length")
    if error := result.get("error"):
        return CliAnswer(error=error["message"])
    if reason != "STOP":
        return CliAnswer(unfinished=reason or "the stream ended early")
    parts = (part for piece in pieces for part in piece.get("content", {}).get("parts", ()))
    counts = [model["tokens"] for model in result["stats"]["models"].values()]
    return CliAnswer(
        "".join(part.get("text", "") for part in parts if not part.get("thought")),
        prompt_tokens=sum(count["prompt"] for count in counts),
        completion_tokens=sum(count["candidates"] + count["thoughts"] for count in counts),
    )


CLI = Cli("gemini", "@google/gemini-cli", launch, read, retry_line=RETRY)
lacks, connect = CLI.lacks, CLI.connect
