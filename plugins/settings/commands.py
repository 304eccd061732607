"""Which changes to a command line, or to a line of a script, let more through."""

import re
from collections.abc import Iterable

from zoro.plugins.settings.reading import Fact, Facts

CHECKERS = (
    r"(?<![\w.-])(zoro|ruff format|ruff|flake8|pylint|mypy|pyright|bandit"
    r"|pytest|unittest|tox|nox|pre-commit"
    r"|eslint|biome|tsc|jest|vitest|mocha|tape|ava|xo|black|isort|prettier|pip-audit"
    r"|(?:npm|yarn|pnpm|make|mvn|gradlew?)(?: run)?(?: --?\w+)?"
    r" (?:test|lint|check|verify|audit))(?![\w=<>/-])"
)
_OWN_CHECKER = (
    r"^(?:(?:ba)?sh |python3? )?[\w./-]*(?:[/_-]|run)(?:tests?|lint|checks?)(?:\.\w+)?(?!\S)"
    r"|\b(?:manage\.py|setup\.py|hatch|pdm|deno|bun|node|just)(?: run)? (?:--)?(?:test|lint)\b"
)
_LENIENT_FLAGS = (
    r"\|\| *(?:true|:|exit 0|echo)|; *(?:true|exit 0)|^-(?=\s*[a-z]{3})"
    r"|--exit-zero|--no-verify|\bSKIP=\S+"
    r"|--(?:deselect|(?:extend-)?(?:ignore|exclude)[\w-]*|disable[\w-]*"
    r"|skip[\w-]*|testPathIgnore\w+)(?:[= ][^\s-]\S*)?"
    r"|-[km] *[\"']not [^\"']*|(?<!\S)-k \S+|--collect-only|--no-cov\b"
    r"|-p no:warnings|--pass-?[wW]ith-?[nN]o-?[tT]ests"
    r"|-DskipTests|-Dmaven\.test\.(?:skip|failure\.ignore)|-x test\b|--reruns|-W ?ignore"
    r"|--no-(?:strict|warn|check)[\w-]*|--allow-(?:untyped|incomplete|any|redef)[\w-]*"
    r"|(?<!\S)--select[= ]\S+"
    r"|eslint .*--quiet"
)
_LENIENT_BUILD = (
    r"<(?:skipTests|testFailureIgnore|(?:maven\.test|checkstyle|pmd|spotbugs)\.skip)>true|<fails?On\w+>false"
    r"|\bignoreFailures *=? *true"
)
_IDLE = r"(?:echo [^&;|]*(?:&&|;) *)?(?:exit 0|true)"
_INSTALLS = r"(?<![\w-])(?:install|add|import)\b"
_INSTALL_COMMAND = r"\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|pdm) (?:install|ci|add|sync)\b[^;&|]*"
_STRICT_FLAGS = (
    r"--strict[\w-]*|-W ?error|--(?:cov-)?fail-under|--max-warnings"
    r"|--fail-on[= ](?:warning|info)|--check\b"
)
_LIMITS = {
    r"(?:fail-under[= ]|<minimum>)(\d+(?:\.\d+)?)": float.__lt__,
    r"max-(?:warnings|line-length|complexity)[= ](\d+)": float.__gt__,
}
_DROPS_TESTS = (
    r"collect_ignore|pytest_ignore_collect|add_marker\(.*(?:skip|xfail)"
    r"|items\[:\] *=|items\.(?:remove|clear)"
    r"|exitstatus *= *0|\.outcome *= *.passed"
)


def by_adding(command: Fact, old: Facts) -> str | None:
    if command.tool == "conftest":
        return (
            "now leaves tests out, or passes them"
            if re.search(_DROPS_TESTS, command.value)
            else None
        )
    if setting := re.search(_LENIENT_BUILD, command.value):
        return f"now has {setting[0]}"
    before = script(old)
    for pattern, is_looser in _LIMITS.items():
        now, was = re.search(pattern, command.value), re.search(pattern, before)
        if now and was and is_looser(float(now[1]), float(was[1])):
            return f"now has {now[0]}"
    if (
        _is_named_check(command)
        and re.fullmatch(_IDLE, command.value)
        and any(f.key == command.key for f in old)
    ):
        return "now runs no check"
    if command.value == "set +e" and re.search(
        CHECKERS, script(fact for fact in old if fact.key == command.key)
    ):
        return "now has set +e"
    given = re.findall(_LENIENT_FLAGS, re.sub(_INSTALL_COMMAND, "", command.value))
    flags = [
        flag for flag in given if (flag == "-" or flag not in before) and not _is_harmless(flag)
    ]
    return f"now has {flags[0]}" if flags and is_check(command) else None


def is_check(command: Fact) -> bool:
    runs_one = bool(re.search(f"{CHECKERS}|{_OWN_CHECKER}", command.value.lstrip("@-")))
    return (
        command.tool != "ci"
        or runs_one
        or command.name == "pytestaddopts"
        or _is_named_check(command)
    )


def stands_alone(command: Fact) -> bool:
    """Tells whether it runs a program. A flag or a variable also reaches other commands."""
    is_program = re.match(r"(?!-\w\s)[@-]?[\w.{][\w./{}-]*(?:$|\s+(?![\s:+?]*=))", command.value)
    return bool(is_program) and not re.search(
        rf"^(?:export|echo|set|exit|true)\b|{_LENIENT_BUILD}", command.value
    )


def _is_harmless(flag: str) -> bool:
    """It is about setting up, or is turned off."""
    return bool(
        re.fullmatch(
            r"--[\w-]*(?:install\w*|pip-version-check|-scripts)(?: .*)?|--[\w-]+[= ]false", flag
        )
    )


def by_removing(command: Fact, old: Facts, new: Facts) -> str | None:
    if command.tool == "conftest" or re.search(_INSTALLS, command.value):
        return None
    remaining = script(new) + "".join(
        f"\n{fact.name}" for fact in new if fact.value == "true" or fact.number
    )
    is_swapped = set(re.findall(CHECKERS, remaining)) - set(re.findall(CHECKERS, script(old)))
    flags = (
        []
        if Fact(command.tool, ("strict",), "true") in new
        else re.findall(_STRICT_FLAGS, command.value)
    )
    words = flags + ([] if is_swapped else re.findall(CHECKERS, command.value))
    gone = [
        word
        for word in words
        if not re.search(rf"(?<![a-z]){_plain(word.split()[-1])}", _plain(remaining))
    ]
    return f"no longer has {gone[0]}" if gone else _by_narrowing(command.value, remaining)


def _by_narrowing(line: str, remaining: str) -> str | None:
    """Whether every run of pytest is now given only a part of what this line gave it."""
    was, runs = _test_paths(line), _test_paths(remaining)
    if not was or not runs or not all(runs):
        return None
    wholes = tuple(f"{path.rstrip('/')}/" for path in was[0]) or ("",)
    parts = [path for run in runs for path in run]
    is_narrowed = all(
        re.search(r"[/:]\w", path) and path.rstrip("/").startswith(wholes) for path in parts
    )
    return f"now runs only {', '.join(parts)}" if is_narrowed else None


def _test_paths(lines: str) -> list[list[str]]:
    runs = re.findall(r"\bpytest(?![\w-])(.*)", lines)
    return [re.findall(r"(?<=\s)tests?(?:/[\w./:]*)?(?!\S)", run) for run in runs]


def _plain(text: str) -> str:
    """A flag and the setting of the same name read alike."""
    return re.sub(r"cov-|-", "", text)


def script(facts: Iterable[Fact]) -> str:
    lines = (fact.value for fact in facts if fact.is_command or fact.name in ("id", "uses"))
    return "\n".join(line for line in lines if "&&" in line or not re.search(_INSTALLS, line))


def _is_named_check(command: Fact) -> bool:
    names = (part.lower().removeprefix("testenv:") for part in command.key[-2:])
    return any(
        re.fullmatch(r"\[?(?:run |pre|post)?(?:test|lint)[\w: -]*\]?", name) for name in names
    )
