"""A command gives in the sandbox what it gives in the project, but on the copy's code."""

import json
import marshal
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from importlib.util import find_spec

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of, needs_node, with_own_python, work_tree
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import scratch_copy
from zoro.sandbox.scratch.bytecode import moved
from zoro.sandbox.scratch.extras import SMALL

ASK = "-c 'import shop, sys; print(shop.X, \"sitecustomize\" in sys.modules)'"


def edited(repo, path, text):
    return scratch_copy(work_tree(repo).with_files({path: text.encode()}))


def editable(repo):
    repo.commit({"lib/shop.py": "X = 'original'\n"})
    repo.install({"shop.pth": f"{repo.root}/lib\n"})
    return with_own_python(repo).python


def tool(folder, name, script):
    Repo(folder).write({name: f"#!/bin/sh\n{script}\n"})
    (folder / name).chmod(0o755)


def test_the_users_settings_pass_and_none_is_made_up(scratch, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LC_TIME", "C")
    monkeypatch.setenv("NODE_PATH", "https://me:hush@example.com")
    ran = Sandbox().run(scratch, "echo $TERM $LC_TIME ${CI-no} ${NO_COLOR-no} ${NODE_PATH-no}")
    assert ran.output == "xterm-256color C no no no\n"


def test_the_temporary_folder_leaves_room_for_a_socket(box, repo, tmp_path, monkeypatch):
    (long := tmp_path / ("x" * 80)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(long))
    with copy_of(repo) as scratch:
        ran = box.run(scratch, "touch $TMPDIR/a && echo ${#TMPDIR}")
    assert int(ran.output) <= 40


def test_src_is_on_the_path_only_where_the_project_has_no_environment(repo):
    repo.commit({"src/helpers.py": ""})
    repo.install({})
    with copy_of(repo) as scratch:
        assert Sandbox().run(scratch, "python -c 'import helpers'").status == 0
        assert with_own_python(repo).run(scratch, "python -c 'import helpers'").status == 1


def test_the_projects_environment_is_active(repo):
    repo.install({})
    with copy_of(repo) as scratch:
        ran = with_own_python(repo).run(scratch, "echo $VIRTUAL_ENV")
    assert ran.output == f"{repo.root}/.venv\n"


def test_a_script_that_sets_pythonpath_keeps_the_probes_and_the_copy(box, repo):
    box = replace(box, python=editable(repo))
    with edited(repo, "lib/shop.py", "X = 'copy'") as scratch:
        assert box.run(scratch, f"PYTHONPATH=other python {ASK}").output == "copy True\n"


@pytest.mark.parametrize("start", [".venv/bin/python -I", "env -i .venv/bin/python"])
def test_a_python_without_variables_gets_the_copy(namespaced, repo, start):
    box = replace(namespaced, python=editable(repo))
    before = repo.contents()
    with edited(repo, "lib/shop.py", "X = 'copy'") as scratch:
        assert box.run(scratch, f"{start} {ASK}").output == "copy True\n"
    assert repo.contents() == before


def test_a_plain_install_of_the_project_gives_way_to_the_copy(repo):
    compiled = find_spec("markupsafe._speedups").origin
    repo.commit({"src/shop/__init__.py": "X = 'original'\n"})
    site = repo.install(
        {
            "shop/__init__.py": "X = 'installed'\n",
            "shop/deleted.py": "",
            "shop-1.dist-info/RECORD": "shop/__init__.py,,\nshop/deleted.py,,\n",
            "shop-1.dist-info/direct_url.json": json.dumps({"url": repo.root.as_uri()}),
        }
    )
    shutil.copy(compiled, site / "shop")
    box = with_own_python(repo)
    with edited(repo, "src/shop/__init__.py", "X = 'copy'") as scratch:
        ran = box.run(scratch, "python -c 'import shop._speedups; print(shop.X)'")
        assert ran.output == "copy\n"
        assert box.run(scratch, "python -c 'import shop.deleted'").status == 1


@pytest.mark.parametrize("place", ["../side", ".worktrees/side"])
def test_a_linked_worktree_runs_its_own_python_code(box, repo, place):
    box = replace(box, python=editable(repo))
    repo.git("worktree", "add", "--quiet", place)
    side = Repo((repo.root / place).resolve())
    side.write({"lib/shop.py": "X = 'side'\n"})
    with copy_of(side) as scratch:
        assert box.run(scratch, f".venv/bin/python {ASK}").output == "side True\n"
        assert "original" not in box.run(scratch, f"cat {repo.root}/lib/shop.py").output


def node_workspace(repo):
    repo.commit({"packages/own/index.js": "module.exports = 'original'"})
    repo.write({"node_modules/dep/index.js": "module.exports = require('own')"})
    (repo.root / "node_modules/own").symlink_to("../packages/own")


@needs_node
def test_a_linked_worktree_runs_its_own_node_packages(box, repo):
    node_workspace(repo)
    repo.git("worktree", "add", "--quiet", "../side")
    side = Repo(repo.root.with_name("side"))
    with edited(side, "packages/own/index.js", "module.exports = 'side'") as scratch:
        assert box.run(scratch, "node -p 'require(\"own\")'").output == "side\n"


@needs_node
def test_an_installed_package_finds_the_workspaces_own_in_the_copy(namespaced, repo):
    node_workspace(repo)
    with edited(repo, "packages/own/index.js", "module.exports = 'copy'") as scratch:
        ran = namespaced.run(
            scratch, 'node -p \'require("dep") === require("own") && require("dep")\''
        )
    assert ran.output == "copy\n"


def test_linked_folders_take_writes_and_forget_them(namespaced, repo):
    repo.commit({".gitignore": "build/\n"})
    repo.write({"node_modules/runner/a": "old\n", "build/a": "old\n", "build/big": bytes(SMALL)})
    before = repo.contents()
    files = "node_modules/runner/a build/a"
    with copy_of(repo) as scratch:
        ran = namespaced.run(scratch, f"echo new | tee {files} >/dev/null; cat {files}")
        assert ran.output == "new\nnew\n"
        assert namespaced.run(scratch, f"cat {files}").output == "old\nold\n"
    assert repo.contents() == before


def test_a_folder_of_the_project_on_the_path_is_the_copys(namespaced, repo, monkeypatch):
    tool(repo.root / "bin", "greet", "echo original")
    monkeypatch.setenv("PATH", str(repo.root / "bin"), prepend=":")
    with edited(repo, "bin/greet", "#!/bin/sh\necho copy\n") as scratch:
        assert namespaced.run(scratch, "greet").output == "copy\n"


@pytest.mark.parametrize(
    ("variable", "folder"),
    [("HOME", ".local/share/pnpm"), ("XDG_DATA_HOME", "pnpm"), ("PNPM_HOME", "")],
)
def test_a_pinned_package_manager_is_lent_without_its_keys(
    scratch, tmp_path_factory, monkeypatch, variable, folder
):
    base = tmp_path_factory.mktemp("user")
    Repo(base / folder).write({".tools/pnpm/9.0.0": "pinned\n", "auth.ini": "hush"})
    monkeypatch.delenv("PNPM_HOME", raising=False)
    monkeypatch.setenv(variable, str(base))
    files = f"~/.local/share/pnpm/.tools/pnpm/9.0.0 {base / folder}/auth.ini"
    assert Sandbox().run(scratch, f"cat {files} 2>/dev/null").output == "pinned\n"


def test_an_untrusted_install_cannot_lend_a_link(scratch, tmp_path_factory, monkeypatch):
    home = Repo(tmp_path_factory.mktemp("user"))
    home.write({".keys/a": "hush", ".cache/other": ""})
    (home.root / ".cache/puppeteer").symlink_to(home.root / ".keys")
    monkeypatch.setenv("HOME", str(home.root))
    assert Sandbox(untrusted=True).run(scratch, f"cat {home.root}/.keys/a").status == 1


def test_a_program_that_npm_installed_has_its_whole_package(scratch, tmp_path_factory, monkeypatch):
    tools = tmp_path_factory.mktemp("tools")
    package = tools / "store/node_modules/pnpm"
    tool(package / "bin", "pnpm", f"cat {package}/dist/code")
    Repo(package).write({"dist/code": "ran\n"})
    (folder := tmp_path_factory.mktemp("path")).joinpath("pnpm").symlink_to(package / "bin/pnpm")
    monkeypatch.setenv("PATH", str(folder), prepend=":")
    assert Sandbox().run(scratch, "pnpm").output == "ran\n"


def test_pytests_bytecode_is_reused_and_names_the_copy(repo):
    test = "import sys\ndef test_a():\n    assert sys._getframe().f_code.co_filename == __file__\n"
    repo.commit({"test_a.py": test})
    pytest_ = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    subprocess.run(pytest_, cwd=repo.root, check=True, capture_output=True)
    with copy_of(repo) as scratch:
        (compiled,) = scratch.root.glob("__pycache__/test_a.*")
        copied = compiled.stat()
        assert Sandbox().run(scratch, pytest_).status == 0
        assert compiled.stat().st_ctime_ns == copied.st_ctime_ns


PATHS = st.builds(
    lambda name, times: f"/{name * times}.py",
    st.text("a]\\é", min_size=1),
    st.sampled_from([1, 300]),
)


@given(old=PATHS, new=PATHS)
def test_moved_code_is_what_compiling_there_gives(old, new):
    source = "def f():\n    return lambda: 'text'\n"
    code = marshal.loads(moved(marshal.dumps(compile(source, old, "exec")), old, new))
    assert code == compile(source, new, "exec")
    assert {code.co_filename, code.co_consts[0].co_filename} == {new}


def test_code_from_another_place_is_not_moved():
    assert moved(marshal.dumps(compile("", "/else/a.py", "exec")), "/a.py", "/b.py") is None
