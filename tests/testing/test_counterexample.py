"""What one run of a counterexample shows."""

import socket

import pytest

from tests.support.counterexamples import attempted
from tests.support.repo import Repo
from tests.support.sandboxed import link_node_packages, needs_node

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


def trial(repo, code, near="stats.py", **options):
    return attempted(repo, code, near, **options)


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
    assert result.outcome == outcome, result
    assert why in result.why


def test_loading_a_module_is_no_call(repo):
    repo.write({"stats.py": STATS})
    code = "import importlib, stats\ndef test_a():\n    importlib.reload(stats)\n"
    assert not trial(repo, code).called


def test_the_lines_of_a_process_that_it_starts_count(repo):
    repo.write({"stats.py": STATS})
    code = "import subprocess, sys\ndef test_a():\n"
    code += "    subprocess.run([sys.executable, '-c', 'import stats; stats.view()'])\n"
    lines = trial(repo, code).lines
    assert STATS.split("\n").index("def view():") + 2 in lines.covered
    assert STATS.split("\n").index("def setting():") + 2 in lines.missed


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
    ("test", "outcome", "called"),
    [
        ("def test_a(basket):\n    assert total(basket) == 4", "failed", True),
        ("def test_a(basket):\n    assert basket == 2", "failed", False),
        ("def test_a(unknown):\n    assert total([]) == 4", "nothing", False),
        (
            "@pytest.fixture\ndef own():\n    return total([1])\n"
            "def test_a(own):\n    assert own == 1",
            "passed",
            True,
        ),
        ("RESULT = total([1])\ndef test_a():\n    assert RESULT == 2", "failed", True),
    ],
)
def test_with_the_projects_interpreter_and_fixtures(repo, test, outcome, called):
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
    result = trial(repo, code, "src/shop/__init__.py")
    assert result.outcome == outcome, result
    assert result.called is called
    assert "/zoro-tmp" not in result.output


@needs_node
@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("assert.equal(mean([]), 0)", "failed"),
        ("assert.equal(mean([1, 2]), 1)", "failed"),
        ("assert.equal(mean([1, 2]), 1.5)", "passed"),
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


def test_a_package_that_the_project_lacks_stops_every_counterexample(repo):
    repo.write({"stats.py": "import absent_library\n"})
    result = trial(repo, "import stats\ndef test_a():\n    stats.mean([])\n")
    assert result.hitch == "cannot-run"
    assert "absent_library" in result.why


def test_a_package_that_only_the_test_wants_is_its_own_fault(repo):
    repo.write({"stats.py": ""})
    result = trial(repo, "import absent_library\ndef test_a():\n    pass\n")
    assert result.hitch == "does-not-fit"


@needs_node
def test_typescript_with_no_runner_is_compiled_by_the_projects_compiler(repo):
    link_node_packages(repo)
    repo.write({"src/stats.ts": "type N = number;\nexport const half = (x: N) => x >> 1;"})
    code = 'import test from "node:test";\nimport assert from "node:assert";\n'
    code += 'import { half } from "./stats";\ntest("a", () => assert.equal(half(1), 0.5));'
    result = trial(repo, code, "src/stats.ts")
    assert result.outcome == "failed", result
    assert result.lines.covered == {2}


@needs_node
def test_a_runner_that_is_not_installed_is_named(repo):
    repo.write({"a.js": "", "package.json": '{"scripts": {"test": "vitest"}}'})
    result = trial(repo, 'import { it } from "vitest";\nit("a", () => {});', "a.js")
    assert result.hitch == "cannot-run"
    assert result.why.startswith("Vitest did not start")


@pytest.mark.parametrize(
    ("code", "hitch"), [("import stats", "cannot-run"), ("import statistics.x", "does-not-fit")]
)
def test_a_project_that_cannot_load_without_its_withheld_settings(repo, code, hitch):
    repo.write({".gitignore": ".env\n", ".env": "A=1\n", "stats.py": "open('.env')\n"})
    assert trial(repo, f"{code}\ndef test_a():\n    pass\n").hitch == hitch
