import socket

import pytest

from tests.support.repo import Repo
from tests.support.sandboxed import copy_of, needs_node, with_own_python, work_tree
from zoro.sandbox import Sandbox
from zoro.testing import run_counterexample
from zoro.testing.runners import place_test

STATS = """
import os, socket, sys

def mean(xs):
    return sum(xs) / len(xs)

def load(path):
    return open(path).read()

def is_up(port):
    try:
        return bool(socket.create_connection(("127.0.0.1", port)))
    except OSError:
        return False

def is_open(port):
    return socket.socket().connect_ex(("127.0.0.1", port)) == 0

def bound():
    (server := socket.socket()).bind(("127.0.0.1", 0))
    return server

def setting():
    return os.environ["ZORO_HOME"]

def view():
    raise RuntimeError("Working outside of application context.")

def admin_only():
    raise PermissionError("not an admin")

WARM = mean([1])
if __name__ == "__main__":
    print(mean(sys.argv[1:]))
"""
STATS_JS = """
function mean(xs) { return xs.reduce((a, b) => a + b) / xs.length; }
const fetchFrom = (port) => fetch(`http://127.0.0.1:${port}`);
mean([1]);
module.exports = { mean, fetchFrom };
"""


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def trial(repo, code, near="stats.py", sandbox=None, **options):
    with copy_of(repo) as scratch:
        result = run_counterexample(sandbox or Sandbox(), scratch, code, near, **options)
        assert scratch.changes() == {}
        return result


@pytest.mark.parametrize(
    ("body", "outcome", "why"),
    [
        ("assert mean([]) == 0", "failed", "inside"),
        ("assert mean([1, 2]) == 1", "failed", "assertion"),
        ("with pytest.raises(ValueError): mean([1])", "failed", "assertion"),
        ("admin_only()", "failed", "inside"),
        (
            "assert subprocess.run([sys.executable, 'stats.py']).returncode == 0",
            "failed",
            "assertion",
        ),
        ("assert mean([1, 2]) == 1.5", "passed", "passed"),
        ("assert 1 == 2", "nothing", "called no function"),
        (
            "import runpy, importlib, stats; importlib.reload(stats)",
            "nothing",
            "called no function",
        ),
        ("assert mean([1]) == averagee([1])", "nothing", "own code"),
        ("mean([1], 2)", "nothing", "own code"),
        ("mean([1]); pytest.skip()", "nothing", "skipped"),
        ("mean([1]); os._exit(0)", "nothing", "exited"),
        ("assert is_up({port})", "nothing", "sandbox"),
        ("assert not is_up({port})", "nothing", "sandbox"),
        ("assert is_open({port})", "nothing", "sandbox"),
        (
            "is_up(port := (s := bound()).getsockname()[1]); s.listen(); assert not is_up(port)",
            "failed",
            "assertion",
        ),
        ("assert load('{outside}') == 'mine'", "nothing", "sandbox"),
        ("view()", "nothing", "set-up"),
        ("setting()", "nothing", "sandbox"),
        ("def (", "nothing", "loaded"),
    ],
)
def test_python(repo, tmp_path, port, body, outcome, why):
    repo.write({"stats.py": STATS})
    Repo(tmp_path).write({"outside.txt": "mine"})
    body = body.format(port=port, outside=tmp_path / "outside.txt")
    result = trial(
        repo,
        f"import os, pytest, subprocess, sys\nfrom stats import *\ndef test_claim():\n    {body}\n",
    )
    assert result.outcome == outcome and why in result.why, result


@pytest.mark.parametrize(
    "test",
    [
        "RESULT = mean([1])\nasync def test_a():\n    assert RESULT == 1",
        "class A(unittest.TestCase):\n    def setUp(self): mean([])\n    def test_a(self): pass",
    ],
)
def test_a_test_that_never_began_proves_nothing(repo, test):
    repo.write({"stats.py": STATS})
    result = trial(repo, f"import unittest\nfrom stats import mean\n{test}\n")
    assert result.outcome == "nothing", result


def test_the_proof_is_the_first_failure_that_counts_with_what_it_printed(repo):
    repo.write({"stats.py": STATS})
    code = "import pytest, stats\ndef test_slip(): meen()\n"
    code += "@pytest.mark.parametrize('xs', [[], (), ''])\n"
    code += "def test_empty(xs):\n    print('error: unrecognized', 'arguments')\n"
    code += "    assert stats.mean(xs) == 0\n"
    output = trial(repo, code).output
    assert output.startswith("Failed: test_empty[xs0]\n") and output.count("ZeroDivisionError") == 1
    assert output.endswith("It printed:\nerror: unrecognized arguments\n2 more failed.")


def test_a_loop_is_stopped_and_proves_nothing(repo):
    repo.write({"stats.py": STATS})
    result = trial(
        repo,
        "import stats, time\ndef test_a():\n    stats.mean([1])\n    time.sleep(30)\n",
        timeout=1,
    )
    assert result.outcome == "nothing" and "limit on time" in result.why


@pytest.mark.parametrize(
    ("test", "outcome"),
    [
        ("def test_a(basket):\n    assert total(basket) == 4", "failed"),
        ("def test_a(basket):\n    assert 1 == 2", "nothing"),
        ("def test_a(unknown):\n    assert total([]) == 4", "nothing"),
        (
            "@pytest.fixture\ndef own():\n    return total([1])\n"
            "def test_a(own):\n    assert own == 1",
            "passed",
        ),
        ("RESULT = total([1])\ndef test_a():\n    assert RESULT == 2", "failed"),
    ],
)
def test_with_the_projects_interpreter_and_fixtures(repo, test, outcome):
    repo.install({"only_here.py": "PRICES = [1, 2]\n"})
    conftest = "import only_here as o, pytest, shop\n"
    conftest += "@pytest.fixture\ndef basket(): return shop.total([]) or o.PRICES"
    repo.write(
        {
            "src/shop/__init__.py": "def total(xs):\n    return sum(xs)\n",
            "tests/unit/conftest.py": conftest,
        }
    )
    repo.write({"tests/test_other.py": "", "pytest.ini": "[pytest]\naddopts = -m slow tests\n"})
    code = f"import pytest\nfrom shop import total\n{test}\n"
    result = trial(repo, code, "src/shop/__init__.py", with_own_python(repo))
    assert result.outcome == outcome, result
    assert "/zoro-tmp" not in result.output


@needs_node
@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("assert.equal(mean([]), 0)", "failed"),
        ("assert.equal(mean([1, 2]), 1)", "failed"),
        ("assert.equal(mean([1, 2]), 1.5)", "passed"),
        ("assert.equal(1, 2)", "nothing"),
        ("assert.ok(true)", "nothing"),
        ("assert.equal(mean([1]), averagee([1]))", "nothing"),
        ("assert.equal(await fetchFrom(PORT).catch(() => null), null)", "nothing"),
        ("assert.ok(await fetchFrom(PORT).catch(() => null))", "nothing"),
    ],
)
def test_javascript(repo, port, body, outcome):
    repo.write({"src/stats.js": STATS_JS})
    head = 'const assert = require("node:assert"), { mean, fetchFrom } = require("./src/stats");'
    body = body.replace("PORT", str(port))
    code = f'{head}\nrequire("node:test")("claim", async () => {{ {body} }});'
    result = trial(repo, code, "src/stats.js")
    assert result.outcome == outcome, result


@pytest.mark.parametrize(
    ("specifier", "folder"), [("./src/a.js", ""), ("./a", "src"), ("../../src/a", "src/test")]
)
def test_a_file_is_placed_where_its_imports_lead(repo, specifier, folder):
    repo.write({"src/a.js": ""})
    assert (
        place_test(work_tree(repo), f'require("{specifier}")', "src/a.js", "").rpartition("/")[0]
        == folder
    )


@needs_node
def test_a_module_with_a_suite(repo):
    repo.write(
        {"package.json": '{"type": "module"}', "src/stats.js": "export const half = (x) => x >> 1;"}
    )
    head = 'import { describe, it } from "node:test";\nimport assert from "node:assert";\n'
    head += 'import { half } from "../src/stats.js";'
    result = trial(
        repo,
        head + '\ndescribe("a", () => it("b", () => assert.equal(half(1), 0.5)));',
        "src/stats.js",
    )
    assert result.outcome == "failed" and result.output.count("AssertionError") == 1, result


def test_django_without_its_set_up_gets_the_remedy(repo):
    repo.write({"models.py": 'raise RuntimeError("INSTALLED_APPS: settings are not configured")'})
    result = trial(repo, "import models\ndef test_a():\n    assert models.Author()\n", "models.py")
    assert result.outcome == "nothing" and "pytest-django" in result.why, result


@needs_node
def test_typescript_is_named_as_the_obstacle(repo):
    repo.write({"src/stats.ts": "export const half = (x: number) => x >> 1;"})
    result = trial(repo, 'import { half } from "./stats.js";\nhalf(1);', "src/stats.ts")
    assert result.outcome == "nothing" and "TypeScript" in result.why, result
