"""ty, Pyright, oxlint and Biome, and a command that looks across files."""

import json
import sys

import pytest

from tests.support.linters import found, only, policy, unchecked
from tests.support.sandboxed import link_node_packages

PRICE = "def price(count: int) -> int:\n    return count\n"
CART = "from shop import price\n\nold: int = ''\ntotal: int = price(2)\n"
UNKNOWN_KEYS = """\
import json, pathlib, sys
known = pathlib.Path("keys.txt").read_text().split()
results = [
    {"ruleId": "unknown", "level": "error", "message": {"text": f"No key {key}"}, "locations": [
        {"physicalLocation": {"artifactLocation": {"uri": path}, "region": {"startLine": line}}}
    ]}
    for path in sys.argv[1:]
    for line, key in enumerate(pathlib.Path(path).read_text().split(), 1)
    if key not in known
]
print(json.dumps({"runs": [{"results": results}]}))
"""


@pytest.fixture
def node_project(repo):
    link_node_packages(repo)
    repo.write({".gitignore": "node_modules\n"})
    return repo


@pytest.mark.parametrize(
    ("linter", "code"), [("ty", "invalid-assignment"), ("pyright", "reportAssignmentType")]
)
def test_a_type_checker_reports_a_new_error_in_an_importer(node_project, linter, code):
    node_project.commit({"zoro.yaml": policy(linter), "shop.py": PRICE, "cart.py": CART})
    node_project.stage({"shop.py": "def price(count: int) -> str:\n    return str(count)\n"})
    assert found(node_project.check(staged=True)) == [(f"{linter}/{code}", "cart.py", 4)]


def test_ty_takes_the_projects_settings_and_repeats_no_finding(repo):
    files = {
        "zoro.yaml": "project_rules: {code_style: ty}\n",
        "pyproject.toml": '[tool.ty.rules]\ninvalid-assignment = "warn"\n',
        "a.py": "import os\n\nsize: int = ''\nos.nothing(missing)\n",
    }
    repo.write(files)
    report = repo.check()
    assert sorted(rule for rule, _, _ in found(report)) == [
        "code/unknown-member",
        "ruff/F821",
        "ty/invalid-assignment",
    ]
    assert only(report, "ty/invalid-assignment").severity == "warning"


OXLINT = {"ignorePatterns": ["old"], "rules": {"no-debugger": "error"}}
BIOME = {"files": {"includes": ["**", "!old"]}}


@pytest.mark.parametrize(
    ("linter", "settings", "code"),
    [
        ("oxlint", {".oxlintrc.json": json.dumps(OXLINT)}, "no-debugger"),
        ("biome", {"biome.json": json.dumps(BIOME)}, "suspicious/noDebugger"),
    ],
)
def test_a_script_linter_judges_the_index_by_the_projects_settings(
    node_project, linter, settings, code
):
    node_project.commit({"zoro.yaml": policy(linter), **settings})
    stop = 'export const face = "😀"; debugger;\n'
    node_project.stage({"src/a.ts": stop, "old/b.js": stop, "cut.js": "export let (\n"})
    node_project.write({"src/a.ts": "export {};\n"})
    report = node_project.check(staged=True)
    stopped = only(report, f"{linter}/{code}")
    assert (stopped.path, stopped.column, stopped.severity) == ("src/a.ts", 26, "error")
    assert only(report, f"{linter}/parse-error").path == "cut.js"
    assert unchecked(report) == [("cut.js", "failed")]
    assert found(node_project.check("old/b.js")) == []


@pytest.mark.parametrize(
    ("linter", "name"), [("oxlint", ".oxlintrc.json"), ("biome", "biome.json")]
)
def test_settings_that_do_not_parse_are_no_pass(node_project, linter, name):
    node_project.write({"zoro.yaml": policy(linter), name: '{"rules": [', "a.js": "export {};\n"})
    assert unchecked(node_project.check()) == [("a.js", "failed")]


def test_what_the_settings_extend_comes_from_the_trusted_commit(node_project):
    settings = {".oxlintrc.json": '{"extends": ["./base.json"]}', "base.json": json.dumps(OXLINT)}
    node_project.commit({"zoro.yaml": policy("oxlint"), **settings})
    node_project.write({"base.json": '{"rules": {"no-debugger": "off"}}', "a.js": "debugger;\n"})
    report = node_project.check(base="HEAD", policy_from="HEAD")
    assert found(report) == [("oxlint/no-debugger", "a.js", 1)]


@pytest.mark.parametrize(
    ("cross_file", "expected"), [(True, [("keys/unknown", "uses.txt", 2)]), (False, [])]
)
def test_a_command_across_files(repo, cross_file, expected):
    command = f"{sys.executable} lint.py"
    entry = {"linter": "keys", "command": command, "paths": ["*.txt"], "cross_file": cross_file}
    files = {"lint.py": UNKNOWN_KEYS, "keys.txt": "a\nb\n", "uses.txt": "a\nb\ndebt\n"}
    repo.commit({"zoro.yaml": policy(entry), **files})
    repo.stage({"keys.txt": "a\n"})
    assert found(repo.check(staged=True)) == expected
    assert found(repo.check("keys.txt")) == []
