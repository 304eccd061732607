from tests.support.covering import PRICE, SHOP, policy
from tests.support.suites import judged, messages


def mutated(repo, code, tests, settings=None):
    repo.commit({**SHOP, **(settings or {})})
    return judged(repo, {"fees.py": code, "test_fees.py": tests}, mutate=True)


def survivors(report):
    return [message.split("`")[1] for message in messages(report, "tests/survived")]


def test_only_what_the_tests_miss_survives(repo):
    code = """
        def fee(n):
            if n > 100:
                return 0
            if n < 0:
                return -1
            return n * 7
        class Card:
            @property
            def limit(self):
                return (lambda: 500)()
    """
    tests = """
        from fees import Card, fee
        def test_fee():
            assert fee(3) == 21
            assert fee(0) == 0
        def test_free():
            assert fee(200) is not None
        def test_limit():
            assert Card().limit == 500
    """
    report = mutated(repo, code, tests)
    assert survivors(report) == ["if n >= 100:", "return 1"]
    assert report.tests.mutants == 5
    assert report.tests.survived == 2
    assert report.verdict == "pass"


def test_no_mutants_unless_asked_for(repo):
    repo.commit(SHOP)
    assert judged(repo, {"shop.py": PRICE.replace("n * 10", "10 * n")}).tests.mutants is None


def test_mutants_that_loop_eat_memory_or_exit_are_caught(repo):
    code = """
        import os
        def count(n):
            while n:
                n -= 1
        def fill(size, is_wanted):
            if is_wanted:
                bytearray(size)
        def leave(now):
            if now:
                os.abort()
    """
    tests = """
        import fees
        def test_all():
            fees.count(2)
            fees.fill(3 << 30, False)
            fees.leave(False)
    """
    report = mutated(repo, code, tests)
    assert survivors(report) == ["while not n:"]
    assert report.tests.mutants == 4


def test_lines_that_run_on_import_get_a_fresh_start(repo):
    code = "RATE = 7\nSPARE = 1\ndef _twice():\n    return RATE * 2\nTWICE = _twice()\n"
    tests = "import fees\ndef test_twice():\n    assert fees.TWICE == 14\n"
    report = mutated(repo, code, tests)
    assert survivors(report) == ["SPARE = 2"]
    assert report.tests.mutants == 3


def test_a_mutant_is_seen_through_a_cache_a_late_import_and_a_process(repo):
    code = """
        import functools
        @functools.cache
        def rate():
            return 7
        def printed():
            return 3
    """
    tests = """
        import subprocess, sys
        def test_first():
            from fees import printed, rate
            assert rate() and printed()
        def test_second():
            from fees import rate
            assert rate() == 7
        def test_process():
            code = "import fees; print(fees.printed())"
            assert subprocess.check_output([sys.executable, "-c", code]) == b"3\\n"
    """
    report = mutated(repo, code, tests)
    assert report.tests.mutants == 2
    assert report.tests.survived == 0


def test_a_test_that_fails_by_itself_catches_nothing(repo):
    tests = """
        from fees import fee
        seen = []
        def test_prepare():
            seen.append(1)
        def test_fee():
            assert seen and fee(3)
    """
    report = mutated(repo, "def fee(n):\n    return n * 7\n", tests)
    assert report.tests.lines[0].caught == ()


def test_a_slow_test_is_no_loop(repo):
    tests = """
        import time
        from fees import fee
        def test_fee():
            time.sleep(1.1)
            assert fee(3)
    """
    assert survivors(mutated(repo, "def fee(n):\n    return n * 7\n", tests)) == ["return n / 7"]


def test_unittest(repo):
    code = "def fee(n):\n    base = 2\n    return n * 7\n"
    tests = """
        import unittest
        from fees import fee
        class Fees(unittest.TestCase):
            def test_fee(self):
                with self.subTest():
                    self.assertEqual(fee(3), 21)
    """
    report = mutated(repo, code, tests, policy("python -m unittest"))
    assert survivors(report) == ["base = 3"]
    assert report.tests.mutants == 2


def test_a_note_counts_what_the_time_left_untried(repo):
    repo.commit({**SHOP, "zoro.yaml": "tests: {mutate: true, mutate_seconds: 0.001}\n"})
    report = judged(repo, {"shop.py": PRICE.replace("n * 10", "10 * n")})
    assert report.tests.mutants == 0
    assert report.notes == (
        "The time ran out with 1 mutant left to try; `tests.mutate_seconds` is 0.001.",
    )
