"""What a revised policy lets through that the earlier one did not.

It compares the policies as they are in force, so it does not matter which file says what.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from zoro import FileChange, Problem
from zoro.core.globs import Globs
from zoro.plugins.settings.commands import checkers, leniencies
from zoro.plugins.settings.comparing import Found, first_of, line_showing, loosened
from zoro.plugins.settings.judging import covers, is_harmless
from zoro.policy.model import Level, LinterEntry, Policy, Rule
from zoro.policy.revisions import PolicyChange, Revision
from zoro.policy.test_files import is_test_file

LEVELS = ("off", "info", "warning", "error")
# A rule's keys that say how to fix a finding, and not what is one.
FIX_KEYS = ("fix", "import")
# A file passes if it fits any one value of these keys, so one more value lets more through.
ANY_OF_KEYS = ("base_class", "file_name")


def policy_loosenings(change: PolicyChange) -> Iterator[Problem]:
    """Gives the first few, each in the changed file that shows most of it."""
    revision = change.revision
    found = first_of(list(PolicyComparison(revision, change.own_levels).loosenings()))
    # A folder that gains or loses a policy of its own may lose rules that no changed line names.
    place = f"in {revision.folder}, " if revision.old.base != revision.new.base else ""
    for what, words in found:
        file = max(change.files, key=partial(_words_shown, words))
        yield loosened(file.path, line_showing(file, words), place + what)


def _words_shown(words: tuple[str, ...], file: FileChange) -> int:
    line = file.after.line(line_showing(file, words)) if file.after else ""
    return sum(word in line for word in words)


class PolicyComparison:
    def __init__(self, revision: Revision, own_levels: Mapping[str, Level]) -> None:
        self.old, self.new, self.own_levels = revision.old, revision.new, own_levels
        self.files = [path for path in revision.governed if path not in self.old.exclude]
        self.governed = revision.governed
        self.rules = {rule.id: rule for rule in self.new.rules}

    def loosenings(self) -> Iterator[Found]:
        old, new = self.old, self.new
        yield from self._exclusions()
        yield from self._plugins()
        yield from self._linters()
        for rule in old.rules:
            yield from self._rule(rule)
        yield from self._levels()
        yield from _tests(old, new)
        yield from self._test_files()
        yield from _sandbox(old, new)
        yield from self._hidden()
        yield from self._lost("generate.protect", old.generate.protect, new.generate.protect)
        if (old.block_on, new.block_on) == ("claimed", "reproduced"):
            yield "review.block_on is now reproduced", ("block_on",)

    def _exclusions(self) -> Iterator[Found]:
        """Reports new patterns, or else a file that is now left out in another way."""
        excluded = self.new.exclude
        added = _added(self.old.exclude.patterns, excluded.patterns)
        if telling := [pattern for pattern in added if not is_harmless(pattern)]:
            for pattern in telling:
                yield f"exclude now has {pattern}", ("exclude", pattern)
            return
        lost = (path for path in self.files if path in excluded)
        if path := next(lost, None):
            yield f"exclude now takes in {path}", ("exclude",)

    def _hidden(self) -> Iterator[Found]:
        """A pattern counts though no file has it, since it may hide one that git ignores."""
        old, new = self.old.context.hide, self.new.context.hide
        changes: list[str] = []
        if self.old.base == self.new.base:
            changes += (f"no longer has {each}" for each in _added(new.patterns, old.patterns))
            exceptions = (each for each in new.patterns if each.startswith("!"))
            changes += (f"now has {each}" for each in exceptions if each not in old.patterns)
        shown = (path for path in self.governed if path in old and path not in new)
        if not changes and old.patterns and (path := next(shown, None)):
            changes.append(f"no longer takes in {path}")
        for change in changes:
            yield f"context.hide {change}", ("context", "hide")

    def _test_files(self) -> Iterator[Found]:
        """Some rules spare the tests and others guard them, so a change either way counts."""
        for path in self.files:
            was, now = is_test_file(self.old, path), is_test_file(self.new, path)
            if was != now:
                how = "now takes in" if now else "no longer takes in"
                yield f"scopes.test {how} {path}", ("scopes", "test")
                return

    def _lost(self, key: str, old: Globs | None, new: Globs | None) -> Iterator[Found]:
        """None stands for every file."""
        if new is None:
            return
        words = (key.rpartition(".")[2], *new.patterns)
        lost = (path for path in self.files if (old is None or path in old) and path not in new)
        if path := next(lost, None):
            yield f"{key} no longer takes in {path}", words
        elif old and set(new.patterns) < set(old.patterns):
            for pattern in _added(new.patterns, old.patterns):
                yield f"{key} no longer has {pattern}", words

    def _plugins(self) -> Iterator[Found]:
        names = {entry.name.rpartition("/")[2] for entry in self.new.plugins}
        for entry in self.old.plugins:
            if entry.name.rpartition("/")[2] not in names:
                yield f"plugins no longer has {entry.name}", ("plugins", "extends")

    def _linters(self) -> Iterator[Found]:
        for name in dict.fromkeys(entry.linter for entry in self.old.linters):
            old, new = (
                [entry for entry in policy.linters if entry.linter == name]
                for policy in (self.old, self.new)
            )
            if not new:
                yield f"code_style no longer has {name}", ("code_style", "extends")
            elif old != new and (how := self._weaker_entry(old, new)):
                yield f"{name} {how}", (name,)

    def _weaker_entry(self, old: list[LinterEntry], new: list[LinterEntry]) -> str | None:
        """For each file, the last entry that covers it decides."""
        for path in self.files:
            was, now = (
                next((entry for entry in reversed(entries) if entry.covers(path)), None)
                for entries in (old, new)
            )
            if not was or was.severity == "off":
                continue
            if not now:
                return f"no longer checks {path}"
            if _is_lower(now.severity or "warning", was.severity or "warning") or (
                not was.severity and now.severity == "warning"
            ):
                return f"was lowered to {now.severity or 'its own levels'}"
            if now.command != was.command:
                return "now runs another command"
        return None

    def _rule(self, old: Rule) -> Iterator[Found]:
        new = self.rules.get(old.id)
        if self.old.level(old.id, None, old.severity) == "off":
            return
        if not new:
            if any(map(old.applies_to, self.files)) or self.old.base == self.new.base:
                yield f"the rule {old.id} was removed", ("extends",)
            return
        yield from self._lost(f"{old.id}.paths", old.paths, new.paths)
        for key, value in old.spec.items():
            was, now = _values(value), _values(new.spec.get(key))
            is_stricter = now <= was and now if key in ANY_OF_KEYS else was <= now
            if key not in FIX_KEYS and not is_stricter:
                yield f"{old.id}.{key} was changed", (old.id, key, *now)

    def _levels(self) -> Iterator[Found]:
        tables = [self.old.severity, self.new.severity]
        tables += (each.severity for each in (*self.old.overrides, *self.new.overrides))
        named = [*(rule for table in tables for rule in table), *(r.id for r in self.old.rules)]
        for rule in dict.fromkeys(named):
            was, now = self._own_level(rule, self.old), self._own_level(rule, self.new)
            if was and now and (how := self._lowering(rule, was, now)):
                yield f"{rule} was lowered to {how}", (rule,)

    def _lowering(self, rule: str, old_own: Level, new_own: Level) -> str | None:
        was, now = self.old.level(rule, None, old_own), self.new.level(rule, None, new_own)
        if _is_lower(now, was):
            return now
        known = {
            (pattern, override.severity.get(rule))
            for override in self.old.overrides
            for pattern in override.paths.patterns
        }
        for override in self.new.overrides:
            level = override.severity.get(rule)
            for pattern in override.paths.patterns:
                if level and _is_lower(level, was) and (pattern, level) not in known:
                    return f"{level} for {pattern}"
        if self.old.overrides == self.new.overrides and was == now:
            return None
        for path in self.files:
            now = self.new.level(rule, path, new_own)
            if _is_lower(now, self.old.level(rule, path, old_own)):
                return f"{now} for {path}"
        return None

    def _own_level(self, rule: str, policy: Policy) -> Level | None:
        """Gives a rule's level where no table names it, or None if the policy lacks the rule."""
        for own in policy.rules:
            if own.id == rule:
                return own.severity
        if rule in {own.id for own in (*self.old.rules, *self.new.rules)}:
            return None
        tool = rule.partition("/")[0]
        if tool in {entry.linter for entry in (*self.old.linters, *self.new.linters)}:
            is_listed = any(entry.linter == tool for entry in policy.linters)
            # Of ruff's codes, only those in the default table are errors.
            return ("warning" if tool == "ruff" else "error") if is_listed else None
        return self.own_levels.get(rule, "error")


def _sandbox(old: Policy, new: Policy) -> Iterator[Found]:
    was, now = old.sandbox, new.sandbox
    added = {
        "files": _added(was.files.patterns, now.files.patterns),
        "env": [name for name in now.env if name not in was.env],
        "ports": [str(port) for port in now.ports if port not in was.ports],
    }
    for key, values in added.items():
        for value in values:
            yield f"sandbox.{key} now has {value}", (key, value)


def _tests(old: Policy, new: Policy) -> Iterator[Found]:
    if not old.tests.enabled:
        return
    if not new.tests.enabled:
        yield "tests is now off", ("tests", "off")
        return
    for name in _added(old.tests.ignore, new.tests.ignore):
        yield f"tests.ignore now has {name}", ("ignore", name)
    for key in ("command", "quick"):
        was, now = getattr(old.tests, key) or "", getattr(new.tests, key) or ""
        for how in leniencies(now, [was], are_flags=True):
            yield f"tests.{key} {how}", (key,)
        # With no command, Zoro finds the project's runner itself.
        if now and checkers(was) and not checkers(now):
            yield f"tests.{key} no longer has {min(checkers(was))}", (key,)
    was, now = (policy.tests.env.get("PYTEST_ADDOPTS", "") for policy in (old, new))
    for how in leniencies(now, [was], are_flags=True):
        yield f"tests.env.PYTEST_ADDOPTS {how}", ("PYTEST_ADDOPTS",)


def _added(old: Iterable[str], new: Iterable[str]) -> list[str]:
    """Gives the patterns that take in more. One that starts with `!` takes in less."""
    old = list(old)
    return [
        pattern
        for pattern in dict.fromkeys(new)
        if not pattern.startswith("!") and not any(covers(known, pattern) for known in old)
    ]


def _values(value: object) -> set[str]:
    value = value.patterns if isinstance(value, Globs) else value
    return set(map(str, value)) if isinstance(value, list | tuple) else {str(value)}


def _is_lower(level: Level, other: Level) -> bool:
    return LEVELS.index(level) < LEVELS.index(other)
