"""How little a function's body does."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from zoro.plugins.syntax import comments, first_line, parts

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from zoro import Source

MAX_STATEMENTS = 6
MAX_GUARDS = 2
MAX_BRIEF_LINES = 8
MAX_MESSAGE_WORDS = 6  # a longer message explains a real limit

_BRANCH = r"(?:if|elif|else|for|while|try|except|with|switch|select|class)\b"
_LOGGING = (
    r"(?:await )?(?:print|(?:self\.|this\.)?_?(?:log|logger|logging|console|warnings)\.\w+"
    r"|System\.\w+\.print\w*|fmt\.Print\w*|slog\.\w+"
    r"|\w*\.?[sS]leep|new Promise(?=.*setTimeout))\("
)
_GO_ERROR = r"return (?:[^,(]+, )*(?:errors\.New|fmt\.Errorf)\("
_GIVING_UP = (
    r"raise NotImplemented|throw new (?:Error|Unsupported|NotImplemented|Runtime)"
    rf'|panic\("|{_GO_ERROR}"[^"]*"\)$'
)
_GUARD = r"if\b[^\n]*(?:[:{]\s+|\) *)(?:raise|throw|return)\b[^\n]*(?:\s*\})?"
_STRING = r"""(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`"""
# These only wrap or make up a value.
_MAKERS = (
    r"\b(?:Promise\.re\w+|(?:Optional|Collections|ResponseEntity"
    r"|CompletableFuture|Stream)\.\w+|(?:List|Map|Set)\.of"
    r"|Arrays\.asList|new [\w.]+(?:<[\w, <>?]*>)?|dict|list|set|tuple"
    r"|Decimal|jsonify|J\w+Response|res\.(?:json|send)"
    r"|(?:datetime\.)?datetime(?:\.(?:utc)?now)?|Date\.now|Math\.random"
    r"|random\.(?:rand\w+|uniform)|(?:uuid\.)?uuid4"
    r"|time\.Now|str(?=\(uuid)|cb|callback)\(|\.(?:isoformat|toISOString)\("
    r"|\b[A-Z]\w*(?:\.(?:get|of|valueOf))?\((?=''\))|\bnew \w+\[0\]"
    r"|(?:&|\[\]\*?|map\[\w+\])[\w.]+(?=\{)"  # Go's literals
    r"|\b[A-Z]\w*\.class\b|\b[A-Z]\w*<[\w, <>?]*>"
    r"|\b[A-Z]\w*\((?=(?:\s*\w+=(?:''|[\d.]+|True"
    r"|False|None|\[\]),?)+\s*\))"  # a record of constants
)
_WORK = (
    r"\w[(\[](?!\])|(?:[a-z_]\w*|'')\.#?[a-z_]"
    r"|[-+*/%<>&|?] |[=!]="  # a call, a look-up or an operator
    r"|\b(?:if|for|in|is|not|and|or|await|yield)\b"
)


class Body(NamedTuple):
    docstrings: list[str]
    guards: list[str]  # the tests at its start that leave at once
    statements: list[str]  # those after the guards
    comments: list[str]  # likewise

    @classmethod
    def of(cls, function: SgNode, source: Source) -> Body | None:
        body = function.field("body")
        if not body:
            return None
        steps = parts(body) if body.kind().endswith(("block", "body")) else [body]
        if steps and steps[-1].kind() == "statement_list":  # Go has one in each block
            steps = parts(steps[-1])
        texts = [node.text() for node in steps]
        first = int(
            source.language == "python" and any(re.match(r"r?[\"']", text) for text in texts[:1])
        )
        guards = list(takewhile(re.compile(_GUARD).fullmatch, texts[first:-1][:MAX_GUARDS]))
        rest = first + len(guards)
        parameters = function.field("parameters")
        # a comment among them is about one of them
        skipped = parameters.range().end.line if parameters else 0
        skipped = steps[rest - 1].range().end.line + 1 if guards else skipped
        remarks = [node.text() for node in comments(function, source) if first_line(node) > skipped]
        return cls(texts[:first], guards, texts[rest:], remarks)

    @property
    def is_simple(self) -> bool:
        """A few statements, one after the other."""
        has_blocks = any(
            re.match(rf"{_BRANCH}|(?:def|function)\b", text) for text in self.statements
        )
        return len(self.statements) <= MAX_STATEMENTS and not has_blocks

    @property
    def is_brief(self) -> bool:
        return sum(text.count("\n") + 1 for text in self.statements) <= MAX_BRIEF_LINES

    @property
    def is_hollow(self) -> bool:
        """It only logs, gives up, or hands back a constant or an argument."""
        return all(map(does_nothing, self.statements))

    @property
    def only_gives_up(self) -> bool:
        return len(self.statements) == 1 and bool(re.match(_GIVING_UP, self.statements[0]))

    @property
    def only_logs(self) -> bool:
        return bool(self.statements) and all(re.match(_LOGGING, text) for text in self.statements)

    @property
    def messages(self) -> list[str]:
        """The short texts that it raises or logs."""
        speaking = (
            text
            for text in self.statements
            if re.match(rf"raise |throw |return Promise.rej|panic\(|{_GO_ERROR}|{_LOGGING}", text)
        )
        strings = (string for text in speaking for string in re.findall(_STRING, text))
        return [string for string in strings if len(string.split()) <= MAX_MESSAGE_WORDS]


def does_nothing(statement: str) -> bool:
    if re.match(f"{_LOGGING}|{_GIVING_UP}", statement):
        return True
    templates = " ".join(re.findall(r"\bf[r\"'](?s:.*)|`[^`]*`", statement))
    bare = re.sub(r"(?:(?<!\.)#|//).*|\.\.\.", "", re.sub(_STRING, "''", statement))
    return not re.search(r"\{[^{}]*[.(]", templates) and not re.search(
        _WORK, re.sub(_MAKERS, "(", bare)
    )


def is_argument(line: str, column: int) -> bool:
    """Tells whether a string starts there that a script or Java hands to a call, and which is no
    message.
    """
    is_in_call = re.match(r"\s*(?:if \()?[\w$.]+\($", line[:column]) and line.endswith((";", "{"))
    return bool(is_in_call) and not re.search(
        rf"#|/[/*]|{_LOGGING}|Error|Exception|Promise|panic", line
    )


def may_be_in_simple_body(source: Source, number: int, hollow: bool, above: bool = True) -> bool:
    """Tells by indentation whether a line may belong to a simple function, or to a hollow one.

    With `above`, it may stand just above the function too.
    """
    own = source.line(number)
    lines = (own, source.line(number + 1)) if above else (own,)
    near = (line[:300] for line in lines if not re.match(rf"[\s}}]*{_BRANCH}", line))
    if any(re.search(r"\bdef |\bfunc\b|function\b|=>|\)[\w\s:<>\[\],|]*\{", line) for line in near):
        return True
    indent = own[: len(own) - len(own.lstrip())]

    def block(numbers: range) -> list[str]:
        return list(
            takewhile(
                lambda line: line.startswith(indent) or not line.strip(), map(source.line, numbers)
            )
        )

    before, after = block(range(number - 1, number - 40, -1)), block(range(number + 1, number + 40))
    opening = number - len(before) - 1
    opener = source.line(opening)
    # less the guards
    others = [
        opener,
        *after,
        *(line for line in before if not line.lstrip().startswith("if")),
    ]
    if not indent or any(re.match(rf"[\s}}]*{_BRANCH}.*[:{{]$", line) for line in others):
        return False
    is_continued = opener.endswith((",", "(")) and not any(
        line.endswith(("{", ":")) for line in before
    )
    if is_continued and not opener.startswith(indent):
        return may_be_in_simple_body(source, opening, hollow)
    steps = [line.removeprefix(indent) for line in [*before, *after]]
    steps += [
        line.lstrip()
        for line in after
        if line.endswith(";") and line.lstrip().startswith("return ")
    ]
    calls = (step for step in steps if re.fullmatch(r"(?:return |[\w.]+ = )?[\w.]+\(.*\);?", step))
    return not hollow or all(map(does_nothing, calls))
