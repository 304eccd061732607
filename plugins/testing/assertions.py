"""Assertions of every style in one form, so that they can be compared."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import TYPE_CHECKING

from zoro.plugins.syntax import field_text, parts
from zoro.plugins.testing.values import LITERAL, canonical

if TYPE_CHECKING:
    from collections.abc import Container

    from ast_grep_py import SgNode

_TAPE = (
    r"(?:not|strict|deep|loose)*"
    r"(?:equals?|ok|same|match|true|false|truthy|falsy|is|error|throws\w*|rejects|doesnot\w+|fail)"
)
_ASSERTING = (
    r"(?i)(?:^|\.)_?(?:assert\w*|expect|fail(?:if\w*|unless\w*)?)$"
    r"|(?:^|\.)(?:assert|should)\.[\w.]+$"
    rf"|(?:^|pytest\.)(?:raises\w*|warns|deprecated_call)$|(?:^|\.)raises(?:group|exc)$"
    rf"|^(?:\w{{0,2}}t|test)\.{_TAPE}$"
)
_MESSAGE = r"""match\b(?! *= *r?["'](?:\.[*+])?["']$)"""
_CERTAIN = r'[Tt]rue|[1-9]\d*|f?".+"'
_ALWAYS = r"(?:len\(.*\)|.*\.length) (?:>=|.*greater.*equal) 0|.* isinstance object"
# The words in the `assert…` methods of common libraries. One with any other word is a project's
# own.
_MATCHER = (
    r"(?:not?|is|in|equals?|true|false|none|null|strict|deep|almost|count|greater|less"
    r"|instance|of|type|regexp?|match(?:es)?|same|raises|warns|logs|throws|rejects|if"
    r"|called|calls?|awaited|once|with|has|any|dict|list|tuple|set"
    r"|sequence|multiline|items|exists|includes?|fail"
    r"|unless|expect|async|allclose|array|startswith|endswith|attr"
    r"|subclass|contains|subset|frame|series|json)*"
)
_HELPER = r"(?i)(?:^|\.)_*(?:check|verify|expect|test_)\w*$"


class Strength(IntEnum):
    VACUOUS = 0  # cannot fail
    SLIGHT = 1  # is not None, differs from
    TRUTHY = 2
    PARTIAL = 3  # contains, is below, is close to
    EXACT = 4


# The first pattern that fits an operator, or a matcher's name in small letters, gives its strength.
_STRENGTHS = (
    (r"not(?:called|awaited|havebeencalled)", Strength.EXACT),
    (
        r"!=|isnot(?!instance)|not.*(?:equal|null|none|undefined|same|be$)|(?<!un)defined|exist",
        Strength.SLIGHT,
    ),
    (r"almost|close|countequal|loose|than|greater|less", Strength.PARTIAL),
    (
        r"==|^is$|^be$|equal|eql|same|with$|times|snapshot|length|none|null|undefined",
        Strength.EXACT,
    ),
    (r"called$|awaited$|truthy|falsy|false|notok", Strength.TRUTHY),
)


@dataclass(frozen=True)
class Assertion:
    subject: str
    expected: str
    strength: Strength
    node: SgNode = field(compare=False)
    # an operator or a matcher; "helper" for a call that asserts
    relation: str = field(default="", compare=False)
    conditions: int = 0  # how many must hold for it to run


def read_assertions(node: SgNode, helpers: Container[str]) -> list[Assertion]:
    """What an assert statement or a call asserts. `helpers` names the functions known to assert."""
    if node.kind() == "assert_statement":
        return _of_condition(parts(node)[0], node) if parts(node) else []
    callee = re.sub(r"\[['\"](\w+)['\"]\]$", r".\1", field_text(node, "function")[-200:])
    arguments = parts(node.field("arguments"))
    if callee in ("expect", "expect.soft", "chai.expect") and arguments:
        return _of_expectation(node, arguments[0])
    # that one only prints
    is_asserting = callee != "console.assert" and re.search(_ASSERTING, callee)
    if is_asserting and not node.field("type_arguments"):  # those are for the compiler to check
        return _of_call(node, callee, arguments)
    if is_asserting or re.search(_HELPER, callee) or callee.rpartition(".")[2] in helpers:
        return [Assertion(canonical(node.text()), "", Strength.PARTIAL, node, "helper")]
    return []


def _of_expectation(call: SgNode, subject: SgNode) -> list[Assertion]:
    end, words = call, []
    while (outer := end.parent()) and outer.kind() in (
        "member_expression",
        "attribute",
        "call_expression",
        "call",
    ):
        end = outer
        words.append(field_text(end, "property") or field_text(end, "attribute"))
    if not words or re.match(r"to[A-Z]", words[-1]):  # no matcher, or one that is never called
        return [Assertion(canonical(subject.text()), "", Strength.VACUOUS, call)]
    matcher = "".join(word.lower().removeprefix("to") for word in words)
    return _of_matcher(matcher, [subject, *parts(end.field("arguments"))], call)


def _of_call(call: SgNode, callee: str, arguments: list[SgNode]) -> list[Assertion]:
    matcher = re.sub(r"assert|_", "", callee.rpartition(".")[2].lower())
    if re.search(r"raises|warns", matcher):
        caught = canonical(arguments[0].text()) if arguments else ""
        is_broad = re.fullmatch(r"(?:Base)?Exception|Warning|\(.*,.*\)|", caught)
        texts = [each.text() for each in arguments]
        named = [text.partition("=")[2] for text in texts if re.match(_MESSAGE, text)]
        message = named or (texts[1:2] if re.search("regex|message", matcher) else [])
        if (
            matcher == "raises"
            and len(arguments) == 1
            and call.ancestors()[0].kind() == "expression_statement"
        ):
            return [Assertion("raises", caught, Strength.VACUOUS, call)]  # it lacks its `with`
        strength = Strength.SLIGHT if is_broad else Strength.PARTIAL
        expected = ",".join([caught, *map(canonical, message)])
        return [Assertion("raises", expected, Strength(strength + bool(message)), call)]
    if re.search(r"called|calls|awaited|anycall|^expect$", matcher) and (
        function := call.field("function")
    ):
        arguments = parts(function)[:1] + arguments
    if matcher == "expect":  # a link in a chain of them
        return [
            Assertion("response", canonical(field_text(call, "arguments")), Strength.PARTIAL, call)
        ]
    if matcher == "fail" or callee == "AssertionError" or not arguments:
        return [Assertion(matcher, "", Strength.PARTIAL, call)]
    if re.fullmatch(_MATCHER, matcher) or not re.search(r"(?i)assert\w+$", callee):
        return _of_matcher(matcher, arguments, call)
    if all(_is_literal(canonical(each.text())) for each in arguments):
        return [
            Assertion(
                matcher, canonical(field_text(call, "arguments")), Strength.PARTIAL, call, "helper"
            )
        ]
    return [
        replace(assertion, relation="helper") for assertion in _of_matcher(matcher, arguments, call)
    ]


def _of_matcher(matcher: str, operands: list[SgNode], node: SgNode) -> list[Assertion]:
    if re.fullmatch(r"(?:be|is)?(?:true|truthy|ok)|", matcher):
        return _of_condition(operands[0], node)
    texts = [canonical(operand.text()) for operand in operands]
    if re.search(r"false|falsy|notok", matcher):
        return [_denied(texts[0], node)]
    if re.search(r"throw|reject", matcher):
        return [
            Assertion(
                texts[0],
                "".join(texts[1:2]),
                Strength.EXACT if texts[1:] else Strength.PARTIAL,
                node,
            )
        ]
    if re.search(r"none|null", matcher):
        texts = [texts[0], "None"]
    # elsewhere a third argument is the message
    takes_more = re.search(r"almost|close|with$", matcher)
    return [_compared(texts[0], matcher, ",".join(texts[1:] if takes_more else texts[1:2]), node)]


def _of_condition(condition: SgNode, node: SgNode) -> list[Assertion]:
    kind, operands, text = condition.kind(), parts(condition), canonical(condition.text())
    operator = "".join(
        child.text() for child in condition.children() if not child.is_named()
    ).replace(" ", "")
    if kind == "parenthesized_expression" or operator in ("and", "&&"):
        return [assertion for operand in operands for assertion in _of_condition(operand, node)]
    if operator in ("or", "||"):
        options = [assertion for operand in operands for assertion in _of_condition(operand, node)]
        strength = min(Strength.SLIGHT, *(option.strength for option in options))
        claims = {re.sub(r"\bnot |[=!]", "", operand.text()) for operand in operands}
        is_either_way = len(claims) < len({operand.text() for operand in operands})
        return [
            Assertion(
                options[0].subject, text, Strength.VACUOUS if is_either_way else strength, node
            )
        ]
    if operator in ("not", "!"):
        return [_denied(canonical(operands[0].text()), node)]
    if field_text(condition, "function") == "isinstance":
        operator, operands = "isinstance", parts(condition.field("arguments"))
    if method := re.fullmatch(
        r"(?s)(.+)\.(?:starts[wW]ith|ends[wW]ith|includes)", field_text(condition, "function")
    ):
        return [
            _compared(
                canonical(method[1]),
                "in",
                canonical(field_text(condition, "arguments"))[1:-1],
                node,
            )
        ]
    if len(operands) > 2 and re.fullmatch("(?:==)+", operator):
        return [
            _compared(canonical(each.text()), "==", canonical(operands[-1].text()), node)
            for each in operands[:-1]
        ]
    if len(operands) == 2 and re.fullmatch(
        r"[=!]==?|[<>]=?|is(?:not|instance)?|(?:not)?in|instanceof", operator
    ):
        return [
            _compared(canonical(operands[0].text()), operator, canonical(operands[1].text()), node)
        ]
    is_certain = kind in ("tuple", "generator_expression", "lambda") or re.fullmatch(_CERTAIN, text)
    return [Assertion(text, "True", Strength.VACUOUS if is_certain else Strength.TRUTHY, node)]


def _denied(subject: str, node: SgNode) -> Assertion:
    is_certain = subject in ("False", "false", "None", "null", "0")
    return Assertion(subject, "False", Strength.VACUOUS if is_certain else Strength.TRUTHY, node)


def _compared(left: str, relation: str, right: str, node: SgNode) -> Assertion:
    strength = next(
        (strength for pattern, strength in _STRENGTHS if re.search(pattern, relation)),
        Strength.PARTIAL,
    )
    if _is_literal(left) and right and not _is_literal(right):
        left, right, relation = right, left, relation.translate(str.maketrans("<>", "><"))
    is_settled = (left == right and "(" not in left) or (
        re.fullmatch(LITERAL, left) and _is_literal(right)
    )
    if is_settled or re.fullmatch(_ALWAYS, f"{left} {relation} {right}"):
        strength = Strength.VACUOUS
    elif re.search(r"approx\(|\bANY\b|expect\.(?:any|\w+Containing)", right):
        strength = min(strength, Strength.PARTIAL)
    elif relation in ("==", "equal") and right in ("True", "False"):
        strength = Strength.TRUTHY
    return Assertion(
        left,
        f"False,{right}" if re.match(r"not|!|isnot", relation) else right,
        strength,
        node,
        relation,
    )


def _is_literal(text: str) -> bool:
    return not re.search(r"\w", re.sub(LITERAL, "", text))
