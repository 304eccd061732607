"""How much an assertion says, in whatever style it is written."""

from __future__ import annotations

import re
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from zoro.plugins.syntax import field_text, parts

if TYPE_CHECKING:
    from collections.abc import Container

    from ast_grep_py import SgNode

_ASSERTING = (
    r"(?i)(?:^|\.)_?(?:assert\w*|expect|fail(?:if\w*|unless\w*)?)$"
    r"|(?:^|\.)(?:assert|should|require(?!\.resolve))\.[\w.]+$"
    r"|(?:^|pytest\.)(?:raises\w*|warns|deprecated_call)$|(?:^|\.)raises(?:group|exc)$"
    r"|^(?:\w{0,2}t|test)\.(?:not|strict|deep|loose)*(?:equals?|ok|same|match|true|false|truthy"
    r"|falsy|is|errorf?|fatalf?|throws\w*|rejects|doesnot\w+|fail)$"
)
_HELPER = r"(?i)(?:^|\.)_*(?:check|verify|expect|test_)\w*$"
_CHAIN = ("member_expression", "attribute", "call_expression", "call", "method_invocation")
_LITERAL = r'"(?:\\.|[^"\\])*"|-?\d[\d.]*|[Tt]rue|[Ff]alse|None|null|nil|undefined'
_ALWAYS = r"(?:len\(.*\)|.*\.length) (?:>=|.*greater.*equal) 0|.* isinstance object"


class Strength(IntEnum):
    VACUOUS = 0  # cannot fail
    PRESENCE = 1  # is truthy, is not None, has a type, differs from
    PARTIAL = 2  # contains, is below, is close to
    EXACT = 3  # and any matcher that Zoro does not know


# These fit an operator, or a matcher's name in small letters.
_PRESENCE = (
    r"!=|isnot|not.*(?:equals?|null|none|nil|undefined|same|be)$|(?<!un)defined|exist|instance"
    r"|(?<!not)(?<!notto)(?<!nothavebeen)(?:called|awaited)$"
)
_PARTIAL = r"[<>]|almost|close|greater|less|^in$|contain|includes?$|^match$|regex"


class Assertion(NamedTuple):
    node: SgNode
    strength: Strength
    subject: str = ""  # what it looks at
    is_conditional: bool = False

    @property
    def text(self) -> str:
        return canonical(self.node.text())


def canonical(text: str) -> str:
    """Gives the text without what a formatter may change."""
    return re.sub(r'("(?:\\.|[^"\\\n])*")|\s+|,(?=\s*[)\]}])|;', r"\1", text.replace("'", '"'))


def read_assertion(node: SgNode, helpers: Container[str]) -> Assertion | None:
    """Reads an assert statement or a call. `helpers` names the functions known to assert."""
    if node.kind() == "assert_statement":
        return Assertion(node, *_of_condition(parts(node)[0])) if parts(node) else None
    arguments = parts(node.field("arguments"))
    if callee(node) in ("expect", "expect.soft", "chai.expect", "assertThat") and arguments:
        return _of_chain(node, arguments[0])
    name = callee(node).rpartition(".")[2]
    if callee(node) != "console.assert" and re.search(_ASSERTING, callee(node)):  # That one prints.
        if node.field("type_arguments"):  # The compiler checks those.
            return Assertion(node, Strength.EXACT)
        return _of_call(node, re.sub(r"assert|_", "", name.lower()), arguments)
    is_helper = name in helpers or re.search(_HELPER, callee(node))
    return Assertion(node, Strength.EXACT) if is_helper else None


def callee(call: SgNode) -> str:
    text = (
        field_text(call, "function") or f"{field_text(call, 'object')}.{field_text(call, 'name')}"
    )
    return re.sub(r"\[['\"](\w+)['\"]\]$", r".\1", text[-200:]).lstrip(".")


def _of_chain(call: SgNode, subject: SgNode) -> Assertion:
    end, words = call, []
    while (outer := end.parent()) and outer.kind() in _CHAIN:
        end = outer
        words.append("".join(field_text(end, name) for name in ("property", "attribute", "name")))
    is_uncalled = words and not end.field("arguments") and re.match(r"to[A-Z]", words[-1])
    if not words or is_uncalled:
        return Assertion(end, Strength.VACUOUS)
    matcher = "".join(word.lower().removeprefix("to") for word in words)
    return Assertion(end, *_of_matcher(matcher, [subject, *parts(end.field("arguments"))]))


def _of_call(call: SgNode, matcher: str, arguments: list[SgNode]) -> Assertion:
    if re.search(r"raises|warns", matcher):
        is_alone = call.ancestors()[0].kind() == "expression_statement"
        if matcher == "raises" and len(arguments) == 1 and is_alone:  # It lacks its `with`.
            return Assertion(call, Strength.VACUOUS)
        is_broad = arguments and re.fullmatch(r"(?:Base)?Exception|Warning", arguments[0].text())
        has_message = re.search(r"""match *=(?! *r?["'](?:\.[*+])?["'])|Regex""", call.text())
        strength = Strength.PRESENCE if is_broad else Strength.PARTIAL
        return Assertion(call, Strength(strength + bool(has_message)), callee(call))
    if re.search(r"call|await", matcher):  # a method of the mock that it looks at
        return Assertion(call, _strength(matcher), canonical(callee(call).rpartition(".")[0]))
    if arguments and arguments[0].text() == "t" and callee(call)[-len(matcher) :][0].isupper():
        arguments = arguments[1:]  # Go hands the test on.
    if not arguments or re.match(r"fail$|fatal|error|expect", matcher):
        return Assertion(call, Strength.EXACT)
    return Assertion(call, *_of_matcher(matcher, arguments))


def _of_matcher(matcher: str, operands: list[SgNode]) -> tuple[Strength, str]:
    if re.fullmatch(r"(?:be|is)?(?:true|truthy|ok)|", matcher):
        return _of_condition(operands[0])
    texts = [canonical(operand.text()) for operand in operands]
    if re.search(r"false|falsy|notok", matcher):
        return _denied(texts[0])
    if re.search(r"throw|reject", matcher):
        return Strength.EXACT if texts[1:] else Strength.PARTIAL, texts[0]
    if re.search(r"none|null|nil", matcher):
        return _compared(texts[0], matcher, "None")
    return _compared(texts[0], matcher, "".join(texts[1:2]))


def _of_condition(condition: SgNode) -> tuple[Strength, str]:
    kind, operands, text = condition.kind(), parts(condition), canonical(condition.text())
    operator = "".join(each.text() for each in condition.children() if not each.is_named())
    operator = operator.replace(" ", "")
    if operands and (kind == "parenthesized_expression" or operator in ("and", "&&")):
        return max(map(_of_condition, operands))
    if operator in ("or", "||"):
        strength, subject = min(map(_of_condition, operands))
        claims = {re.sub(r"\bnot |[=!]", "", operand.text()) for operand in operands}
        is_either_way = len(claims) < len({operand.text() for operand in operands})
        return Strength.VACUOUS if is_either_way else min(strength, Strength.PARTIAL), subject
    if operator in ("not", "!"):
        return _denied(canonical(operands[0].text()))
    if callee(condition) == "isinstance":
        operator, operands = "isinstance", parts(condition.field("arguments"))
    if len(operands) == 2 and re.match(r"[=!<>]|is|in|notin", operator):
        return _compared(canonical(operands[0].text()), operator, canonical(operands[1].text()))
    is_object = kind in ("tuple", "generator_expression", "lambda")
    if is_object or re.fullmatch(r'[Tt]rue|[1-9]\d*|f?".+"', text):
        return Strength.VACUOUS, text
    return Strength.EXACT if len(operands) > 2 else Strength.PRESENCE, text


def _denied(subject: str) -> tuple[Strength, str]:
    """Linters ask for `not text` in place of a comparison with "", so it counts as one."""
    is_certain = subject in ("False", "false", "None", "null", "0")
    return Strength.VACUOUS if is_certain else Strength.EXACT, subject


def _compared(left: str, relation: str, right: str) -> tuple[Strength, str]:
    is_constant = re.fullmatch(_LITERAL, left) and re.fullmatch(_LITERAL, right)
    is_itself = left == right and "(" not in left
    if is_constant or is_itself or re.fullmatch(_ALWAYS, f"{left} {relation} {right}"):
        return Strength.VACUOUS, left
    subject = right if re.fullmatch(_LITERAL, left) else left
    return Strength.PRESENCE if right.lower() == "true" else _strength(relation), subject


def _strength(relation: str) -> Strength:
    if re.search(_PRESENCE, relation):
        return Strength.PRESENCE
    return Strength.PARTIAL if re.search(_PARTIAL, relation) else Strength.EXACT
