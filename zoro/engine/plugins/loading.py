"""Imports plugins. This runs in a worker only."""

import inspect
import os
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import cast

from zoro.core.errors import UsageError
from zoro.core.finding import SEVERITIES
from zoro.core.globs import Globs
from zoro.core.spelling import did_you_mean
from zoro.engine.plugins.messages import DescribeRequest, PluginInfo
from zoro.policy.built_in import RuleTraits
from zoro.policy.example import Example
from zoro.policy.model import BUILT_IN_PLUGINS, Level
from zoro.policy.plugin import Plugin
from zoro.workspace.snapshot import Files

JAVASCRIPT = (".js", ".mjs", ".cjs")
FILE_SUFFIXES = (".py", *JAVASCRIPT)
ENTRY_POINT_GROUP = "zoro.plugins"
BUILT_IN_PACKAGE = "zoro.plugins"


def preload(role: str, cold: bool) -> None:
    """Imports the built-in modules that a worker in this role will probably need."""
    preloads = import_module(f"{BUILT_IN_PACKAGE}.preloads")
    for module in (preloads.COLD if cold else preloads.WARM).get(role, ()):
        import_module(f"{BUILT_IN_PACKAGE}.{module}")


def describe(request: DescribeRequest) -> tuple[list[PluginInfo], list[str]]:
    """Gives the plugins behind a name, and the files and folders that they were loaded from."""
    modules = set(sys.modules)
    origins = _origins(request)
    found = [
        _info(plugin, origin, request)
        for origin in origins
        for plugin in load(origin, request.home, request.base, request.confined)
    ]
    if not found:
        raise UsageError(f"`{request.name}` defines no subclass of zoro.Plugin that has a `rule`.")
    if request.name == BUILT_IN_PLUGINS:
        return found, []
    files = [getattr(sys.modules[name], "__file__", None) for name in set(sys.modules) - modules]
    files += [str(request.home / origin) for origin in origins if origin.endswith(FILE_SUFFIXES)]
    return found, [*filter(None, files), os.path.normpath(request.folder / request.name)]


def _origins(request: DescribeRequest) -> list[str]:
    if request.name == BUILT_IN_PLUGINS:
        from pkgutil import walk_packages

        return [
            found.name
            for found in walk_packages(
                import_module(BUILT_IN_PACKAGE).__path__, f"{BUILT_IN_PACKAGE}."
            )
        ]
    path = request.folder / request.name
    if path.is_file() and path.suffix not in FILE_SUFFIXES:
        raise UsageError(f"`{request.name}` is neither a Python nor a JavaScript file.")
    if path.exists():
        files = [path] if path.is_file() else sorted(filter(_holds_plugins, path.iterdir()))
        inside = Path(os.path.normpath(path)).is_relative_to(request.home)
        return [os.path.relpath(file, request.home) if inside else str(file) for file in files]
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    if request.name not in installed.names:
        siblings = [
            os.path.join(os.path.dirname(request.name), file.name) for file in path.parent.glob("*")
        ]
        raise UsageError(
            f"The plugin `{request.name}` is no file, no folder and not in the entry point group "
            f"{ENTRY_POINT_GROUP}.{did_you_mean(request.name, [*installed.names, *siblings])}"
        )
    return [point.value for point in installed.select(name=request.name)]


def _holds_plugins(file: Path) -> bool:
    return file.suffix in FILE_SUFFIXES and not file.name.startswith(
        ("_", ".", "test_", "conftest.")
    )


@cache
def load(origin: str, home: Path, base: str, confined: Files | None) -> list[Plugin]:
    if origin.endswith(JAVASCRIPT):
        from zoro.engine.plugins.javascript import javascript_plugins

        if confined and not os.path.isabs(origin):  # it can import the project's packages
            return javascript_plugins(Path(origin), confined)
        return javascript_plugins(home / origin)
    if origin.endswith(".py"):
        return _plugins_in(_import_file(home / origin, home / base))
    if ":" not in origin:
        return _plugins_in(import_module(origin))
    from pkgutil import resolve_name

    target = resolve_name(origin)
    return _plugins_in(target) if isinstance(target, ModuleType) else [target()]


def _import_file(file: Path, project: Path) -> ModuleType:
    sys.dont_write_bytecode = True  # checking writes nothing in the project
    sys.path += [str(file.parent), str(project)]  # last, so that no file there can shadow a library
    spec = spec_from_file_location(f"zoro_plugin_{len(sys.modules)}_{file.stem}", file)
    if not spec or not spec.loader:
        raise ImportError(f"{file} is no module")
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _plugins_in(module: ModuleType) -> list[Plugin]:
    """Gives the plugins that a module defines, or that a package outside Zoro re-exports."""
    name = module.__name__
    classes = dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    return [
        cls()
        for cls in classes
        if issubclass(cls, Plugin) and hasattr(cls, "rule")
        if cls.__module__ == name
        or (cls.__module__.startswith(f"{name}.") and not name.startswith(BUILT_IN_PACKAGE))
    ]


def _info(plugin: Plugin, origin: str, request: DescribeRequest) -> PluginInfo:
    severity = str(plugin.severity).lower()
    if severity not in (*SEVERITIES, "off"):
        raise UsageError(
            f"`{plugin.rule}` has the severity `{severity}`.{did_you_mean(severity, SEVERITIES)}"
        )
    judges_files, judges_change = (_defines(plugin, name) for name in ("check", "check_change"))
    if not judges_files and not judges_change:
        raise UsageError(f"`{plugin.rule}` defines neither `check` nor `check_change`.")
    built_in = request.name == BUILT_IN_PLUGINS
    return PluginInfo(
        rule=str(plugin.rule),
        origin=origin,
        built_in=built_in,
        doc=inspect.cleandoc(plugin.__doc__ or ""),
        severity=cast(Level, severity),
        paths=Globs.of(
            [plugin.paths] if isinstance(plugin.paths, str) else plugin.paths, request.base
        ),
        options=dict(plugin.options),
        valid=_examples(plugin.valid),
        invalid=_examples(plugin.invalid),
        cross_file=bool(plugin.cross_file),
        judges_files=judges_files,
        judges_change=judges_change,
        traits=getattr(plugin, "traits", RuleTraits()) if built_in else RuleTraits(),
    )


def _defines(plugin: Plugin, function: str) -> bool:
    """The proxy of a JavaScript plugin has both functions, and lists those that stand behind it."""
    if exported := getattr(plugin, "exported_functions", None):
        return function in exported
    return getattr(type(plugin), function) is not getattr(Plugin, function)


def _examples(examples: Iterable[str | Example]) -> tuple[Example, ...]:
    listed = [examples] if isinstance(examples, str) else examples
    return tuple(Example(example) if isinstance(example, str) else example for example in listed)
