"""The settings of a new check, or of a replaced tool, which loosen nothing by themselves."""

import re
from functools import lru_cache

from zoro.plugins.settings import commands
from zoro.plugins.settings.patterns import covers, is_code
from zoro.plugins.settings.reading import Fact, Facts

_DEFAULT_CODES = {"ruff": {"E4", "E7", "E9", "F"}, "flake8": {"E", "W", "F", "C90"}}
_SUCCESSORS = {
    "flake8|pylint|bandit|isort": r"ruff(?![ -]format)",
    "black": r"ruff[ -]format",
    "mypy|pyright": r"mypy|(?:based)?pyright|ty|pyrefly",
    "eslint|prettier": r"biome",
}
_MAY_BE_ADOPTED = ("ruff", "flake8", "pylint", "mypy", "bandit")


def is_of_new_check(fact: Fact, old: Facts, new: Facts) -> bool:
    if fact.tool == "ci":
        return _is_extra_run(fact, old, new)
    if fact.tool == "pre-commit-config":
        return _is_of_new_hook(fact, old, new)
    if fact.tool == "eslint":
        return _is_of_new_plugin(fact, old, new)
    return (
        _is_of_new_tool(fact, old, new)
        or _is_newly_selected(fact, old, new)
        or _is_newly_demanded(fact, old, new)
    )


def is_of_replaced_tool(fact: Fact, old: Facts, new: Facts) -> bool:
    """Whether its tool is no longer run, and another of the same kind now is."""
    was, now = commands.script(old), commands.script(new)
    tool = (
        _hook(fact)
        if fact.tool == "pre-commit-config"
        else fact.value
        if fact.name == "envlist"
        else fact.tool
    )
    successor = next(
        (pattern for tools, pattern in _SUCCESSORS.items() if re.fullmatch(tools, tool)), None
    )
    if not successor or tool not in was or tool in now:
        return False
    before, after = (set(re.findall(rf"\b(?:{successor})\b", script)) for script in (was, now))
    return bool(after - before)


def _hook(fact: Fact) -> str:
    return fact.key[-2].strip("[]") if len(fact.key) > 1 else ""


def _is_extra_run(fact: Fact, old: Facts, new: Facts) -> bool:
    """A whole new command, step or job, while every check still runs as it did."""
    if any(commands.is_check(gone) for gone in old - new if gone.is_command):
        return False
    if fact.is_command:
        return commands.stands_alone(fact)
    owner = fact.key[:-1]
    was, now = ([each for each in side if each.key[: len(owner)] == owner] for side in (old, new))
    runs, gone = ({each.value for each in side if each.is_command} for side in (now, old - new))
    return not was and bool(runs) and runs.isdisjoint(gone)


def _is_of_new_hook(fact: Fact, old: Facts, new: Facts) -> bool:
    """A renamed or moved hook is not new, and one in another's place must be able to fail."""
    was, now = (
        {each.value for each in facts if each.tool == fact.tool and each.name == "id"}
        for facts in (old, new)
    )
    if (fact.is_command or fact.name == "stages") and any(
        re.match(commands.CHECKERS, gone) for gone in was - now
    ):
        return False
    hook = _hook(fact)
    return hook in now - was and not any(
        hook.startswith(gone) or gone.startswith(hook) for gone in was - now
    )


def _is_of_new_plugin(fact: Fact, old: Facts, new: Facts) -> bool:
    plugin = next(
        (part.rpartition("/")[0] for part in fact.key[-2:] if "/" in part and part[0] != "["), ""
    )
    is_loaded = any(
        plugin in f"{each.key[-1]} {each.value}" for each in new if each.is_under("extends|plugins")
    )
    was_known = any(plugin in f"{each.key} {each.value}" for each in old if each.tool == fact.tool)
    return bool(plugin) and is_loaded and not was_known


def _is_of_new_tool(fact: Fact, old: Facts, new: Facts) -> bool:
    """It had no settings, and the change starts to run it."""
    if fact.tool not in _MAY_BE_ADOPTED or any(
        each.tool == fact.tool or fact.tool in each.value for each in old
    ):
        return False
    return fact.tool in re.findall(r"\w+", commands.script(new))


def _is_newly_demanded(fact: Fact, old: Facts, new: Facts) -> bool:
    """A part of the code is let off what the change starts to ask of mypy."""
    if (fact.tool, fact.value) != ("mypy", "false") or not fact.name.startswith(
        ("disallow", "check")
    ):
        return False  # of the others, some are on by default
    was, now = (
        {each.name for each in side if (each.tool, each.value) == ("mypy", "true")}
        for side in (old, new)
    )
    return was.isdisjoint({fact.name, "strict"}) and not now.isdisjoint({fact.name, "strict"})


def _is_newly_selected(fact: Fact, old: Facts, new: Facts) -> bool:
    if fact.tool not in _DEFAULT_CODES or not is_code(fact.value):
        return False
    was, now = (_selection(fact.tool, side) for side in (old, new))

    def is_in(selection: set[str]) -> bool:
        return any(covers(code, fact.value) or covers(fact.value, code) for code in selection)

    return is_in(now) and not is_in(was | _DEFAULT_CODES[fact.tool])


@lru_cache(8)  # it is asked for each of what may be thousands of exemptions
def _selection(tool: str, facts: Facts) -> set[str]:
    return {each.value for each in facts if (each.tool, each.name) == (tool, "select")}
