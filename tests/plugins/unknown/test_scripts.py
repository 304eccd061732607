import json

from hypothesis import given
from hypothesis import strategies as st

from zoro.languages.javascript.project import parse_json

PROJECT = {
    ".gitignore": "node_modules\nschema.ts\n",
    "package.json": json.dumps(
        {"workspaces": ["packages/*"], "devDependencies": {"vitest": "1", "@types/estree": "1"}}
    ),
    "package-lock.json": '{"packages": {"node_modules/locked": {}}}',
    "node_modules/installed/index.js": "",
    "tsconfig.base.json": '{"compilerOptions": {"paths": {"@shared/*": ["shared/*"]}}}',
    "shared/dates.ts": "",
    "packages/ui/package.json": '{"name": "@acme/ui"}',
    "packages/app/package.json": json.dumps(
        {"dependencies": {"lodash": "4"}, "imports": {"#db/*": "./src/db/*.js"}}
    ),
    "packages/app/tsconfig.json": '{\n  // A comment\n  "extends": "../../tsconfig.base",\n}',
    "packages/app/jsconfig.json": (
        '{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}}'
    ),
    "packages/app/vite.config.js": "export default {resolve: {alias: {widgets: './src/lib'}}};\n",
    "packages/app/src/types.d.ts": 'declare module "virtual-thing";\n',
    **{
        f"packages/app/src/{name}": ""
        for name in ("text.ts", "lib/index.tsx", "logo.svg", "View.ios.js")
    },
}
REAL = """
    fs node:fs/promises node:test lodash/fp vitest estree locked installed @acme/ui/button
    #db/pool @shared/dates @/text src/text widgets/x virtual-thing ./text ./text.js
    ./lib . ./logo.svg?url ./View ./schema ../dist/x vscode bun:test
    https://example.com/a.js
"""
MADE_UP = {
    "lodahs": "`lodash`",
    "@acme/uix": "`@acme/ui`",
    "node:filesystem": "",
    "fs/promise": "`fs/promises`",
    "test": "",
    "./txet.js": "`./text.js`",
    "./logo.png": "",
    "../text": "",
    "@/texts": "`@/text`",
    "@shared/times": "",
    "#cache": "",
}


def missing(repo, files):
    repo.write(PROJECT | files)
    report = repo.check()
    assert not report.unchecked
    return [finding for finding in report.findings if finding.rule == "code/unknown-import"]


def test_each_way_to_find_a_module(repo):
    code = "".join(f'import "{name}";\n' for name in [*REAL.split(), *MADE_UP])
    findings = missing(repo, {"packages/app/src/main.ts": code})
    assert [finding.message.split("`")[1] for finding in findings] == list(MADE_UP)
    assert all(
        hint in finding.hint for finding, hint in zip(findings, MADE_UP.values(), strict=True)
    )


def test_each_way_to_import_and_to_guard(repo):
    code = """\
        import type { A } from "one";
        export * from "two";
        import b = require("three");
        const c = require("four");
        await import("five");
        // import "comment";
        const d = 'import "text"', e = require(name), f = loader.require("method");
        try { require("optional"); } catch {}
        import("optional").catch(() => null);
        if (process.platform === "darwin") require("fsevents");
    """
    assert [finding.line for finding in missing(repo, {"main.ts": code})] == [1, 2, 3, 4, 5]


def test_a_deleted_file_reaches_its_importer(repo):
    repo.commit(
        {"text.js": "export const pad = 1;\n", "main.js": 'import { pad } from "./text.js";\n'}
    )
    repo.stage({"text.js": None})
    assert [finding.place for finding in repo.check(staged=True).blocking] == ["main.js:1:21"]


@given(st.dictionaries(st.text(), st.lists(st.text() | st.sampled_from(["/*", "*/", "//", ",]"]))))
def test_comments_go_and_strings_stay(value):
    assert parse_json(f"/* a */ {json.dumps(value)} // b") == value


def test_guards_that_stand_further_off(repo):
    code = """\
        try { require("optional"); } catch {}
        const again = require("optional"), native = isNode && require("native");
        const old = require("_http_common");
        switch (process.platform) { case "linux": require("inotify"); }
        const other = debug && require("tracemagic");
    """
    assert [finding.line for finding in missing(repo, {"main.js": code})] == [5]


def test_fixtures_and_bundles_are_left_alone(repo):
    paths = ["test/fixtures/bad.js", "public/chart.min.js", "dist/main.js", "test/helper.js"]
    files = dict.fromkeys(paths, 'require("missing");\n') | {
        "test/data/a.test.js": 'require("missing");\nit("a");\n'
    }
    assert [finding.path for finding in missing(repo, files)] == [
        "test/data/a.test.js",
        "test/helper.js",
    ]


def test_a_python_projects_scripts_get_packages_from_their_page(repo):
    code = 'import "chart";\nimport "./missing.js";\n'
    repo.write(
        {"pyproject.toml": "", "static/a.js": code, "web/package.json": "{}", "web/a.js": code}
    )
    places = [(finding.path, finding.line) for finding in repo.check().blocking]
    assert places == [("static/a.js", 2), ("web/a.js", 1), ("web/a.js", 2)]


def test_typescript_without_its_settings_may_import_from_any_folder_above(repo):
    code = 'import "lib/text";\nimport "lib/magic";\n'
    repo.write(
        {"package.json": "{}", "src/lib/text.ts": "", "src/ui/a.ts": code, "src/ui/b.js": code}
    )
    places = [(finding.path, finding.line) for finding in repo.check().blocking]
    assert places == [("src/ui/a.ts", 2), ("src/ui/b.js", 1), ("src/ui/b.js", 2)]
