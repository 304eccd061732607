"""The table of providers."""

from importlib import import_module
from typing import Literal, Protocol, cast

from zoro.core.errors import UsageError
from zoro.core.spelling import did_you_mean
from zoro.models.model import Model
from zoro.policy.model import ModelChoice

# Each is the module of that name in this package, imported only when it is called for.
# Beside it stands what must follow its slash: None where the program has a model of its own.
PROVIDERS: dict[str, Literal["NAME", "FOLDER", "ID or FOLDER"] | None] = {
    "openai": "NAME",
    "anthropic": "NAME",
    "ollama": "NAME",
    "local": "ID or FOLDER",
    "claude-code": None,
    "codex": None,
    "gemini-cli": None,
    "opencode": None,
    "mailbox": "FOLDER",
}


class Provider(Protocol):
    def lacks(self, choice: ModelChoice) -> str | None:
        """What is missing on this machine, and the remedy. Quick, and without the network."""

    def connect(self, choice: ModelChoice) -> Model:
        """Quick too: nothing is reached or loaded before the model is used."""


def provider_of(choice: ModelChoice) -> Provider:
    name = choice.model.partition("/")[0]
    if name not in PROVIDERS:
        raise UsageError(
            f"`{choice.model}` names no provider.{did_you_mean(name, PROVIDERS)} "
            f"Write a model as PROVIDER/NAME, where PROVIDER is one of {', '.join(PROVIDERS)}."
        )
    return cast(Provider, import_module(f"zoro.models.{name.replace('-', '_')}"))


def open_model(choice: ModelChoice) -> Model:
    """Only the door may call this. An agent CLI's model is an Agent too."""
    return provider_of(choice).connect(choice)


def lacks(choice: ModelChoice) -> str | None:
    """Says which key, program or library is missing, and the remedy. Gives None if none is."""
    return provider_of(choice).lacks(choice)
