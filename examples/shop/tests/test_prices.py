import pytest

from shop.errors import ShopError
from shop.prices import average, line_total


def test_line_total():
    assert line_total(250, 3) == 750


def test_negative_quantity():
    with pytest.raises(ShopError):
        line_total(250, -1)


def test_average():
    assert average([100, 300]) == 200
