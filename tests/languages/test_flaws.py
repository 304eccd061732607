import random

import pytest

from tests.support.builtins import problems_in
from zoro import Source
from zoro.languages.flaws import grammar_errors, token_flaw
from zoro.languages.table import language_for
from zoro.plugins.syntax_error import SyntaxFlaw
from zoro.policy.likely import LikelyProblem

CONFLICT = "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> topic\n"
VIEW = """\
import { useState } from "react";

const first = <T,>(items: T[]) => items[0];

export function List<T extends { id: number }>({ items }: Props<T>) {
  const [text, setText] = useState<string>("it's");
  if (text) /[/"'(]+/.test(text);
  const half = items.length! / 2 / text.length;
  return (
    <Table<T> rows={items} title="a { b" onPick={(row) => setText(`${row.id} of ${`{${half}`}`)}>
      {/* it's a comment */}
      Don't :) panic &amp; {items.length < 2 ? <b>(one)</b> : <></>}
      <input {...first(items)} />
    </Table>
  );
}
"""
STORE = """\
package store

import "fmt"

type Pair[K comparable, V any] struct {
\tKey K `json:"key"`
}

func Join(parts ...string) (text string) {
\tfor _, part := range [...]string{"(", `{
\t`} {
\t\ttext += fmt.Sprint('\\'', part, 1e-3)
\t}
\treturn Join(parts...)
}
"""
SHOP = '''\
package shop;

import java.util.*;

public class Shop {
  enum Size { SMALL, LARGE }
  @java.lang.SuppressWarnings({"a"}) Size size = (Size) null;
  int[] counts = new int[] {1, 2};

  @Override String label(Object item, String... more) throws Exception {
    if (item == null) return """
        a " ( b
        """;
    return switch (item) { case String text when text.isEmpty() -> "{"; default -> '}' + ""; };
  }
}
'''
SAMPLES = {"list.tsx": VIEW, "store.go": STORE, "Shop.java": SHOP}


@pytest.mark.parametrize(
    ("path", "code", "line", "message"),
    [
        ("a.ts", "function f() {\n  if (a) {\n    return", 3, "before the `{` of line 2"),
        ("a.js", "f(a, [b);\n", 1, "`)` does not close the `[` of line 1"),
        ("a.js", "function f() {}\n}\n", 2, "closes nothing"),
        ("a.ts", "export const total =\n", 1, "Nothing follows `=`"),
        ("a.js", "const a = ;\n", 1, "Nothing follows `=`"),
        ("a.js", "a ??= [, , 1];\nconst b = = 1;\n", 2, "Nothing follows `=`"),
        ("a.go", "package a\nvar b = f(a, , b)\n", 2, "before this comma"),
        ("a.js", "run();\nexport function getUs", 2, "middle of a statement"),
        ("a.js", "const a = 'cut\n", 1, "string is never closed"),
        ("a.js", "run();\nconst a = `cut ${b}\nmore", 2, "string is never closed"),
        ("a.js", "run();\n/* cut", 2, "comment is never closed"),
        ("a.js", "say('it's');\n", 1, "a quote is missing"),
        ("a.js", "run();\nconst a = {\n  b: { c: 1\n  d: 2 },\n};\n", 3, "A comma"),
        ("a.jsx", "const a = <div>\n  <b>x</b>\n", 1, "`<div>` is never closed"),
        ("a.tsx", "const a = <div>\n  <b>x\n</div>;\n", 3, "`</div>` does not close"),
        ("a.tsx", "const a = <p>\n" + CONFLICT.format("a", "b") + "</p>;", 2, "merge conflict"),
        ("a.ts", "run();\n" + CONFLICT.format("f(() => {", "g(() => {") + "});", 2, "conflict"),
        ("a.js", "const f = (n) =&gt; n;\n", 1, "`&gt;` is an HTML escape"),
        ("a.js", "const small = n &lt; 10;\n", 1, "`&lt;` is an HTML escape"),
        ("a.ts", "```ts\nconst a = 1;\n```\n", 1, "Markdown fence"),
        ("a.ts", "Here is the updated file:\n\nconst a = 1;\n", 1, "not code"),
        ("a.ts", "class A {\n  ...\n  b() {}\n}\n", 2, "`...` stands in for code"),
        ("a.js", "say(\u201chello\u201d, 1 2);\n", 1, "cannot stand outside"),
        ("a.js", "# Adds one\nrun();\n", 1, "`#` cannot stand outside"),
        ("a.go", "package a\n\nfunc F() int {\n\treturn 1\n", 4, "before the `{` of line 3"),
        ("a.go", "package a\n\nvar x = a ? 1 : 2\n", 3, "`?` cannot stand outside"),
        ("a.go", "package a\n\nfunc F() { ... }\n", 3, "`...` stands in for code"),
        ("a.go", "package a\n" + CONFLICT.format("var a = 1", "var a = 2"), 2, "merge conflict"),
        ("A.java", "class A {\n  List&lt;A&gt; all;\n}\n", 2, "HTML escape"),
        ("A.java", "class A { void f() {\n  int a = 1\n  g();\n} }\n", 2, "semicolon"),
        ("A.java", "class A { void f() {\n  g()\n  return;\n} }\n", 2, "semicolon"),
        ("A.java", "class A { int f() {\n  return a\n} }\n", 2, "semicolon"),
        ("A.java", "import a.B;\n\npublic final", 3, "middle of a statement"),
        ("a.ipynb", '{"cells": [\n<<<<<<< HEAD\n]}', 2, "no notebook"),
        ("a.ipynb", '{"cells": 1}', 1, "no list of `cells`"),
    ],
)
def test_a_flaw_is_named_where_it_stands(path, code, line, message):
    (problem,) = problems_in(SyntaxFlaw, code, path)
    assert problem.line == line
    assert message in problem.message


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.ts", 'export type * as shapes from "./shapes"'),
        ("a.ts", 'import defer * as big from "./big";\ninterface Box<in out T> {}\n'),
        ("a.ts", 'export type * from "./a"\nexport const all = [1] as const\n'),
        ("a.js", "class A extends b.default {\n  c() {}\n  d() { do { 1 } |> e }\n}\n"),
        ("a.js", "const b = a |> f(%);\nconst c = do { 1 };\n"),
        ("a.js", "// @flow\ntype A = {| a: {||} |};\ntype B = {\n  a: 1,\n  ...\n};\n"),
        ("a.go", "package a\n\nfunc (l List) Map[T any](f func() T) *int { return new(1 + 2) }\n"),
        ("A.java", "import module java.base;\n\nclass A { A() { check(); super(); } }\n"),
    ],
)
def test_syntax_that_the_grammar_lacks_is_no_error(path, code):
    assert grammar_errors(Source(path, code.encode()).tree)
    assert problems_in(SyntaxFlaw, code, path) == []


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.js", "var lt = 1, b = a&lt;\n"),
        ("a.js", "const page = `\n<<<<<<< HEAD\n&lt;`; // &gt;\n/*\n```js\n*/"),
        ("a.js", "#!/usr/bin/env node\n<!-- &lt;\n"),
        ("de.ts", '<?xml version="1.0"?>\n<TS version="2.1">\n'),
        ("clip.ts", ("G" + "\0(" * 93 + "\0") * 3),
        ("empty.ts", ""),
        ("empty.ipynb", ""),
    ],
)
def test_what_only_looks_like_a_flaw(path, code):
    assert problems_in(SyntaxFlaw, code, path) == []


@pytest.mark.parametrize("path", SAMPLES)
def test_the_tokens_of_valid_code_show_no_flaw(path):
    source, dialect = Source(path, SAMPLES[path].encode()), language_for(path).dialect()
    assert token_flaw(list(dialect.tokens(source)), source.text, dialect) is None


@pytest.mark.parametrize("path", SAMPLES)
def test_a_cut_anywhere_in_the_last_block_is_an_error(path):
    code = SAMPLES[path]
    start = code.index("{\n", code.index({"x": "export", "o": "func", "a": "class"}[path[-1]]))
    for end in range(start + 1, len(code) - 1):
        assert problems_in(SyntaxFlaw, code[:end], path), code[:end]


@pytest.mark.parametrize("path", SAMPLES)
def test_no_text_breaks_the_search(path):
    chance, code = random.Random(1), SAMPLES[path]
    for _ in range(150):
        starts = (chance.randrange(len(code)) for _ in range(4))
        text = "".join(code[start : start + chance.randrange(30)] for start in starts)
        for problem in problems_in(SyntaxFlaw, text, path):
            assert 1 <= problem.line <= text.count("\n") + 1


@pytest.mark.parametrize(
    ("path", "code", "is_warning"),
    [
        ("parser/testdata/cut.go", "package a\n\nfunc F() {", True),
        ("templates/app/main.js", "<% if (a) { %>\nrun();\n", True),
        ("templates/mail.tsx", "const a = <b style={{ top: 1 }}>", False),
    ],
)
def test_a_flaw_that_may_be_meant_is_a_warning(path, code, is_warning):
    (problem,) = problems_in(SyntaxFlaw, code, path)
    assert isinstance(problem, LikelyProblem) == is_warning
