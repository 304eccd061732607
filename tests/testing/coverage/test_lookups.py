from dataclasses import replace

from tests.support.covering import BULK, SHOP, TEST_PRICE, places
from tests.support.suites import judged
from zoro.engine.shards import merge_shards
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing import coverage
from zoro.testing.coverage.traces import lines_by_test
from zoro.testing.plan import TestPlan
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

TEST_BULK = TEST_PRICE.replace("price(2) == 20", "price(200) == -200")


def test_the_lines_of_a_test_and_the_tests_of_a_line(repo):
    repo.commit({**SHOP, "shop.py": BULK, "test_bulk.py": TEST_BULK})
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions(cache=False))
    files = project.work_tree()
    with Testbed(project) as testbed:
        suite = Suite.of(testbed, project.policy(), TestPlan(), files)
        assert coverage.tests_reaching(suite, files, {"shop.py": [2]}) is None
        selection = replace(suite.everything, record=True)
        run = suite.run(files, selection, "")
        RecordKeeper(suite, files).update(selection, run)
        reaching = coverage.tests_reaching(suite, files, {"shop.py": [2, 4]})
    assert reaching == ["test_shop.py::test_price", "test_bulk.py::test_price"]
    lines = lines_by_test(run)["test_bulk.py::test_price"]
    assert lines == {("test_bulk.py", 5), ("shop.py", 2), ("shop.py", 3)}


def test_shards_together_find_what_one_run_does(repo):
    repo.commit({**SHOP, "shop.py": BULK, "test_many.py": TEST_BULK})
    repo.write({"shop.py": BULK.replace("n * 10", "10 * n").replace("100", "101") + "\n\n"})
    repo.write({"unused.py": "A = 1\nB = 2\n"})
    whole = judged(repo, mutate=True)
    shards = [judged(repo, shard=(index, 2), mutate=True) for index in (1, 2)]
    assert [shard.tests.ran for shard in shards] == [1, 1]
    assert [shard.findings for shard in shards] == [(), ()]
    merged = merge_shards(
        [
            replace(shard, checked=replace(shard.checked, shard=f"{index}/2"))
            for index, shard in enumerate(shards, 1)
        ]
    )
    assert places(whole) == [("unused.py", 1)]
    assert places(whole, "tests/survived") == [("shop.py", 2)]
    assert merged.findings == whole.findings
    assert merged.tests.lines == whole.tests.lines
