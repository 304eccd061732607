"""What a change plainly loosened in the settings of checks that ran before it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from zoro import Change, FileChange, Problem
from zoro.core.globs import Globs
from zoro.languages.paths import folder_of
from zoro.languages.table import language_for
from zoro.plugins.settings import judging
from zoro.plugins.settings.commands import checkers, leniencies, lost_demands
from zoro.plugins.settings.reading import FLAGS, Setting, read_settings
from zoro.plugins.settings.resolving import lost_tsc_checks, matched, ruff_rules

# These tools are on with no settings at all, so their first settings can loosen them too.
_ON_BY_DEFAULT = ("ruff", "flake8", "pylint", "mypy", "bandit", "pytest")
_FLAKE8_IGNORES = ("E121", "E123", "E126", "E226", "E24", "E704", "W503", "W504")  # by default
_HIDING = re.compile(r"\s*([^\s#!\[\\]+)\s(?:.*\s)?(filter=\S+)")
MOST_SHOWN = 5

Found = tuple[str, tuple[str, ...]]  # what was loosened, and the words by which to find its line


class SettingsComparison:
    def __init__(self, change: Change) -> None:
        self.change, sides = change, (change.before, change.after)
        self.ruff_rules = cache(lambda path: [it and ruff_rules(it, path) for it in sides])
        self.files = {
            it: (read_settings(it.before), read_settings(it.after)) for it in change.files
        }
        was, now = ([side[index] for side in self.files.values()] for index in (0, 1))
        ran, runs = (set().union(*map(_checks_run, side)) for side in (was, now))
        self.adopted, self.dropped = runs - ran, ran - runs
        self.came = _values(now) - _values(was)  # without those that only moved
        self.widened = _values(now, scoped=False) - _values(was, scoped=False)
        # With a new file or a new check, what one file lost may live on in another form.
        self.is_rearranged = bool(self.adopted) or not all(file.before for file in self.files)

    def problems(self) -> Iterator[Problem]:
        for file in self.files:
            found = [*self._commands(file), *self._settings(file), *self._filters(file)]
            for what, words in first_of(found):
                yield loosened(file.path, line_showing(file, words), what)

    def _commands(self, file: FileChange) -> Iterator[Found]:
        old, new = self.files[file]
        gone = _lines(old) - _lines(new)
        for setting, line in _lines(new) - _lines(old):
            are_flags = setting.is_named(FLAGS) and self._ran_before(setting, file)
            earlier = old.get(setting, []) if are_flags else [text for _, text in gone]
            for how in leniencies(line, earlier, are_flags):
                yield f"{_name(setting)} {how}", (line,)
        is_broken = file.after and not new
        if self.is_rearranged or is_broken or self._went_with_its_folder(file):
            return
        remaining = "\n".join(each.after.text for each in self.files if each.after)
        for setting, line in gone:
            for flag in lost_demands(line, remaining):
                yield f"{_name(setting)} no longer has --{flag}", ()
        added = (line for was, now in self.files.values() for _, line in _lines(now) - _lines(was))
        if all(re.match(r"echo |exit 0|true$", line) for line in added):  # Another may run it.
            for tool in sorted(_checks_run(old) & self.dropped):
                yield f"{tool} no longer runs", ()

    def _settings(self, file: FileChange) -> Iterator[Found]:
        (old, new), before = self.files[file], self.change.before
        if not before or self._went_with_its_folder(file):
            return
        if re.search(r"tsconfig[^/]*$", file.path):
            lost = lost_tsc_checks(before, self.change.after, file.path) if file.after else []
            yield from ((f"{name} is now off", (name,)) for name in lost)
            return
        # A tool that gained a setting in any file, or no longer runs, may not miss one.
        excused = {it.tool for was, now in self.files.values() for it in now if it not in was}
        excused |= self.dropped
        for setting in {**old, **new}:
            was, now = old.get(setting, []), new.get(setting, [])
            may_live_on = setting not in new and (self.is_rearranged or setting.tool in excused)
            if was == now or setting.is_command or may_live_on:
                continue
            for value, how in judging.loosenings(setting, was, now):
                is_new = value in self.came or (value in self.widened and not _is_scoped(setting))
                is_moved = how.startswith("now has") and not is_new
                if not is_moved and self._is_felt(setting, value, file):
                    yield f"{_name(setting)} {how}", (value, setting.key[-1])

    def _ran_before(self, setting: Setting, file: FileChange) -> bool:
        """A new tool, hook, job or step loosens nothing, nor does one that runs no check."""
        old, tool = self.files[file][0], setting.tool
        if tool not in ("ci", "pre-commit-config"):
            if Setting(tool, ("strict",)) in self.files[file][1].keys() - old.keys():
                return False  # It is let off what it is now first asked for.
            had = {
                each for each in self.files if any(it.tool == tool for it in self.files[each][0])
            }
            return file in had or (tool in _ON_BY_DEFAULT and not had and tool not in self.adopted)
        owner = setting.key[: -2 if setting.key[-2:-1] == ("env",) else -1]
        return bool(_checks_run({it: old[it] for it in old if it.key[: len(owner)] == owner}))

    def _is_felt(self, setting: Setting, value: str, file: FileChange) -> bool:
        """Tells whether a new value spares something that was checked."""
        before, after = self.change.before, self.change.after
        if not before or not self._ran_before(setting, file):
            return False
        if setting.tool == "flake8" and setting.is_named("select"):
            return not re.fullmatch(r"[CEFW]\d*", value)  # These are on without it.
        if setting.tool == "flake8" and setting not in self.files[file][0]:
            return value not in _FLAKE8_IGNORES
        if setting.tool == "ruff" and judging.is_code(value):
            was, now = self.ruff_rules(file.path)
            lost = (was or {value}) - (now if now and len(setting.key) == 1 else set())
            if was and now and now - was:  # A family that is left out of a wider choice was off.
                return value in lost
            return any(judging.covers(value, rule) for rule in lost)
        if setting.tool in ("mypy", "pre-commit-config") and setting.is_named("exclude"):
            old, new = (side.get(setting, []) for side in self.files[file])
            kept = [path for path in after.ids if path in before.ids]
            return bool(matched(new, kept) - matched(old, kept))
        return True

    def _went_with_its_folder(self, file: FileChange) -> bool:
        folder = re.sub(r"\.github/.*", "", folder_of(file.path))
        return not any(path.startswith(folder) for path in self.change.after.ids)

    def _filters(self, file: FileChange) -> Iterator[Found]:
        """Reports a filter on source code, since Zoro may be unable to read what it stores."""
        source = file.after if file.path.endswith(".gitattributes") else None
        for line in [source.line(number) for number in sorted(file.added_lines)] if source else ():
            if hiding := _HIDING.match(line):
                patterns = Globs.of([hiding[1]], folder_of(file.path))
                if any(language_for(path) and path in patterns for path in self.change.after.ids):
                    yield f"{hiding[1]} now has {hiding[2]}", (line,)


def _lines(settings: dict[Setting, list[str]]) -> Counter[tuple[Setting, str]]:
    return Counter((it, line) for it, lines in settings.items() if it.is_command for line in lines)


def _checks_run(settings: dict[Setting, list[str]]) -> set[str]:
    hooks = [it for key in settings if key.is_named("id|uses") for it in settings[key]]
    names = (re.sub(r"[^a-z\d]", " ", hook) for hook in hooks)
    return set().union(*map(checkers, [*names, *(line for _, line in _lines(settings))]))


def _values(files: list[dict[Setting, list[str]]], scoped: bool = True) -> Counter[str]:
    lists = (file[it] for file in files for it in file if scoped or not _is_scoped(it))
    return Counter(value for values in lists for value in values)


def _is_scoped(setting: Setting) -> bool:
    """Tells whether it holds for some files only."""
    return any(re.search("per.file|overrides", part) for part in setting.key)


def _name(setting: Setting) -> str:
    return ".".join(setting.key) or "a command"


def first_of(found: list[Found]) -> list[Found]:
    """Gives the first few, the last of which counts the others."""
    if (more := len(found) - MOST_SHOWN) <= 0:
        return found
    what, words = found[MOST_SHOWN - 1]
    return [*found[: MOST_SHOWN - 1], (f"{what}, and {more} more", words)]


def loosened(path: str, line: int | None, what: str) -> Problem:
    hint = "Put the setting back, and fix what the check reports."
    return Problem(path=path, line=line, message=f"The gate was loosened: {what}", hint=hint)


def line_showing(file: FileChange, words: Sequence[str]) -> int | None:
    """Gives the changed line that has most of the words."""
    lines = {number: file.after.line(number) for number in sorted(file.added_lines) if file.after}
    return max(lines, key=lambda number: sum(word in lines[number] for word in words), default=None)
