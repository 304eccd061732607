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


def test_a_credential_is_in_no_event_or_memory_whoever_says_it(repo, chat):
    value = token()[4:20].lower()
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE, ".gitignore": ".env\n"})
    repo.write({".env": f"SHOP={value}\n"})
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


def test_the_users_words_reach_the_models_though_an_ignored_file_has_them(repo, chat):
    answer = "Give zero whenever the shop has sold more than it ever had"
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE, ".gitignore": "notes/\n"})
    repo.write({"notes/need.txt": f"{NEED}\n{answer}\n"})
    chat.says("executor", "ASK: And then?", file("stock.py", RIGHT))
    generate(repo, review=False)
    assert resume(repo, answer).verdict == "pass"
    assert NEED in chat.prompts("executor")[-1]
    assert answer in chat.prompts("executor")[-1]
