import json

from tests.support.covering import places
from tests.support.sandboxed import link_node_packages, needs_node
from tests.support.suites import judged, messages
from tests.support.toolchains import needs_go

PRICE = "export function price(n: number): number {\n  return n * 10;\n}\n"
BULK = """\
export interface Order { count: number }
export function price(n: number): number {
  if (n > 100) {
    return -n;
  }
  return 10 * n;
}
"""
IMPORTS = "import { expect, test } from 'vitest';\nimport { price } from './shop';\n"
GO = "package shop\n\nfunc Price(n int) int {\n\treturn n * 10\n}\n"
GO_TEST = """\
package shop

import "testing"

func TestPrice(t *testing.T) {
\tif Price(2) != 20 {
\t\tt.Fail()
\t}
}
"""


@needs_node
def test_typescript(repo):
    link_node_packages(repo)
    manifest = json.dumps({"type": "module", "scripts": {"test": "vitest run"}})
    real = IMPORTS + "test('price', () => expect(price(2)).toBe(20));\n"
    files = {"package.json": manifest, "shop.ts": PRICE, "shop.test.ts": real}
    repo.commit({**files, ".gitignore": "node_modules\n"})
    hollow = IMPORTS + "test('hollow', () => expect(2 * 10).toBe(20));\n"
    report = judged(repo, {"shop.ts": BULK, "new.test.ts": hollow}, mutate=True)
    assert places(report) == [("shop.ts", 4)]
    assert places(report, "tests/vacuous") == [("new.test.ts", 3)]
    assert messages(report, "tests/survived") == ["The tests still pass with `if (n >= 100) {`"]
    assert report.tests.mutants == 2


def test_a_script_in_a_project_without_tests(repo):
    repo.commit({"shop.ts": PRICE})
    assert messages(judged(repo, {"shop.ts": BULK}), "tests/untested") == ["No test runs lines 3-6"]


@needs_go
def test_go(repo):
    repo.commit({"go.mod": "module shop\n\ngo 1.20\n", "shop.go": GO, "shop_test.go": GO_TEST})
    bulk = GO.replace("\treturn", "\tif n > 100 {\n\t\treturn -n\n\t}\n\treturn")
    assert places(judged(repo, {"shop.go": bulk})) == [("shop.go", 5)]
