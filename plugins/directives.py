"""The comments and annotations that silence a check, and which of them are new."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from zoro import Source
from zoro.plugins.syntax import comments, first_line, language, nodes

_DIRECTIVE = (
    r"(?i)(?:#|//|/\*|<!--|--|;|^\s*\*)[\s*]{0,20}("
    r"(?:(?:ruff|flake8): ?)?noqa|nosec|nosemgrep|nosonar|nopmd|nolint(?:nextline)?|noinspection"
    r"|(?:type|pyright|ty|pyrefly|zoro|ruff): ?(?:file-)?ignore|pyre-(?:ignore|fixme)"
    r"|(?:pylint|pytype|ruff): ?disable(?:-next)?|pylint: ?skip-file"
    r"|mypy: ?(?:ignore-errors|disable-error-code|allow-[\w-]+)"
    r"|pyright: ?(?:basic|report\w+ ?= ?false)"
    r"|(?:eslint|oxlint|stylelint)-disable(?:-next-line|-line)?|eslint(?= .*: *\[?[\"']?(?:off|0))"
    r"|tslint:disable[\w-]*|@ts-(?:ignore|nocheck|expect-error)"
    r"|(?:biome|deno-lint|prettier)-ignore(?:-all|-file)?"
    r"|(?:istanbul|c8|v8) ignore|pragma:? ?(?:no ?cover|no branch|allowlist secret)|gitleaks:allow"
    r"|checkstyle[:.] ?off|fmt: ?(?:off|skip)|isort: ?(?:skip(?:_file)?|off)"
    r"|shellcheck disable|yamllint disable[\w-]*"
    r"|skipcq|(?:codeql|lgtm)(?= ?\[)|yapf: ?disable|jshint ignore"
    r"|node:coverage (?:ignore|disable)|\$FlowFixMe"
    r"|lint:(?:file-)?ignore|(?:revive|gosec):disable[\w-]*|go:build ignore|svelte-ignore"
    r")(?![\w-])"
)
_ANNOTATION = r"@(?:[\w.]+\.)?(Suppress(?:FB)?Warnings|no_type_check)\b"
_CODES = r"\s*[:=\[({]*\s*((?:[\"']?[\w@][\w/@.-]*[\"']?(?:\s*,\s*| +(?=[A-Z]+\d+\b))?)*)"
_TAKES_NO_CODES = (
    r"@ts-|pragma|istanbul|[cv]8 |fmt:|isort:|gitleaks|prettier|go:"  # what follows is a reason
)


@dataclass(frozen=True)
class Suppression:
    directive: str
    codes: frozenset[str]  # none means all
    words: frozenset[str]  # of the line that it silences
    path: str
    line: int = field(compare=False)

    def covers(self, other: "Suppression") -> bool:
        is_same_check = _check(self.directive) in (
            _check(other.directive),
            _narrowed_from(other.directive),
        )
        return is_same_check and (not self.codes or frozenset() < other.codes <= self.codes)

    def is_beside(self, other: "Suppression") -> bool:
        """Whether the two may be one, on a line that was edited or wrapped."""
        return 2 * len(self.words & other.words) >= min(len(self.words), len(other.words))


def _check(directive: str) -> str:
    """The same for every spelling of a directive, and whether it stands on the line or above it."""
    return directive.lower().replace(" ", "").replace("-next-line", "-line")


def _narrowed_from(directive: str) -> str:
    return re.sub(r"-(?:line|next)$", "", _check(directive)).replace(
        "@ts-expect-error", "@ts-ignore"
    )


def without_counterpart(new: list[Suppression], old: list[Suppression]) -> Iterator[Suppression]:
    """Each old suppression accounts for one new one: first where it was, then where it may have
    gone.
    """
    known, gone = Counter(old), list((Counter(old) - Counter(new)).elements())
    for now in new:
        known[now] -= 1
        if known[now] >= 0:
            continue
        if was := next((was for was in gone if now.is_beside(was) and was.covers(now)), None):
            gone.remove(was)
        else:
            yield now


def suppressions(source: Source, suspects: Iterable[int]) -> Iterator[Suppression]:
    """`suspects` are the numbers of the lines that may hold one."""
    for line, text, pattern in _places(source, suspects):
        for match in re.finditer(pattern, text):
            codes = (
                frozenset() if re.match(_TAKES_NO_CODES, match[1]) else _codes(text[match.end() :])
            )
            code = source.line(line).partition(text)[0].strip() or source.line(line + 1).strip()
            yield Suppression(
                re.sub(": ?", ": ", match[1]),
                codes,
                frozenset(re.findall(r"\w+", code[:300])),
                source.path,
                line,
            )


def _codes(text: str) -> frozenset[str]:
    """Without the name of the plugin: a rule stays the same when another one takes it over."""
    listed = re.match(_CODES, text)
    return frozenset(
        code.rpartition("/")[2] or code
        for code in re.findall(r"[\w/@.-]+", listed[1] if listed else "")
    )


def _places(source: Source, suspects: Iterable[int]) -> list[tuple[int, str, str]]:
    """The texts that can hold a suppression, each with its line and the pattern to look for."""
    numbers = [
        number
        for number in suspects
        if re.search(f"{_DIRECTIVE}|{_ANNOTATION}", source.line(number))
    ]
    if not numbers or not source.language:
        return [(number, source.line(number), _DIRECTIVE) for number in numbers]
    annotations = nodes(source.tree, *language(source).annotation_kinds)
    return [
        *((first_line(node), node.text(), _DIRECTIVE) for node in comments(source.tree, source)),
        *((first_line(node), node.text(), _ANNOTATION) for node in annotations),
    ]
