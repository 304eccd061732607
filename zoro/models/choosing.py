"""Which model plays a role: the flags decide, else ZORO_MODEL, else the policy."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from zoro.core.errors import UsageError
from zoro.models.model import Role, name_of
from zoro.models.providers import PROVIDERS, lacks, provider_of
from zoro.policy.model import ModelChoice
from zoro.policy.project import ConfiguredProject

NO_MODEL = """\
No model is chosen for the {role}. Add one of these, or set ZORO_MODEL, or `models` in zoro.yaml:
  --model openai/gpt-5        hosted; needs OPENAI_API_KEY (OPENAI_BASE_URL for other servers)
  --model anthropic/NAME      hosted; needs ANTHROPIC_API_KEY and the extra `anthropic`
  --model claude-code/sonnet  an installed agent CLI; also codex/, gemini-cli/ and opencode/
  --model ollama/qwen3-coder  a model of your Ollama
  --model mailbox/FOLDER      files that an agent or a person answers
  --model local/HuggingFaceTB/SmolLM2-1.7B-Instruct
                              small, with no key and no server; needs the extra `local`"""


@dataclass(frozen=True, kw_only=True)
class ModelFlags:
    model: str | None = None
    executor: str | None = None
    mentor: str | None = None


NO_FLAGS = ModelFlags()


def choose_model(
    role: Role, project: ConfiguredProject, flags: ModelFlags = NO_FLAGS
) -> ModelChoice:
    if choice := find_model(role, project, flags):
        return choice
    raise UsageError(NO_MODEL.format(role=role))


def find_model(
    role: Role, project: ConfiguredProject, flags: ModelFlags = NO_FLAGS
) -> ModelChoice | None:
    """None when the user has chosen none."""
    policy = project.policy()
    written = policy.models.get(role)
    own = {"executor": flags.executor, "mentor": flags.mentor}.get(role)
    named = (own or flags.model or os.environ.get("ZORO_MODEL", "")).strip()
    if role == "tester" and not written:
        return find_model("mentor", project, flags)
    if named:
        return _checked(_overriding(named, written), project.start)
    return written and _checked(written, project.root / policy.base)


def model_lacks(role: Role, project: ConfiguredProject, flags: ModelFlags = NO_FLAGS) -> str | None:
    """Gives the remedy where a model or its key is missing. It never uses the network."""
    if choice := find_model(role, project, flags):
        return lacks(choice)
    return (
        f"No model is chosen for the {role}. "
        "Pass --model, set ZORO_MODEL, or add `models` to zoro.yaml."
    )


def pairing_notes(executor: ModelChoice, mentor: ModelChoice) -> tuple[str, ...]:
    # Anyone may answer a mailbox.
    if executor.model != mentor.model or executor.model.startswith("mailbox/"):
        return ()
    return (
        f"The same model, {mentor.model}, plays both roles, which gains little. "
        "Try another one as the mentor.",
    )


def _overriding(name: str, written: ModelChoice | None) -> ModelChoice:
    """Another model of the same provider stays on the policy's server, and so does the code."""
    if not written or _service(written) != _service(ModelChoice(name)):
        return ModelChoice(name)
    return (
        written
        if written.model == name
        else replace(written, model=name, effort=None, window=None, max_tokens=None)
    )


def _service(choice: ModelChoice) -> tuple[str, str]:
    """A cloud has its own address and key."""
    from zoro.models.anthropic import cloud_of  # providers are loaded only when called for

    provider = choice.model.partition("/")[0]
    return provider, cloud_of(choice) if provider == "anthropic" else ""


def _checked(choice: ModelChoice, start: Path) -> ModelChoice:
    """With its folder made absolute, so that it means the same wherever a run is resumed."""
    provider_of(choice)
    provider, name = choice.model.partition("/")[0], name_of(choice)
    if (takes := PROVIDERS[provider]) and not name:
        raise UsageError(f"`{choice.model}` lacks a name. Write {provider}/{takes}.")
    if takes is None and (choice.base_url or choice.api_key_env):
        raise UsageError(
            f"{provider}/ takes no `base_url` or `api_key_env`, so your code would not go there. "
            "Remove them from zoro.yaml, and set the gateway in that program's user settings."
        )
    folder = os.path.realpath(start / os.path.expanduser(name))
    if takes == "FOLDER" or (takes == "ID or FOLDER" and os.path.isdir(folder)):
        return replace(choice, model=f"{provider}/{folder}")
    return choice
