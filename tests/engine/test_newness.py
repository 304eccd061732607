import base64
import random

import pytest

from tests.support.repo import places, rules
from tests.support.samples import BAD, GOOD, NO_PRINT

INDENTED = "class Bill:\n" + "".join(f"    {line}\n" for line in BAD.splitlines())
SCOPED = (
    "project_rules:\n  security:\n    - {rule: no_print, forbid_call: print, paths: ['app/**']}\n"
)


@pytest.mark.parametrize(
    ("after", "new"),
    [
        pytest.param({"a.py": GOOD + BAD}, [], id="shifted"),
        pytest.param({"a.py": INDENTED}, [], id="re-indented"),
        pytest.param({"a.py": BAD.replace("RATE", "RATE  # in percent")}, [], id="commented"),
        pytest.param(
            {"a.py": "def tax(price):\n    return (\n        price\n        * RATE\n    )\n"},
            [],
            id="wrapped",
        ),
        pytest.param({"a.py": None, "sub/c.py": BAD}, [], id="renamed"),
        pytest.param({"a.py": "", "b.py": GOOD + BAD}, [], id="moved to another file"),
        pytest.param({"b.py": GOOD + BAD}, [("b.py", 4)], id="copied to another file"),
        pytest.param({"a.py": BAD.replace("tax", "vat") + BAD}, [("a.py", 2)], id="copied above"),
        pytest.param(
            {"a.py": BAD.replace("RATE", "VAT")}, [("a.py", 2)], id="swapped for another name"
        ),
        pytest.param(
            {"a.py": "def other():\n    return RATE + 1\n"},
            [("a.py", 2)],
            id="swapped for another line",
        ),
    ],
)
def test_what_is_new(repo, after, new):
    repo.commit({"a.py": BAD, "b.py": GOOD})
    repo.stage(after)
    assert places(repo.check(staged=True), "ruff/F821") == new


def test_a_mended_finding_does_not_excuse_a_copy_of_another(repo):
    repo.commit({"a.py": "a = b = ''\neval(a)\neval(b)\n"})
    repo.stage(
        {"a.py": "from ast import literal_eval\na = b = ''\nliteral_eval(a)\neval(b)\neval(b)\n"}
    )
    assert len(places(repo.check(staged=True), "ruff/S307")) == 1


def test_a_line_number_in_a_message_makes_nothing_new(repo):
    twice = "def f():\n    return 1\n\n\ndef f():\n    return 2\n"
    repo.commit({"a.py": twice})
    assert "ruff/F811" in rules(repo.check())
    repo.stage({"a.py": GOOD + twice})
    assert repo.check(staged=True).findings == ()


def test_removing_an_ignore_makes_its_finding_new(repo):
    repo.commit({"a.py": "print(x)  # zoro: ignore[ruff/F821] injected\n"})
    repo.stage({"a.py": "print(x)\n"})
    assert places(repo.check(staged=True), "ruff/F821") == [("a.py", 1)]


def test_a_file_moved_into_a_rules_scope_has_no_old_findings(repo):
    repo.commit({"zoro.yaml": SCOPED, "scripts/a.py": "print(1)\n"})
    repo.stage({"scripts/a.py": None, "app/a.py": "print(1)\n"})
    assert places(repo.check(staged=True), "no_print") == [("app/a.py", 1)]


def test_paths_narrow_a_change_and_a_rename_stays_old(repo):
    repo.commit({"a.py": BAD})
    repo.stage({"a.py": None, "b.py": BAD + "print(one)\n", "c.py": "print(two)\n"})
    assert places(repo.check("b.py", staged=True), "ruff/F821") == [("b.py", 3)]


def test_the_staged_policy_counts_and_else_the_one_on_disk(repo):
    repo.stage({"a.py": "print(1)\n"})
    repo.write({"zoro.yaml": NO_PRINT})
    assert rules(repo.check(staged=True)) == ["no_print"]
    repo.stage()
    repo.write({"zoro.yaml": ""})
    assert rules(repo.check(staged=True)) == ["no_print"]


def test_a_policy_that_the_commit_lacks_does_not_count(repo):
    repo.commit()
    repo.stage({"sub/zoro.yaml": "exclude: ['*']\n", "sub/a.py": BAD})
    assert places(repo.check(staged=True, policy_from="HEAD"), "ruff/F821") == [("sub/a.py", 2)]


def test_config_replaces_the_nearest_policy(repo):
    repo.commit(
        {"ci/rules.yaml": SCOPED, "app/zoro.yaml": "exclude: ['*']\n", "app/a.py": "print(1)\n"}
    )
    assert places(repo.check(config="ci/rules.yaml"), "no_print") == [("app/a.py", 1)]


def test_equal_findings_have_distinct_fingerprints(repo):
    repo.write({"a.py": "print(x)\nprint(x)\n", "b.py": "print(x)\n"})
    assert len({finding.fingerprint for finding in repo.check().findings}) == 3


SHELL = "import subprocess\nsubprocess.run(\n    {}, shell=True\n)\n"
NAMED = (
    "project_rules:\n  project_conventions:\n"
    "    - {rule: own, file_name: 'test_*.py', paths: ['t/**']}\n"
)


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        pytest.param(
            {"a.py": BAD}, {"a.py": "RATE = 1\n" + BAD, "b.py": BAD}, ["b.py"], id="mended in place"
        ),
        pytest.param(
            {"a.py": BAD, "b.py": "RATE = 1\n" + BAD},
            {"a.py": None, "b.py": BAD},
            ["b.py"],
            id="broken",
        ),
        pytest.param(
            {"a.py": SHELL.format("input()"), "b.py": GOOD},
            {"a.py": "", "b.py": GOOD + SHELL.format("input() * 2")},
            ["b.py"],
            id="another call that starts alike",
        ),
        pytest.param(
            {"t/a.py": "one = 1\n"},
            {"t/a.py": None, "t/b.py": GOOD},
            ["t/b.py"],
            id="another whole file",
        ),
        pytest.param(
            {"t/a.py": GOOD},
            {"t/a.py": None, "t/b.py": GOOD + "x = 1\n"},
            [],
            id="a whole file renamed",
        ),
        pytest.param(
            {"t/a.py": ""}, {"t/a.py": None, "t/b.py": ""}, [], id="an empty file renamed"
        ),
        pytest.param(
            {"a.py": GOOD + "print(\n    one\n)\n" + GOOD.replace("half", "part")},
            {"a.py": None, "b.py": GOOD + "print(one)\n" + GOOD.replace("half", "part")},
            [],
            id="renamed and reformatted",
        ),
    ],
)
def test_an_old_finding_follows_its_code_and_no_other(repo, before, after, new):
    repo.commit({"zoro.yaml": NAMED, **before})
    repo.stage(after)
    assert [finding.path for finding in repo.check(staged=True).blocking] == new


def test_a_key_in_the_place_of_another_is_new(repo):
    def key(seed):
        body = base64.encodebytes(
            random.Random(0).randbytes(60) + random.Random(seed).randbytes(600)
        ).decode()
        return "-----BEGIN {0}-----\n{1}-----END {0}-----\n".format("RSA PRIVATE KEY", body)

    repo.commit({"deploy.pem": key(1)})
    repo.stage({"deploy.pem": "\n" + key(1)})
    assert rules(repo.check(staged=True)) == []
    repo.stage({"deploy.pem": key(2)})
    assert rules(repo.check(staged=True)) == ["security/secret"]


def test_a_commits_policy_may_be_a_link(repo):
    (repo.root / "zoro.yaml").symlink_to("ci/rules.yaml")
    repo.commit({"ci/rules.yaml": NO_PRINT})
    repo.stage({"zoro.yaml": None, "a.py": "print(1)\n"})
    assert places(repo.check(staged=True, policy_from="HEAD"), "no_print") == [("a.py", 1)]


RUN = "def run(text):\n    return eval(text)\n"
HANDLE = "def handle(request):\n    text = request.body\n    return eval(text)\n"
VIEW = "class View:\n    def post(self, request, text):\n        return eval(text)\n"
WRAPPED = "def {}(\n    {},\n    text,\n):\n    return eval(text)\n"
LONG = "def load(path):\n    text = open(path).read()\n    data = eval(text)\n    print(data)\n"
CALLER = LONG.replace("data = eval(text)", "data = parse(text)")
PARSE = "def parse(text):\n    data = eval(text)\n    return data\n"


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        pytest.param(RUN, {"a.py": None, "c.py": HANDLE}, ["c.py"], id="a file deleted"),
        pytest.param(RUN, {"a.py": "", "b.py": GOOD + HANDLE}, ["b.py"], id="a function deleted"),
        pytest.param(RUN, {"a.py": HANDLE}, ["a.py"], id="a function replaced"),
        pytest.param(
            RUN,
            {"a.py": "", "b.py": GOOD + HANDLE.replace("handle", "run")},
            ["b.py"],
            id="a namesake",
        ),
        pytest.param(
            RUN, {"a.py": RUN.replace("eval", "int") + HANDLE}, ["a.py"], id="mended beside it"
        ),
        pytest.param(
            "text = '1'\nx = eval(text)\n",
            {"a.py": "", "b.py": GOOD + "text = input()\nx = eval(text)\n"},
            ["b.py"],
            id="another script",
        ),
        pytest.param(HANDLE, {"a.py": HANDLE.replace("body", "data")}, [], id="edited around"),
        pytest.param(
            HANDLE, {"a.py": "", "b.py": GOOD + HANDLE.replace("handle", "go")}, [], id="renamed"
        ),
        pytest.param(
            RUN,
            {"a.py": "", "b.py": GOOD + RUN.replace("):", "):\n    print(text)")},
            [],
            id="moved and edited",
        ),
        pytest.param(
            RUN, {"a.py": "def go(text):\n    print(text)\n    return eval(text)\n"}, [], id="both"
        ),
        pytest.param(RUN, {"a.py": None, "c.py": GOOD + VIEW}, ["c.py"], id="another lone line"),
        pytest.param(RUN, {"a.py": VIEW}, ["a.py"], id="another lone line in its place"),
        pytest.param(
            WRAPPED.format("run", "mode"),
            {"a.py": "", "b.py": GOOD + WRAPPED.format("view", "request")},
            ["b.py"],
            id="another wrapped signature",
        ),
        pytest.param(RUN, {"a.py": RUN.replace("run", "go")}, [], id="a lone line renamed"),
        pytest.param(
            RUN, {"a.py": "", "b.py": GOOD + RUN.replace("run", "go")}, [], id="and moved too"
        ),
        pytest.param(LONG, {"a.py": CALLER + PARSE}, [], id="extracted"),
        pytest.param(
            LONG,
            {"a.py": "from b import parse\n" + CALLER, "b.py": GOOD + PARSE},
            [],
            id="extracted to another file",
        ),
        pytest.param(CALLER + PARSE, {"a.py": LONG}, [], id="inlined"),
        pytest.param(
            "a = 1\nX = eval('1')\nb = 2\n",
            {"a.py": "a = 1\nb = 2\n", "b.py": GOOD + "X = eval('1')\n"},
            [],
            id="a constant moved",
        ),
        pytest.param(
            "text = input()\neval(text)\n",
            {"a.py": "def main():\n    text = input()\n    eval(text)\n"},
            [],
            id="a script put in a function",
        ),
    ],
)
def test_an_equal_line_is_old_only_in_related_code(repo, before, after, new):
    repo.commit({"a.py": before, "b.py": GOOD})
    repo.stage(after)
    assert [path for path, _ in places(repo.check(staged=True), "ruff/S307")] == new


def test_all_of_a_long_line_counts(repo):
    line = f"x = [{'1, ' * 500}eval({{}})]\n"
    repo.commit({"a.py": line.format("'1'")})
    repo.stage({"a.py": "\n" + line.format("'1'")})
    assert places(repo.check(staged=True), "ruff/S307") == []
    repo.stage({"a.py": line.format("input()")})
    assert places(repo.check(staged=True), "ruff/S307") == [("a.py", 1)]
