"""An agent that changes tests is sent back once, and then the user is told."""

import json

import pytest

from tests.support.shop import SHOP, TEST_TEN
from zoro.servers.hook import respond
from zoro.servers.hosts import HOSTS


def stop(repo, sent_back):
    event = {"hook_event_name": "Stop", "cwd": str(repo.root), "session_id": "s"}
    data = json.dumps({**event, "stop_hook_active": sent_back}).encode()
    return respond(HOSTS["claude-code"], data)[0]


@pytest.fixture
def raised(repo):
    policy = "tests: {command: diff price tests/price}"
    repo.commit({"zoro.yaml": policy, "price": "10\n", "tests/price": "10\n"})
    repo.write({"price": "11\n", "tests/price": "11\n"})


def test_the_agent_is_asked_once_in_a_session_and_the_user_told_once(repo, raised):
    assert "tests/expectation-changed" in stop(repo, False)["reason"]
    let_go = stop(repo, True)
    assert list(let_go) == ["systemMessage"]
    assert let_go["systemMessage"].startswith("The agent changed tests:\ntests/price")
    assert stop(repo, False) == {}


def test_an_agent_that_takes_the_change_back_goes_in_silence(repo, raised):
    stop(repo, False)
    repo.git("checkout", ".")
    assert stop(repo, True) == {}


def test_the_question_comes_even_after_another_finding(repo, raised):
    repo.write({"a.py": "print(gone)\n"})
    assert "ruff/F821" in stop(repo, False)["reason"]
    repo.write({"a.py": None})
    assert "stop again" in stop(repo, True)["reason"]


def test_where_the_tests_are_off_a_weakened_one_is_an_error(repo):
    repo.commit({"zoro.yaml": "tests: off", **SHOP})
    repo.write({"test_shop.py": TEST_TEN.replace("== 20", "is not None")})
    assert "error change/test-weakened" in stop(repo, False)["reason"]
