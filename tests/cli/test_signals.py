import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.repo import ZORO
from tests.support.samples import GOOD, plugin


def test_a_closed_terminal_cleans_up_as_ctrl_c_does(repo, tmp_path):
    repo.write({"notes.txt": "New\n"})
    with subprocess.Popen(
        [ZORO, "review", "--model", f"mailbox/{tmp_path}/post"],
        cwd=repo.root,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # in case of nohup
    ) as process:
        next(line for line in process.stderr if "is unread" in line)
        process.send_signal(signal.SIGHUP)
        assert process.wait(30) == 130
    assert (tmp_path / "post" / "0001.withdrawn.md").exists()


@pytest.mark.parametrize("ending", ["os.abort()", "time.sleep(600)"])
def test_a_worker_that_dies_or_is_interrupted_leaves_no_folder(repo, tmp_path, ending):
    os.mkfifo(sign := tmp_path / "sign")
    body = f"""\
from zoro.workspace.temporary import temporary_folder
with temporary_folder() as folder:
    with open('{sign}', 'w') as sign:
        sign.write(str(folder))
    {ending}"""
    repo.write({**plugin(body), "a.py": GOOD})
    with subprocess.Popen(
        [ZORO, "check", "a.py"],
        cwd=repo.root,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        folder = Path(sign.read_text())
        if "sleep" in ending:
            process.send_signal(signal.SIGINT)
    assert process.returncode == (130 if "sleep" in ending else 3)
    assert not folder.exists()
