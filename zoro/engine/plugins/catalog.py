"""The plugins that a policy lists. They are imported only when their files have changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, cast

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Unchecked
from zoro.engine.plugins.messages import DescribeRequest, PluginInfo, WorkerAnswer
from zoro.engine.plugins.process import ask
from zoro.policy.built_in import RuleTraits
from zoro.policy.model import BUILT_IN_PLUGINS, PluginEntry, Policy
from zoro.workspace.cache import Cache
from zoro.workspace.change import Snapshot
from zoro.workspace.snapshot import Files


class PluginHome(NamedTuple):
    """Where the project's plugins are read from: the work tree, or the policy's commit."""

    root: Path
    commit: Snapshot | None = None
    untrusted: bool = False  # the packages that a plugin may import came with the change

    @property
    def confined(self) -> Files | None:
        """The version on a copy of which JavaScript plugins run in the sandbox, if they must."""
        return cast(Files, self.commit) if self.untrusted else None

    @property
    def identity(self) -> str:
        return digest(self.root, self.commit and self.commit.digest)

    @contextmanager
    def folder(self) -> Iterator[Path]:
        if not self.commit:
            yield self.root
            return
        with self.commit.on_disk() as folder:
            yield folder


class Catalog(NamedTuple):
    plugins: tuple[PluginInfo, ...]
    files: tuple[Path, ...]  # that the project's plugins came from
    broken: tuple[Unchecked, ...]
    confirmers: tuple[PluginInfo, ...]  # they run like the plugins, but are no rules of their own

    @property
    def traits(self) -> dict[str, RuleTraits]:
        return {plugin.rule: plugin.traits for plugin in (*self.plugins, *self.confirmers)}


def load_catalog(policy: Policy, home: PluginHome, cache: Cache) -> Catalog:
    plugins: dict[str, PluginInfo] = {}
    files: list[Path] = []
    broken = []
    for entry in policy.plugins:
        source = PluginHome(home.root) if entry.name == BUILT_IN_PLUGINS else home
        try:
            found, stamps = _remembered(entry, policy.base, source, cache)
        except IncompleteError as error:
            broken.append(Unchecked.of(error))
            continue
        files += map(Path, stamps)
        for plugin in found:
            if plugins.setdefault(plugin.rule, plugin) != plugin:
                raise UsageError(
                    f"{entry.origin}: Two plugins have the id `{plugin.rule}`. Give one another."
                )
    rules = tuple(plugin for plugin in plugins.values() if not plugin.traits.confirms)
    confirmers = tuple(plugin for plugin in plugins.values() if plugin.traits.confirms)
    return Catalog(rules, tuple(files), tuple(broken), confirmers)


def _remembered(
    entry: PluginEntry, base: str, home: PluginHome, cache: Cache
) -> tuple[list[PluginInfo], list[str]]:
    place = None if entry.name == BUILT_IN_PLUGINS else (entry.folder, home.identity)
    found, stamps = cache.remember(
        digest("plugins", entry.name, base, place), lambda: _describe(entry, base, home)
    )
    return found, list(stamps)


def _describe(
    entry: PluginEntry, base: str, home: PluginHome
) -> tuple[list[PluginInfo], list[str]]:
    with home.folder() as shown:
        folder = (
            shown / entry.folder.relative_to(home.root)
            if entry.folder.is_relative_to(home.root)
            else entry.folder
        )
        (answer,) = ask(DescribeRequest(entry.name, folder, shown, base, home.confined), 1)
    if isinstance(answer, UsageError):
        raise UsageError(f"{entry.origin}: {answer}")
    if isinstance(answer, WorkerAnswer) and answer.failure:
        cause, reason = answer.failure
        raise IncompleteError(
            f"The plugin {entry.name} could not be loaded: {reason}", entry.name, cause
        )
    found, files = answer
    return found, [
        file for file in files if shown == home.root or not Path(file).is_relative_to(shown)
    ]
