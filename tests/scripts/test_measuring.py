"""`scripts/test --coverage` sees Zoro's child processes, and no other project's."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from coverage import CoverageData

from tests.support.samples import BAD

ROOT = Path(__file__).parents[2]
MEASURING = ROOT / "scripts/measuring"
IN_THE_SANDBOX = """
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import scratch_copy
from zoro.workspace.project import Project

with scratch_copy(Project.find().work_tree()) as copy:
    print(Sandbox().run(copy, "python look.py").output)
"""


@pytest.fixture
def measure(repo, tmp_path):
    def run(*arguments):
        records = tmp_path / "records"
        records.mkdir()
        line = subprocess.check_output([sys.executable, MEASURING / "zoro_measuring.py"])
        (tmp_path / "sitecustomize.py").write_bytes(line)  # which stands in for the .pth file
        env = os.environ | {"MEASURE_ZORO_INTO": str(records), "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=repo.root, env=env, capture_output=True, text=True)
        combine = [sys.executable, MEASURING / "combine.py", records, tmp_path / "data"]
        subprocess.run(combine, check=True)
        data = CoverageData(tmp_path / "data")
        data.read()
        return done.stdout, data

    return run


def lines_run(data, path):
    lines = (ROOT / path).read_text().split("\n")
    return "\n".join(lines[number - 1] for number in data.lines(str(ROOT / path)))


@pytest.mark.parametrize(
    "start", [("-m", "zoro", "check"), ("-c", "import zoro; zoro.check()")], ids=["fork", "spawn"]
)
def test_a_worker_that_is_killed_is_measured(repo, measure, start):
    repo.write({"a.py": BAD})
    _, data = measure(*start)
    assert "plugin.check(" in lines_run(data, "zoro/engine/plugins/worker.py")


def test_the_arcs_are_those_that_coverage_itself_records(repo, measure, tmp_path):
    repo.write({"use.py": "from zoro.core.diff import added_lines\nadded_lines('a\\n', 'b\\n')\n"})
    _, data = measure("use.py")
    command = [sys.executable, "-m", "coverage", "run", "--branch", "use.py"]
    plain = {name: value for name, value in os.environ.items() if name != "MEASURE_ZORO_INTO"}
    subprocess.run(command, cwd=repo.root, env=plain, check=True)
    expected = CoverageData(repo.root / ".coverage")
    expected.read()
    file = str(ROOT / "zoro/core/diff.py")
    assert expected.arcs(file)
    assert sorted(data.arcs(file)) == sorted(expected.arcs(file))


def test_the_supervisor_is_measured_and_the_command_is_not(repo, measure):
    repo.write({"look.py": "import os, sys\nprint(sys.gettrace(), 'MEASURE' in str(os.environ))"})
    output, data = measure("-c", IN_THE_SANDBOX)
    assert output.split() == ["None", "False"]
    assert "os.execve(" in lines_run(data, "zoro/sandbox/supervisor/__main__.py")


def test_a_program_that_does_not_import_zoro_is_not_traced(measure):
    output, _ = measure("-c", "import sys; print(sys.gettrace())")
    assert output == "None\n"
