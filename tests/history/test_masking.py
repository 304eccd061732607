import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import NAIVE, NEED, QUICK, RIGHT, file, generate, resume, token
from zoro.api.runs import Runs
from zoro.core.finding import Finding, Proof
from zoro.history import events as ev
from zoro.history.masking import masked


def test_text_is_masked_and_names_are_not():
    def finding(text):
        proof = Proof(text, text)
        return Finding("error", text, "error", "error.py", proof=proof, fingerprint="error")

    event = ev.Judged(1, "tests", (finding("an error"),))
    result = masked(event, lambda text: text.replace("error", "*****").replace("tests", "*****"))
    assert result == ev.Judged(1, "tests", (finding("an *****"),))


@pytest.mark.parametrize("holder", [".env", "data/pay.txt"])
def test_a_private_value_is_in_no_event_or_memory_whoever_says_it(repo, chat, holder):
    value = token()[4:20].lower()
    policy = QUICK + "context: {hide: [data/]}\n"
    repo.commit({"zoro.yaml": policy, "stock.py": NAIVE, ".gitignore": ".env\n"})
    repo.write({holder: f"SHOP={value}\n"})
    chat.says("executor", f"ASK: Is it {value}?", f"It is {value}.\n{file('stock.py', RIGHT)}")
    chat.says("mentor", APPROVAL | {"positive_feedback": f"Good for {value}"})
    assert generate(repo, f"{NEED}, in {value}").run.stop_reason == "question"
    with Runs(repo.root) as runs:
        runs.send(runs.log().id, "mentor", f"Mind {value}")
    report = resume(repo, f"Yes, {value}")
    assert report.verdict == "pass"
    assert value not in repr(report)
    with Runs(repo.root) as runs:
        runs.rate(None, "excellent", f"Keep {value}")
        assert value.encode() not in runs.history.file.read_bytes()
