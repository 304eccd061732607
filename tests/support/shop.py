"""A shop whose price goes up, and the test that has to follow."""

TEN = "def price(n):\n    return n * 10\n"
ELEVEN = TEN.replace("10", "11")
TEST_TEN = "from shop import price\n\n\ndef test_price():\n    assert price(2) == 20\n"
TEST_ELEVEN = TEST_TEN.replace("20", "22")
SHOP = {"shop.py": TEN, "test_shop.py": TEST_TEN}
RAISED = {"shop.py": ELEVEN, "test_shop.py": TEST_ELEVEN}
PRICE_TEST = "test_shop.py::test_price"
NEED = "The unit price is 11"
