import shutil

import pytest

from tests.support.repo import places
from zoro.core.errors import UsageError

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
PID = "[{line: 1, message: String(process.pid)}]"


def set_up(repo, plugins, files):
    listed = {f"tools/{name}": code for name, code in plugins.items()}
    repo.write({"zoro.yaml": "extends: []\nplugins: tools\nexclude: tools/\n", **listed, **files})


def test_every_form_of_module_runs_in_one_process(repo):
    plugins = {
        "named.mjs": f"export const rule = 'a'; export async function check() {{ return {PID}; }}",
        "default.mjs": "export default ['b', 'c']"
        f".map((rule) => ({{rule, *check() {{ yield* {PID}; }} }}));",
        "common.cjs": f"module.exports = {{rule: 'd', check: () => {PID}[0]}};",
        "plain 插件.js": f"exports.rule = 'e'; exports.check = () => {PID};",
        "helper.js": "exports.shared = 1;",
    }
    set_up(repo, plugins, {"a.js": "", "b.ts": "", "c.py": ""})
    report = repo.check()
    assert [(f.path, f.rule) for f in report.findings] == [
        (p, r) for p in ("a.js", "b.ts") for r in "abcde"
    ]
    assert len({finding.message for finding in report.findings}) == 1


def test_the_context_and_columns_in_characters(repo):
    plugin = """
        export const rule = "r", severity = "warning", paths = ["*.txt"], options = {word: "x"};
        export function check(code, {path, options, before, project}) {
          const column = code.indexOf(options.word) + 1;
    const span = {line: 1, column, endColumn: column + 3};
          const message = [path, before, project.read("other.md"), project.read("none")]
      .map(String).join(" ");
          return column ? [{...span, message, fix: {...span, text: "好"}}] : [];
        }
    """
    set_up(repo, {"p.mjs": plugin}, {"a.txt": "old", "other.md": "中"})
    repo.commit({"zoro.yaml": repo.read("zoro.yaml") + "options: {r: {word: bad}}"})
    repo.write({"a.txt": "😀 bad\r\n"})
    (finding,) = repo.check(base="HEAD").findings
    assert (finding.message, finding.severity, finding.column) == (
        "a.txt old 中 null",
        "warning",
        3,
    )
    repo.check(fix=True)
    assert (repo.root / "a.txt").read_bytes() == "😀 好\r\n".encode()


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        ("throw new Error('oops')", "oops (flawed.mjs:4)"),
        ("process.exit(0)", "Node ended"),
        ("for (;;) {}", "in time"),
        ("return new Promise(() => {})", "Node ended"),
        ("return ['text']", "no message"),
        ("return [{message: 'm', line: 0}]", "counts from 1"),
        ("return [{message: 'm', fix: {text: 'a'}}]", "an edit needs"),
    ],
)
def test_a_flawed_plugin_costs_only_its_own_file(repo, flaw, words):
    flawed = f"""export const rule = "flawed", timeout = 1.5;
        export function check(code, context) {{
          console.log("{{}}"); console.error("noise");
          if (context.path === "a.js") {{ {flaw}; }}
          return {PID};
        }}"""
    sound = f"export const rule = 'sound', check = () => {PID};"
    set_up(repo, {"flawed.mjs": flawed, "sound.mjs": sound}, {"a.js": "", "b.js": ""})
    report = repo.check()
    (gap,) = report.unchecked
    assert (gap.path, gap.check) == ("a.js", "flawed") and words in gap.reason
    assert (places(report, "flawed"), len(places(report, "sound"))) == ([("b.js", 1)], 2)


def test_a_module_that_does_not_load(repo):
    set_up(repo, {"p.mjs": "export const rule = ;"}, {"a.js": ""})
    report = repo.check()
    assert report.verdict == "incomplete" and "SyntaxError" in report.unchecked[0].reason
    repo.write({"tools/p.mjs": "export const rule = 'r';"})
    with pytest.raises(UsageError, match="no function `check`"):
        repo.check()


def test_a_missing_node_says_so(repo, tmp_path, monkeypatch):
    set_up(repo, {"p.mjs": "export const rule = 'r', check = () => [];"}, {"a.js": ""})
    (tmp_path / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(tmp_path))
    (gap,) = repo.check().unchecked
    assert gap.cause == "missing" and "Install Node" in gap.reason


def test_the_syntax_tree_and_its_places(repo):
    plugin = """
        export const rule = "r";
        export function* check(code, {tree}) {
          for (const call of tree.findAll("log($TEXT)")) {
            const owner = call.ancestors().find((node) => node.kind() === "function_declaration");
            const text = call.getMatch("TEXT").text();
            const fix = call.field("function").replace("say");
            yield {node: call, message: `${text} ${owner.field("name").text()}`, fix};
          }
        }
    """
    set_up(repo, {"p.mjs": plugin}, {"a.ts": "// log(1)\nfunction f() { '😀'; log('😀!'); }\n"})
    (finding,) = repo.check().findings
    assert finding.message == "'😀!' f"
    assert (finding.line, finding.column, finding.end_column) == (2, 21, 30)
    repo.check(fix=True)
    assert repo.read("a.ts") == "// log(1)\nfunction f() { '😀'; say('😀!'); }\n"


def test_a_rule_that_ast_grep_refuses_names_the_plugins_line(repo):
    plugin = "exports.rule = 'r';\nexports.check = (_, {tree}) => tree.find({kind: 'nonesuch'});"
    set_up(repo, {"p.cjs": plugin}, {"a.js": ""})
    (item,) = repo.check().unchecked
    assert "(p.cjs:2)" in item.reason


LOST_EXPORTS = """
    export const rule = "lost_export", paths = ["src/**"];
    const names = (source) =>
      source?.tree.findAll({rule: {pattern: "export const $NAME = $_"}})
        .map((node) => node.getMatch("NAME").text()) ?? [];
    const EXPORT = "export const a = 1;";
    export const valid = [{path: "src/b.js", code: EXPORT, filesBefore: {"src/a.js": EXPORT}}];
    export const invalid = [{path: "src/b.js", code: "", filesBefore: {"src/a.js": EXPORT}}];

    export function* check_change({files}) {
      const kept = files.flatMap((file) => names(file.after));
      for (const file of files) {
        for (const name of names(file.before).filter((name) => !kept.includes(name))) {
          const message = `${name} [${file.addedLines}] ${file.diff.includes("-export")}`;
          yield {path: file.path, message};
        }
      }
    }
"""


def test_a_change_is_judged_as_a_whole(repo):
    set_up(repo, {"p.mjs": LOST_EXPORTS}, {})
    repo.commit({"src/a.js": "export const a = 1;\n", "src/b.js": "export const b = 1;\n"})
    repo.write({"src/a.js": None, "src/b.js": "export const c = 2;\n"})
    found = [(it.path, it.message) for it in repo.check(base="HEAD").findings]
    assert found == [("src/a.js", "a [] true"), ("src/b.js", "b [1] true")]
    assert repo.check().findings == ()


def test_an_example_may_change_several_files(repo):
    set_up(repo, {"p.mjs": LOST_EXPORTS}, {})
    assert "2 of 2 examples passed" in repo.zoro("rules", "test").stdout
