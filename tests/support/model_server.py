"""A scripted model for the real agent CLIs. It speaks the API of each, as a stream."""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

PROMPT_TOKENS, REPLY_TOKENS = 30, 5
TOTAL = {"total_tokens": PROMPT_TOKENS + REPLY_TOKENS}
NUMBERS = count()


@dataclass
class Turn:
    """Words, and then calls of tools, each a name with its arguments."""

    text: str = ""
    calls: list = field(default_factory=list)
    cut: bool = False  # it ends for lack of tokens


@dataclass
class Refusal:
    status: int
    message: str


@dataclass
class Heard:
    path: str
    headers: object
    body: dict

    @property
    def text(self):
        """Every string of the request."""
        return "\n".join(_strings(self.body))

    @property
    def tools(self):
        groups = [self.body.get("tools") or []]
        groups += [item.get("tools", []) for item in self.body.get("input", [])]
        return {name for group in groups for name in _tool_names(group)}

    @property
    def folder(self):
        """The one that the program says it works in."""
        return re.search(
            r"(?i)(?:working directory: |<cwd>|Directories:\W+- )(/[^\s<]+)", self.text
        )[1]


class ModelServer(ThreadingHTTPServer):
    """A step of the script is a Turn, a Refusal, or a function of the request. The last repeats."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.says(Turn("Done."))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def says(self, *steps):
        self.steps, self.heard = list(steps), []

    def answer(self, request):
        self.heard.append(request)
        step = self.steps.pop(0) if self.steps[1:] else self.steps[0]
        return step(request) if callable(step) else step

    def handle_error(self, request, client_address):
        """A program that was stopped takes no answer."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = next((api for mark, api in APIS.items() if mark in self.path), None)
        step = self.server.answer(Heard(self.path, self.headers, body)) if api else None
        if isinstance(step, Turn):
            self._send(200, "text/event-stream", "".join(map(_framed, api(step))))
            return
        refusal = step or Refusal(404, "No such route")
        error = {"type": "error", "code": refusal.status, "message": refusal.message}
        self._send(refusal.status, "application/json", json.dumps({"error": error}))

    def _send(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format, *args):
        """Keeps requests out of the tests' output."""


def _framed(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


def _anthropic(turn):
    usage = {"input_tokens": PROMPT_TOKENS, "output_tokens": 0}
    message = {"id": _id("msg"), "role": "assistant", "model": "m", "content": [], "usage": usage}
    yield {"type": "message_start", "message": {"type": "message", **message}}
    blocks = [({"type": "text", "text": ""}, "text_delta", "text", turn.text)] if turn.text else []
    for name, arguments in turn.calls:
        use = {"type": "tool_use", "id": _id("toolu"), "name": name, "input": {}}
        blocks.append((use, "input_json_delta", "partial_json", json.dumps(arguments)))
    for index, (block, kind, key, content) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": {"type": kind, key: content}}
        yield {"type": "content_block_stop", "index": index}
    end = {"stop_reason": _reason(turn, "end_turn", "tool_use", "max_tokens")}
    yield {"type": "message_delta", "delta": end, "usage": {"output_tokens": REPLY_TOKENS}}
    yield {"type": "message_stop"}


def _responses(turn):
    """Codex's default model has one tool, which runs a script. A call's arguments are that."""
    response = {"id": _id("resp")}
    yield {"type": "response.created", "response": response}
    words = {"role": "assistant", "content": [{"type": "output_text", "text": turn.text}]}
    items = [{"type": "message", "id": _id("msg"), **words}] if turn.text else []
    for name, script in turn.calls:
        call = {"call_id": _id("call"), "namespace": "functions", "name": name, "input": script}
        items.append({"type": "custom_tool_call", **call})
    for item in items:
        yield {"type": "response.output_item.done", "item": item}
    if turn.cut:
        why = {"incomplete_details": {"reason": "max_output_tokens"}}
        yield {"type": "response.incomplete", "response": response | why}
    else:
        usage = {"input_tokens": PROMPT_TOKENS, "output_tokens": REPLY_TOKENS} | TOTAL
        yield {"type": "response.completed", "response": response | {"usage": usage}}


def _gemini(turn):
    parts = [{"text": turn.text}] if turn.text else []
    parts += [{"functionCall": {"name": name, "args": args}} for name, args in turn.calls]
    reason = _reason(turn, "STOP", "STOP", "MAX_TOKENS")
    yield {
        "candidates": [{"finishReason": reason, "content": {"parts": parts, "role": "model"}}],
        "usageMetadata": {"promptTokenCount": PROMPT_TOKENS, "candidatesTokenCount": REPLY_TOKENS},
    }


def _chat(turn):
    calls = [
        {"index": index, "id": _id("call"), "function": {"name": name, "arguments": json.dumps(it)}}
        for index, (name, it) in enumerate(turn.calls)
    ]
    head = {"id": _id("chat"), "object": "chat.completion.chunk", "created": 0, "model": "m"}
    said = {"content": turn.text, "tool_calls": calls} if calls else {"content": turn.text}
    yield head | {"choices": [{"index": 0, "delta": said}]}
    reason = _reason(turn, "stop", "tool_calls", "length")
    yield head | {
        "choices": [{"index": 0, "delta": {}, "finish_reason": reason}],
        "usage": {"prompt_tokens": PROMPT_TOKENS, "completion_tokens": REPLY_TOKENS} | TOTAL,
    }


APIS = {
    "/v1/messages": _anthropic,
    "/v1/responses": _responses,
    ":streamGenerateContent": _gemini,
    "/v1/chat/completions": _chat,
}


def _reason(turn, whole, calls, cut):
    if turn.cut:
        return cut
    return calls if turn.calls else whole


def _id(prefix):
    return f"{prefix}_{next(NUMBERS)}"


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)


def _tool_names(tools):
    for tool in tools:
        if members := tool.get("functionDeclarations") or tool.get("tools"):
            yield from _tool_names(members)
        else:
            yield tool.get("function", tool).get("name") or tool["type"]
