"""Gathers a project's private values from its files, its policies and the user's variables."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from zoro.core.known_values import KnownValues
from zoro.core.secrets import is_secrets_name
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.policy.model import POLICY_FILE, Policy
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import MAX_SOURCE_BYTES
from zoro.workspace.project import Project

# Bytes that are learned of one file, half from each end, and of all files of that sort together.
HIDDEN_FILE, ALL_HIDDEN = 1_000_000, 8_000_000
IGNORED_FILE, ALL_IGNORED = 200_000, 2_000_000
BUILD_OUTPUT = re.compile(
    r"(?:^|/)(?:_?build|dist|out|target|obj|site|htmlcov|coverage|staticfiles|vendor|[^/]*\.egg-info"
    r"|\.(?:next|nuxt|output|svelte-kit|turbo|gradle|tox|nox|hypothesis|worktrees|\w*_?cache))/"
    r"|\.(?:map|min\.js|lock|tsbuildinfo)$|(?:^|/)(?:coverage\.xml|lcov\.info|_version\.py)$"
)
# These repeat what tests print and models are told, which must stay readable the next time.
LOG = re.compile(
    r"\.(?:log|out|sarif)(?:\.\d+)?$|(?:^|/)(?:logs?|reports?|test-results|\.idea)/|junit.*\.xml$"
    r"|\.(?:request|reply|history)\.md$"
)
OWN_FOLDER = Path(__file__).parent.parent


class PrivateValues:
    def __init__(
        self, project: Project, policy_of: Callable[[str], Policy], is_hidden: Callable[[str], bool]
    ) -> None:
        self.known = KnownValues()
        self._project = project
        self._policy_of = policy_of
        self._is_hidden = is_hidden
        self._learned: set[tuple[str, str]] = set()  # paths with their content ids
        self._is_started = False

    def learn(self, snapshot: Snapshot) -> None:
        """Reads the files that no earlier version had. The first version is the work tree."""
        new = snapshot.ids.items() - self._learned
        self._learned |= new
        paths = {path for path, _ in new}
        hidden = set(filter(self._is_hidden, paths))
        if self._is_started:
            versions = (Source(one.path, _ends(one.data)) for one in snapshot.sources(hidden))
            self._add_files(versions, ALL_HIDDEN)
        else:
            self._is_started = True
            # From the disk, where tests find them: git may store them encrypted.
            self._add_files(self._read(hidden, HIDDEN_FILE), ALL_HIDDEN)
            self._add_variables(map(self._policy_of, ["", *snapshot.named(POLICY_FILE)]))
            self._add_ignored_files()
            self.known.add_public(_own_texts())
        if visible := paths - hidden:
            self.known.add_public(_texts(snapshot.sources(visible)))

    def _add_variables(self, policies: Iterable[Policy]) -> None:
        for name, value in os.environ.items():
            if is_secrets_name(name):  # such as a model's key, or a forge's token
                self.known.add_secret(value)
        for policy in policies:
            for name in policy.sandbox.env:
                self.known.add_variable(name, os.environ.get(name, ""))
            for name, value in policy.tests.env.items():
                if is_secrets_name(name):
                    self.known.add_secret(value)
            for choice in policy.models.values():
                self.known.add_secret(os.environ.get(choice.api_key_env or "", ""))

    def _add_ignored_files(self) -> None:
        named, others = [], []
        for path in self._project.ignored_files():
            if self._is_hidden(path) or path in self._policy_of(path).sandbox.files:
                named.append(path)
            elif not BUILD_OUTPUT.search(path):
                others.append(path)
        self._add_files(self._read(named, HIDDEN_FILE), ALL_HIDDEN)
        sources = (source for source in self._read(others, IGNORED_FILE) if not source.is_binary)
        self._add_files(sources, ALL_IGNORED, is_ignored=True)

    def _add_files(self, sources: Iterable[Source], room: int, is_ignored: bool = False) -> None:
        for source in sources:
            if is_ignored and LOG.search(source.path):
                self.known.add_tokens(source.text)
            else:
                self.known.add_text(source.text, is_code=bool(language_for(source.path)))
            room -= len(source.data)
            if room < 0:
                return

    def _read(self, paths: Iterable[str], limit: int) -> Iterator[Source]:
        """Yields the smallest files first, since those hold the credentials."""
        files = {path: self._project.root / path for path in paths}
        sizes = {
            path: os.path.getsize(file) for path, file in files.items() if os.path.isfile(file)
        }
        for path in sorted(sizes, key=sizes.__getitem__):
            with suppress(OSError), files[path].open("rb") as file:  # no test can read it either
                head = file.read(limit // 2)
                file.seek(max(len(head), sizes[path] - limit // 2))
                yield Source(path, head + file.read(limit // 2))


def _ends(data: bytes) -> bytes:
    half = HIDDEN_FILE // 2
    return data if len(data) <= HIDDEN_FILE else data[:half] + data[-half:]


def _texts(sources: Iterable[Source]) -> Iterator[str]:
    for source in sources:
        yield source.path
        if len(source.data) <= MAX_SOURCE_BYTES and not source.is_binary:
            yield source.text


def _own_texts() -> Iterator[str]:
    """Zoro's words are public, so `LOG_LEVEL=warning` garbles no prompt and no report."""
    for pattern in ("*.py", "*.j2", "*.md"):
        for file in OWN_FOLDER.rglob(pattern):
            yield file.read_text("utf-8")
