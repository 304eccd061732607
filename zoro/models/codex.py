"""`codex/NAME`: the Codex CLI, whose own sandbox keeps its shell to the folder."""

import json
import os
import re
import shutil
import subprocess
from contextlib import suppress
from functools import cache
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
from zoro.workspace.temporary import temporary_folder

# The user's settings that say where requests go, and as whom. The others could add tools.
LOGIN = (
    r"model|model_(provider|providers|catalog_json|context_window|reasoning_effort)|\w+_base_url"
    r"|forced_\w+|cli_auth_credentials_store|oss_provider|service_tier|analytics"
)
OFF = (
    *("apps", "plugins", "hooks", "memories", "multi_agent", "goals", "tool_suggest"),
    *("browser_use", "computer_use", "image_generation", "view_image"),
    *("daemon_auto_start", "shell_snapshot", "unbounded_connection_retries"),
)
INCOMPLETE = re.compile(r"Incomplete response returned, reason: (\w+)")


def launch(task: CliTask) -> Launch:
    users = read_settings(settings_folder("CODEX_HOME", ".codex") / "config.toml")
    profile = users.get("profiles", {}).get(users.get("profile"), {})
    settings = only(users | profile, LOGIN)
    variables: dict[str, str] = {}
    for provider in settings.get("model_providers", {}).values():
        _move_secrets(provider, variables)
    if task.effort:
        settings["model_reasoning_effort"] = task.effort
    settings |= _confinement(task.may_edit)
    schema = task.file("schema.json", json.dumps(task.schema))
    return Launch(
        [
            *("exec", "--json", "--ephemeral", "--skip-git-repo-check"),
            *("--ignore-user-config", "--ignore-rules"),
            *(f"--config={key}={as_toml(value)}" for key, value in settings.items()),
            *option("-m", task.model),
            *option("--output-schema", schema if task.schema else None),
            "-",
        ],
        variables,
        stdin=task.transcript,
    )


def _confinement(may_edit: bool) -> Json:
    """`--sandbox read-only` would let commands read every file of the user's."""
    own = _own_files(os.path.abspath(shutil.which("codex") or "codex"))
    files: dict[str, object] = dict.fromkeys([":minimal", *own], "read")
    files[":workspace_roots"] = {".": "write" if may_edit else "read"}
    return {
        "default_permissions": "zoro",
        "permissions": {"zoro": {"filesystem": files}},
        "approval_policy": "never",
        "web_search": "disabled",
        "allow_login_shell": False,
        "shell_environment_policy": {"inherit": "core"},
        "agents": {"enabled": False},
        "features": dict.fromkeys(OFF, False),
    }


@cache
def _own_files(program: str) -> list[str]:
    """Its sandbox runs Codex's own binary. Behind a version manager, only Codex knows where."""
    search_path = ""
    with temporary_folder() as home, suppress(subprocess.TimeoutExpired):
        search_path = subprocess.run(
            [program, "sandbox", "--", "/bin/sh", "-c", 'printf %s "$PATH"'],
            cwd=home,
            env=os.environ | {"CODEX_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
        ).stdout
    helpers = (folder for folder in search_path.split(os.pathsep) if folder.endswith("/codex-path"))
    return [os.path.realpath(program), *map(os.path.dirname, helpers)]


def _move_secrets(provider: dict[str, Any], variables: dict[str, str]) -> None:
    """Puts them into variables, since every user of the machine can read a command line."""

    def variable(value: str) -> str:
        name = f"ZORO_CODEX_SECRET_{len(variables)}"
        variables[name] = value
        return name

    if token := provider.pop("experimental_bearer_token", None):
        provider.setdefault("env_key", variable(token))
    for header, value in provider.pop("http_headers", {}).items():
        provider.setdefault("env_http_headers", {}).setdefault(header, variable(value))


def as_toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{as_toml(key)}={as_toml(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def retry(event: Json) -> Retry | None:
    message = event.get("message", "")
    if event.get("type") != "error" or not message.startswith("Reconnecting"):
        return None
    cause = message.partition("(")[2].removesuffix(")") or message
    return Retry(cause, is_login=bool(re.search(r"status 40[13]\b", cause)))


def read(output: CliOutput) -> CliAnswer:
    text, error = "", None
    for event in events(output.stdout):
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
    if cut := INCOMPLETE.search(error or ""):
        return CliAnswer(unfinished=cut[1].replace("max_output_tokens", "length"))
    return CliAnswer(error=error)


CLI = Cli("codex", "@openai/codex", launch, read, retry)
lacks, connect = CLI.lacks, CLI.connect
