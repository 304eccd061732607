"""Measures every Python process of a run, such as those that its tests start.

The results of such a run decide nothing, so this may change what a test sees. A process is traced
from the moment that it meets code of the project. Until it has saved its lines, its trace says
which files may have run unseen.
"""

from __future__ import annotations

import atexit
import os
import re
import signal
import sys
from contextlib import suppress
from typing import Any

recording = __import__("zoro_recorder")

ANY_FILE = "*"
# These start Python without the variables, or without sitecustomize.
SHUTS_OUT = re.compile(r"\b(python|pypy)[\d.]*['\"]?(\s+-\w+)*\s+-[a-zA-Z]*[IES]|\benv\s+-i?\s")
# Of each event, the places of the command and of the variables among its arguments.
LAUNCHES = {"subprocess.Popen": (1, 3), "os.posix_spawn": (1, 2), "os.exec": (1, 2)}


class Measurement:
    def __init__(self) -> None:
        self._results = os.environ["ZORO_TEST_FILES"]
        self._variables = {
            name: value
            for name, value in os.environ.items()
            if name.startswith("ZORO_") and name != "ZORO_RESULTS"
        }
        self._recorder: Any = None
        self._files: set[str] = set()
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        with suppress(Exception):  # tests mock what is used here
            if event == "exec":
                self._meet(args[0].co_filename)
            elif event == "os.system":
                self._launch(args[0], None)
            elif event in LAUNCHES:
                self._launch(*(args[place] for place in LAUNCHES[event]))
                if event == "os.exec":
                    self._save()

    def _meet(self, file: str) -> None:
        path = "" if file.startswith("<") else os.path.abspath(file)
        if not path.startswith(recording.COPY) or "-packages/" in path:
            return
        is_first = not self._files
        self._files.add(path[len(recording.COPY) :])
        self._leave_word()
        if is_first:
            self._start()

    def _leave_word(self) -> None:
        if not (self._recorder and self._recorder.is_saved):
            recording.write_trace(f"{self._results}.{os.getpid()}", {"unmeasured": self._files})

    def _start(self) -> None:
        self._recorder = recording.start()
        leave = os._exit

        def save_and_leave(status: int) -> None:
            self._save()
            leave(status)

        os._exit = save_and_leave  # type: ignore[assignment]
        atexit.register(self._save)
        os.register_at_fork(after_in_child=self._forked)
        if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, self._terminated)

    def _forked(self) -> None:
        starts_a_program = sys._getframe(1).f_code.co_filename.endswith("/subprocess.py")
        if self._recorder and not starts_a_program:
            self._recorder.begin_anew()
            self._leave_word()

    def _terminated(self, number: int, frame: object) -> None:
        self._save()
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)

    def _save(self) -> None:
        if self._recorder:
            with suppress(Exception):  # the word that was left then stands
                self._recorder.save(self._results)

    def _launch(self, command: Any, given: Any) -> None:
        """Puts back the variables that a test has left out for its process."""
        words = [command] if isinstance(command, (str, bytes)) else command
        if SHUTS_OUT.search(" ".join(map(os.fsdecode, words))):
            stem = f"{self._results}.{os.getpid()}.launch"
            recording.write_trace(stem, {"unmeasured": [ANY_FILE]})
        variables = os.environ if given is None else given
        variables.update(self._variables)
        if self._recorder:
            variables[recording.MEASURE] = "\n".join(self._recorder.contexts)
        paths = variables.get("PYTHONPATH", "").split(os.pathsep)
        if recording.HERE not in paths:
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, [recording.HERE, *paths]))
