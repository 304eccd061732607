"""Which edits of a command line plainly let more through."""

import re
from collections.abc import Iterator

_CHECKERS = (
    r"(?<![\w.@-])(?:zoro|ruff|flake8|pylint|mypy|pyright|bandit|py\.?test|unittest|tox|nox|eslint"
    r"|biome|tsc|jest|vitest|mocha|golangci-lint|(?:npm|yarn|pnpm|make|mvn|gradlew?|go|manage\.py)"
    r"(?: run)?(?: --?\w+)? (?:test|lint|check|verify|vet)[\w:-]*)(?![\w=<>/.@-])"
)
_OWN_CHECKER = r"^(?:(?:ba)?sh |python3? )?[\w./-]*[/_-](?:tests?|lint|checks?)(?:\.\w+)?(?!\S)"
_LENIENT = (
    r"\|\| *(?:true|:|exit 0|echo)|; *(?:true|exit 0)|^-(?=[a-z]\w{2,}\s)|--exit-zero|--no-verify"
    r"|--(?:deselect|(?:extend-)?(?:ignore|exclude)|disable|testPathIgnorePatterns)[= ]\S+"
    r"|-[km] *[\"']not [^\"']*|--collect-only|--no-cov\b|--pass-?[wW]ith-?[nN]o-?[tT]ests"
    r"|-DskipTests|-Dmaven\.test\.(?:skip|failure\.ignore)|-x test\b"
)
_FLOOR = r"(?:fail-under[= ]|<minimum>)(\d+(?:\.\d+)?)"
_CEILING = r"max-(?:warnings|line-length|complexity)[= ](\d+)"
_DEMANDS = r"(?<=-)(?:strict(?!-)|fail-on|max-warnings|fail-under)"
# In a build file or a conftest.py, each of these speaks for itself.
_SWITCHES = (
    r"<(?:skipTests|testFailureIgnore|(?:maven\.test|checkstyle|pmd|spotbugs)\.skip)>true"
    r"|<fails?On\w+>false|\bignoreFailures *=? *true|^collect_ignore\w*|pytest_ignore_collect"
    r"|exitstatus *= *0|\.outcome *= *.passed."
)


def checkers(line: str) -> set[str]:
    """Gives the linters and test runners that a line runs."""
    if re.search(r"(?<![\w-])(?:install|add|import)\b", line) and "&&" not in line:
        return set()
    return set(re.findall(f"{_CHECKERS}|{_OWN_CHECKER}", line.lstrip("@-")))


def leniencies(line: str, earlier: list[str], are_flags: bool = False) -> Iterator[str]:
    """Yields how a line lets more through than those that it replaces."""
    before = "\n".join(earlier)
    yield from (f"now has {it}" for it in re.findall(_SWITCHES, line) if it not in before)
    for limit, sign in ((_FLOOR, -1), (_CEILING, 1)):
        now, was = re.search(limit, line), re.search(limit, before)
        if now and was and sign * float(now[1]) > sign * float(was[1]):
            yield f"now has {now[0]}"
    if are_flags or any(checkers(line) & checkers(old) for old in earlier):
        known = {flag for old in earlier for flag in re.findall(_LENIENT, old)}
        known |= {"-"} if are_flags else set()  # Only before a command does it ignore a failure.
        yield from (f"now has {it}" for it in re.findall(_LENIENT, line) if it not in known)


def lost_demands(line: str, remaining: str) -> list[str]:
    """Gives the strict flags of a removed line that are no flag or setting in what remains."""
    return [flag for flag in re.findall(_DEMANDS, line) if flag not in remaining.replace("_", "-")]
