import pytest

from tests.support.linters import found, only, policy, unchecked
from tests.support.toolchains import needs_go
from zoro.engine.linters import go_vet

PRICE = "package price\n\nfunc Of(count int) int {\n\treturn count * 2\n}\n"
CART = 'package cart\n\nimport "example.com/shop/price"\n\nvar Total = price.Of(2)\n'
MODULE = "module example.com/shop\n\ngo 1.21\n"


@pytest.fixture
def shop(repo):
    files = {"go.mod": MODULE, "price/price.go": PRICE, "cart/cart.go": CART}
    repo.commit({f"api/{path}": text for path, text in files.items()})
    return repo


@needs_go
def test_every_made_up_name_and_the_analyzers_findings_elsewhere(shop):
    made_up = CART + "var Tax = price.Tax()\nvar Net = price.Of()\n"
    idle = "package idle\n\nfunc F(n int) int {\n\tn = n\n\treturn n\n\treturn 0\n}\n"
    shop.stage(
        {
            "api/cart/cart.go": made_up,
            "api/idle/idle.go": idle,
            "api/idle/a_plan9.go": "package idle\n",
        }
    )
    report = shop.check(staged=True)
    assert sorted(found(report)) == [
        ("go-vet/assign", "api/idle/idle.go", 4),
        ("go-vet/compile", "api/cart/cart.go", 6),
        ("go-vet/compile", "api/cart/cart.go", 7),
        ("go-vet/unreachable", "api/idle/idle.go", 6),
    ]
    assert report.notes[0].endswith("build tag: api/idle/a_plan9.go.")
    assert only(report, "go-vet/assign").severity == "error"
    assert only(report, "go-vet/unreachable").severity == "warning"


@needs_go
def test_the_index_breaks_a_package_that_stayed(shop):
    shop.stage({"api/price/price.go": PRICE.replace("count int", "count, rate int")})
    shop.write({"api/price/price.go": PRICE})
    report = shop.check(staged=True)
    assert found(report) == [("go-vet/compile", "api/cart/cart.go", 5)]
    assert report.findings[0].hint == "have (number) want (int, int)"


@needs_go
def test_a_deleted_package_breaks_its_importer(shop):
    shop.stage({"api/price/price.go": None})
    assert found(shop.check(staged=True)) == [("go-vet/compile", "api/cart/cart.go", 3)]


@needs_go
def test_a_cycle_of_imports(shop):
    cyclic = PRICE.replace("\n\n", '\n\nimport _ "example.com/shop/cart"\n\n', 1)
    shop.stage({"api/price/price.go": cyclic})
    (finding,) = shop.check(staged=True).findings
    assert "import cycle" in finding.message


@needs_go
def test_a_syntax_error_is_one_finding(shop):
    shop.stage({"api/price/price.go": PRICE.removesuffix("}\n")})
    assert [path for _, path, _ in found(shop.check(staged=True))] == ["api/price/price.go"]


@needs_go
def test_an_old_error_in_an_imported_package_is_no_pass(shop):
    shop.commit({"api/price/price.go": PRICE + "var Rate = unknown\n"})
    shop.stage({"api/cart/cart.go": CART + "var Tax = 1\n"})
    report = shop.check(staged=True)
    assert report.findings == ()
    assert unchecked(report) == [("api/cart/cart.go", "failed")]


@needs_go
def test_an_old_error_that_keeps_the_package_from_loading_is_no_pass(shop):
    embedding = 'package price\n\nimport _ "embed"\n\n//go:embed dist\nvar page string\n'
    shop.commit({"api/price/page.go": embedding})
    shop.stage({"api/price/price.go": PRICE + "var Rate = unknown\n"})
    assert unchecked(shop.check(staged=True)) == [("api/price/price.go", "failed")]


@needs_go
def test_a_download_ends_the_cached_note(shop, monkeypatch, tmp_path):
    monkeypatch.setenv("GOMODCACHE", str(tmp_path))
    code = CART.replace("\n\n", '\n\nimport _ "example.com/Tax"\n', 1)
    needing = MODULE + "\nrequire example.com/Tax v1.0.0\n"
    shop.stage({"api/go.mod": needing, "api/cart/cart.go": code})
    runs, lint = [], go_vet.lint
    monkeypatch.setattr(go_vet, "lint", lambda batch: runs.append(batch) or lint(batch))
    shop.check(staged=True)
    runs.clear()
    (tmp_path / "example.com/!tax@v1.0.0").mkdir(parents=True)
    shop.check(staged=True)
    assert runs


@needs_go
def test_a_module_that_is_not_downloaded_is_a_note(shop):
    needing = MODULE + "\nrequire example.com/tax v1.0.0\n"
    code = CART.replace("\n\n", '\n\nimport _ "example.com/tax"\n', 1)
    shop.stage({"api/go.mod": needing, "api/cart/cart.go": code})
    written = shop.contents()
    report = shop.check(staged=True)
    assert report.verdict == "pass"
    assert any("go mod download" in note for note in report.notes)
    assert shop.contents() == written


def test_without_go_the_default_is_a_note_and_a_listed_linter_unchecked(shop, monkeypatch):
    monkeypatch.setattr("zoro.engine.linters.programs.is_tracked", lambda file, project: True)
    assert any(note.startswith("go-vet did not run. go is not") for note in shop.check().notes)
    shop.write({"zoro.yaml": policy("go-vet")})
    assert ("api/cart/cart.go", "missing") in unchecked(shop.check())
