"""The one door through which text reaches a model."""

from dataclasses import dataclass, replace

from zoro.models.model import Model, Reply, Request
from zoro.policy.model import ModelChoice
from zoro.policy.privacy import Privacy


@dataclass(frozen=True)
class Door:
    """A Model that masks every message before the model behind it gets the request."""

    model: Model
    privacy: Privacy

    @property
    def choice(self) -> ModelChoice:
        return self.model.choice

    @property
    def window(self) -> int:
        return self.model.window

    def complete(self, request: Request) -> Reply:
        return self.model.complete(self.masked(request))

    def masked(self, request: Request) -> Request:
        messages = [
            replace(said, content=self.privacy.mask(said.content)) for said in request.messages
        ]
        return replace(request, messages=tuple(messages))
