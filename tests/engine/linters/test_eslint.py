import pytest

from tests.support.linters import NODE_MODULES, found, only, policy, unchecked

CONFIG = """\
import rules from './rules.mjs';
console.log('loading');
export default [{ignores: ['old/']}, {rules}];
"""
RULES = "export default {'no-undef': 'error', 'prefer-const': 'warn'};\n"


@pytest.fixture
def project(repo):
    if not (NODE_MODULES / ".bin/eslint").exists():
        pytest.skip("ESLint is not installed: run `npm install` in tests/node")
    (repo.root / "node_modules").symlink_to(NODE_MODULES)
    files = {".gitignore": "node_modules\n", "eslint.config.mjs": CONFIG, "rules.mjs": RULES}
    repo.commit({"zoro.yaml": policy("eslint"), **files})
    return repo


def test_places_levels_and_files_that_were_not_linted(project):
    files = {
        "src/a.js": "export const a = ['😀', missing];\n",
        "old/b.js": "missing;\n",
        "c.ts": "export {};\n",
    }
    project.write({**files, "broken.js": "let (\n", ".eslintcache": "[]"})
    report = project.check()
    undefined = only(report, "eslint/no-undef")
    assert (undefined.path, undefined.column, undefined.end_column, undefined.severity) == (
        "src/a.js",
        24,
        31,
        "error",
    )
    assert only(report, "eslint/parse-error").path == "broken.js"
    assert unchecked(report) == [("broken.js", "failed"), ("c.ts", "failed")]
    assert project.read(".eslintcache") == "[]"


def test_a_fix_keeps_every_other_byte(project):
    text = "\ufeff// 😀\r\n\r\n/* 😀 */ let a = 1;\r\nexport { a };\r\n"
    project.write({"a.js": text.encode()})
    assert found(project.check(fix=True)) == []
    assert project.contents()["a.js"] == text.replace("let", "const").encode()


def test_settings_and_what_they_import_come_from_the_trusted_commit(project):
    project.write(
        {"rules.mjs": "export default {};\n", "src/eslint.config.js": "", "src/a.js": "missing;\n"}
    )
    assert found(project.check(base="HEAD", policy_from="HEAD")) == [
        ("eslint/no-undef", "src/a.js", 1)
    ]


def test_a_tool_rule_switches_its_rule_on(project):
    rule = {"rule": "no_debugger", "tool": "eslint", "test_id": "no-debugger"}
    project.write({"zoro.yaml": policy(rules=[rule]), "a.js": "missing;\ndebugger;\n"})
    assert found(project.check()) == [("no_debugger", "a.js", 2)]


def test_a_tracked_program_is_not_run(repo, tmp_path, monkeypatch):
    monkeypatch.setattr("os.get_exec_path", lambda env=None: ["/usr/bin", "/bin"])
    repo.write({"zoro.yaml": policy("eslint"), "eslint.config.js": "", "a.js": "let a;\n"})
    repo.write({"node_modules/.bin/eslint": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    (repo.root / "node_modules/.bin/eslint").chmod(0o755)
    repo.commit()
    report = repo.check()
    assert not (tmp_path / "ran").exists()
    assert unchecked(report) == [("a.js", "missing")]
    assert "npm install" in report.unchecked[0].reason


def test_a_stored_suppression_that_is_no_longer_needed_stops_nothing(project):
    project.write(
        {"eslint-suppressions.json": '{"a.js": {"no-undef": {"count": 1}}}', "a.js": "export {};\n"}
    )
    assert found(project.check()) == []


def test_a_flat_file_above_puts_older_settings_out_of_use(project):
    older = {"web/package.json": '{"eslintConfig": {}}', "app/.eslintrc.json": "{}"}
    project.write({**older, "web/a.js": "missing;\n", "app/a.js": "missing;\n"})
    assert found(project.check()) == [("eslint/no-undef", f"{at}/a.js", 1) for at in ("app", "web")]


@pytest.fixture
def eslint_8(repo):
    package = NODE_MODULES / "eslint-8"
    if not package.exists():
        pytest.skip("ESLint 8 is not installed: run `npm install` in tests/node")
    (repo.root / "node_modules/.bin").mkdir(parents=True)
    (repo.root / "node_modules/.bin/eslint").symlink_to(package / "bin/eslint.js")
    manifest = '{"eslintConfig": {"root": true, "rules": {"no-undef": 2}}}'
    repo.commit(
        {".gitignore": "node_modules\n", "zoro.yaml": policy("eslint"), "package.json": manifest}
    )
    return repo


def test_older_settings_cascade_and_keep_the_roots_ignore_file(eslint_8):
    settings = {".eslintignore": "web/made/\n", "web/.eslintrc": '{"rules": {"no-debugger": 2}}'}
    code = dict.fromkeys(["a.js", ".tool.js", "web/a.js", "web/made/a.js"], "debugger;\nmissing;\n")
    eslint_8.write(settings | code)
    assert found(eslint_8.check()) == [
        ("eslint/no-undef", "a.js", 2),
        ("eslint/no-debugger", "web/a.js", 1),
        ("eslint/no-undef", "web/a.js", 2),
    ]


def test_a_change_cannot_loosen_the_settings_in_package_json(eslint_8):
    loose = '{"eslintConfig": {"root": true}, "eslintIgnore": ["*.js"]}'
    eslint_8.write({"package.json": loose, "web/package.json": loose, "web/a.js": "missing;\n"})
    report = eslint_8.check(base="HEAD", policy_from="HEAD")
    assert found(report) == [("eslint/no-undef", "web/a.js", 1)]


def test_a_rule_that_package_json_gains_leaves_old_findings_old(eslint_8):
    strict = '{"eslintConfig": {"root": true, "rules": {"no-debugger": 2}}}'
    eslint_8.commit({"a.js": "debugger;\n"})
    eslint_8.stage({"package.json": strict, "a.js": "debugger;\nvar a;\n", "b.js": "debugger;\n"})
    assert found(eslint_8.check(staged=True)) == [("eslint/no-debugger", "b.js", 1)]
