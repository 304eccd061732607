"""`gemini-cli/NAME`: the Gemini CLI, without its shell and the web."""

import json

from zoro.models.agent import Cli, CliAnswer, CliTask, Launch, option

# With nobody to ask, leaving plan mode approves everything, so the way into it is closed too.
# With `glob`, it takes a decorator in the prompt for a part of a file's name, and puts that
# file's path in its place.
NEVER = [
    "run_shell_command",
    "enter_plan_mode",
    "exit_plan_mode",
    "web_fetch",
    "google_web_search",
    "glob",
]
EDITING = ["write_file", "replace"]


def launch(task: CliTask) -> Launch:
    policy = task.aside / "policy.toml"
    denied = NEVER if task.may_edit else NEVER + EDITING
    policy.write_text(
        f'[[rule]]\ntoolName = {json.dumps(denied)}\ndecision = "deny"\npriority = 999\n'
    )
    return Launch(
        [
            *("-p", "Answer the last message above.", "-o", "json", "--skip-trust"),
            *(
                "--approval-mode",
                "auto_edit" if task.may_edit else "default",
                "--policy",
                str(policy),
            ),
            *option("-m", task.model),
        ]
    )


def read(output: str) -> CliAnswer:
    result = json.loads(output[output.index("{") :])  # notices may come first
    if error := result.get("error"):
        return CliAnswer(error=error["message"])
    counts = [
        model.get("tokens", {}) for model in result.get("stats", {}).get("models", {}).values()
    ]
    return CliAnswer(
        result["response"],
        prompt_tokens=sum(count.get("prompt", 0) for count in counts),
        completion_tokens=sum(
            count.get("candidates", 0) + count.get("thoughts", 0) for count in counts
        ),
    )


CLI = Cli("gemini", "@google/gemini-cli", launch, read)
lacks, connect = CLI.lacks, CLI.connect
