"""Which names a module has, as far as its code shows.

A name is missing only where nothing else could supply it.
"""

import re
import sys
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from zoro import Source
from zoro.plugins.unknown.modules import STANDARD, Modules, modules_in

# Any use of the namespace as an object may fill it, but for the few that are known to read.
_READS = re.compile(
    r"(?:\bin |% *|\*\*|\b(?:eval|__import__|timeit|Timer|runctx"
    r"|sorted|list|set|dict|get_type_hints)"
    r"\(.{0,200})globals\(\)"
    r"|globals\(\)(?:\.(?:get|items|keys|values|copy)\(|\[[^=\n]*\](?! *=[^=]))"
    r"|(?m:^[ \t]*(?:#|>>>).*)"
)
_MAKES_NAMES = re.compile(
    r"(?m)\bglobals\(\)|\b(?:vars|locals)\(\)(?:\[.*\] *=[^=]|\.update|\.setdefault)"
    r"|^\S.*\b(?:vars|locals)\(\)"
    r"|(?:modules\[|modules\.get\(|import_module\(|__import__\()__name__[\])]"
    r"|^ {0,4}(?:exec|execfile)\(|^setattr\(|\bglobal_enum\b"
    r"|^(?![\w.]*(?i:log))[\w.]+\(\s*__name__\s*[,)]"
    r"|^__getattr__\b.*= *[\w.]+\("  # a helper serves its names
)
_MAKES_MODULES = re.compile(
    r"sys\.modules\[(?:[^\[\]]|\[[^\[\]]*\])*\] *=[^=]"
    r"|sys\.modules\.(?:setdefault|update)|meta_path|__path__ *(?:\+?=|\.)"
)
_STAR = re.compile(r"(?m)^[ \t]*from +([\w.]+) +import +\*")


def is_standard(module: str, modules: Modules) -> bool:
    top = module.partition(".")[0]
    return top in STANDARD and not any(top in modules_in(root) for root in modules.roots)


def standard_names(module: str, name: str, modules: Modules) -> set[str] | None:
    """Returns None where the stubs cannot be trusted: they leave out private names, and those that
    a module only imports.
    """
    real, (oldest, newest) = modules.standard(module), modules.versions
    if (
        name.startswith("_")
        or module in ("__main__", "builtins")
        or isinstance(vars(real or sys).get(name), ModuleType)
    ):
        return None
    names = set(dir(real)) if real else set()
    if (file := getattr(real, "__file__", None)) and file.endswith(
        ".py"
    ):  # with its code for other platforms
        names |= _bound(Source(file, Path(file).read_bytes()).text)
    return names if oldest <= sys.version_info[:2] <= newest else names - {name}


def names_of(
    module: str, source: Source, modules: Modules, seen: tuple[str, ...] = ()
) -> set[str] | None:
    """Of every module that the name may mean; None where one makes its names as it runs, or is
    compiled.
    """
    names: set[str] = set()
    for place in modules.locations(module, source):
        texts = dict(modules.texts_at(place))
        names |= modules_in(place) | {name for text in texts.values() for name in _bound(text)}
        starred = (_absolute(name, module, place) for name in _STAR.findall(texts.get(".py", "")))
        more = [
            _starred_names(name, source, modules, (*seen, module))
            for name in starred
            if name not in seen
        ]
        unseen = (
            None in more
            or any(map(_is_unreadable, texts.values()))
            or _makes_names(texts.get(".py", ""))
            or (not texts and _is_compiled(place))
        )
        if ".pyi" not in texts and (unseen or _is_filled_in(place, modules)):
            return None
        names = names.union(*filter(None, more))
    return names


def _starred_names(
    module: str, source: Source, modules: Modules, seen: tuple[str, ...]
) -> set[str] | None:
    if real := modules.standard(module):
        return set(getattr(real, "__all__", dir(real)))
    return names_of(module, source, modules, seen) or None


def _absolute(name: str, module: str, place: Path) -> str:
    level = len(name) - len(name.lstrip("."))
    parts = [*module.split("."), *(["__init__"] if place.is_dir() else [])]
    return ".".join(filter(None, [*parts[:-level], name.lstrip(".")])) or module if level else name


def _is_unreadable(text: str) -> bool:
    """Tells whether a git filter left ciphertext or a pointer in place of a module's code."""
    return "\0" in text or text.startswith("version https://git-lfs")


def _is_compiled(place: Path) -> bool:
    return "__init__" in modules_in(place) or (
        not place.is_dir() and place.name in modules_in(place.parent)
    )


@lru_cache(maxsize=64)
def _bound(text: str) -> frozenset[str]:
    """The names that a module's code binds."""
    import symtable

    try:
        symbols = symtable.symtable(text, "module", "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError):  # newer than Zoro's own Python, perhaps
        return frozenset(re.findall(r"(?m)^(?:(?:async +)?def +|class +)?(\w+) *[(:=\[]", text))
    return frozenset(
        s.get_name()
        for s in symbols
        if s.is_assigned() or s.is_imported() or s.is_declared_global()
    )


@lru_cache(maxsize=64)
def _makes_names(code: str) -> bool:
    return bool(_MAKES_NAMES.search(_READS.sub("", code) if "globals()" in code else code))


def may_gain_module(parent: str, name: str, source: Source, modules: Modules) -> bool:
    """Whether a package is compiled, or code registers submodules for it."""
    places = modules.locations(parent, source)
    own = [(place, text) for place in places for _, text in modules.texts_at(place)]
    starred = (
        _absolute(other, parent, place) for place, text in own for other in _STAR.findall(text)
    )
    lent = [
        text
        for other in starred
        for place in modules.locations(other, source)
        for _, text in modules.texts_at(place)
    ]
    registering = rf"""modules\[["']{re.escape(parent)}\.{name}["']\] *="""
    return (
        (not own and not any(place.is_dir() for place in places))
        or any(map(_MAKES_MODULES.search, [*(text for _, text in own), *lent]))
        or any(
            re.search(registering, text)
            for text in modules.texts_around(parent, f"{parent}.{name}")
        )
        or any(_is_filled_in(place, modules) for place in places)
    )


def may_gain_name(module: str, name: str, source: Source, modules: Modules) -> bool:
    """Tells whether a table or compiled code holds a name that the module's code, or its stub, does
    not bind.
    """
    for place in modules.locations(module, source):
        texts = dict(modules.texts_at(place))
        code = re.sub(r"(?s)__all__\b[^=\n]*= *[\[(].*?[\])]", "", texts.get(".py", ""))
        # A module with a stub often lists its former names, only to say that they are gone.
        if re.search(rf"""["']{name}["']{":" * (".pyi" in texts)}""", code):
            return True
        compiled = place.parent.glob(f"{place.name}.*") if [*texts] == [".pyi"] else ()
        word = re.compile(rf"{name}(?<!\w{name})\b".encode())
        if any(
            word.search(modules.bytes_of(file))
            for file in compiled
            if file.suffix != ".pyi" and file.is_file()
        ):
            return True
    return False


def is_set_from_outside(module: str, name: str, source: Source, modules: Modules) -> bool:
    """By the project, or by another part of the module's own package."""
    last = module.rpartition(".")[2]
    for text in modules.texts_around(module, name):
        owner = "|".join(
            [
                last,
                rf"""modules\[["']{re.escape(module)}["']\]""",
                *re.findall(rf"\b{last} as (\w+)", text + source.text),
            ]
        )
        setting = rf"\b(?:{owner})\.{name} *(?::[^=\n]+)?=[^=]"
        patching = (
            r"""\b(?:setattr|hasattr|getattr"""
            rf"""|patch\.object)\(\s*(?:\w+\.)*(?:{owner}),\s*["']{name}["']"""
        )
        if re.search(f"{setting}|{patching}", text):
            return True
    return module not in STANDARD and _is_given_computed_names(module, modules)


@lru_cache(maxsize=64)
def _is_given_computed_names(module: str, modules: Modules) -> bool:
    last = module.rpartition(".")[2]
    filling = (
        rf"(?<![\w.])setattr\((?:\w+\.)*{last}, *\w|\b{last}\.__dict__(?:\.update|\[\w+\] *=[^=])"
    )
    texts = (
        text
        for literal in (f"{last},", f"{last}.__dict__")
        for text in modules.texts_around(module, literal)
    )
    # Without the import, it is a variable that happens to have the module's name.
    return any(
        re.search(filling, text) and re.search(rf"import .*\b{last}\b", text) for text in texts
    )


def _is_filled_in(package: Path, modules: Modules) -> bool:
    """Tells whether it, or a module that it imports, takes hold of it by name, and so may give it
    names and submodules.
    """
    own = dict(modules.texts_at(package)).get(".py", "")
    imported = (
        found[1] or found[2]
        for found in re.finditer(r"(?m)^from \.(?: import (\w+)|(\w+) import)", own)
    )
    texts = (own, *(text for name in set(imported) for _, text in modules.texts_at(package / name)))
    taking = re.compile(rf"""sys\.modules\[[^\]]*["'](?:\w+\.)*{re.escape(package.name)}["']""")
    return any(map(taking.search, texts))
