from shop.errors import ShopError


def line_total(cents, quantity):
    if quantity < 0:
        raise ShopError("quantity is negative")
    return cents * quantity


def average(prices):
    return sum(prices) // max(len(prices), 1)
