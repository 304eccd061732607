files:
  shop/__init__.py: ""
  shop/errors.py: |
    class ShopError(Exception):
        """A request that the shop refuses."""


    class OutOfStock(ShopError):
        """There are fewer units than were asked for."""
  shop/orders.py: |
    """Orders. All money is in whole cents, and all quantities are positive."""

    from dataclasses import dataclass, field


    @dataclass(frozen=True)
    class Line:
        sku: str
        cents: int  # for one unit
        quantity: int = 1
        grams: int = 0  # for one unit


    @dataclass
    class Order:
        lines: list[Line]  # a SKU may stand on several
        discount: int = 0
        refunds: list[int] = field(default_factory=list)

        @property
        def subtotal(self):
            return sum(line.cents * line.quantity for line in self.lines)

        @property
        def total(self):
            return self.subtotal - self.discount
  shop/stock.py: |
    from shop.errors import OutOfStock


    class Stock:
        def __init__(self, units):
            self._units = dict(units)

        def count(self, sku):
            return self._units.get(sku, 0)

        def take(self, sku, quantity):
            if quantity > self.count(sku):
                raise OutOfStock(sku)
            self._units[sku] -= quantity
  tests/test_orders.py: |
    from shop.orders import Line, Order


    def test_total():
        assert Order([Line("tea", 300, 2)], discount=50).total == 550

cases:
  - name: reserve
    need: >-
      Add reserve(stock, order) in shop/reserve.py. It takes the units of all the order's lines out of the stock.
      If the stock cannot cover the whole order, it raises OutOfStock and leaves the stock as it was.
    change:
      shop/reserve.py: |
        from collections import Counter

        from shop.errors import OutOfStock


        def reserve(stock, order):
            wanted = Counter()
            for line in order.lines:
                wanted[line.sku] += line.quantity
            short = [sku for sku, units in wanted.items() if units > stock.count(sku)]
            if short:
                raise OutOfStock(", ".join(short))
            for sku, units in wanted.items():
                stock.take(sku, units)
    bug:
      what: Lines are checked one by one, so a SKU on two lines fails half way and leaves the stock changed.
      right: "[sku for sku, units in wanted.items() if units > stock.count(sku)]"
      wrong: "[line.sku for line in order.lines if line.quantity > stock.count(line.sku)]"
    visible: |
      import pytest

      from shop.errors import OutOfStock
      from shop.orders import Line, Order
      from shop.reserve import reserve
      from shop.stock import Stock


      def test_reserve():
          stock = Stock({"tea": 3, "cup": 1})
          with pytest.raises(OutOfStock):
              reserve(stock, Order([Line("tea", 300), Line("cup", 900, 2)]))
          reserve(stock, Order([Line("tea", 300, 2)]))
          assert stock.count("tea") == 1
    hidden: |
      def test_a_sku_on_two_lines():
          stock = Stock({"tea": 3, "cup": 1})
          with pytest.raises(OutOfStock):
              reserve(stock, Order([Line("cup", 900), Line("tea", 300, 2), Line("tea", 250, 2)]))
          assert (stock.count("cup"), stock.count("tea")) == (1, 3)

  - name: shipping
    need: >-
      Add shipping(order) in shop/shipping.py, in cents. An order without lines ships for nothing, and so does one
      for which the customer pays 5000 cents or more after the discount. Any other costs 400, plus 150 for each
      started kilogram beyond the first.
    change:
      shop/shipping.py: |
        FREE_FROM = 5000
        BASE = 400
        PER_KILOGRAM = 150


        def shipping(order):
            if not order.lines or order.total >= FREE_FROM:
                return 0
            grams = sum(line.grams * line.quantity for line in order.lines)
            kilograms = (grams + 999) // 1000
            return BASE + PER_KILOGRAM * max(kilograms - 1, 0)
    bug:
      what: The threshold is compared with the price before the discount.
      right: order.total
      wrong: order.subtotal
    visible: |
      from shop.orders import Line, Order
      from shop.shipping import shipping


      def test_shipping():
          assert shipping(Order([])) == 0
          assert shipping(Order([Line("pot", 5000)])) == 0
          assert shipping(Order([Line("tea", 300, 3, grams=700)])) == 700
    hidden: |
      def test_the_discount_counts():
          assert shipping(Order([Line("pot", 5200, grams=1000)], discount=500)) == 400

  - name: refunds
    need: >-
      Add refund(order, cents) in shop/refunds.py, for a whole number of cents. It records the refund in order.refunds
      and returns what can still be refunded. It raises ShopError, and records nothing, if the amount is not positive
      or if the customer would get back more than they paid.
    change:
      shop/refunds.py: |
        from shop.errors import ShopError


        def refund(order, cents):
            if cents <= 0:
                raise ShopError("A refund must be positive")
            left = order.total - sum(order.refunds)
            if cents > left:
                raise ShopError(f"Only {left} cents can be refunded")
            order.refunds.append(cents)
            return left - cents
    bug:
      what: Earlier refunds do not count towards the limit.
      right: "if cents > left:"
      wrong: "if cents > order.total:"
    visible: |
      import pytest

      from shop.errors import ShopError
      from shop.orders import Line, Order
      from shop.refunds import refund


      def test_refund():
          order = Order([Line("pot", 1000)], discount=100)
          with pytest.raises(ShopError):
              refund(order, 950)
          assert [refund(order, 300), refund(order, 200)] == [600, 400]
    hidden: |
      def test_refunds_add_up():
          order = Order([Line("pot", 1000)], refunds=[700])
          with pytest.raises(ShopError):
              refund(order, 400)
          assert order.refunds == [700]

  - name: discounts
    need: >-
      Add spread(order) in shop/discounts.py. It returns each line's share of order.discount, in the order of the
      lines, in proportion to the line's price times its quantity. Shares are rounded down, and the cents left over
      go one each to the lines with the largest remainders, the earlier line on a tie. The subtotal is positive, and
      the discount lies between 0 and the subtotal.
    change:
      shop/discounts.py: |
        def spread(order):
            parts = [
                divmod(order.discount * line.cents * line.quantity, order.subtotal)
                for line in order.lines
            ]
            shares = [share for share, _ in parts]
            ranked = sorted(range(len(parts)), key=lambda at: parts[at][1], reverse=True)
            for at in ranked[: order.discount - sum(shares)]:
                shares[at] += 1
            return shares
    bug:
      what: Reversing the sorted list gives a tie to the later line.
      right: "parts[at][1], reverse=True)"
      wrong: "parts[at][1])[::-1]"
    visible: |
      from shop.discounts import spread
      from shop.orders import Line, Order


      def test_spread():
          assert spread(Order([Line("tea", 100), Line("cup", 100, 2)], 100)) == [33, 67]
    hidden: |
      def test_a_tie():
          assert spread(Order([Line(sku, 100) for sku in "abc"], 100)) == [34, 33, 33]

  - name: money
    need: >-
      Add format_cents(cents) in shop/money.py, which writes a whole number of cents as dollars, with commas between
      thousands and always two decimals: 123456 is "$1,234.56". Credits are negative and start with a minus: "-$5.00".
    change:
      shop/money.py: |
        def format_cents(cents):
            sign = "-" if cents < 0 else ""
            dollars, rest = divmod(abs(cents), 100)
            return f"{sign}${dollars:,}.{rest:02}"
    bug:
      what: Floor division of a negative amount gives the wrong dollars and cents.
      right: "divmod(abs(cents), 100)"
      wrong: "map(abs, divmod(cents, 100))"
    visible: |
      from shop.money import format_cents


      def test_format_cents():
          assert format_cents(123456) == "$1,234.56"
          assert format_cents(7) == "$0.07"
          assert format_cents(-500) == "-$5.00"
    hidden: |
      def test_a_credit_with_cents():
          assert format_cents(-125) == "-$1.25"

  - name: offers
    need: >-
      Add three_for_two(order, skus) in shop/offers.py, which returns the saving in cents. Take all units of the
      order whose SKU is in skus, from the dearest to the cheapest, in groups of three. The cheapest unit of each full
      group is free. No order has more than 1000 units.
    change:
      shop/offers.py: |
        def three_for_two(order, skus):
            prices = [
                line.cents
                for line in order.lines
                if line.sku in skus
                for _ in range(line.quantity)
            ]
            prices.sort(reverse=True)
            return sum(prices[2::3])
    bug:
      what: The cheapest units of the whole order are free, not the cheapest of each group.
      right: "prices.sort(reverse=True)\n    return sum(prices[2::3])"
      wrong: "prices.sort()\n    return sum(prices[: len(prices) // 3])"
    visible: |
      from shop.offers import three_for_two
      from shop.orders import Line, Order


      def test_three_for_two():
          order = Order([Line("tea", 300, 2), Line("mint", 200), Line("cup", 50)])
          assert three_for_two(order, {"tea", "mint"}) == 200
          assert three_for_two(order, {"tea"}) == 0
    hidden: |
      def test_groups():
          assert three_for_two(Order([Line("tea", 300, 3), Line("mint", 200)]), {"tea", "mint"}) == 300
