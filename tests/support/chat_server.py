"""A Chat Completions server that follows a script."""

import json
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

APPROVAL = {"major_issues": [], "overall_score": 9}
USAGE = {"prompt_tokens": 400, "completion_tokens": 100, "total_tokens": 500}


@dataclass
class Raw:
    """An HTTP response in place of a completion."""

    status: int
    body: str = "{}"
    headers: dict = field(
        default_factory=lambda: {"Content-Type": "application/json", "retry-after-ms": "1"}
    )


def completion(text, stream, finish_reason="stop"):
    if not stream:
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": text},
            "finish_reason": finish_reason,
        }
        return Raw(200, json.dumps({"choices": [choice], "usage": USAGE}))
    chunks = [
        {"choices": [{"index": 0, "delta": {"content": text}}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish_reason}]},
        {"choices": [], "usage": USAGE},
    ]
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
    return Raw(200, body, {"Content-Type": "text/event-stream"})


class ChatServer(ThreadingHTTPServer):
    """A reply is text, a dict (sent as JSON), a Raw, or a function of the request.

    A script's last reply repeats.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies = {}
        self.requests = defaultdict(list)
        self.heads = []  # the path and the headers of each request
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def says(self, model, *replies):
        self.replies[model] = list(replies)

    def prompts(self, model):
        return [
            "\n".join(message["content"] for message in request["messages"])
            for request in self.requests[model]
        ]

    def answer(self, request):
        with self.lock:
            self.requests[request["model"]].append(request)
            waiting = self.replies.get(
                request["model"], [Raw(404, '{"error": {"message": "Unknown model"}}')]
            )
            reply = waiting.pop(0) if waiting[1:] else waiting[0]
        if callable(reply):
            reply = reply(request)
        if isinstance(reply, Raw):
            return reply
        return completion(
            reply if isinstance(reply, str) else json.dumps(reply), request.get("stream")
        )


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heads.append((self.path, self.headers))
        # The clouds name the model in the path, and so their script goes by "".
        response = self.server.answer({"model": "", **request})
        body = response.body if isinstance(response.body, bytes) else response.body.encode()
        self.send_response(response.status)
        for name, value in {**response.headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format, *args):
        """Keeps requests out of the tests' output."""
