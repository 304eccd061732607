"""A real agent CLI as the executor of a run that is stopped, killed and paused in its calls."""

import json
import subprocess
import threading
from contextlib import contextmanager, suppress

import psutil

from tests.support.agent_clis import STARTED, TOOLS
from tests.support.loops import NEED, QUICK, RIGHT
from tests.support.model_server import Turn
from tests.support.processes import comes_true, has_ended
from tests.support.repo import ZORO
from zoro.api.runs import Runs


class Held:
    """A step in which the model thinks until the test lets it answer."""

    def __init__(self):
        self.reached, self.released = threading.Event(), threading.Event()

    def __call__(self, request):
        self.reached.set()
        self.released.wait(200)
        return Turn("Done.")


@contextmanager
def in_a_call(repo, model, arguments, *first_steps):
    """Starts Zoro, and gives its process once the agent waits for the model."""
    held = Held()
    model.says(*first_steps, held)
    with subprocess.Popen([ZORO, *arguments], cwd=repo.root, stdin=subprocess.DEVNULL) as zoro:
        try:
            assert comes_true(lambda: held.reached.is_set() or zoro.poll() is not None)
            assert zoro.poll() is None
            yield zoro, held
        finally:
            held.released.set()
            zoro.kill()


def agents_processes(home):
    """Finds them by their home folder, so that one which has left its parent counts too."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_agents = str(TOOLS) in " ".join(process.cmdline()) or process.name() == "sleep"
            if is_agents and process.environ().get("HOME") == str(home) and not has_ended(process):
                found.append(process)
    return found


def test_no_process_is_left_and_the_run_resumes(cli, model, repo, home):
    settings = {
        path: content if isinstance(content, str) else json.dumps(content)
        for path, content in cli.project_settings(home).items()
    }
    repo.commit({"zoro.yaml": f"{QUICK}tests: off\n", **settings})
    repo.write({".git/info/exclude": "node_modules\n", "node_modules/left/index.js": "// Theirs\n"})
    generate = ["generate", NEED, "--model", cli.model, "--no-review"]
    detaches = Turn(calls=[cli.shell("setsid sleep 600 >/dev/null & sleep 600")])

    def edits(request):
        linked = f"{request.folder}/node_modules/left/new.js"
        paths = (f"{home}/written", linked, f"{request.folder}/stock.py")
        return Turn(calls=[cli.write(path, RIGHT) for path in paths])

    with Runs(repo.root) as runs:
        with in_a_call(repo, model, generate, detaches) as (zoro, _):
            assert agents_processes(home)
            run = runs.log().id
            runs.stop(run)
            zoro.wait(100)
            assert agents_processes(home) == []
        assert runs.report(run).run.stop_reason == "interrupted"

        with in_a_call(repo, model, ["runs", "resume", run], detaches) as (zoro, _):
            zoro.kill()
            assert comes_true(lambda: not agents_processes(home))

        with in_a_call(repo, model, ["runs", "resume", run], edits) as (zoro, held):
            runs.pause(run)
            held.released.set()
            assert comes_true(lambda: not agents_processes(home))
            assert runs.log(run).status == "paused"
            runs.proceed(run)
            assert zoro.wait(100) == 0

    assert repo.read("stock.py") == RIGHT
    assert repo.git("status", "--porcelain") == "?? stock.py"
    assert not (repo.root / "node_modules/left/new.js").exists()
    assert {"written", STARTED}.isdisjoint(file.name for file in home.iterdir())
