import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.repo import rules
from tests.support.samples import BAD, GOOD, NO_PRINT, plugin
from zoro.core.errors import IncompleteError
from zoro.core.finding import Unchecked
from zoro.engine.check import Job, Outcome
from zoro.engine.gate import Gate
from zoro.engine.parallel import side_by_side
from zoro.engine.progress import Progress
from zoro.engine.tasks import Task, run_task
from zoro.policy.project import ConfiguredProject
from zoro.workspace import cache as cache_module
from zoro.workspace.cache import Cache
from zoro.workspace.home import cache_folder
from zoro.workspace.project import Project
from zoro.workspace.view import ProjectView

BASE_CLASS = "project_rules:\n  security:\n    - {rule: based, base_class: Base, paths: [c.py]}\n"
OWN = plugin(
    "if 'x' in (context.project.read('notes.txt') or ''):\n    yield Problem(line=1, message='one')"
)
# Each file has versions that differ in what they mean for the others.
VERSIONS = {
    "a.py": [
        None,
        GOOD,
        BAD,
        "def half(m):\n    return m\n",
        "class Base: ...\nclass Mid(Base): ...\n",
        "class Mid: ...\n",
    ],
    "b.py": [
        None,
        "from a import half\nhalf(n=1)\n",
        "import pay\npay.charge(x=1)\n",
        "import gen\ngen.one()\n",
    ],
    "c.py": [
        None,
        "from a import Mid\nclass Leaf(Mid): ...\n",
        "import os, yaml\nprint(yaml, lambda x=[]: x)\n",
    ],
    "gen.py": [None, "one = print\n", "two = print\n"],
    "notes.txt": [None, "x", "y"],
    "requirements.txt": [None, "pyyaml\n", "rich\n"],
    "ruff.toml": [None, "lint.select = ['B']\n", "lint.select = ['F']\n"],
    "tools/own.py": [OWN["tools/own.py"], OWN["tools/own.py"].replace("one", "two")],
    "zoro.yaml": [None, NO_PRINT, BASE_CLASS, OWN["zoro.yaml"], "severity: {ruff/F821: off}\n"],
}
INSTALLED = ["", "def charge(x): ...\n", "def charge(y): ...\n"]


def random_step(repo, chance):
    kind = chance.choice(["edit"] * 6 + ["rename", "install", "stage", "commit"])
    if kind == "edit":
        for name in chance.sample(sorted(VERSIONS), 2):
            if (content := chance.choice(VERSIONS[name])) is not None or (
                repo.root / name
            ).exists():
                repo.write({name: content})
    elif kind == "rename" and (sources := sorted(repo.root.glob("?.py"))):
        chance.choice(sources).rename(repo.root / chance.choice(["a.py", "b.py", "c.py"]))
    elif kind == "install":
        repo.install({"pay/__init__.py": chance.choice(INSTALLED)})
    elif kind in ("stage", "commit"):
        getattr(repo, kind)()


@pytest.mark.parametrize("seed", range(2))
def test_the_cached_report_equals_the_uncached_one(repo, seed):
    chance = random.Random(seed)
    repo.commit(
        {
            ".gitignore": "gen.py\n",
            **{name: chance.choice(list(filter(None, v))) for name, v in VERSIONS.items()},
        }
    )
    for _ in range(12):
        random_step(repo, chance)
        for scope in ({}, {"staged": True}):
            assert repo.check(**scope) == repo.check(**scope, cache=False)


@pytest.mark.parametrize(
    ("start", "edit"),
    [
        ({"a.py": GOOD, "b.py": VERSIONS["b.py"][1]}, {"a.py": VERSIONS["a.py"][3]}),
        ({"gen.py": "one = print\n", "b.py": VERSIONS["b.py"][3]}, {"gen.py": "two = print\n"}),
        (
            {"zoro.yaml": BASE_CLASS, "a.py": VERSIONS["a.py"][4], "c.py": VERSIONS["c.py"][1]},
            {"a.py": "class Mid: ...\n"},
        ),
        ({**OWN, "a.py": GOOD, "notes.txt": "y"}, {"notes.txt": "x"}),
        (
            {"a.py": "import os\n", "ruff.toml": "lint.select = ['B']\n"},
            {"ruff.toml": "lint.select = ['F']\n"},
        ),
    ],
    ids=["signature", "ignored module", "base class", "what a plugin reads", "linter settings"],
)
def test_a_change_elsewhere_brings_a_finding_to_an_unchanged_file(repo, start, edit):
    repo.commit({".gitignore": "gen.py\n", **start})
    assert repo.check().findings == ()
    repo.write(edit)
    assert len(repo.check().findings) == 1


def test_a_package_that_changes_in_place_is_noticed(repo):
    repo.install({"pay/__init__.py": "from pay.core import *\n", "pay/core.py": INSTALLED[1]})
    repo.commit({"b.py": VERSIONS["b.py"][2]})
    assert rules(repo.check()) == []
    repo.install({"pay/core.py": INSTALLED[2]})
    assert rules(repo.check()) == ["code/unknown-argument"]


def test_a_second_run_starts_no_check(repo):
    repo.commit({"a.py": BAD})
    first = repo.check()
    gate = Gate(ConfiguredProject.find(repo.root))
    assert (gate.check(gate.project.everything()), gate.progress.total) == (first, 0)


def test_what_was_unchecked_is_tried_again(repo, tmp_path):
    repo.write({**plugin(f"open('{tmp_path}/ready').close()"), "a.py": GOOD})
    assert [repo.check().verdict for _ in range(2)] == ["incomplete"] * 2
    (tmp_path / "ready").touch()
    assert repo.check().verdict == "pass"


@pytest.mark.parametrize("damage", ["rubbish", "flipped", "blocked"])
def test_a_broken_cache_costs_time_only(repo, monkeypatch, damage):
    repo.write({"a.py": BAD})
    expected = repo.check()
    file = Path(cache_folder(), "results.db")
    if damage == "blocked":
        monkeypatch.setenv("ZORO_HOME", str(file))
    else:
        file.write_bytes(
            b"rubbish" * 999 if damage == "rubbish" else file.read_bytes().replace(b"RATE", b"FAKE")
        )
    assert repo.check() == expected


def test_runs_can_share_the_cache(repo):
    repo.write({"a.py": BAD})
    assert {tuple(rules(report)) for report in side_by_side(lambda _: repo.check(), range(4))} == {
        ("ruff/F821",)
    }


def test_the_oldest_entries_make_room(monkeypatch):
    monkeypatch.setattr(cache_module, "MAX_BYTES", 100_000)
    cache = Cache()
    for number in range(100):
        cache.put(str(number), bytes(10_000))
    assert (cache.get("0"), cache.get("99")) == (None, bytes(10_000))
    assert cache.file.stat().st_size < 150_000


def test_no_cache_writes_nothing(repo):
    repo.write({"a.py": BAD})
    assert repo.zoro("check", "--no-cache").status == 1
    assert not Path(cache_folder(), "results.db").exists()


def test_a_relative_import_follows_the_packages_around_it(repo):
    policy = "project_rules:\n  security:\n    - {rule: own, forbid_import: app.db}\n"
    repo.write({"zoro.yaml": policy, "src/app/a.py": "from . import db\n", "src/__init__.py": ""})
    assert "own" not in [finding.rule for finding in repo.check().findings]
    repo.write({"src/__init__.py": None})
    assert "own" in [finding.rule for finding in repo.check().findings]


def test_a_failed_check_of_a_whole_change_is_unchecked_and_not_cached(repo):
    def run(job):
        raise IncompleteError("git lacks an object")

    view = ProjectView(repo.root, "", Project.find(repo.root).work_tree(), None)
    task = Task(SimpleNamespace(name="own", reach="change", run=run), Job((), view), "key")
    for _ in range(2):
        assert [item.reason for item in run_task(task, Cache(), Progress()).unchecked] == [
            "git lacks an object"
        ]


def test_of_a_check_by_file_only_the_files_that_it_judged_are_cached(repo):
    def run(job):
        asked.append([source.path for source in job.sources])
        return Outcome(unchecked=(Unchecked("b.py", "own", "crashed", "It crashed."),))

    repo.write({"a.py": GOOD, "b.py": GOOD})
    files, asked = Project.find(repo.root).work_tree(), []
    job = Job(list(files.sources(["a.py", "b.py"])), ProjectView(repo.root, "", files, None))
    task = Task(SimpleNamespace(name="own", reach="file", run=run), job, "key")
    assert [len(run_task(task, Cache(), Progress()).unchecked) for _ in range(2)] == [1, 1]
    assert asked == [["a.py", "b.py"], ["b.py"]]
