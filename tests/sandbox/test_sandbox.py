"""Each limit is tried on the test's own files, servers and processes, with code that ends."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
import uuid
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of
from zoro.core.errors import IncompleteError
from zoro.sandbox import Limits, Sandbox, means, protections, seatbelt
from zoro.sandbox.limits import MB
from zoro.sandbox.means import Means
from zoro.sandbox.supervisor import Orders
from zoro.workspace.temporary import temporary_folder

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Seatbelt does not promise this")
NOBODY = 65534


@pytest.fixture
def server():
    """The port of a loopback server that greets."""

    def greet():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as connection:
                    connection.sendall(b"hello")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=greet, daemon=True).start()
        yield listener.getsockname()[1]
        listener.shutdown(socket.SHUT_RDWR)


def python(box, scratch, code, **options):
    return box.run(scratch, [sys.executable, "-c", code], **options)


def greeting(port):
    return f'socket.create_connection(("localhost", {port}), 20).recv(5)'


def marked(mark):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if mark in (process.info["cmdline"] or ())
    ]


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def test_writes_stay_in_the_copy(box, repo, tmp_path):
    repo.commit({"a.txt": "original"})
    site = repo.install({"lib.py": "installed"})
    (tmp_path / "outside.txt").write_text("mine")
    before = repo.contents()
    targets = [
        "a.txt",
        "$TMPDIR/t",
        "$HOME/h",
        tmp_path / "outside.txt",
        repo.root / "a.txt",
        site / "lib.py",
    ]
    with copy_of(repo) as scratch:
        box.run(scratch, "; ".join(f"echo lost > {target}" for target in [*targets, ".venv/new"]))
        assert scratch.changes() == {"a.txt": b"lost\n"}
    assert (tmp_path / "outside.txt").read_text() == "mine"
    assert repo.contents() == before


def test_keys_and_home_files_are_out_of_reach(box, repo, tmp_path, tmp_path_factory, monkeypatch):
    home = Repo(tmp_path_factory.mktemp("home"))
    home.write(
        {
            ".keys/a": "hush",
            "notes": "hush",
            ".local/share/b": "hush",
            ".local/bin/tool": "#!/bin/sh\necho tool ran\n",
        }
    )
    (home.root / ".local/bin/tool").chmod(0o755)
    (repo.root / "link").symlink_to(home.root / ".keys")
    (repo.root / "notes").symlink_to(home.root / "notes")
    (repo.root / "shared").symlink_to("../shared")
    (tmp_path / "shared").write_text("a neighbour")
    repo.commit({".gitignore": ".env\n"})
    repo.write({".env": "hush"})
    for name, value in {
        "HOME": home.root,
        "MY_KEY": "hush",
        "DB": "shared",
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("PATH", f"{home.root}/.local/bin", prepend=":")
    with copy_of(repo) as scratch:
        files = f"{home.root}/.keys/a {home.root}/.local/share/b {repo.root}/.env"
        files += " link/a notes shared .env"
        output = replace(box, env=["DB"]).run(scratch, f"env; tool; cat {files}").output
    assert "hush" not in output
    assert "DB=shared" in output
    assert "tool ran" in output
    assert "a neighbour" in output


@linux_only
def test_the_hosts_loopback_is_open_only_on_named_ports(box, scratch, server):
    code = f"import socket; print({greeting(server)})"
    assert python(box, scratch, code).status == 1
    assert python(replace(box, ports=[server]), scratch, code).output == "b'hello'\n"


def test_its_own_servers_and_pools_work(box, scratch):
    code = """
import multiprocessing, socket
server = socket.create_server(("127.0.0.1", 0))
socket.create_connection(server.getsockname()).send(b"own")
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(server.accept()[0].recv(3), pool.map(abs, [-1]))
"""
    assert python(box, scratch, code).output == "b'own' [1]\n"


@pytest.mark.parametrize(
    "kind", ["path", *(pytest.param(kind, marks=linux_only) for kind in ("abstract", "udp"))]
)
def test_other_sockets_of_the_host_are_closed(box, scratch, kind):
    family = socket.AF_INET if kind == "udp" else socket.AF_UNIX
    with temporary_folder() as folder, socket.socket(family, socket.SOCK_DGRAM) as mine:
        mine.bind(
            {"path": f"{folder}/s", "abstract": f"\0{uuid.uuid4()}", "udp": ("127.0.0.1", 0)}[kind]
        )
        send = f"socket.socket({family:d}, socket.SOCK_DGRAM).sendto(b'x', {mine.getsockname()!r})"
        assert "tried\n" in python(box, scratch, f"import socket; print('tried'); {send}").output
        with pytest.raises(BlockingIOError):
            mine.recv(1, socket.MSG_DONTWAIT)


@linux_only
def test_another_process_keeps_its_variables(box, scratch):
    with subprocess.Popen(
        [shutil.which("cat")], stdin=subprocess.PIPE, env={"MY_KEY": "hush"}
    ) as other:
        ran = box.run(scratch, f"cat /proc/{other.pid}/environ")
    assert ran.status == 1
    assert "hush" not in ran.output


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("memory", "data = b'x' * (200 << 20)"),
        ("processes", "import os\nfor _ in range(30):\n    if not os.fork(): break"),
        ("disk", "for n in range(20): open(f'f{n}', 'wb').write(b'x' * (4 << 20))"),
        ("disk", "import tempfile\nfiles = [tempfile.TemporaryFile() for _ in range(20)]\n"
         "for file in files: file.write(b'x' * (4 << 20))"),
        ("output", "print('x' * (4 << 20))"),
    ],
)  # fmt: skip
def test_limits(scratch, limit, code):
    box = Sandbox(limits=Limits(memory=100 * MB, processes=15, disk=20 * MB, output=MB))
    ran = python(box, scratch, f"{code}\nimport time; time.sleep(20)")
    assert ran.limit == limit
    assert limit in ran.stopped
    assert len(ran.output) < MB


@linux_only
def test_even_root_has_no_capability(box, scratch):
    assert box.run(scratch, "grep CapPrm /proc/self/status").output.split() == ["CapPrm:", "0" * 16]


@pytest.mark.parametrize("ending", ["exit 7", "sleep 30"])
@linux_only
def test_nothing_is_left_running(box, scratch, ending):
    mark = f"30.{uuid.uuid4().int}"
    ran = box.run(
        scratch,
        f"setsid sleep {mark} & sleep 0.1; {ending}",
        timeout=20 if "exit" in ending else 0.7,
    )
    assert ran.status == 7 if "exit" in ending else ran.limit == "time"
    assert marked(mark) == []


@linux_only
def test_nothing_is_left_running_when_zoro_is_killed(box, repo):
    mark = f"40.{uuid.uuid4().int}"
    script = f"""
from zoro.workspace.project import Project
from zoro.sandbox import Sandbox
from zoro.sandbox.means import Means
from zoro.sandbox.scratch import scratch_copy
with scratch_copy(Project.find().work_tree()) as scratch:
    Sandbox(means={box.means}).run(scratch, "setsid sleep {mark} & wait")
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=repo.root) as zoro:
        assert eventually(lambda: marked(mark))
        zoro.kill()
    assert eventually(lambda: not marked(mark))


def test_with_no_sandbox_code_runs_only_by_choice(scratch, server, monkeypatch):
    with pytest.raises(IncompleteError, match="--no-sandbox") as raised:
        Sandbox(means=Means(landlock=3)).run(scratch, "true")
    assert raised.value.cause == "no-sandbox"
    monkeypatch.setenv("MY_KEY", "hush")
    code = f"import os, socket; print({greeting(server)}, os.getenv('MY_KEY'))"
    assert python(Sandbox(means=Means(), confined=False), scratch, code).output == "b'hello' None\n"


@pytest.mark.parametrize(
    ("machine", "lacking"),
    [(Means(True, 6), []), (Means(False, 4), ["no network", "no reach"]), (Means(), ["sandbox"])],
)
def test_protections_say_what_does_not_hold(monkeypatch, machine, lacking):
    monkeypatch.setattr(means, "available", lambda: machine)
    assert [" ".join(p.name.split()[:2]) for p in protections() if not p.holds] == lacking


@linux_only
def test_a_user_who_is_not_root(box, server):
    """Root becomes nobody here, with a Python and a copy of the code that anyone can read."""
    is_root = os.geteuid() == 0
    interpreter = "/usr/bin/python3" if is_root else sys.executable
    if not os.path.exists(interpreter) or subprocess.call([interpreter, "-P", "-c", ""]):
        pytest.skip("needs Python 3.11 or later at /usr/bin/python3")
    with temporary_folder() as folder:
        for name in ("zoro", "py_landlock", "psutil"):
            source = Path(find_spec(name).origin).parent
            shutil.copytree(
                source, folder / "lib" / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        Repo(folder).write({"project/a.txt": "a", "home/key": "hush", "outside.txt": "mine"})
        for path in (folder, *folder.rglob("*")) if is_root else ():
            os.chown(path, NOBODY, NOBODY)
        command = (
            f"id -u; echo b > a.txt; cat a.txt {folder}/home/key; "
            f"echo lost > {folder}/outside.txt; "
            f"python3 -c 'import socket; print({greeting(server)})'"
        )
        script = f"""
from zoro.workspace.project import Project
from zoro.sandbox import Sandbox
from zoro.sandbox.means import Means
from zoro.sandbox.scratch import scratch_copy
with scratch_copy(Project.find().work_tree()) as scratch:
    for ports in (), [{server}]:
        print(Sandbox(means={box.means}, ports=ports).run(scratch, {command!r}).output)
    Sandbox(means={box.means}).run(scratch, "mkdir -p locked/in; chmod 0 locked .")
    scratch.reset()
    print(*(path.name for path in scratch.root.iterdir()))
"""
        env = {"PATH": "/usr/bin:/bin", "HOME": f"{folder}/home", "PYTHONPATH": f"{folder}/lib"}
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if is_root else {}
        output = subprocess.check_output(
            [interpreter, "-c", script], cwd=folder / "project", env=env, text=True, **user
        )
        assert output.startswith(f"{NOBODY if is_root else os.geteuid()}\nb\n")
        assert output.endswith("\na.txt\n")
        assert output.count("b'hello'") == 1
        assert "hush" not in output
        assert (folder / "outside.txt").read_text() == "mine"


def test_the_seatbelt_profile_denies_by_default_and_quotes_paths():
    orders = Orders(["true"], "/", {}, ["/usr"], ['/我的 "copy")'], 1, 1, 1)
    profile = seatbelt.profile(orders)
    assert profile.startswith("(version 1)\n(deny default)\n")
    writing = "".join(line for line in profile.splitlines() if "file-write" in line)
    assert r'(subpath "/我的 \"copy\")")' in writing
    assert '"/usr"' not in writing


def test_what_a_command_left_in_tmp_stays_open_under_seatbelt(tmp_path, monkeypatch):
    shared = tmp_path / "shared"
    (shared / "ssh").mkdir(parents=True)
    monkeypatch.setattr(seatbelt, "SHARED", str(shared))
    with seatbelt.confined(Orders(["true"], "/", {}, [], [], 1, 1, 1)):
        (shared / "out.csv").touch()
    (shared / "later").touch()
    assert seatbelt.closed_names() == ["later", "ssh"]
    (shared / "later").replace(shared / "out.csv")
    assert seatbelt.closed_names() == ["out.csv", "ssh"]


def test_the_seatbelt_profile_opens_tmp_but_for_what_others_keep_there(tmp_path, monkeypatch):
    monkeypatch.setattr(seatbelt, "SHARED", str(tmp_path))
    for name in ("ssh", "zoro-own", "zoro-other"):
        (tmp_path / name).mkdir()
    orders = Orders(["true"], "/", {}, [], [str(tmp_path / "zoro-own")], 1, 1, 1)
    profile = seatbelt.profile(orders)
    rules = (  # The last rule that fits decides.
        f'(allow file-read* file-write* (subpath "{tmp_path}"))',
        f'(deny file-read* file-write* (prefix "{tmp_path}/zoro-") (subpath "{tmp_path}/ssh"))',
        f'file-write* file-ioctl (subpath "{tmp_path}/zoro-own")',
    )
    assert sorted(rules, key=profile.index) == list(rules)
    monkeypatch.setattr(seatbelt, "MOST_CLOSED", 0)
    assert f'"{tmp_path}"' not in seatbelt.profile(orders)


@pytest.mark.parametrize(
    "code",
    [
        "import os; a, b = os.openpty(); os.write(b, b'works'); print(os.read(a, 5).decode())",
        "open('/dev/fd/1', 'w').write('works\\n')",
        "import os, socket; place = os.environ['TMPDIR'] + '/' + 'x' * 60\n"
        "server = socket.create_server(place, family=socket.AF_UNIX)\n"
        "socket.socket(socket.AF_UNIX).connect(place); print('works')",
        "import tempfile; tempfile.TemporaryFile(dir='/tmp').write(b'x'); print('works')",
    ],
    ids=["terminal", "descriptor", "socket", "tmp"],
)
def test_what_test_suites_need_of_the_system_works(scratch, code):
    """On a Mac, this is the trial of the Seatbelt profile."""
    if not (means.available().namespaces or means.available().seatbelt):
        pytest.skip("needs user namespaces or Seatbelt")
    assert python(Sandbox(), scratch, code).output == "works\n"
