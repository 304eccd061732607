"""Stores every model call, so that a resumed run repeats none that was finished."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from zoro.agent.json_replies import RETRIES, Shape, ask_json
from zoro.agent.prompts import Prompts
from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.core.report import Report, Run
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.context.task import opening
from zoro.loop.session import Session
from zoro.models.model import (
    ChatMessage,
    Listener,
    Model,
    ModelError,
    ModelReply,
    ModelRequest,
    Status,
    Subject,
    prompt_room,
)
from zoro.policy.model import ModelChoice

CallResult = tuple[ModelReply, tuple[ev.FileVersions, ...]]  # with the files that an agent edited


@dataclass(frozen=True)
class RecordedModel:
    """The Model of one role in a run."""

    model: Model
    role: ev.Role
    session: Session
    prompts: Prompts
    subject: Subject

    @property
    def choice(self) -> ModelChoice:
        return self.model.choice

    @property
    def window(self) -> int:
        return self.model.window

    @property
    def room(self) -> int:
        """The tokens that a prompt may take."""
        return prompt_room(self.window)

    def request(self, *messages: ChatMessage) -> ModelRequest:
        listen, cancel = self.session.front.listen, self.session.cancel
        return ModelRequest(self.role, messages, listen=listen, cancel=cancel)

    def ask_json(self, shape: type[Shape], template: str, **values: object) -> Shape:
        request = self.request(*opening(self.prompts, template, **values))
        return ask_json(self, request, shape, self.prompts)[0]

    def complete(self, request: ModelRequest) -> ModelReply:
        named = replace(request, subject=self.subject)
        reply, _ = self.call(named, lambda heard: (self.model.complete(heard), ()))
        return reply

    def call(
        self, request: ModelRequest, make: Callable[[ModelRequest], CallResult], about: str = ""
    ) -> CallResult:
        """Calls `make`, unless its result is stored. `about` is what else that depends on."""
        session, log = self.session, self.session.log
        step = log.last(ev.Step)
        number = step.round if step else 0
        key = digest(number, self.choice.model, request, about)
        if stored := _stored_reply(log, key, is_last_try=len(request.messages) > 2 * RETRIES):
            text = log.history.blob(stored.exact).decode(errors="surrogatepass")
            return ModelReply(text, stored.prompt_tokens, stored.reply_tokens), stored.files
        session.wait_for_user()
        session.require_budget(request.tokens)
        session.record(ev.Prompt(number, request.role, _newly_said(request)))
        began = time.monotonic()
        try:
            reply, files = make(replace(request, listen=partial(self._listen, request.listen)))
        except ModelError:
            session.stop_if_cancelled()
            raise
        event = ev.Reply(
            round=number,
            role=request.role,
            model=self.choice.model,
            text=reply.text,
            prompt_tokens=reply.prompt_tokens,
            reply_tokens=reply.completion_tokens,
            seconds=time.monotonic() - began,
            key=key,
            exact=log.history.put_blob(reply.text.encode(errors="surrogatepass")),
            files=files,
        )
        session.record(event)
        return reply, files

    def _listen(self, listen: Listener, status: Status) -> None:
        """Stores a wait, which the web UI would otherwise show as a slow model."""
        if status.kind == "wait":
            with suppress(IncompleteError):  # the loop meets a broken history itself
                self.session.record(ev.Retrying(self.role, status.text))
        listen(status)


def _newly_said(request: ModelRequest) -> str:
    if any(message.role == "assistant" for message in request.messages):
        return request.messages[-1].content
    return "\n\n".join(message.content for message in request.messages)


def _stored_reply(log: RunLog, key: str, is_last_try: bool) -> ev.Reply | None:
    """Skips a reply that was unusable and so ended its run."""
    found = None
    in_this_step = False
    for entry in list(log.entries):
        match entry.event:
            case ev.Reply() as reply if reply.key == key:
                found, in_this_step = reply, True
            case ev.Step():
                in_this_step = False
            case ev.Finished(Report(run=Run(stop_reason="model-error"))):
                if found and in_this_step and (is_last_try or not found.text.strip()):
                    found = None
    return found
