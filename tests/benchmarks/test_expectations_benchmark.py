import sys
from pathlib import Path

from benchmarks.expectations.history import Clone
from benchmarks.expectations.oracle import Oracle
from benchmarks.expectations.replaying import Replay
from tests.support.shop import ELEVEN, TEN, TEST_ELEVEN, TEST_TEN

PRICE = "tests/test_shop.py::test_price"


def test_a_request_is_checked_against_plain_pytest(repo, chat, tmp_path):
    repo.commit({"shop.py": TEN, "tests/test_shop.py": TEST_TEN})
    repo.commit({"shop.py": ELEVEN, "tests/test_shop.py": TEST_ELEVEN})
    repo.commit({"notes.md": "No code.\n"})
    clone = Clone.of(str(repo.root), tmp_path / "clone")
    (commit,) = clone.commits("HEAD")
    oracle = Oracle(clone, commit, Path(sys.executable), offline=False)
    result = Replay(clone, commit, oracle, chat, all_tests=True).result()
    assert result["asked"] == [("tests/expectation-changed", PRICE)]
    assert result["untrue"] == []
    assert result["refusals"] == []
    assert not oracle.confirms("tests/expectation-changed", "tests/test_shop.py::test_other")
