"""What must not leave a project: its hidden files and its secrets."""

from collections.abc import Callable

from zoro.core.secrets import mask
from zoro.languages.source import Source
from zoro.policy.model import POLICY_FILE, Policy


class Privacy:
    def __init__(self, policy_of: Callable[[str], Policy]) -> None:
        self._policy_of = policy_of

    def is_hidden(self, path: str) -> bool:
        """Whether no model may see a file. A policy that hides it holds below a nested one too."""
        folders = [path[: index + 1] for index, character in enumerate(path) if character == "/"]
        policies = (self._policy_of(folder + POLICY_FILE) for folder in ("", *folders))
        return any(path in policy.context.hide for policy in policies)

    def mask(self, text: str) -> str:
        """The text with asterisks for its secrets. Its length and line ends stay."""
        return mask(text)

    def masked(self, source: Source) -> Source:
        """Gives the file as a model sees it, which is the same object if it has no secret."""
        if source.is_binary:
            return source
        text = self.mask(source.text)
        return source if text == source.text else source.rewritten(text)
