"""`mailbox/FOLDER`: numbered files, for an agent or a person with no API."""

import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from itertools import count
from pathlib import Path

from zoro.languages.source import Source
from zoro.models.call import MAX_REPLY, ModelCall
from zoro.models.model import DEFAULT_WINDOW, ModelError, ModelReply, ModelRequest, Status, name_of
from zoro.policy.model import ModelChoice

TIMEOUT = 3600
TITLE = b"# Zoro's mailbox"
NUMBERED = re.compile(r"([0-9]{1,9})\.")


def lacks(choice: ModelChoice) -> str | None:
    readme = Path(name_of(choice), "README.md")
    with suppress(OSError):
        if not os.path.isfile(readme) or TITLE in _start_of(readme, 100):
            return None
    return f"{readme.parent} has a README.md of its own. Give the mailbox a new folder."


def connect(choice: ModelChoice) -> "Mailbox":
    return Mailbox(choice, choice.window or DEFAULT_WINDOW, Path(name_of(choice)))


@dataclass(frozen=True)
class Letter:
    folder: Path
    number: str
    # The reply's last line, which shows that it is whole and that it answers this very request.
    seal: str

    def file(self, kind: str) -> Path:
        return self.folder / f"{self.number}.{kind}.md"

    def head(self, request: ModelRequest) -> str:
        fields = {
            "Request": self.number,
            **(
                {"Job": request.subject.job, "Project": request.subject.project}
                if request.subject
                else {}
            ),
            "Process": os.getpid(),
            "Role": request.role,
            "Reply in": self.file("reply").name,
            "Last line": self.seal,
        }
        lines = "".join(f"{name}: {value}\n" for name, value in fields.items())
        return f"{lines}\nAnswer the last message below. README.md says how.\n\n"

    def reply(self, call: ModelCall) -> str | None:
        """None until it is whole."""
        source = Source("reply.md", _start_of(self.file("reply"), MAX_REPLY + 1))
        if len(source.data) > MAX_REPLY:
            raise call.too_long()
        if not source.text.rstrip().endswith(self.seal):
            return None
        try:
            source.data.decode(source.encoding)
        except UnicodeDecodeError:
            raise call.error(f"got a reply that is not UTF-8: {self.file('reply').name}") from None
        return source.text.rstrip().removesuffix(self.seal)

    def status(self) -> Status:
        if self.file("reply").exists():
            return Status(
                "received", f"{self.file('reply')} is waiting for its last line, {self.seal}"
            )
        if self.file("receipt").exists():
            return Status("received", f"{self.file('request')} was received")
        return Status("unread", f"{self.file('request')} is unread")


@dataclass(frozen=True)
class Mailbox:
    choice: ModelChoice
    window: int
    folder: Path

    def complete(self, request: ModelRequest) -> ModelReply:
        if problem := lacks(self.choice):
            raise ModelError(problem)
        call = ModelCall(self.choice, request, TIMEOUT)
        try:
            self._furnish()
            return ModelReply.to(request, _await_reply(self._post(request), call))
        except OSError as error:
            raise call.refusal(error, "Give the mailbox a folder that you can write in.") from None

    def _furnish(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not any(self.folder.iterdir()):
            (self.folder / ".gitignore").write_text(
                "*\n"
            )  # else its letters would join the change under review
        if not (self.folder / "README.md").exists():
            draft = self.folder / f".{secrets.token_hex(4)}.draft"
            draft.write_bytes((files("zoro.models") / "mailbox.md").read_bytes())
            draft.replace(self.folder / "README.md")

    def _post(self, request: ModelRequest) -> Letter:
        """Whoever creates a number's draft owns that number, whichever thread or process it is."""
        taken = (int(found[1]) for found in map(NUMBERED.match, os.listdir(self.folder)) if found)
        numbers = count(1 + max(taken, default=0))
        while True:
            letter = Letter(self.folder, f"{next(numbers):04}", f"END-{secrets.token_hex(4)}")
            draft = self.folder / f".{letter.number}.draft"
            with suppress(FileExistsError):
                draft.touch(exist_ok=False)
                if not any(self.folder.glob(f"{letter.number}.*")):
                    draft.write_text(letter.head(request) + request.transcript, "utf-8", "replace")
                    draft.replace(letter.file("request"))
                    return letter
                draft.unlink()


def _start_of(file: Path, size: int) -> bytes:
    """Reads only a plain file, since a named pipe would hold Zoro past its deadline."""
    with suppress(FileNotFoundError):
        if file.is_file():
            with file.open("rb") as stream:
                return stream.read(size)
    return b""


def _await_reply(letter: Letter, call: ModelCall) -> str:
    told = None
    try:
        while (text := letter.reply(call)) is None:
            if (status := letter.status()) != told:
                call.request.listen(told := status)
            call.pause()
    except BaseException:
        with suppress(OSError):
            letter.file("request").replace(letter.file("withdrawn"))
        raise
    call.request.listen(Status("answered", f"{letter.file('request')} was answered"))
    return text
