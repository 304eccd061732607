"""Tells whether a build makes a module that the repository lacks."""

import re
from functools import lru_cache

from zoro import ProjectView, Source
from zoro.languages.paths import folders_above
from zoro.languages.python.files import PROJECT_FILES
from zoro.plugins.unknown.modules import Modules

_GENERATED = r"_\w*version_*|\w+_pb2(?:_grpc)?|\w+_rc|\w*(?:parse|lex|yacc)tab"
_BUILD_FILES = (".c", ".cc", ".cpp", ".rs", "meson.build", "CMakeLists.txt")
_DEFINING = (
    r"(?:PyInit_|(?:PYBIND11|NB|BOOST_PYTHON)_MODULE\("
    r"|(?:extension|add)_module\(|Extension\(|set_source\("
    r"""|#\[pymodule\b[^{]*?(?:name *=|fn|mod) )\s*["']?(?:\w+\.)*(\w+)"""
)


def is_built(parent: str, name: str, source: Source, modules: Modules) -> bool:
    """By the habits of tools, by what a manifest or native code says, or because git is told to
    ignore it.
    """
    if parent:
        named = (
            rf"""{re.escape(parent.rpartition(".")[2])}[./]{name}(?:["']|\.py)|["']{name}\.py["']"""
        )
    else:  # the project's own package may be installed from a folder with another name
        named = rf"""module-name *= *["']{name}["']|package.dir(?s:.{{0,80}}?)\b{name}["']? *[:=]"""
    for folder in folders_above(source.path):
        if any(
            re.search(named, modules.project.read(folder + file) or "") for file in PROJECT_FILES
        ):
            return True
        if re.search(
            rf"(?m)(?:^|/){name}\.py\s*$", modules.project.read(f"{folder}.gitignore") or ""
        ):
            return True
    return bool(re.fullmatch(_GENERATED, name)) or name in _extensions(modules)


@lru_cache(maxsize=1)
def _extensions(modules: Modules) -> set[str]:
    scripts = (
        *modules.texts_with("set_source("),
        *modules.texts_with("distutils"),
        *modules.texts_with("setuptools"),
    )
    return _native_extensions(modules.project).union(*map(_defined_in, scripts))


@lru_cache(maxsize=1)
def _native_extensions(project: ProjectView) -> set[str]:
    native = project.files.sources(
        path for path in project.files.ids if path.endswith(_BUILD_FILES)
    )
    return {name for source in native for name in re.findall(_DEFINING, source.text)}


@lru_cache(maxsize=256)
def _defined_in(script: str) -> list[str]:
    return re.findall(_DEFINING, script)
