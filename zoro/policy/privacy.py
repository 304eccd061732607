"""What must not leave a project: its hidden files and its secrets."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.policy.model import POLICY_FILE, Policy
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project

if TYPE_CHECKING:
    from zoro.policy.private_values import PrivateValues

# The names of files that are there to hold credentials, and the words that mark a template of one.
CREDENTIALS = (
    r"\.env(?:[._-].*)?|.*\.env|\.envrc(?:\..*)?|\.flaskenv|\.dev\.vars|[._]netrc|\.npmrc|\.pypirc"
    r"|\.pgpass|\.my\.cnf|\.git-credentials|\.htpasswd|id_(?:rsa|dsa|ecdsa|ed25519)"
    r"|\.secrets?|\.s3cfg|\.boto|\.vault-token|.*\.tfvars(?:\.json)?|.*\.tfstate(?:\.backup)?"
    r"|(?:(?:.*\.)?env|\.secrets?)(?:\.(?:local|dev|development|test|staging|stage|prod|production"
    r"|live|ci|secrets?|private|bak|backup|old|orig|save|\d+))+~?|.*\.env~"
)
# The same by their folders. `.env/` may also be a virtual environment, which has more levels.
CREDENTIALS_PLACE = (
    r"(?:^|/)(?:\.(?:envs|secrets)/.+|\.env/(?!pyvenv\.cfg|\.gitignore|lib64)[^/]+"
    r"|\.aws/credentials|\.streamlit/secrets\.toml|\.docker/config\.json|\.kube/config)$"
)
# Each of those paths has one of these, so most runs need not compile the patterns.
CREDENTIALS_SIGNS = ("/.", "env", ".secret", ".tf", "/_netrc", "/id_")
TEMPLATE = r"(?:^|[._-])(?:examples?|samples?|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)"
ENCRYPTING_FILTER = r"crypt|sops|secret|vault|\bage\b"


def _holds_credentials(path: str) -> bool:
    lower = f"/{path.lower()}"
    if not any(sign in lower for sign in CREDENTIALS_SIGNS):
        return False
    name = lower.rpartition("/")[2]
    is_in_place = re.search(CREDENTIALS_PLACE, lower) and not language_for(path)
    return bool(is_in_place or re.fullmatch(CREDENTIALS, name)) and not re.search(TEMPLATE, name)


def is_hidden(path: str, policy_of: Callable[[str], Policy]) -> bool:
    """Whether no model may see a file. A policy that hides it holds below a nested one too."""
    if _holds_credentials(path):
        return True
    folders = [path[: index + 1] for index, character in enumerate(path) if character == "/"]
    policies = (policy_of(folder + POLICY_FILE) for folder in ("", *folders))
    return any(path in policy.context.hide for policy in policies)


class Privacy:
    """Reads nothing until the first text is masked, which `zoro check` never asks for."""

    def __init__(
        self,
        project: Project,
        policy_of: Callable[[str], Policy],
        versions: Callable[[], Iterable[Snapshot]],
    ) -> None:
        self._project = project
        self._policy_of = policy_of
        self._versions = versions
        self._unread: list[Snapshot] = []
        self._disclosed: list[str] = []
        self._lock = Lock()

    def is_hidden(self, path: str) -> bool:
        return is_hidden(path, self._policy_of) or path in self._encrypted

    def learn(self, snapshot: Snapshot) -> None:
        """Takes in a version besides the work tree, with its own hidden files and visible code."""
        if snapshot not in self._unread:
            self._unread.append(snapshot)

    def disclose(self, *texts: str) -> None:
        """Takes in what the user gives a model, such as a need that an ignored file has too.

        It is then masked only where it has a token or a credential.
        """
        self._disclosed += filter(None, texts)

    def mask(self, text: str) -> str:
        """Gives the text with asterisks for secrets and private values.

        Its length and line ends stay. Mask a text before it is cut or its lines are numbered.
        """
        if not text:
            return text
        with self._lock:
            values = self._current_values()
            values.finish()
            while self._disclosed:
                values.known.add_disclosed(self._disclosed.pop())
            return values.known.mask(text)

    def mask_summary(self, text: str) -> str:
        """Like `mask`, for a text that shows no program's output, such as a passing run's notes.

        It reads the project's visible files only if the text has a private value.
        """
        if not text:
            return text
        with self._lock:
            is_clean = self._current_values().known.mask(text) == text
        return text if is_clean else self.mask(text)

    def _current_values(self) -> "PrivateValues":
        while self._unread:
            self._values.learn(self._unread.pop(0))
        return self._values

    def masked(self, source: Source) -> Source:
        """Gives the file as a model sees it, which is the same object if it has no secret."""
        if source.is_binary:
            return source
        text = self.mask(source.text)
        return source if text == source.text else source.rewritten(text)

    @cached_property
    def _encrypted(self) -> set[str]:
        """Gives the files that git stores encrypted, which are plain in the work tree."""
        filtered = (item for snapshot in self._versions() for item in snapshot.filtered.items())
        return {path for path, name in filtered if re.search(ENCRYPTING_FILTER, name)}

    @cached_property
    def _values(self) -> "PrivateValues":
        from zoro.policy.private_values import PrivateValues

        values = PrivateValues(self._project, self._policy_of, self.is_hidden)
        for snapshot in self._versions():
            values.learn(snapshot)
        return values
