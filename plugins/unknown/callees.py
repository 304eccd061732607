"""Tells whether the code that a call reaches may take a keyword that the signature which ty read
lacks.
"""

import re
from functools import lru_cache

from ast_grep_py import SgNode

from zoro import Source
from zoro.plugins.syntax import field_text, nodes
from zoro.plugins.unknown.modules import Modules
from zoro.plugins.unknown.ty import Diagnostic

# how `__new__` hands over to another class
_SWAP = r"(?:cls = |return (?!super\(|[\w.]*__new__)[\w.]+\(.*\*\*)"
_BODY = r"(?: .*\n|\n)*?"


def may_take(
    callee: str, keyword: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules
) -> bool:
    name = field_text(keyword, "name")
    places = re.findall(r" here\n *--> (?!stdlib/)(.*)\.py(i?):\d", diagnostic.details)
    homes = [dict(modules.texts_at(modules.view / home)).get(".py", "") for home, _ in places]
    is_summary = "overload" in diagnostic.details or any(is_stub for _, is_stub in places)
    last = last_name(callee)
    defined = {last, *re.findall(r"`(\w+)\.__(?:init|new)__`", diagnostic.message)}
    others = _stand_ins(last, name, source, modules)
    return (
        (is_summary and any(_outgrew_its_summary(last, name, home) for home in homes))
        or any(_is_wrapped(each, name, homes, modules) for each in defined)
        or _may_be_a_field(last, name, homes, modules)
        or ("bound method" not in diagnostic.message and _has_a_twin(last, [source.text, *homes]))
        or _may_be_overridden(callee, keyword, diagnostic, [*homes, *others], modules)
        or _is_patched(last, name, others)
    )


def is_replaceable(call: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules) -> bool:
    """Tells whether other code may run in the callee's place, such as a patch or an override."""
    callee = field_text(call, "function")
    name = last_name(callee)
    if callee.startswith("super("):
        return _may_be_mixed_in(call, modules)
    is_test = modules.project.is_test_file
    holders = (
        each for each in modules.sources_with(name) if each is source or not is_test(each.path)
    )
    replacing = re.compile(rf"""\.{name} = |(?:setattr|patch[\w.]*)\(.*["'.]{name}["']""")
    if any(replacing.search(each.text) for each in (source, *holders)):
        return True
    owner = "".join(re.findall(r"`(\w+)\.\w+`", diagnostic.message)[-1:])
    if "bound method" not in diagnostic.message:
        return _is_wrapped(name, r"\w+", [], modules) if name[:1].isupper() else False
    heirs = "|".join(_descendants(owner, modules).keys() - {owner})
    overriding = re.compile(rf"(?m)^ *class (?:{heirs})\b.*\n{_BODY} +(?:async )?(?:def )?{name}\b")
    return bool(heirs) and any(map(overriding.search, modules.texts_with(name)))


def last_name(callee: str) -> str:
    return re.split(r"\W", callee)[-1]


def _taking(function: str, name: str) -> str:
    """A pattern for a definition with this parameter."""
    return rf"\bdef (?:{function})\((?:[^()]|\([^()]*\))*?(?<![\w.]){name}\s*[:=,)]"


def _reads(name: str, code: str) -> bool:
    """Whether the code picks it from among its keywords."""
    quoted = rf"""["']{name}["']"""
    return bool(
        re.search(
            rf"(?:kw\w*|options|opts|params)(?:\.pop\(|\.get\(|\[)\s*{quoted}|{quoted} in kw", code
        )
    )


def _outgrew_its_summary(function: str, name: str, code: str) -> bool:
    """Stubs and overloads leave out what is new, old or private, and only guess at what a proxy
    hands on to.
    """
    is_proxy = re.search(r"def __getattr(?:ibute)?__\(", code) and not re.search(
        rf"(?:def|class) {function}\b", code
    )
    return bool(
        is_proxy or re.search(_taking(f"{function}|__init__|__new__", name), code)
    ) or _reads(name, code)


def _is_wrapped(defined: str, name: str, homes: list[str], modules: Modules) -> bool:
    """Tells whether a decorator takes the keyword for it, or `__new__` makes an object of another
    class.
    """
    texts = [*homes, *modules.texts_with(f"class {defined}")] if defined else []
    swapping = (
        rf"(?m)^class {defined}\b.*\n{_BODY} {{4}}def __new__\(.*\n(?: {{4}}\).*\n"
        rf"| {{5}}.*\n|\n)*? +{_SWAP}"
    )
    if any(re.search(swapping, text) for text in texts):
        return True
    keys = (defined, "__init__") if defined[:1].isupper() else (defined,)
    marks = [mark for text in texts for key in keys for mark in _decorators(text).get(key, ())]
    renaming = rf"(?i:deprecat|renam|alias|legacy|arg|param|keyword)[^(]*\((?s:.*)\b{name}\b"
    if any(re.search(renaming, mark) for mark in marks):
        return True
    wrappers = {last_name(mark.partition("(")[0]) for mark in marks}
    codes = (
        code
        for wrapper in wrappers
        for code in _definitions(wrapper, [*homes, *modules.texts_with(wrapper)])
    )
    return any(re.search(_taking(r"\w+", name), code) or _reads(name, code) for code in codes)


@lru_cache(maxsize=64)
def _decorators(code: str) -> dict[str, list[str]]:
    """By the name of the function or the class."""
    found: dict[str, list[str]] = {}
    for node in (
        nodes(Source("home.py", code.encode()).tree, "decorated_definition") if "@" in code else ()
    ):
        *marks, definition = node.children()
        found.setdefault(field_text(definition, "name"), []).extend(mark.text() for mark in marks)
    return found


def _definitions(name: str, texts: list[str]) -> list[str]:
    """The bodies of the functions and classes of this name at the top of a module."""
    return [
        body
        for text in texts
        for body in re.findall(rf"(?m)^(?:def|class) {name}\b.*\n((?:[ )].*\n|\n)*)", text)
    ]


def _may_be_a_field(defined: str, name: str, homes: list[str], modules: Modules) -> bool:
    """A decorator or a metaclass may write a constructor from the fields, in place of the one that
    ty found.
    """
    for text in (*homes, *modules.texts_with(f"class {defined}")) if defined else ():
        if re.search(rf"(?m)^ *class {defined}\b", text):
            for each in _ancestry(defined, text):
                body = "".join(_definitions(each, [text]))
                is_open = each in _decorators(text) or "def __init__" not in body
                if is_open and re.search(
                    rf"(?m)^ {{4}}_?{name} *[:=](?!.*init=False).*[^,\n]$", body
                ):
                    return True
    return False


@lru_cache(maxsize=1024)
def _classes(text: str) -> list[tuple[str, list[str]]]:
    """Each with its bases."""
    heads = re.findall(r"(?m)^[ \t]*class (\w+)(?:\[.*?\])?(?:\(([^)]*)\))?", text)
    return [
        (name, re.findall(r"\w+\b(?!\.)", re.sub(r"\[.*?\]|\w+=[\w.]+", "", bases)))
        for name, bases in heads
    ]


def _ancestry(name: str, text: str) -> set[str]:
    """A class and its bases, as far as one module shows them."""
    family = {name}
    for each, bases in reversed(_classes(text)):
        family.update(bases if each in family else ())
    return family


@lru_cache(maxsize=64)
def _descendants(name: str, modules: Modules) -> dict[str, list[str]]:
    """A class and the project's subclasses of it, each with its bases."""
    family: dict[str, list[str]] = {}
    waiting = [name]
    for parent in waiting:
        for each, bases in (
            found for text in modules.texts_with(parent) for found in _classes(text)
        ):
            if parent in (each, *bases):
                family[each] = max(family.get(each, []), bases, key=len)
                waiting += [] if each in waiting else [each]
    return family


def _may_be_mixed_in(node: SgNode, modules: Modules) -> bool:
    """Whether the class around it may have other classes behind it than those which ty saw."""
    around = next((outer for outer in node.ancestors() if outer.kind() == "class_definition"), None)
    name = field_text(around, "name") if around else ""
    return (
        not name
        or "Mixin" in name
        or any(len(bases) != 1 for bases in _descendants(name, modules).values())
    )


def _has_a_twin(defined: str, texts: list[str]) -> bool:
    """Tells whether a module defines it as a stand-in for one that it assigns or imports, where it
    can.
    """
    twins = (
        rf"(?m)^ {{4}}(?:class|def) {defined}\b(?!\((?:self|cls)\b)",
        rf"(?m)^ {{4}}(?:{defined} = |from .* import .*\b{defined}\b)",
    )
    return bool(defined) and any(all(re.search(twin, text) for twin in twins) for text in texts)


def _may_be_overridden(
    callee: str, keyword: SgNode, diagnostic: Diagnostic, texts: list[str], modules: Modules
) -> bool:
    """An object, or a class in a variable, may be a subclass that takes more, and `super()` may be
    any class.
    """
    if callee.startswith("super(") and not _may_be_mixed_in(keyword, modules):
        return False
    method, name = last_name(callee), field_text(keyword, "name")
    owner, _, called = "".join(re.findall(r"`(\w+\.\w+)`", diagnostic.message)[-1:]).partition(".")
    is_variable = method != owner and (
        not method.lstrip("_")[:1].isupper() or callee.startswith(("self.", "cls."))
    )
    if callee.startswith("super(") or (
        is_variable and called in ("__init__", "__new__", "__call__")
    ):
        taking = (
            _taking(r"\w+" if called == "__call__" else f"__init__|__new__|{method}", name)
            + rf"|(?m:^ +{name}: )"
        )
    elif re.fullmatch(r"(?:self|cls)\.\w+", callee) or "bound method" in diagnostic.message:
        subclass = rf"(?m:^class \w+\(.*\b{owner}\b.*\n){_BODY} +(?:async )?def {method}\([^)]*\*\*"
        taking = _taking(method, name) + (f"|{subclass}" if owner else "")
        texts = _of_relatives(owner, texts, modules) if owner else texts
    else:
        return False
    return any(re.search(taking, text) for text in texts)


def _of_relatives(owner: str, texts: list[str], modules: Modules) -> list[str]:
    """Returns the code of the classes whose objects may stand for the owner's.

    For a protocol, that is any class.
    """
    family = _descendants(owner, modules)
    if owner not in family or "Protocol" in family[owner]:
        return texts
    names = "|".join({*family, *(base for bases in family.values() for base in bases)})
    pattern = rf"(?m)^([ \t]*)(class (?:{names})\b.*\n(?:\1[ \t)].*\n?|#.*\n|\n)*)"
    return [code for text in texts for _, code in re.findall(pattern, text)]


def _is_patched(method: str, name: str, texts: list[str]) -> bool:
    """Whether a module replaces the callee, and has a function with this parameter."""
    replacing = rf"""\.{method} = |(?:setattr|patch[\w.]*)\(.*["'.]{method}["']"""
    return bool(method) and any(
        re.search(replacing, text) and re.search(_taking(r"\w+", name), text) for text in texts
    )


def _stand_ins(method: str, name: str, source: Source, modules: Modules) -> list[str]:
    """Returns the modules that may hold code which runs in the callee's place.

    A test's mock serves only tests.
    """
    holders = dict.fromkeys([*modules.sources_with(name), *modules.sources_with(f"def {method}(")])
    return [
        each.text
        for each in holders
        if modules.project.is_test_file(source.path) or not modules.project.is_test_file(each.path)
    ]
