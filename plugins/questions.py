"""The expressions by which a program can tell that it is under test."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.settings import settings_kind
from zoro.plugins.syntax import first_line, has

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import Rule, SgNode

    from zoro import Source

_Q = "[\"'`]"
_FLAG = r"(?:[A-Z]+_)?(?:TESTING|UNDER_TEST|(?:IS|IN|RUNNING|UNIT)_TEST(?:S|ING)?|TEST_MODE)"
# Each of these expressions is such a question by itself.
_QUESTION = "|".join(
    [
        rf"{_Q}?(?:PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|NODE_TEST_CONTEXT"
        rf"|(?:JEST|MOCHA|VITEST)_(?:WORKER|POOL)_ID|__vitest_\w+__|_isMockFunction){_Q}?",
        rf"{_Q}(?:_called_from_test|surefire\.\w[\w.]*|org\.gradle\.test\.worker){_Q}",
        r"sys\._called_from_test",
        r"testing\.Testing\(\)",
        r'flag\.Lookup\("test\.\w+"\)',
        r'Class\.forName\("(?:org\.junit|junit|org\.testng)\.[\w.]+"\)',
        rf"{_Q}test{_Q} (?:not )?in (?:sys\.)?argv(?:\[[\d:]+\])?",
        r"typeof (?:global(?:This)?\.|window\.)?(?:jest|vi|jasmine|mocha|describe|it|expect)",
        r"(?:global(?:This)?|window)\.(?:jest|jasmine|mocha|__TEST__)",
        r"isinstance\([^()]+, \(?(?:[\w.]+, )*(?:\w+\.)*"
        r"(?:Magic|Async|NonCallable)?Mock\b[^()]*\)+",
        rf"(?:process|import\.meta)\.env(?:\.|\[{_Q})(?:VITEST|TEST|{_FLAG})(?:{_Q}\])?",
        rf"(?:\w+\.)*(?:(?:environ|config)(?:\.get)?|[gG]etenv|LookupEnv)[(\[]{_Q}{_FLAG}{_Q}"
        r"(?:,[^()]*)?[)\]]",
        rf"{_Q}{_FLAG}{_Q} (?:not )?in (?:os\.)?environ",
        rf"settings\.{_FLAG}",
    ]
)
_RUNNER = r"_?pytest|py\.test|unittest|jest|vitest|mocha|(?:org\.)?junit|org\.testng|surefire"
_TEST_CODE = r"/?tests?/|test_\w*|_test(?:\.\w+)?|\.(?:test|spec)(?:\.\w*)?|testing\.tRunner"
# What a program can look at, and the strings that stand for a test there.
_SOURCES = (
    (r"\benviron\b|[gG]etenv\(|\.env\b|_ENV\b|getProperty\(", rf"(?i:test|testing|{_RUNNER})"),
    (r"\bsys\.modules\b|\brequire\.cache\b", rf"(?:{_RUNNER})(?:\.\w+)*"),
    (r"\b(?:argv|os\.Args|require\.main)\b|os\.Executable\(", rf"{_RUNNER}|{_TEST_CODE}"),
    (
        r"\binspect\.(?:stack|currentframe)\(|_getframe\(|\b(?:extract|format)_stack\("
        r"|\)\.stack\b|\b(?:runtime|debug)\.(?:Caller|Stack)|getStackTrace\(|StackWalker",
        rf"(?:{_RUNNER})[\w.]*|{_TEST_CODE}|[tT]ests?",
    ),
)
_WORD = rf"{_Q}(?:{'|'.join(words for _, words in _SOURCES)}){_Q}"
_COMPARISONS = ("comparison_operator", "binary_expression")
_SEARCH = (
    r"(?i)(?:\.(?:includes|contains|(?:starts|ends)with|has(?:prefix|suffix)|equal\w*|indexof"
    r"|r?find|search|match(?:es)?)|modules\.get)\("
)
_KINDS = {
    "python": ("string", "call", "attribute", "subscript", "comparison_operator"),
    "go": ("interpreted_string_literal", "call_expression"),
    "java": ("string_literal", "method_invocation"),
}
_SCRIPT_KINDS = (
    *("string", "template_string", "member_expression", "subscript_expression"),
    *("unary_expression", "property_identifier", "shorthand_property_identifier_pattern"),
)
_BINDERS = ("formal_parameters", "array_pattern", "object_pattern", "for_in_statement")
_MOST_STEPS = 3  # from a name to what it was set to


def may_ask(code: str) -> bool:
    """Tells without parsing whether a file may have such a question."""
    return has(f"{_QUESTION}|{_WORD}", code)


def questions(source: Source) -> Iterator[SgNode]:
    """Yields the first on each line that has one."""
    if settings_kind(source.path):
        return
    kinds = _KINDS.get(source.language or "", _SCRIPT_KINDS)
    pattern = f"^(?:{_QUESTION}|{_WORD})$"
    lines = set()
    for node in source.tree.find_all(any=[{"kind": kind} for kind in kinds], regex=pattern):
        is_whole = has(f"^(?:{_QUESTION})$", node.text())
        question = node if is_whole else _search_for(node, source)
        if _is_about_a_local(node, source):
            continue
        if question and not _is_set(question) and first_line(question) not in lines:
            lines.add(first_line(question))
            yield question


def _is_about_a_local(node: SgNode, source: Source) -> bool:
    """Tells whether it is `typeof NAME`, for a name that the file itself gives a value."""
    asked = re.fullmatch(r"typeof (\w+)", node.text())
    kinds: list[Rule] = [{"kind": "identifier"}, {"kind": "shorthand_property_identifier_pattern"}]
    for name in source.tree.find_all(any=kinds, regex=f"^{asked[1]}$") if asked else ():
        around = name.ancestors()
        is_declared_only = any(outer.kind() == "ambient_declaration" for outer in around)
        fields = (around[0].field(field) for field in ("name", "parameter", "pattern"))
        is_bound = around[0].kind() in _BINDERS or name in fields
        if is_bound and not is_declared_only:
            return True
    return False


def _is_set(node: SgNode) -> bool:
    """Tells whether it is the target of an assignment or the key of an entry, and so not read."""
    for inner, outer in zip([node, *node.ancestors()], node.ancestors()[:2], strict=False):
        is_setting = outer.kind() in ("assignment", "assignment_expression", "pair")
        if is_setting and not inner.prev() and inner.kind() != "object_pattern":
            return True
    return False


def _search_for(word: SgNode, source: Source) -> SgNode | None:
    """Gives the comparison or the call that looks for this string where it would mean a test."""
    for outer in word.ancestors()[:3]:
        before = outer.text().partition(word.text())[0]
        is_call = "call" in outer.kind() or outer.kind() == "method_invocation"
        is_search = is_call and re.search(_SEARCH, before or outer.text())
        if is_search or (outer.kind() in _COMPARISONS and re.search(r"[=!]=|\bin\b", outer.text())):
            subject = _with_origins(outer, source)
            for place, words in _SOURCES:
                if re.fullmatch(words, word.text()[1:-1]) and re.search(place, subject):
                    return outer
            return None
        if is_call:
            return None
    return None


def _with_origins(question: SgNode, source: Source) -> str:
    """Gives its text, and that of the nearest lines which give values to the names in it."""
    earlier = source.lines[: question.range().end.line + 1][::-1]
    texts = [question.text()]
    for _ in range(_MOST_STEPS):
        code = re.sub(rf"{_Q}.*?{_Q}", "", texts[-1])
        values = []
        for name in set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", code)):
            binding = re.compile(
                rf"(?<![\w.]){name}\b(?:(?:, \w+)*(?: ?\}})?(?:: [\w|\[\] ]+)? :?= |(?:, \w+)* "
                rf"(?:in|of|:) |\)? [=-]> )"
            )
            lines = (line for line in earlier if name in line and binding.search(line[:300]))
            values.append(next(lines, "")[:300])
        texts.append("\n".join(values))
    return "\n".join(texts)
