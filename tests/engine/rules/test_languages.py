"""The kinds of rule outside Python. A line that must be reported ends in `//!`."""

import pytest

from tests.support.policies import fixed, lines, rule
from tests.support.repo import places
from zoro import UsageError
from zoro.engine.rules import rule_languages

SCRIPTS = ["javascript", "typescript"]
GO = "package a\n\nimport (\n{}\n)\n\nfunc f() {{\n{}\n}}\n"
JAVA = "package app;\n{}\nclass A {{ void f(Exception e) {{\n{}\n}} }}\n"


def assert_marked(written, code, path, others=None):
    marked = [number for number, line in enumerate(code.split("\n"), 1) if line.endswith("//!")]
    assert lines(written, code, path, others) == marked


@pytest.mark.parametrize(
    ("names", "path", "code"),
    [
        ("axios.get", "a.ts", "import h from 'axios';\nh.get(u); //!\nh?.get<A>(u); //!\nh.put(u)"),
        ("axios.get", "a.js", "const { get: g } = require('axios');\ng(u); //!\nget(u);"),
        ("axios.get", "a.js", "require('axios').default.get(u); //!\nf(axios.get);"),
        ("axios.get", "a.ts", "import axios from './client';\naxios.get(u);"),
        ("fs.rm", "a.ts", "import * as f from 'node:fs';\nconst drop = f.rm;\ndrop(p); //!"),
        ("fs.rm", "a.ts", "const { rm } = await import('fs');\nrm(p); //!"),
        ("fetch", "a.js", "fetch(u); //!\nwindow.fetch(u); //!\nfunction f([fetch]) { fetch(u) }"),
        ("fetch", "a.ts", "import { fetch } from './http';\nfetch(u);\nthis.fetch(u);"),
        ("fetch", "a.js", "function f() { { var fetch = g; } fetch(u) }\nfetch(u) //!"),
        ("fetch", "a.ts", "type F = (fetch: A) => B;\nfor (fetch of a) fetch(u);\nfetch(u) //!"),
        ("Date", "a.js", "new Date(); //!\nDate.now();"),
        ("db.query", "a.js", "import { db } from '../lib/db.js';\ndb.query(q); //!"),
        ("$.ajax", "a.js", "$.ajax(u); //!"),
        ("fmt.Println", "a.go", GO.format('f "fmt"', "f.Println(1) //!\nf.Print(1)")),
        ("fmt.Println", "a.go", GO.format('. "fmt"', "Println(1) //!")),
        ("net/http.Get", "a.go", GO.format('"net/http"', "get := http.Get\nget(u) //!")),
        ("yaml.Load", "a.go", GO.format('"gopkg.in/yaml.v3"', "yaml.Load(u) //!")),
        ("log.Fatal", "a.go", GO.format('"log"', "log.Fatal() //!\nlog := New()\nlog.Fatal()")),
        ("panic", "a.go", GO.format("", "panic(1) //!\nx.panic(1)")),
        (
            "System.out.println",
            "A.java",
            JAVA.format("", "System.out.println(1); //!\nall.forEach(System.out::println); //!"),
        ),
        (
            "java.lang.Thread.sleep",
            "A.java",
            JAVA.format(
                "import static java.lang.Thread.sleep;", "sleep(1); //!\nThread.sleep(1); //!"
            ),
        ),
        ("printStackTrace", "A.java", JAVA.format("", "e.getCause().printStackTrace(); //!")),
        (
            "java.util.Random.nextInt",
            "A.java",
            JAVA.format(
                "import java.util.*;", "var r = new Random();\nr.nextInt(); //!\ne.nextInt();"
            ),
        ),
        ("java.util.Date", "A.java", JAVA.format("import java.sql.Date;", "new Date(1);")),
        ("java.util.Date", "A.java", JAVA.format("", "new java.util.Date(); //!")),
    ],
)
def test_forbid_call(names, path, code):
    assert_marked(rule(forbid_call=names), code, path)


@pytest.mark.parametrize(
    ("names", "path", "code"),
    [
        (
            "axios",
            "a.ts",
            "import a from 'axios'; //!\nexport * from 'axios/lib'; //!\n"
            "import b = require('axios'); //!\nawait import(`axios`); //!\n"
            "import c from 'axios-retry';\nimport d from './axios';\n// import 'axios'",
        ),
        ("socket", "a.js", "require('socket.io');"),
        ("node:fs", "a.js", "require('fs/promises'); //!"),
        ("@aws/sdk", "a.js", "import '@aws/sdk'; //!"),
        ("lodash.get", "a.js", "import { get } from 'lodash'; //!\nimport { set } from 'lodash';"),
        ("fs.rm", "a.js", "const { rm } = require('fs'); //!\nrequire('fs').rm(p); //!"),
        (
            "src/db",
            "src/api/a.ts",
            "import '../db/pool.js'; //!\nimport '@/db'; //!\nimport './db';",
        ),
        ("log", "a.go", GO.format('"log" //!\n"log/slog"', "")),
        ("github.com/pkg", "a.go", GO.format('_ "github.com/pkg/errors" //!', "")),
        ("org.junit", "A.java", JAVA.format("import static org.junit.Assert.*; //!", "")),
        ("java.util.Date", "A.java", JAVA.format("import java.util.*; //!", "Date d;")),
        ("java.util.Date", "A.java", JAVA.format("import java.util.*;", "List d;")),
    ],
)
def test_forbid_import(names, path, code):
    assert_marked(rule(forbid_import=names), code, path)


@pytest.mark.parametrize(
    ("language", "name", "path", "having", "lacking", "empty"),
    [
        ("typescript", "server-only", "a.ts", "import 'server-only';", "run();", "// Soon"),
        ("go", "log/slog", "a.go", GO.format('"log/slog"', ""), GO.format("", ""), "package a\n"),
        ("java", "a.Log", "A.java", "import a.Log; class A {}", "class A {}", "package a;"),
    ],
)
def test_require_import(language, name, path, having, lacking, empty):
    written = rule(require_import=name, language=language)
    assert lines(written, having, path) == []
    assert lines(written, lacking, path) == [None]
    assert lines(written, empty, path) == []


@pytest.mark.parametrize(
    "code",
    [
        "class A extends BaseModel {}\nclass B extends A {}\nclass C {} //!",
        "import { BaseModel as Root } from 'orm';\nexport class A extends Root<B> {}",
        "import { Other as BaseModel } from 'orm';\nclass A extends BaseModel {} //!",
        "import { Dated } from '../lib';\nexport default class extends Dated {}",
        "import * as lib from '../lib';\nclass A extends lib.Renamed {}",
        "import Dated from '../lib/dated';\nclass A extends Soft(Dated) implements B {}",
        "import { Plain } from '../lib';\nabstract class A extends Plain {} //!",
        "const { Old } = require('../lib/old');\nclass A extends Old {}",
        "class A extends require('../lib/older') {}",
        "class A implements BaseModel {} //!\nconst B = class {}; //!",
        "class A extends B {} //!\nclass B extends A {} //!",
        "function make() { class Local {} }\ninterface Row {}",
    ],
)
def test_base_class(code):
    others = {
        "lib/index.ts": "export * from './dated';\nexport { Dated as Renamed } from './dated';",
        "lib/dated.ts": (
            "import { BaseModel } from 'orm';\nexport class Dated extends BaseModel {}\n"
            "export class Plain {}\nexport default Dated;"
        ),
        "lib/old.js": "class Old extends orm.BaseModel {}\nmodule.exports = { Old };",
        "lib/older.js": "module.exports = class extends BaseModel {};",
    }
    assert_marked(rule(base_class="BaseModel"), code, "models/a.ts", others)


CLIENT = {"replacement": "axios.get -> http.get", "import": 'import { http } from "./lib/http"'}
HTTP = {"lib/http.ts": "import axios from 'axios';\nexport const http = { get: axios.get(1) };"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "'use client';\nimport a from 'axios';\n\na.get(1);\na.get(2);\n",
            "'use client';\nimport a from 'axios';\nimport { http } from \"../lib/http\";\n\n"
            "http.get(1);\nhttp.get(2);\n",
        ),
        (
            "/** Loads. */\naxios.get(1)\n",
            'import { http } from "../lib/http"\n/** Loads. */\nhttp.get(1)\n',
        ),
        (
            "import { http } from '../lib/http.js'\naxios.get(1)\n",
            "import { http } from '../lib/http.js'\nhttp.get(1)\n",
        ),
        ("import http from 'node:http'\naxios.get(1)\n", None),
        ("const f = (http) => axios.get(1)\n", None),
        ("const axios = require('axios')\naxios.get(1)\n", None),
        ("axios?.get(1)\n", None),
    ],
)
def test_replacement(code, expected):
    assert lines(rule(**CLIENT), code, "api/a.ts", HTTP)
    assert fixed(rule(**CLIENT), code, "api/a.ts", HTTP).decode() == (expected or code)


def test_the_new_function_may_call_the_old():
    assert lines(rule(**CLIENT), HTTP["lib/http.ts"], "lib/http.ts") == []


def test_a_replacement_with_no_import():
    written = rule(replacement="console.log -> console.info")
    assert fixed(written, "console.log(1);", "a.js") == b"console.info(1);"


@pytest.mark.parametrize(
    ("language", "structure", "path", "code"),
    [
        ("go", "fmt.Println($$$)", "a.go", GO.format("", "fmt.Println(a) //!\nfmt.Println() //!")),
        ("go", 'os.Getenv("A")', "a.go", GO.format("", 'x := os.Getenv(`A`) //!\nos.Getenv("B")')),
        ("go", "_ = $CALL", "a.go", GO.format("", "_ = f() //!")),
        (
            "javascript",
            "f('a', \"b\")",
            "a.js",
            "f(\"a\", 'b'); //!\nf(`a`, 'b'); //!\nf('b', 'a');",
        ),
        ("typescript", "import $A from 'x'", "a.ts", 'import a from "x"; //!'),
        ("java", 'f("a")', "A.java", JAVA.format("", "f(\"a\"); //!\nf('a');")),
        (
            "typescript",
            {
                "any": [{"pattern": "await $A"}, {"kind": "debugger_statement"}],
                "inside": {"kind": "for_in_statement", "stopBy": "end"},
                "not": {"has": {"pattern": "sleep('short')"}},
            },
            "a.tsx",
            'await f();\nfor (a of b) {\nawait f(); //!\nawait sleep("short");\ndebugger; //!\n}',
        ),
    ],
)
def test_match(language, structure, path, code):
    assert_marked(rule(match=structure, language=language), code, path)


def test_a_rule_that_is_about_quotes_keeps_them():
    written = rule(match="t('a')", language="javascript", fix='t("a")')
    assert lines(written, "t('a');\nt(\"a\");", "a.js") == [1]


def test_a_rule_object_has_a_fix():
    structure = {"pattern": "print($A)", "inside": {"kind": "function_definition", "stopBy": "end"}}
    written = rule(match=structure, language="python", fix="log($A)")
    assert fixed(written, "print(1)\ndef f(): print(2)") == b"print(1)\ndef f(): log(2)"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"forbid_call": "a"}, ["python", *SCRIPTS, "go", "java"]),
        ({"forbid_import": "a", "language": "Go"}, ["go"]),
        ({"base_class": "A"}, ["python", *SCRIPTS]),
        ({"require_import": "a"}, ["python"]),
        ({"replacement": "a -> b", "import": "from c import b"}, ["python"]),
        ({"replacement": "a -> b", "import": "const b = require('c')"}, SCRIPTS),
    ],
)
def test_the_languages_of_a_rule(keys, expected):
    assert rule_languages(rule(**keys)) == expected


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"base_class": "A", "language": "go"}, "`base_class` is for python, javascript"),
        ({"pattern": "a", "language": "go"}, "`language` goes with `match` or `forbid_call`"),
        ({"require_import": "server-only"}, "add `language`"),
        ({"forbid_call": "f()"}, "not a dotted name"),
        ({**CLIENT, "language": "python"}, "This `import` is for javascript"),
        ({**CLIENT, "import": "import { other } from 'a'"}, "does not import `http`"),
        ({**CLIENT, "import": "import { http from 'a'"}, "one import statement"),
        ({"match": {"patern": "a"}}, "Did you mean `pattern`"),
        ({"match": {"kind": "loop"}}, "Kind `loop` is invalid"),
        ({"match": {"kind": "call", "has": "a"}}, "`has` takes a mapping"),
        ({"match": {"kind": "call", "has": {}}}, "takes a pattern, or a mapping"),
        ({"match": {"kind": "call", "has": {"pattern": "f("}}}, "`f\\(` does not parse"),
        ({"match": {"inside": {"kind": "call"}}}, "needs `pattern`, `kind`"),
        ({"match": ["a", "b"]}, "under `any`"),
        ({"match": "a" * 2001}, "at most 2000"),
    ],
)
def test_a_mistake_is_named(keys, message):
    with pytest.raises(UsageError, match=message):
        rule(**keys, **({"language": "python"} if "match" in keys else {}))


def policy(*rules):
    return "extends: []\nproject_rules:\n  security:\n" + "".join(f"    - {one}\n" for one in rules)


@pytest.mark.parametrize(
    ("keys", "unchecked"),
    [
        ("base_class: A, paths: ['*.rb']", ["lib/a.rb"]),
        ("base_class: A, paths: [lib/]", ["lib/a.rb"]),
        ("base_class: A, paths: ['*.md']", ["lib/notes.md"]),
        ("base_class: A, paths: ['*.rb', '*.ts']", []),
        ("base_class: A, paths: ['*.rb'], severity: 'off'", []),
        ("base_class: A, paths: [docs.d]", []),
        ("base_class: A", []),
        ("require_import: a, paths: [web/]", ["web/a.ts"]),
        ("forbid_call: f, language: python, paths: ['*.ts']", ["web/a.ts"]),
        ("forbid_call: f, language: python, paths: [web/]", []),
        ("tool: ruff, test_id: E501, paths: ['*.ts']", ["web/a.ts"]),
    ],
)
def test_a_rule_that_can_read_none_of_its_files(repo, keys, unchecked):
    files = dict.fromkeys(["lib/a.rb", "lib/notes.md", "web/a.ts", "docs.d/a.txt"], "a\n")
    repo.write({"zoro.yaml": policy(f"{{rule: house, {keys}}}"), **files})
    assert [item.path for item in repo.check().unchecked] == unchecked


def test_examples_are_read_in_their_own_language(repo):
    repo.write(
        {
            "zoro.yaml": policy(
                "{rule: script, forbid_import: axios, invalid: [\"import a from 'axios'\"]}",
                "{rule: both, forbid_import: a, invalid: [import a, \"const b = require('a')\"]}",
                "{rule: typed, forbid_call: f, paths: ['*.tsx'], invalid: [f()]}",
                "{rule: v, forbid_call: f, paths: ['*.vue'], invalid: [f(), <script>f()</script>]}",
                "{rule: object, match: {kind: go_statement}, language: go, invalid: [go f()]}",
            )
        }
    )
    assert repo.zoro("rules", "test").status == 0


def test_the_examples_of_a_rule_that_can_never_fire_do_not_pass(repo):
    keys = "base_class: A, paths: ['*.rb'], valid: ['class B(A): pass'], invalid: ['class B: pass']"
    repo.write({"zoro.yaml": policy(f"{{rule: house, {keys}}}")})
    ran = repo.zoro("rules", "test")
    assert ran.status == 1
    assert "can never fire" in " ".join(ran.stdout.split())


def test_a_note_names_the_code_that_got_only_the_text_rules(repo):
    repo.commit({"zoro.yaml": "exclude: [vendor/]", "old.rb": "", "gone.rs": ""})
    repo.stage({"a.rb": "a", "b.kt": "b", "vendor/c.rb": "c", "notes.md": "d", "gone.rs": None})
    (note,) = repo.check(staged=True).notes
    assert note.endswith("only the text rules: a.rb, b.kt.")


def test_a_comment_silences_a_rule_in_go(repo):
    body = (
        'panic(1)\npanic(2) // zoro: ignore[house] It cannot happen\npanic("zoro: ignore[house] a")'
    )
    repo.write(
        {"zoro.yaml": policy("{rule: house, forbid_call: panic}"), "a.go": GO.format("", body)}
    )
    assert places(repo.check(), "house") == [("a.go", 8), ("a.go", 10)]
