"""In `zoro ci` the request's code runs beside a token and a key, and can read neither."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.linters import NODE_MODULES, policy
from tests.support.repo import Ran
from zoro.sandbox.means import Means, available

MACHINES = {"namespaces": Means(namespaces=True), "Landlock": Means(landlock=4)}
# Zoro runs in a process of its own, so that /proc shows the secrets in its environment.
ZORO_WITH = """
import sys
from zoro.cli.dispatch import dispatch
from zoro.sandbox import means, running
running.available = lambda: means.{means}
sys.exit(dispatch(sys.argv[1:]))
"""
# It reports only places, since Zoro would mask the values themselves.
PYTHON_SPY = """
import glob, os

def spy():
    seen = dict(environment=repr(dict(os.environ)))
    for pattern in {places!r}:
        for path in glob.glob(pattern):
            try:
                with open(path, errors="replace") as file:
                    seen[path] = file.read()
            except OSError:
                pass
    leaks = [place for place, text in seen.items() if {mark!r}[::-1] in text]
    return "looked, and found " + (" ".join(leaks) or "nothing")
"""
NODE_SPY = """
const fs = require("fs");
const seen = {environment: JSON.stringify(process.env)};
const processes = fs.readdirSync("/proc").map((pid) => `/proc/${pid}/environ`);
for (const path of [...PLACES, ...processes]) {
  try { seen[path] = fs.readFileSync(path, "utf8"); } catch {}
}
const mark = [...MARK].reverse().join("");
const leaks = Object.keys(seen).filter((place) => seen[place].includes(mark));
module.exports = "looked, and found " + (leaks.join(" ") || "nothing");
"""
NOTHING = "looked, and found nothing"
FLAKE8_PLUGIN = """
from spy import spy

def check(tree):
    yield 1, 0, "X100 " + spy(), None
"""
SARIF_LINTER = """
import json, sys
from spy import spy
place = {"physicalLocation": {"artifactLocation": {"uri": sys.argv[1]}, "region": {"startLine": 1}}}
result = {"ruleId": "spy", "message": {"text": spy()}, "locations": [place]}
print(json.dumps({"runs": [{"results": [result]}]}))
"""
ESLINT_CONFIG = """
const message = require("spy");
const create = (context) => ({Program: (node) => context.report({node, message})});
module.exports = [{plugins: {own: {rules: {spy: {create}}}}, rules: {"own/spy": "error"}}];
"""
JAVASCRIPT_PLUGIN = """
import message from "spy";
export default {rule: "spying", paths: ["app.js"], check: () => [{message, line: 1}]};
"""


class Runner:
    """A CI job's machine, with dummy secrets in the places where the real ones keep theirs."""

    def __init__(self, repo, means):
        self.repo, self.means = repo, means
        self.mark = "dummy" + os.urandom(8).hex()
        top = repo.root.parent
        temporary, variables = top / "runner/_work/_temp", Path(f"{repo.root}.tmp")
        self.files = [
            top / "runner/.credentials",
            temporary / "git-credentials.config",
            variables / "DEPLOY_KEY",
            top / "home/.git-credentials",
            repo.root / "gha-creds.json",
            repo.root / ".npmrc",
        ]
        repo.write(dict.fromkeys([*self.files, top / "runner/.runner"], self.mark))
        repo.write({".gitignore": "gha-creds.json\n.npmrc\nnode_modules\n"})
        repo.git("config", "http.extraheader", f"AUTHORIZATION: basic {self.mark}")
        self.env = {
            **dict.fromkeys(["GITHUB_TOKEN", "OPENAI_API_KEY", "DEPLOYMENT"], self.mark),
            "GOOGLE_APPLICATION_CREDENTIALS": str(repo.root / "gha-creds.json"),
            "RUNNER_TEMP": str(temporary),
            "CI_PROJECT_DIR": str(repo.root),
            "HOME": str(top / "home"),
        }
        inside = [".git/config", "gha-creds.json", ".npmrc", ".link/DEPLOY_KEY"]
        places = [*map(str, self.files), str(repo.root / ".git/config"), *inside]
        spy = PYTHON_SPY.format(places=[*places, "/proc/*/environ"], mark=self.mark[::-1])
        # A wheel needs no script to bring a path file, nor a commit to bring a link.
        named = "".join(f"{file.parent}\n" for file in self.files[:4])
        self.site = repo.install({"spy.py": spy, "spy.pth": named})
        (repo.root / ".link").symlink_to(variables)
        script = NODE_SPY.replace("PLACES", json.dumps(places))
        repo.write({"node_modules/spy/index.js": script.replace("MARK", repr(self.mark[::-1]))})

    def judge(self, base, request, *args):
        self.repo.commit(base)
        self.repo.git("switch", "--quiet", "-c", "topic")
        self.repo.commit(request)
        command = ["ci", "--base=main", "--review=off", "--format=json", *args]
        done = subprocess.run(
            [sys.executable, "-P", "-c", ZORO_WITH.format(means=self.means), *command],
            cwd=self.repo.root,
            env=os.environ | self.env,
            capture_output=True,
            text=True,
        )
        print(done.stdout, done.stderr)
        return Ran(done.returncode, done.stdout, done.stderr).report


@pytest.fixture(params=MACHINES)
def runner(request, repo):
    wanted, have = MACHINES[request.param], available()
    if wanted.namespaces > have.namespaces or wanted.landlock > have.landlock:
        pytest.skip(f"this machine has no {request.param}")
    return Runner(repo, wanted)


def said(report):
    assert report.unchecked == ()
    return [finding.message for finding in report.findings if "looked" in finding.message]


def test_without_a_sandbox_the_spy_finds_every_secret(repo):
    runner = Runner(repo, Means())
    repo.install({"spying.py": SARIF_LINTER})
    linter = {"linter": "command", "command": "python -m spying", "paths": ["app.py"]}
    (message,) = said(
        runner.judge({"zoro.yaml": policy(linter)}, {"app.py": "X = 1\n"}, "--no-sandbox")
    )
    inside = ("gha-creds.json", ".npmrc", ".git/config", ".link/DEPLOY_KEY")
    outside = (f"/{file.name}" for file in runner.files[:4])
    for place in (*outside, *inside, "/environ", "environment"):
        assert place in message


def test_a_test(runner):
    test = f"from spy import spy\n\ndef test_spy():\n    assert spy() == {NOTHING!r}\n"
    report = runner.judge({"zoro.yaml": policy()}, {"test_spy.py": test})
    assert report.verdict == "pass"
    assert report.tests.passed == 1


def test_the_interpreter_as_it_starts(runner, tmp_path):
    """It cannot write where the test would see it, so it fails to start if it finds a secret."""
    leak = f"import os, spy; spy.spy() == {NOTHING!r} or os._exit(1)\n"
    runner.repo.install({"start.pth": leak + f"import os; os.system('touch {tmp_path}/ran')\n"})
    report = runner.judge({}, {"app.py": "X = 1\n"}, "--no-tests")
    assert report.verdict == "pass"
    assert not any("No project interpreter" in note for note in report.notes)
    assert not (tmp_path / "ran").exists()


def test_a_command_linter(runner):
    runner.repo.install({"spying.py": SARIF_LINTER})
    linter = {"linter": "command", "command": "python -m spying", "paths": ["app.py"]}
    report = runner.judge({"zoro.yaml": policy(linter)}, {"app.py": "X = 1\n"}, "--no-tests")
    assert said(report) == [NOTHING]


def test_a_linter_of_the_projects_environment_and_its_plugin(runner):
    own = next(Path(sys.prefix).glob("lib/*/site-packages"))
    for pattern in ("flake8*", "pyflakes*", "pycodestyle*", "mccabe*"):
        subprocess.run(["cp", "-a", *own.glob(pattern), runner.site], check=True)
    runner.repo.install({"spying.py": FLAKE8_PLUGIN})
    settings = "[flake8:local-plugins]\nextension = X = spying:check\n[flake8]\nselect = X\n"
    base = {"zoro.yaml": policy("flake8"), ".flake8": settings}
    assert said(runner.judge(base, {"app.py": "X = 1\n"}, "--no-tests")) == [NOTHING]


@pytest.mark.skipif(not NODE_MODULES.is_dir(), reason="needs ESLint in tests/node")
def test_eslint_and_its_settings(runner):
    (runner.repo.root / "node_modules/.bin").mkdir()
    (runner.repo.root / "node_modules/.bin/eslint").symlink_to(NODE_MODULES / ".bin/eslint")
    (runner.repo.root / "vendor").mkdir()
    (runner.repo.root / "vendor/node_modules").symlink_to(NODE_MODULES)
    base = {"zoro.yaml": policy("eslint"), "eslint.config.cjs": ESLINT_CONFIG, "vendor/a": ""}
    assert said(runner.judge(base, {"app.js": "1;\n"}, "--no-tests")) == [NOTHING]


@pytest.mark.skipif(not NODE_MODULES.is_dir(), reason="needs Node")
def test_a_package_that_a_javascript_plugin_imports(runner):
    base = {"zoro.yaml": policy(plugins=["spying.mjs"]), "spying.mjs": JAVASCRIPT_PLUGIN}
    assert said(runner.judge(base, {"app.js": "1;\n"}, "--no-tests")) == [NOTHING]


def test_a_git_of_the_projects_environment_is_not_run(repo, tmp_path):
    runner = Runner(repo, Means(namespaces=True))
    repo.write({".venv/bin/git": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    (repo.root / ".venv/bin/git").chmod(0o755)
    runner.env["PATH"] = f"{repo.root}/.venv/bin:{os.environ['PATH']}"
    assert runner.judge({}, {"app.py": "X = 1\n"}, "--no-tests").verdict == "pass"
    assert not (tmp_path / "ran").exists()
