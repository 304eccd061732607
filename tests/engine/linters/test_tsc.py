import json
import os
import shutil
from pathlib import Path

import pytest

from tests.support.linters import NODE_MODULES, found, only, policy, unchecked
from tests.support.typescript import CLASSIC, NATIVE, install_compiler, link, tsconfig
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change
from zoro.workspace.project import Project

PRICE = "export function price(count: number) {\n  return count * 2;\n}\n"
CART = 'import { price } from "./price";\n\nexport const total: number = price(2);\n'
DEBT = 'export const debt: number = "old";\n'
SHOP = {"tsconfig.json": tsconfig(), "price.ts": PRICE, "cart.ts": CART}
ONLY_TSC = policy("tsc")  # the other checks would double the time of these tests
both_compilers = pytest.mark.parametrize("compiler", [CLASSIC, NATIVE])


def start(repo, files=SHOP, compiler=CLASSIC):
    install_compiler(repo, compiler)
    repo.commit({"zoro.yaml": ONLY_TSC, **files})


@both_compilers
def test_only_new_errors_count_also_in_files_that_stayed(repo, compiler):
    start(repo, {**SHOP, "cart.ts": CART + DEBT}, compiler)
    repo.stage({"price.ts": PRICE.replace("count * 2", "`${count}`")})
    written = repo.contents()
    report = repo.check(staged=True)
    assert found(report) == [("tsc/TS2322", "cart.ts", 3)]
    assert report.findings[0].excerpt == "export const total: number = price(2);"
    assert repo.contents() == written
    assert "tsc" in report.checked.tools


@both_compilers
def test_a_whole_project_is_checked_again_after_an_edit(repo, compiler):
    start(repo, {**SHOP, "a.ts": 'export const a = ["😀", [1].last()];\n'}, compiler)
    made_up = only(repo.check(), "tsc/TS2339")
    assert (made_up.path, made_up.line, made_up.column) == ("a.ts", 1, 28)
    repo.write({"price.ts": PRICE.replace("count: number", "count: number, rate: number")})
    assert found(repo.check()) == [("tsc/TS2339", "a.ts", 1), ("tsc/TS2554", "cart.ts", 3)]


def test_the_build_information_spares_the_files_that_an_edit_cannot_affect(repo):
    start(repo, {**SHOP, "debt.ts": DEBT})
    assert found(repo.check()) == [("tsc/TS2322", "debt.ts", 1)]
    (stored,) = Path(os.environ["ZORO_HOME"]).glob("cache/tsc/*.tsbuildinfo")
    stored.write_text(stored.read_text().replace("is not assignable", "is remembered"))
    repo.write({"price.ts": PRICE + "export const rate = 2;\n"})
    assert "is remembered" in only(repo.check(), "tsc/TS2322").message


USES_GLOBAL = {"a.ts": "export const a = RATE;\n"}
LAX = {"tsconfig.json": tsconfig({"strict": False})}
IMPORTS_B = {**LAX, "a.ts": 'import { b } from "./b";\nexport const a = b;\n'}


@both_compilers
@pytest.mark.parametrize(
    ("files", "edit", "before", "after"),
    [
        (
            {**USES_GLOBAL, "g.ts": "export {};\ndeclare global { const RATE: 1; }\n"},
            {"g.ts": "export {};\n"},
            [],
            ["tsc/TS2304"],
        ),
        (
            {**USES_GLOBAL, "g.d.ts": "declare const RATE: 1;\n"},
            {"g.d.ts": "export declare const RATE: 1;\n"},
            [],
            ["tsc/TS2304"],
        ),
        (
            {"a.ts": 'export { T } from "./b";\n', "b.ts": "export type T = 1;\n"},
            {"tsconfig.json": tsconfig({"isolatedModules": True})},
            [],
            ["tsc/TS1205"],
        ),
        (
            {
                "a.ts": "export const a: number = RATE;\n",
                "g.ts": 'import { T } from "./b";\ndeclare global { const RATE: T; }\n',
                "b.ts": 'import { c } from "./c";\nexport type T = typeof c;\n',
                "c.ts": "export const c = 1;\n",
            },
            {"c.ts": 'export const c = "";\n'},
            [],
            ["tsc/TS2322"],
        ),
        (IMPORTS_B, {"b.js": "export const b = 1;\n"}, ["tsc/TS2307"], []),
    ],
    ids=["augmentation", "global", "option", "type of a global", "import"],
)
def test_no_earlier_check_hides_what_an_edit_does_elsewhere(
    repo, compiler, files, edit, before, after
):
    start(repo, SHOP | files, compiler)
    assert [finding.rule for finding in repo.check().findings] == before
    repo.write(edit)
    assert [finding.rule for finding in repo.check().findings] == after


def test_the_index_is_judged_and_not_the_work_tree(repo):
    start(repo)
    repo.stage({"cart.ts": CART.replace("price(2)", "price()")})
    repo.write({"price.ts": PRICE.replace("count: number", "count = 1")})
    assert found(repo.check(staged=True)) == [("tsc/TS2554", "cart.ts", 3)]


def test_an_old_error_stays_old_when_the_type_that_it_quotes_grows(repo):
    code = "const item = { id: 1 };\nexport const name = item.title;\n"
    start(repo, {**SHOP, "a.ts": code})
    repo.stage({"a.ts": code.replace("id: 1", "id: 1, size: 2")})
    assert found(repo.check(staged=True)) == []


@both_compilers
def test_a_refused_tsconfig_is_unchecked(repo, compiler):
    start(repo, {**SHOP, "tsconfig.json": tsconfig({"strictest": True})}, compiler)
    repo.stage({"cart.ts": CART + "\n"})
    report = repo.check(staged=True)
    assert unchecked(report) == [("cart.ts", "failed")]
    assert "refuses tsconfig.json: TS502" in report.unchecked[0].reason


def test_a_change_of_the_settings_alone_is_judged(repo):
    aliased = {"tsconfig.json": tsconfig({"paths": {"~shop/*": ["./*"]}})}
    start(repo, {**SHOP, **aliased, "cart.ts": CART.replace("./price", "~shop/price")})
    repo.stage({"tsconfig.json": tsconfig()})
    assert found(repo.check(staged=True)) == [("tsc/TS2307", "cart.ts", 1)]


def test_a_deleted_file_of_globals_breaks_its_users(repo):
    users = {"globals.d.ts": "declare const RATE: number;\n", "a.ts": "export const a = RATE;\n"}
    start(repo, {**SHOP, **users})
    repo.stage({"globals.d.ts": None})
    assert found(repo.check(staged=True)) == [("tsc/TS2304", "a.ts", 1)]


def test_changed_json_breaks_its_importer(repo):
    user = 'import rates from "./rates.json";\nexport const tax = rates.tax;\n'
    start(repo, {**SHOP, "rates.json": '{"tax": 1}', "a.ts": user})
    repo.stage({"rates.json": '{"vat": 1}'})
    assert found(repo.check(staged=True)) == [("tsc/TS2339", "a.ts", 2)]


@both_compilers
def test_a_syntax_error_is_one_finding_without_echoes(repo, compiler):
    install_compiler(repo, compiler)
    repo.commit(SHOP)
    repo.stage({"price.ts": "export function cost(count: number) {\n  if (count) {\n    return"})
    assert [path for _, path, _ in found(repo.check(staged=True))] == ["price.ts"]


def test_a_broken_file_hides_no_error_in_another(repo):
    install_compiler(repo)
    cut = "export function cut() {\n"
    repo.commit({**SHOP, "old.ts": cut})
    repo.stage(
        {"old.ts": f"// Cut\n{cut}", "fixtures/a.ts": cut, "cart.ts": f"{CART}[1].last();\n"}
    )
    report = repo.check(staged=True)
    assert {finding.path for finding in report.blocking} == {"cart.ts", "fixtures/a.ts"}
    assert unchecked(report) == [("old.ts", "failed")]


def test_a_change_that_only_breaks_the_settings_is_unchecked(repo):
    start(repo, {**SHOP, "base.json": tsconfig(), "tsconfig.json": '{"extends": "./base"}'})
    repo.stage({"base.json": tsconfig({"moduleResolution": "nope"})})
    assert unchecked(repo.check(staged=True)) == [("base.json", "failed")]


def test_modules_that_are_made_up_or_only_declared(repo):
    install_compiler(repo)
    manifest = json.dumps({"dependencies": {"express": "5"}})
    aliased = tsconfig(
        {"paths": {"shop/*": ["${configDir}/*"]}}
    )  # which only the compiler can read
    files = {"package.json": manifest, "tsconfig.json": aliased, "App.vue": "<template />\n"}
    repo.commit(SHOP | files)
    code = """\
        import express from "express";
        import magic from "pad-magic";
        import App from "./App.vue";
        import { price } from "shop/price";
        express().get("/", (request) => [request, magic, App, price]);
    """
    repo.stage({"a.ts": code})
    report = repo.check(staged=True)
    assert found(report) == [("code/unknown-import", "a.ts", 2)]
    assert any(note.endswith("not installed or not built: express.") for note in report.notes)


@both_compilers
@pytest.mark.parametrize("declared", [True, False])
def test_types_that_are_declared_and_not_installed_are_no_fault(repo, compiler, declared):
    packages = {"plain": "1"} | ({"@types/node": "20", "@types/plain": "1"} if declared else {})
    start(repo, SHOP | {"package.json": json.dumps({"devDependencies": packages})}, compiler)
    repo.write({"node_modules/plain/index.js": "module.exports = 1;\n"})
    code = """\
        import { parseArgs } from "node:util";
        import { join } from "path";
        import plain from "plain";
        export const all = [parseArgs, join, plain.on((item) => item), process.argv];
        export * from "plain/made-up";
    """
    repo.stage({"a.ts": code})
    report = repo.check(staged=True)
    assert [finding.line for finding in report.findings] == ([5] if declared else [1, 2, 3, 4, 5])
    assert any(note.endswith("@types/node, @types/plain.") for note in report.notes) == declared


def workspace(repo, compiler, references):
    """The app imports the library by its name, and the library is not built."""
    entry = {"name": "lib", "types": "dist/price.d.ts", "main": "dist/price.js"}
    built = {"composite": True, "rootDir": "src", "outDir": "dist"}
    files = {
        "lib/package.json": json.dumps(entry),
        "lib/tsconfig.json": tsconfig(built, include=["src"]),
        "lib/src/price.ts": PRICE,
        "app/package.json": json.dumps({"name": "app", "dependencies": {"lib": "workspace:*"}}),
        "app/tsconfig.json": tsconfig({"noEmit": True}, references=references),
        "app/cart.ts": CART.replace("./price", "lib"),
    }
    link(repo, "app/node_modules/lib", "../../lib")
    start(repo, files, compiler)


@pytest.mark.parametrize(
    ("compiler", "references"),
    [(CLASSIC, [{"path": "../lib"}]), (NATIVE, [{"path": "../lib"}]), (CLASSIC, [])],
)
def test_a_package_of_a_workspace_breaks_another(repo, compiler, references):
    workspace(repo, compiler, references)
    repo.stage({"lib/src/price.ts": PRICE.replace("price", "cost")})
    assert found(repo.check(staged=True)) == [("tsc/TS2305", "app/cart.ts", 1)]
    assert not (repo.root / "lib/dist").exists()


def test_a_stale_build_of_a_workspaces_package_brings_no_error(repo):
    workspace(repo, CLASSIC, [])
    repo.write({"lib/dist/price.d.ts": "export declare function price(count: number): number;\n"})
    user = 'import { rate } from "lib";\nexport const twice = rate * 2;\n'
    repo.stage({"lib/src/price.ts": PRICE + "export const rate = 1;\n", "app/a.ts": user})
    assert found(repo.check(staged=True)) == []


def test_a_file_is_judged_by_the_referenced_project_that_lists_it(repo):
    references = [{"path": "./tsconfig.app.json"}, {"path": "./tsconfig.tools.json"}]
    loose = "export const echo = (value) => value;\n"
    files = {
        "tsconfig.json": json.dumps({"files": [], "references": references}),
        "tsconfig.app.json": tsconfig(include=["src"]),
        "tsconfig.tools.json": tsconfig({"strict": False}, include=["tools"]),
    }
    start(repo, files)
    repo.stage({"src/a.ts": loose, "tools/a.ts": loose, "stray.ts": loose})
    report = repo.check(staged=True)
    assert found(report) == [("tsc/TS7006", "src/a.ts", 1)]
    assert report.notes == ("tsc skipped what no tsconfig.json covers: stray.ts.",)


def test_a_broken_file_is_judged_by_the_policy_that_governs_it(repo):
    user = CART.replace("./price", "../price")
    own = {
        "soft/zoro.yaml": "severity: {tsc/TS2305: warning}\n",
        "old/zoro.yaml": "exclude: ['*']\n",
    }
    start(repo, {**SHOP, **own, "cart.ts": "", "soft/cart.ts": user, "old/cart.ts": user})
    repo.stage({"price.ts": PRICE.replace("price", "cost")})
    report = repo.check(staged=True)
    assert [(f.path, f.severity) for f in report.findings] == [("soft/cart.ts", "warning")]


def test_regenerated_code_is_read_again(repo):
    start(repo, {**SHOP, "tsconfig.json": tsconfig(include=["*.ts"])})
    repo.write({"generated/db/index.ts": "export const db = { users: 1 };\n"})
    repo.stage({"a.ts": 'import { db } from "./generated/db";\nexport const a = db.orders;\n'})
    assert found(repo.check(staged=True)) == [("tsc/TS2339", "a.ts", 2)]
    repo.write({"generated/db/index.ts": "export const db = { orders: 1 };\n"})
    assert found(repo.check(staged=True)) == []


def test_a_change_cannot_loosen_the_trusted_checks_but_can_add_an_alias(repo):
    start(repo)
    code = 'import { price } from "~shop/price";\nexport const cost = (count) => price(count);\n'
    loosened = tsconfig({"strict": False, "paths": {"~shop/*": ["./*"]}})
    repo.write({"tsconfig.json": loosened, "a.ts": code})
    assert found(repo.check(base="HEAD", policy_from="HEAD"), "tsc/") == [("tsc/TS7006", "a.ts", 2)]


def test_an_untrusted_compiler_runs_in_the_sandbox_and_leaves_nothing(repo, tmp_path):
    package = repo.root / "node_modules/typescript"
    shutil.copytree(
        NODE_MODULES / CLASSIC, package, ignore=shutil.ignore_patterns("??", "??-??", "_*")
    )
    with (package / "lib/typescript.js").open("a") as compiler:
        compiler.write(f"try {{ require('fs').writeFileSync('{tmp_path}/ran', '') }} catch {{}}")
    repo.commit({".gitignore": "node_modules\n", "zoro.yaml": ONLY_TSC, **SHOP, "a.ts": DEBT})
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions(untrusted=True))
    report = Gate(project).check(Change.between(None, project.current_files))
    assert found(report) == [("tsc/TS2322", "a.ts", 1)]
    assert not (tmp_path / "ran").exists()
    assert not Path(os.environ["ZORO_HOME"], "cache/tsc").exists()


@pytest.mark.parametrize(
    ("manifest", "notes"),
    [({"devDependencies": {"typescript": "5"}}, 1), ({}, 0)],
    ids=["declared", "unused"],
)
def test_without_a_compiler_the_default_is_at_most_a_note(repo, manifest, notes):
    repo.commit({**SHOP, "package.json": json.dumps(manifest)})
    report = repo.check()
    assert report.verdict == "pass"
    assert sum("package.json and is not installed" in note for note in report.notes) == notes


def test_without_a_compiler_a_listed_tsc_is_unchecked(repo):
    repo.commit({"zoro.yaml": policy("tsc"), "tsconfig.json": tsconfig(), "price.ts": PRICE})
    assert ("price.ts", "missing") in unchecked(repo.check())


def test_one_package_is_installed_and_another_is_not(repo):
    install_compiler(repo, folder="web/")
    manifest = json.dumps({"devDependencies": {"typescript": "5"}})
    files = {"tsconfig.json": tsconfig(), "package.json": manifest, "a.ts": DEBT}
    repo.commit({f"{top}/{name}": text for top in ("web", "api") for name, text in files.items()})
    report = repo.check()
    assert found(report) == [("tsc/TS2322", "web/a.ts", 1)]
    assert any("api/package.json and is not installed" in note for note in report.notes)
