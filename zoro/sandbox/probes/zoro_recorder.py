"""Records what each test touches: lines by coverage.py, files and processes by audit events.

A context is a test's id, a group such as a shared fixture, the import of a module, or LOADING
for all the rest.
"""

from __future__ import annotations

import json
import os
import sys
from _thread import get_ident
from collections import defaultdict
from importlib.util import find_spec
from io import FileIO
from types import FrameType
from typing import Any

COPY = os.environ.get("ZORO_COPY", "") + "/"
HERE = os.path.dirname(__file__)
STANDARD_LIBRARY = os.path.dirname(os.__file__)
LOADING, IMPORT_OF = "", "import of "
STARTS_A_PROCESS = frozenset(
    ["subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn"]
)
OPENS_A_FILE = frozenset(["open", "sqlite3.connect", "ctypes.dlopen"])
# These read source code in order to run it or to show it.
TEST_TOOLS = (HERE, "/_pytest/", "/coverage/", "/hypothesis/")

# It is set for a run whose results decide nothing, and holds the contexts for a new process.
MEASURE = "ZORO_MEASURE"
ONLY_MEASURES = MEASURE in os.environ

_recorder: Recorder | None = None


def start() -> Recorder | None:
    """Gives the process's one recorder.

    Where the results count, there is none if it would be slow, or stop another.
    """
    global _recorder
    is_free = ONLY_MEASURES or not sys.gettrace()
    if _recorder is None and hasattr(sys, "addaudithook") and is_free:
        try:
            _recorder = Recorder(_started_coverage())
        except Exception:  # whatever stands in the way, the tests must run
            return None
    return _recorder


def _started_coverage() -> Any:
    lent = [] if find_spec("coverage") else [os.path.join(HERE, "lent_coverage")]
    paths, variables = sys.path[:], dict(os.environ)
    try:
        sys.path += lent
        os.environ.pop("COVERAGE_FORCE_CONFIG", None)
        os.environ["COVERAGE_CORE"] = "sysmon" if sys.version_info >= (3, 12) else "ctrace"
        coverage = __import__("coverage")
        if coverage.Coverage.current() and not ONLY_MEASURES:
            raise RuntimeError("the project measures its own coverage")
        # Unless it is told of greenlets, the tracer loses its place when they switch.
        has_greenlets = sys.version_info < (3, 12) and find_spec("greenlet")
        measuring = coverage.Coverage(
            data_file=None,
            config_file=False,
            source=[COPY],
            concurrency=["thread", "greenlet"] if has_greenlets else None,
        )
        measuring._warn = lambda *args, **keywords: None
        measuring.start()
    finally:
        sys.path[:] = paths
        os.environ.clear()
        os.environ.update(variables)
    if measuring._collector.tracer_name() == "PyTracer" and not ONLY_MEASURES:
        measuring.stop()
        raise RuntimeError("too slow")
    __import__("zoro_threads").trace_in_turn(measuring._collector)
    return measuring


class Recorder:
    def __init__(self, coverage: Any) -> None:
        self._coverage = coverage
        self._data: dict[str, set[int]] = coverage._collector.data
        self._tracer = sys.gettrace()
        self._thread = get_ident()
        self._imported_by_name: set[str] = set()
        self._preloaded = loaded_files()
        self.contexts = tuple(os.environ.get(MEASURE, LOADING).split("\n"))
        self.is_saved = False
        self._lost_lines = False
        self.groups: dict[str, set[str]] = defaultdict(set)  # the tests that rely on each
        self._lines: dict[tuple[str, frozenset[int]], set[str]] = defaultdict(set)
        self._opaque: set[str] = set()  # contexts that may have touched anything
        # The lines that opened each file. None stands for code that is not the project's.
        self._readers: dict[str, set[tuple[str, int] | None]] = defaultdict(set)
        sys.addaudithook(self._audit)
        self._watch_imports()
        self._watch_pauses()

    def _watch_pauses(self) -> None:
        """coverage.py suspends this measurement while the project runs one of its own."""
        collector = self._coverage._collector
        pause = collector.pause

        def noted_pause() -> None:
            if not self.is_saved:
                self._lose_lines()
            pause()

        collector.pause = noted_pause

    def _lose_lines(self) -> None:
        self._opaque.update(self.contexts)
        self._lost_lines = True

    @property
    def _is_suspended(self) -> bool:
        collector = self._coverage._collector
        return collector not in collector._collectors[-1:]

    def _watch_imports(self) -> None:
        """What runs during an import counts for all that use the module, not only for the first."""
        machinery: Any = sys.modules["_frozen_importlib"]
        load, import_by_name = machinery._load_unlocked, machinery._gcd_import

        def load_in_context(spec: Any) -> Any:
            if get_ident() != self._thread or not str(spec.origin).startswith(COPY):
                return load(spec)
            outside = self.enter_module(spec.origin)
            try:
                return load(spec)
            finally:
                self.switch(*outside)

        def note_import(*args: Any, **keywords: Any) -> Any:
            module = import_by_name(*args, **keywords)
            file = str(getattr(module, "__file__", ""))
            if file.startswith(COPY) and _is_library(_caller(sys._getframe(1))[0]):
                self._imported_by_name.add(file[len(COPY) :])
            return module

        # Under importlib's name, warnings and tracebacks pass over them as they do over the rest.
        for function in (load_in_context, note_import):
            function.__code__ = function.__code__.replace(co_filename=load.__code__.co_filename)
        machinery._load_unlocked, machinery._gcd_import = load_in_context, note_import

    def enter_module(self, file: str) -> tuple[str, ...]:
        """Switches to the import of a file, and gives the contexts to go back to."""
        outside = self.contexts
        tests = (name for name in outside if name and not name.startswith(IMPORT_OF))
        self.switch(*tests, IMPORT_OF + file[len(COPY) :])
        return outside

    def switch(self, *contexts: str) -> None:
        """Puts what has run so far down to the current contexts, and goes on under these."""
        for file, lines in list(self._data.items()):
            if lines:
                self._lines[file, frozenset(lines)].update(self.contexts)
                lines.clear()
        if self.is_saved or self._is_suspended:
            self._lose_lines()
        elif sys.gettrace() is not self._tracer and get_ident() == self._thread:
            # A debugger or a RecursionError has put an end to it.
            self._coverage.stop()
            self._coverage.start()
            self._tracer = sys.gettrace()
        if sys.version_info >= (3, 12):
            sys.monitoring.restart_events()  # else each line is reported only once
        self.contexts = contexts
        if ONLY_MEASURES:
            os.environ[MEASURE] = "\n".join(contexts)

    def begin_anew(self) -> None:
        """Leaves all that was recorded before a fork to the parent."""
        self._lines.clear()
        self._thread, self._tracer = get_ident(), sys.gettrace()

    def save(self, results: str) -> None:
        if self.is_saved:
            return
        self.switch(LOADING)
        self.is_saved = True
        if not self._is_suspended:
            self._coverage.stop()
        trace = {
            "unmeasured": loaded_files() if self._lost_lines else [],
            "lines": [
                [file[len(COPY) :], lines, ran] for (file, lines), ran in self._lines.items()
            ],
            "groups": self.groups,
            "opaque": self._opaque,
            "readers": dict(self._readers),
            "imported_by_name": self._imported_by_name,
            "preloaded": self._preloaded,
            "loaded": loaded_files(),
        }
        write_trace(f"{results}.{os.getpid()}", trace)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        try:
            if event in OPENS_A_FILE:
                only_writes = event == "open" and args[2] & os.O_WRONLY and args[2] & os.O_CREAT
                if not only_writes or isinstance(args[0], int):
                    self._opened(args[0], sys._getframe(1))
            elif event in STARTS_A_PROCESS:
                self._started_process(sys._getframe(1))
        except Exception:  # tests mock what is used here, and must not fail for it
            self._opaque.update(self.contexts)

    def _started_process(self, frame: FrameType) -> None:
        """Outside the tests, the processes of libraries and runners do not count."""
        in_a_test = any(name and not name.startswith(IMPORT_OF) for name in self.contexts)
        if in_a_test or _caller(frame)[0].startswith(COPY):
            self._opaque.update(self.contexts)

    def _opened(self, name: Any, frame: FrameType) -> None:
        if name is None or isinstance(name, int):
            if "multiprocessing/popen" in frame.f_code.co_filename:  # which has no event of its own
                self._started_process(frame)
            return
        path = os.path.abspath(os.fsdecode(name))
        if not path.startswith(COPY) or "/__pycache__/" in path:
            return
        file, line, through = _caller(frame)
        is_ours = file.startswith(COPY)
        if path.endswith(".py"):
            if not _reads_as_data(file, through):
                return
            is_ours &= "linecache.py" not in through  # which keeps the text for later tests
        self._readers[path[len(COPY) :]].add((file[len(COPY) :], line) if is_ours else None)


def write_trace(stem: str, trace: object) -> None:
    """Replaces the file at one stroke, since the process may be killed at any moment."""
    with FileIO(f"{stem}.part", "w") as file:
        file.write(json.dumps(trace, default=list).encode())
    os.replace(f"{stem}.part", f"{stem}.trace")


def _caller(frame: FrameType | None) -> tuple[str, int, set[str]]:
    """Gives the nearest line outside the standard library, and the library's files on the way."""
    through: set[str] = set()
    while frame:
        file = frame.f_code.co_filename
        if "-packages/" in file or not file.startswith(("<", STANDARD_LIBRARY)):
            return file, frame.f_lineno, through
        through.add(os.path.basename(file))
        frame = frame.f_back
    return "", 0, through


def _is_library(file: str) -> bool:
    return bool(file) and not file.startswith(COPY) and not any(tool in file for tool in TEST_TOOLS)


def _reads_as_data(caller: str, through: set[str]) -> bool:
    """Tells whether a Python file is opened for its text, and not for an import or a traceback."""
    if not caller.startswith(COPY) and any(tool in caller for tool in TEST_TOOLS):
        return False
    if "linecache.py" in through:
        return "inspect.py" in through and "doctest.py" not in through
    return "<frozen importlib._bootstrap>" not in through


def loaded_files() -> list[str]:
    spaces = (object.__getattribute__(module, "__dict__") for module in _modules())
    files = (str(space.get("__file__")) for space in spaces)
    return [file[len(COPY) :] for file in files if file.startswith(COPY)]


def _modules() -> list[Any]:
    """Goes by the type alone, since any other question wakes a lazy module."""
    return [module for module in list(sys.modules.values()) if issubclass(type(module), type(sys))]
