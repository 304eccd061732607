"""Stores every model call, so that a resumed run repeats none that was finished."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from zoro.agent.json_replies import RETRIES
from zoro.core.digest import digest
from zoro.core.report import Report, Run
from zoro.history import events as ev
from zoro.loop.run.session import Session
from zoro.models.model import Message, Model, ModelError, Reply, Request, Subject
from zoro.policy.model import ModelChoice

Outcome = tuple[Reply, tuple[ev.FileVersions, ...]]  # with the files that an agent edited


@dataclass(frozen=True)
class Recorded:
    """A Model."""

    session: Session
    model: Model

    @property
    def choice(self) -> ModelChoice:
        return self.model.choice

    @property
    def window(self) -> int:
        return self.model.window

    def request(self, role: ev.Role, *messages: Message) -> Request:
        return Request(role, messages, listen=self.session.front.listen, cancel=self.session.cancel)

    def opening(self, role: ev.Role, template: str, **values: object) -> Request:
        """A conversation's start. The template's first paragraph is the system message."""
        system, _, prompt = self.session.prompts.render(template, **values).partition("\n\n")
        return self.request(role, Message("system", system), Message("user", prompt or system))

    def complete(self, request: Request) -> Reply:
        named = replace(
            request, subject=Subject(f"run {self.session.log.id}", self.session.gate.project.root)
        )
        return self.call(named, lambda: (self.model.complete(named), ()))[0]

    def call(self, request: Request, make: Callable[[], Outcome], about: str = "") -> Outcome:
        """`about` stands for whatever the reply depends on beside the request."""
        session, history = self.session, self.session.log.history
        number = step.round if (step := session.log.last(ev.Step)) else 0
        key = digest(number, self.choice.model, request, about)
        if stored := self._stored(key, last_try=len(request.messages) > 2 * RETRIES):
            text = history.blob(stored.exact).decode(errors="surrogatepass")
            return Reply(text, stored.prompt_tokens, stored.reply_tokens), stored.files
        session.heed_user()
        session.afford(request.tokens)
        opening = all(message.role != "assistant" for message in request.messages)
        said = request.messages if opening else request.messages[-1:]
        session.record(
            ev.Prompt(number, request.role, "\n\n".join(message.content for message in said))
        )
        began = time.monotonic()
        try:
            reply, files = make()
        except ModelError:
            session.heed_cancel()
            raise
        counts = reply.prompt_tokens, reply.completion_tokens, time.monotonic() - began
        exact = history.put_blob(reply.text.encode(errors="surrogatepass"))
        session.record(
            ev.Reply(
                number, request.role, self.choice.model, reply.text, *counts, key, exact, files
            )
        )
        return reply, files

    def _stored(self, key: str, last_try: bool) -> ev.Reply | None:
        """A reply that was unusable, and so ended its run, does not count as finished."""
        found, in_this_step = None, False
        for entry in list(self.session.log.entries):
            match entry.event:
                case ev.Reply() as reply if reply.key == key:
                    found, in_this_step = reply, True
                case ev.Step():
                    in_this_step = False
                case ev.Finished(Report(run=Run(stop_reason="model-error"))) if (
                    found and in_this_step
                ):
                    found = None if last_try or not found.text.strip() else found
        return found
