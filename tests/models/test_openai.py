import json
import socket
import threading
from contextlib import suppress

import pytest

from tests.support.chat_server import Raw, completion
from tests.support.reviews import SHARE, YES, hello
from zoro.models import retrying
from zoro.models.call import MAX_REPLY
from zoro.models.model import ModelError, ModelReply, WindowError
from zoro.models.providers import lacks, open_model
from zoro.policy.model import ModelChoice

SCHEMA = {"type": "object"}
EVENTS = {"Content-Type": "text/event-stream"}


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_WAIT", 0.0001)


def model(**settings):
    return open_model(ModelChoice("openai/m", **settings))


def refusal(message, status=400, **fields):
    return Raw(status, json.dumps({"error": {"message": message, **fields}}))


def stream(*chunks):
    return Raw(200, "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks), EVENTS)


def piece(content=None, finish=None, **delta):
    return {"choices": [{"delta": {"content": content, **delta}, "finish_reason": finish}]}


def test_it_streams_and_counts(chat):
    chat.says("m", "Hello")
    told = []
    assert model(effort="high").complete(hello(schema=SCHEMA, listen=told.append)) == ModelReply(
        "Hello", 400, 100
    )
    (sent,) = chat.requests["m"]
    assert (sent["reasoning_effort"], sent["response_format"]["json_schema"]["schema"]) == (
        "high",
        SCHEMA,
    )
    assert not {"temperature", "max_tokens"} & sent.keys()
    assert [(status.kind, status.text) for status in told] == [("tokens", "Hello")]


def test_thoughts_are_left_out_and_missing_counts_are_estimated(chat):
    chat.says("m", stream(piece(reasoning_content="Hm"), piece("Hel"), piece("lo", "stop")))
    reply = model().complete(hello())
    assert (reply.text, reply.prompt_tokens > 0, reply.completion_tokens > 0) == (
        "Hello",
        True,
        True,
    )


def test_a_server_may_answer_in_one_piece(chat):
    chat.says("m", completion("Hello", stream=False))
    assert model().complete(hello()) == ModelReply("Hello", 400, 100)


@pytest.mark.parametrize(
    ("field", "refused"),
    [
        ("response_format", refusal("json_schema is not supported")),
        ("response_format", refusal("Invalid request", 422)),
        ("stream_options", refusal("Unknown parameter: stream_options")),
        ("stream", refusal("Your organization must be verified to stream this model")),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(chat, field, refused):
    chat.says("m", lambda request: refused if field in request else "Hello")
    mentor = model()
    assert [mentor.complete(hello(schema=SCHEMA)).text for _ in range(2)] == ["Hello", "Hello"]
    assert [field in request for request in chat.requests["m"]] == [True, False, False]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (
            refusal("Incorrect key test-key", 401),
            r"HTTP 401 Incorrect key \$OPENAI_API_KEY. Check the key",
        ),
        (refusal("No such model", 404), "Check the model's name"),
        (refusal("Slow down", 429), "quota"),
        (refusal("Too many tokens, please wait before trying again.", 429), "quota"),
        (stream(piece(finish="tool_calls")), "tool_calls"),
        (refusal("overloaded", 200), "overloaded"),
        (Raw(500), "HTTP 500"),
        (refusal("Please pass a valid API key", 400), "Check the key in OPENAI_API_KEY"),
        (Raw(200, "<html>Sign in</html>", {"Content-Type": "text/html"}), "Sign in"),
        (Raw(200, "[]"), "no completion"),
        (Raw(200, "data: {broken\n\n", EVENTS), "no completion"),
        (stream("ping"), "no completion"),
        (stream({"choices": {"text": "Hello"}}), "no completion"),
        (stream(piece("Hel")), "ended early"),
        (stream(piece("Hel", "length")), "cut short"),
        (stream(piece("Hel", "model_length")), "model_length"),
        (stream(piece("Hel", "content_filter")), "content_filter"),
        (stream(piece("Hel"), {"error": {"message": "upstream died"}}), "upstream died"),
        (stream(piece(refusal="I can"), piece(refusal="not", finish="stop")), "I cannot"),
        (stream(*[piece("x" * (MAX_REPLY // 2))] * 3), "over 2 MB"),
    ],
)
def test_a_failure_names_its_cause(chat, reply, words):
    chat.says("m", reply)
    with pytest.raises(ModelError, match=words) as caught:
        model().complete(hello(schema=SCHEMA))
    assert not isinstance(caught.value, WindowError)


@pytest.mark.parametrize(
    "reply",
    [
        refusal("No", code="context_length_exceeded"),
        refusal("No", type="exceed_context_size_error"),
        refusal("This model's maximum context length is 4096 tokens"),
        refusal("prompt is too long: 9 tokens > 8 maximum"),
        refusal("The input token count (9) exceeds the maximum"),
        refusal("This model's maximum prompt length is 9"),
        refusal("Input exceeds the maximum allowed input length of 9"),
        refusal("Request too large for m on tokens per min", 429),
        Raw(413, "Payload"),
    ],
)
def test_an_overflow_is_told_apart(chat, reply):
    chat.says("m", reply)
    with pytest.raises(WindowError):
        model().complete(hello(schema=SCHEMA))
    assert len(chat.requests["m"]) == 1


def test_the_deadline_holds_while_white_space_trickles():
    over = threading.Event()

    def trickle(server):
        with server.accept()[0] as client, suppress(OSError):
            client.sendall(b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n")
            while not over.wait(0.02):
                client.sendall(b" ")

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=trickle, args=(server,), daemon=True).start()
        with pytest.raises(ModelError, match="`timeout`"):
            model(base_url=f"http://127.0.0.1:{server.getsockname()[1]}/v1", timeout=1).complete(
                hello()
            )
    over.set()


def test_a_key_that_was_pasted_with_a_line_break_is_not_shown(chat, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "upper-half\nlower-half")
    with pytest.raises(ModelError) as caught:
        model().complete(hello())
    assert "-half" not in str(caught.value)


def test_a_call_can_be_cancelled(chat):
    cancel, over = threading.Event(), threading.Event()
    chat.says("m", lambda request: cancel.set() or (over.wait(30) and "Too late"))
    with pytest.raises(ModelError, match="stopped"):
        model().complete(hello(cancel=cancel))
    over.set()


def test_only_a_server_on_this_machine_goes_without_a_key(chat, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    chat.says("m", "Hello")
    assert model().complete(hello()).text == "Hello"
    assert "Set OPENAI_API_KEY" in lacks(ModelChoice("openai/m", "https://llm.example.com/v1"))
    with pytest.raises(ModelError, match="Set HOUSE_KEY"):
        model(api_key_env="HOUSE_KEY").complete(hello())


def test_a_review_through_the_command(repo, chat):
    repo.write({"bill.py": SHARE})
    chat.says("m", {**YES, "question": "Who gets the odd cent?"})
    ran = repo.zoro("review", "--model", "openai/m", "--need", "Split a bill", "--format", "json")
    assert (ran.status, ran.report.review.ruling, ran.report.review.tokens) == (0, "approved", 500)
    assert ("review/question", "info") in [(f.rule, f.severity) for f in ran.report.findings]
    assert "Split a bill" in chat.prompts("m")[0]
    assert "openai/m is reviewing" in ran.stderr


def test_a_whole_answer_may_end_as_a_tools(chat):
    chat.says("m", stream(piece("{}", "tool_calls")))
    assert model().complete(hello(schema=SCHEMA)).text == "{}"


def test_a_passing_error_is_tried_eight_more_times_and_the_wait_is_shown(chat):
    chat.says("m", refusal("Slow down", 429))
    told = []
    with pytest.raises(ModelError, match="Slow down"):
        model().complete(hello(listen=told.append))
    assert len(chat.requests["m"]) == 9
    assert told[-1].text == "openai/m is not available. Waiting 0 s to try again (8 of 8)"


def test_a_reply_that_an_overload_broke_off_starts_afresh(chat):
    chat.says("m", stream(piece("Hel"), {"error": {"message": "Overloaded"}}), "Hello")
    assert model().complete(hello()).text == "Hello"


@pytest.mark.parametrize(
    ("headers", "message", "wait"),
    [
        ({"retry-after": "700"}, "", "700"),
        ({"retry-after-ms": "800000"}, "", "800"),
        ({"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"}, "", r"\d{10}"),
        ({}, "Please try again in 900.2s.", "900"),
        ({}, "'retryDelay': '1000s'", "1000"),
    ],
)
def test_a_wait_past_the_deadline_ends_the_call_at_once(chat, headers, message, wait):
    chat.says("m", Raw(429, json.dumps({"error": {"message": message}}), headers))
    with pytest.raises(ModelError, match=f"The wait would be {wait} s"):
        model().complete(hello())


@pytest.mark.parametrize(
    "reply", [refusal("No", 401), refusal("No", 429, code="insufficient_quota")]
)
def test_what_will_not_pass_is_not_tried_again(chat, reply):
    chat.says("m", reply)
    with pytest.raises(ModelError):
        model().complete(hello())
    assert len(chat.requests["m"]) == 1


def test_the_cap_goes_under_the_name_that_the_server_knows(chat):
    refused = refusal("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    chat.says("m", lambda request: refused if "max_tokens" in request else "Hello")
    model(max_tokens=9000).complete(hello())
    first, second = chat.requests["m"]
    assert first["max_tokens"] == second["max_completion_tokens"] == 9000


@pytest.mark.parametrize(
    "reply",
    [
        refusal("This request requires more credits", 402),
        stream(piece("Hel", "length"), {"usage": {"completion_tokens": 2048}}),
    ],
)
def test_a_server_that_needs_a_cap_gets_one(chat, reply):
    chat.says("m", lambda request: "Hello" if request.get("max_tokens") == 16_000 else reply)
    assert model().complete(hello()).text == "Hello"


def response(status="completed", **fields):
    output = [{"type": "reasoning"}, {"type": "message", "content": [{"text": "Hello"}]}]
    usage = {"input_tokens": 7, "output_tokens": 3}
    return {"status": status, "output": output, "usage": usage, **fields}


def only_responses(reply, status=404, said="This model is only supported in v1/responses"):
    return lambda request: reply if "input" in request else refusal(said, status)


DELTA = {"type": "response.output_text.delta", "delta": "Hello"}


@pytest.mark.parametrize(
    "script",
    [
        only_responses(stream(DELTA, {"type": "response.completed", "response": response()})),
        only_responses(Raw(200, json.dumps(response())), 400, "OperationNotSupported"),
    ],
)
def test_a_model_that_serves_only_responses(chat, script):
    chat.says("m", script)
    mentor = model(effort="low")
    for _ in range(2):
        assert mentor.complete(hello(schema=SCHEMA)) == ModelReply("Hello", 7, 3)
    assert [path for path, _ in chat.heads] == ["/v1/chat/completions", *["/v1/responses"] * 2]
    sent = chat.requests["m"][-1]
    assert sent["store"] is False
    assert sent["text"]["format"]["schema"] == SCHEMA


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (DELTA, "ended early"),
        ({"type": "error", "message": "It broke"}, "It broke"),
        (
            {
                "type": "response.incomplete",
                "response": response(
                    "incomplete", incomplete_details={"reason": "max_output_tokens"}
                ),
            },
            "cut short",
        ),
    ],
)
def test_half_a_response_is_never_taken(chat, last, words):
    chat.says("m", only_responses(stream(DELTA, last)))
    with pytest.raises(ModelError, match=words):
        model().complete(hello())


@pytest.mark.parametrize(
    ("words", "wait"),
    [("1m30s", 90), ("2 minutes", 120), ("1 hour, 2 min and 3.4 s", 3723), ("70. 5 are left", 70)],
)
def test_a_wait_is_read_in_any_unit(chat, words, wait):
    chat.says("m", Raw(429, json.dumps({"error": f"Try again in {words}"}), {}))
    with pytest.raises(ModelError, match=f"The wait would be {wait} s"):
        model(timeout=60).complete(hello())


@pytest.mark.parametrize(
    "error",
    [
        {"code": 502, "message": "Provider returned error"},
        {"message": "temporarily rate-limited upstream"},
        {"message": "Too many tokens per day"},
        {"type": "internalServerException"},
        {"type": "serviceUnavailableException"},
    ],
)
def test_a_passing_error_inside_a_stream_is_retried(chat, error):
    chat.says("m", stream(piece("Hel"), {"error": error}), "Hello")
    assert model().complete(hello()).text == "Hello"
