"""Small projects for the tests of coverage and mutants."""

PRICE = "def price(n):\n    return n * 10\n"
TEST_PRICE = "from shop import price\n\n\ndef test_price():\n    assert price(2) == 20\n"
SHOP = {"shop.py": PRICE, "test_shop.py": TEST_PRICE}
# No test runs its line 3.
BULK = "def price(n):\n    if n > 100:\n        return -n\n    return n * 10\n"


def places(report, rule="tests/untested"):
    return [(finding.path, finding.line) for finding in report.findings if finding.rule == rule]


def policy(command):
    return {"zoro.yaml": f"tests: {{command: '{command}'}}\n"}
