"""Gathers a project's private values from its files, its policies and the user's variables."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path

from zoro.core.known_values import KnownValues
from zoro.core.secrets import is_secrets_name
from zoro.core.settings_lines import is_settings_file
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.policy.model import POLICY_FILE, Policy
from zoro.workspace.change import Snapshot
from zoro.workspace.contents import MAX_SOURCE_BYTES
from zoro.workspace.project import Project

# Bytes that are learned of one file, half from each end, and of all files of that sort together.
HIDDEN_FILE, ALL_HIDDEN = 1_000_000, 8_000_000
IGNORED_FILE, ALL_IGNORED = 200_000, 2_000_000
SMALL_FILE, ALL_BUILT = 20_000, 200_000
ALL_BULK = 30_000_000  # of hidden files past those limits, which are learned more coarsely
BUILD_FOLDER = re.compile(r"(?:^|/)(?:_?build|dist|out|target|obj|site|staticfiles|vendor)/")
PLAIN_DATA = re.compile(r"\.(?:txt|json|toml|xml|csv|tsv|pem|key|log)$|/\.?[^./]+$")
GENERATED = re.compile(
    r"(?:^|/)(?:htmlcov|coverage|[^/]*\.egg-info"
    r"|\.(?:next|nuxt|output|svelte-kit|turbo|gradle|tox|nox|hypothesis|worktrees|\w*_?cache))/"
    r"|\.(?:map|min\.js|lock|tsbuildinfo)$|(?:^|/)(?:coverage\.xml|lcov\.info|_version\.py)$"
)
# These repeat what tests print and models are told, which must stay readable the next time.
REPORT = re.compile(
    r"\.sarif$|(?:^|/)(?:[\w-]*reports?|test-results|\.idea)/|junit.*\.xml$"
    r"|\.(?:request|reply|history)\.md$"
)
LOG = re.compile(r"\.(?:log|out)(?:\.\d+)?$|(?:^|/)logs?/")
TEST_RUN = re.compile(r"\b\d+ (?:passed|failed|tests?)\b|(?i:\bzoro\b)")
TRACEBACK_LINE = re.compile(r"(?m)^(?:[ \t].*|Traceback.*|[\w.]*(?:Error|Exception)\b.*)")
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
        self._put_off: list[Callable[[], None]] = []

    def learn(self, snapshot: Snapshot) -> None:
        """Reads the files that no earlier version had. The first version is the work tree.

        What takes long, which is all visible files and the bulk of large ones, waits for `finish`.
        """
        new = snapshot.ids.items() - self._learned
        self._learned |= new
        paths = {path for path, _ in new}
        hidden = set(filter(self._is_hidden, paths))
        if self._is_started:
            self._add_hidden(snapshot.sources(hidden))
        else:
            self._is_started = True
            # From the disk, where tests find them: git may store them encrypted.
            self._add_hidden(self._read(hidden, ALL_BULK))
            self._add_variables(map(self._policy_of, ["", *snapshot.named(POLICY_FILE)]))
            self._add_ignored_files()
            self._put_off.append(lambda: self.known.add_vocabulary(_own_texts()))
        if visible := paths - hidden:
            self._put_off.append(lambda: self.known.add_vocabulary(visible))
            self._put_off.append(lambda: self.known.add_public(_texts(snapshot.sources(visible))))

    def finish(self) -> None:
        while self._put_off:
            self._put_off.pop(0)()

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
        named, built, others = [], [], []
        for path in self._project.ignored_files():
            if self._is_hidden(path) or path in self._policy_of(path).sandbox.files:
                named.append(path)
            elif GENERATED.search(path):
                continue
            elif not BUILD_FOLDER.search(path):
                others.append(path)
            elif PLAIN_DATA.search(path) or is_settings_file(path):
                built.append(path)
        self._add_hidden(self._read(named, ALL_BULK))
        self._add_ignored(self._read(others, IGNORED_FILE), ALL_IGNORED)
        small = takewhile(lambda one: len(one.data) < SMALL_FILE, self._read(built, SMALL_FILE))
        self._put_off.append(lambda: self._add_ignored(small, ALL_BUILT))

    def _add_hidden(self, sources: Iterable[Source]) -> None:
        room, bulk_room = ALL_HIDDEN, ALL_BULK
        for source in sources:
            is_code = bool(language_for(source.path))
            if room > 0:
                text = Source(source.path, _ends(source.data)).text
                self.known.add_text(text, is_code)
                if not is_code:
                    self.known.add_content(text)
            if room <= 0 or len(source.data) > HIDDEN_FILE:
                if not source.is_binary:
                    self._put_off.append(partial(self.known.add_bulk, source.text))
                bulk_room -= len(source.data)
            room -= min(len(source.data), HIDDEN_FILE)
            if bulk_room < 0:
                return

    def _add_ignored(self, sources: Iterable[Source], room: int) -> None:
        for source in (source for source in sources if not source.is_binary):
            if REPORT.search(source.path):
                self.known.add_tokens(source.text)
            elif LOG.search(source.path):
                self.known.add_tokens(source.text)
                if len(source.data) < SMALL_FILE and not TEST_RUN.search(source.text):
                    self.known.add_text(TRACEBACK_LINE.sub("", source.text))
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


def _texts(sources: Iterable[Source]) -> Iterator[tuple[str, str]]:
    for source in sources:
        is_text = len(source.data) <= MAX_SOURCE_BYTES and not source.is_binary
        yield source.path, source.text if is_text else ""


def _own_texts() -> Iterator[str]:
    """Zoro's words are public, so `LOG_LEVEL=warning` garbles no prompt and no report."""
    for pattern in ("*.py", "*.j2", "*.md"):
        for file in OWN_FOLDER.rglob(pattern):
            yield file.read_text("utf-8")
