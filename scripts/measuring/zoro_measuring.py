"""Records which branches of Zoro a process runs, for `combine.py`.

This drives coverage.py's C tracer directly. Importing that package takes 0.1 s, which would double
the cost of the thousands of short workers that the tests start. Only a process that imports Zoro
is measured, so linters and the tests of other projects are not.

Run as a script, it prints the line for a .pth file, by which every Python of an environment starts
here while MEASURE_ZORO_INTO names a folder. PYTHONPATH would reach the tests in Zoro's sandbox.
"""

import atexit
import marshal
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(os.path.dirname(HERE))
MEASURED = (f"{ROOT}/zoro/", f"{ROOT}/plugins/")
SUPERVISOR = "zoro.sandbox.supervisor"
WORKERS_PARENT = "zoro.engine.plugins."
SAVING_SECONDS = 2


def start_with_zoro(folder):
    class Watcher:
        """An import hook that finds nothing, and only sees what is imported."""

        recorder = None

        def find_spec(self, name, path=None, target=None):
            if name == "zoro" and not self.recorder:
                self.recorder = Recorder(folder)
                self.recorder.start()
                _let_workers_save(self.recorder)
            elif name == "zoro.sandbox":
                _measure_supervisors(folder)

    # A virtual environment runs its .pth files twice.
    if not any(type(finder).__module__ == __name__ for finder in sys.meta_path):
        sys.meta_path.insert(0, Watcher())


class Recorder:
    def __init__(self, folder, confined=False):
        self.folder = folder
        self.arcs = {}
        self.verdicts = {}
        self.tracers = []
        self.library = _load_tracer()
        # A process that is about to be confined can open no file later.
        self.file = self._open() if confined else None

    def start(self):
        import threading

        def trace_thread(frame, event, argument):
            sys.settrace(None)
            return self._trace()(frame, event, argument)

        atexit.register(self.save)
        os._exit = self._after_saving(os._exit)
        os.execve = self._after_saving(os.execve)
        os.register_at_fork(after_in_child=self._forget)
        threading.settrace(trace_thread)
        self._trace()

    def save(self):
        arcs = {file: found.copy() for file, found in self.arcs.copy().items() if found}
        try:
            os.write(self.file or self._open(), marshal.dumps(arcs))
        except OSError:
            return  # a test may run Zoro where it cannot write
        self._forget()

    def _open(self):
        return os.open(f"{self.folder}/{os.getpid()}", os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def _forget(self):
        for found in self.arcs.copy().values():
            found.clear()

    def _after_saving(self, function):
        def wrapper(*args):
            self.save()
            function(*args)

        return wrapper

    def _trace(self):
        tracer = self.library.CTracer()
        tracer.data, tracer.trace_arcs = self.arcs, True
        tracer.should_trace, tracer.should_trace_cache = self._judge, self.verdicts
        tracer.lock_data = tracer.unlock_data = tracer.warn = lambda *args, **keywords: None
        tracer.concur_id_func = tracer.should_start_context = None
        self.tracers.append(tracer)
        return tracer.start()

    def _judge(self, file, frame):
        verdict = self.library.CFileDisposition()
        verdict.trace, verdict.source_filename = file.startswith(MEASURED), file
        verdict.file_tracer, verdict.has_dynamic_filename = None, False
        return verdict


def _load_tracer():
    """Leaves no trace in sys.modules, which some tests look at."""
    from importlib.machinery import PathFinder

    package = PathFinder.find_spec("coverage")
    spec = PathFinder.find_spec("coverage.tracer", package.submodule_search_locations)
    library = spec.loader.create_module(spec)
    spec.loader.exec_module(library)
    sys.modules.pop(spec.name, None)
    return library


def _let_workers_save(recorder):
    """Zoro kills a worker at its last answer. It is first asked to save, and to kill itself."""
    import _signal
    import time

    def save_and_die(number, frame):
        recorder.save()
        os.kill(os.getpid(), _signal.SIGKILL)

    def kill_group(pid, number, kill=os.killpg):
        if sys._getframe(1).f_globals["__name__"].startswith(WORKERS_PARENT):
            deadline = time.monotonic() + SAVING_SECONDS
            if _is_running(pid):
                os.kill(pid, _signal.SIGUSR2)
            while _is_running(pid) and time.monotonic() < deadline:
                time.sleep(0.002)
        kill(pid, number)

    os.killpg = kill_group
    _signal.signal(_signal.SIGUSR2, save_and_die)


def _is_running(child):
    try:
        return not os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False


def _measure_supervisors(folder):
    """The supervisor starts without `site` and without variables, so its command has to say it."""
    import subprocess

    code = (
        f"import runpy, {__name__}; {__name__}.Recorder({folder!r}, confined=True).start(); "
        f"runpy.run_module({SUPERVISOR!r}, run_name='__main__')"
    )
    original = subprocess.Popen.__init__

    def start(self, args, *rest, **keywords):
        if isinstance(args, list) and args[-2:] == ["-m", SUPERVISOR]:
            args = [*args[:-2], "-c", code, SUPERVISOR]
        original(self, args, *rest, **keywords)

    subprocess.Popen.__init__ = start


if __name__ == "__main__":
    start = (
        f"import sys, os; sys.path.append({HERE!r}); import zoro_measuring; "
        "zoro_measuring.start_with_zoro(os.environ['MEASURE_ZORO_INTO'])"
    )
    print(f"import os; 'MEASURE_ZORO_INTO' in os.environ and exec({start!r})")
