"""Each test here has a network with only loopback, an empty home folder and dummy keys."""

import fcntl
import os
import shutil
import socket
import struct
import sys
from pathlib import Path

import pytest

from tests.support.agent_clis import AGENTS, CLIS, TOOLS
from tests.support.model_server import ModelServer

KEPT = ("ZORO_HOME", "GIT_", "MEASURE_ZORO", "COVERAGE_", "PYTEST_")


@pytest.fixture(autouse=True)
def offline():
    """Moves this thread into a network namespace. The threads and programs it starts follow."""
    if sys.platform != "linux":
        pytest.skip("needs Linux, for a network namespace")
    from zoro.sandbox.supervisor import kernel, namespaces

    with open("/proc/thread-self/ns/net") as usual:
        try:
            kernel.call("unshare", namespaces.NEW_NETWORK)
        except PermissionError:
            pytest.skip("needs a network namespace: run it as root, or under `unshare -rn`")
        try:
            with socket.socket() as handle:
                up = struct.pack("16sH22x", b"lo", namespaces.INTERFACE_UP)
                fcntl.ioctl(handle, namespaces.SET_INTERFACE_FLAGS, up)
            yield
        finally:
            kernel.call("setns", usual.fileno(), namespaces.NEW_NETWORK)


@pytest.fixture(autouse=True)
def home(isolated, tmp_path, monkeypatch):
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("git", "node"):
        if found := shutil.which(name):
            (programs / name).symlink_to(found)
    for name in [name for name in os.environ if not name.startswith(KEPT)]:
        monkeypatch.delenv(name)
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PATH", f"{AGENTS}:{programs}:{Path(sys.executable).parent}:/usr/bin:/bin")
    return folder


@pytest.fixture
def model(offline):
    with ModelServer() as server:
        yield server


@pytest.fixture(params=CLIS)
def cli(request, home, model, monkeypatch):
    """A real agent CLI, whose user's settings lead to the scripted model."""
    program = CLIS[request.param]
    if not (AGENTS / program.command).exists():
        pytest.skip(f"needs {program.command} in {TOOLS.name}: run scripts/setup-agents")
    for name, value in program.variables.items():
        monkeypatch.setenv(name, value)
    program.configure(home, model.url)
    return program
