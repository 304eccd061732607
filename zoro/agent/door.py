"""The one door through which text reaches a model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from zoro.languages.source import Source
from zoro.models.model import Agent, Model, ModelReply, ModelRequest
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice
from zoro.policy.privacy import Privacy


def open_door(choice: ModelChoice, privacy: Privacy) -> Model:
    """Opens the chosen model behind the door. An agent CLI is still an Agent."""
    return behind_door(open_model(choice), privacy)


def behind_door(model: Model, privacy: Privacy) -> Model:
    return AgentDoor(model, privacy) if isinstance(model, Agent) else Door(model, privacy)


@dataclass(frozen=True)
class Door:
    """A Model that masks a request's messages and files before the model behind it gets them."""

    model: Model
    privacy: Privacy

    @property
    def choice(self) -> ModelChoice:
        return self.model.choice

    @property
    def window(self) -> int:
        return self.model.window

    def complete(self, request: ModelRequest) -> ModelReply:
        return self.model.complete(self._masked(request))

    def _masked(self, request: ModelRequest) -> ModelRequest:
        def files() -> Iterator[Source]:
            for source in request.files():
                if not self.privacy.is_hidden(source.path):
                    yield self.privacy.masked(source)

        messages = tuple(
            replace(message, content=self.privacy.mask(message.content))
            for message in request.messages
        )
        return replace(request, messages=messages, files=files)


@dataclass(frozen=True)
class AgentDoor(Door):
    model: Agent

    def edit(self, request: ModelRequest, folder: Path) -> ModelReply:
        """The folder must come from `ModelCopy`, which masks the files in it."""
        return self.model.edit(self._masked(request), folder)
