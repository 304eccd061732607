"""Finds values that are known to be private in a text, whole or in long pieces."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator

from zoro.core.randomness import looks_random
from zoro.core.secrets import find_suspects, is_secrets_name, mask, starred
from zoro.core.settings_lines import is_settings_file

MIN_VALUE = 6  # a shorter value counts only under a secret's name, and only as a whole word
TOKEN_PIECE = 8  # characters of a token that are masked wherever they stand
TEXT_PIECE = 24  # the same for other text, in which shorter pieces recur by chance
CUT_PIECE = 32  # a piece of this length holds one of those
MAX_PIECES = 300_000  # of tokens; past these, a token's pieces are those of other text
MAX_VALUE = 200  # a longer value is known only by its pieces
MIN_CODE = 32  # a shorter line of code with no literal in it is one that anybody may write
SETTING = re.compile(
    r"""(?:^|[\s{,;&?])["']?([\w.-]{1,80}+)["']?[ \t]*+[:=][ \t]*+(?=(.{1,500}))"""
)
QUOTED = re.compile(r"""(["'])((?:\\.|(?!\1).){1,500}+)\1""")
FIELD = re.compile(r"[^,;:|\t@=<>]+")
WORD = re.compile(rf"[^\s\"'`,;:|@=<>()\[\]{{}}\\]{{{MIN_VALUE},}}")
CUT = re.compile(r"\.\.\.|…|\[\d+ chars\]")  # where a test runner left out part of a value
# These values under a secret's name are switches and counts.
SWITCH = re.compile(r"(?i)true|false|yes|no|on|off|none|null|(?:en|dis)abled|\d\d|.")
# These are the passwords of a developer's machine, which code has as names too.
DEFAULTS = frozenset(("postgres", "mysql", "redis", "mongo", "admin", "root", "guest", "dev"))
CONTROL = re.compile(r"[\x00-\x08\n-\x1f\ufffd]+")


class KnownValues:
    """A value that also stands in public text is no secret, unless it is a credential.

    A credential that is a plain word is left only beside the words that it has in public.
    """

    def __init__(self) -> None:
        self._values: set[str] = set()
        self._lengths: dict[str, set[int]] = defaultdict(set)  # of the values, by their start
        self._sorted: tuple[list[str], list[str]] | None = None  # the values, and them reversed
        self._words: set[str] = set()  # credentials that are short or plain
        self._contents: set[str] = set()  # words that are all that a hidden file holds
        self._vocabulary = ""
        self._settings: dict[str, int] = {}  # lines of public files, with where the secret starts
        self._credentials: set[str] = set()
        self._pieces = 0
        self._public: list[str] = []
        self._public_lines: set[str] = set()
        self._is_public: dict[str, bool] = {}

    def add_variable(self, name: str, value: str) -> None:
        self.add_text(value)
        if is_secrets_name(name):
            self.add_secret(value)

    def add_secret(self, value: str) -> None:
        for line in filter(None, map(str.strip, value.splitlines())):
            if SWITCH.fullmatch(line):
                continue
            if len(line) < MIN_VALUE or re.fullmatch(r"[A-Za-z_ ./-]+|\d+", line):
                self._words.add(line)
            else:
                self._credentials.add(line)
            self._add(line, is_token=not line.isalpha())

    def add_content(self, text: str) -> None:
        """Learns a hidden file that holds a single word, such as a password or a PIN."""
        word = text.strip()
        if re.fullmatch(r"\w[^\s=:]{2,200}", word) and not SWITCH.fullmatch(word):
            self._contents.add(word)

    def add_bulk(self, text: str) -> None:
        """Learns the lines and fields of a large text, many times faster than `add_text`."""
        parts = {*CONTROL.split(text), *FIELD.findall(text), *WORD.findall(text)}
        for part in parts:
            value = part.strip(" \t\"'")
            if len(value) > MAX_VALUE:
                for start in (*range(0, len(value) - TEXT_PIECE, TEXT_PIECE), -TEXT_PIECE):
                    self._keep(value[start : start + TEXT_PIECE or None])
            elif len(value) >= MIN_VALUE and not (value.isalpha() and value.islower()):
                self._keep(value)

    def add_text(self, text: str, is_code: bool = False) -> None:
        """Learns a private file's lines, and the values in them."""
        spans = [(secret.start, secret.end) for secret in find_suspects(text, not is_code)]
        for start, end in spans:
            self.add_secret(text[start:end])
        for line in dict.fromkeys(map(str.strip, CONTROL.split(starred(text, spans)))):
            if is_code and len(line) < MIN_CODE and not re.search(r"[\d\"'#]", line):
                continue
            for value in _values_in(line, is_code):
                if "***" not in value:
                    self._add(value)
            secrets = [] if is_code else list(_secrets_in(line))
            for secret in secrets:
                self.add_secret(secret)
            # What stands around a secret is apart from it, since a template may have that much.
            for part in re.split("|".join([r"\*{3,}", *map(re.escape, secrets)]), line):
                self._add(part.strip())

    def add_tokens(self, text: str) -> None:
        """Learns only what looks like a secret, for text that repeats what programs print."""
        for secret in find_suspects(text):
            self._add_found(text[secret.start : secret.end])
        for word in set(WORD.findall(text)):
            if _is_token(word):
                self._add(word)

    def add_vocabulary(self, texts: Iterable[str]) -> None:
        """Learns public text that has no secrets, and whose words are too common to be any."""
        text = "\n".join(texts)
        self._vocabulary += f"\n{text}"
        self._public.append(text)
        self._is_public.clear()

    def add_public(self, files: Iterable[tuple[str, str]]) -> None:
        """Learns the files that a model may see anyway. Add the private values first."""
        shown = []
        for path, text in files:
            suspects = find_suspects(text, is_settings_file(path))
            spans = [(secret.start, secret.end) for secret in suspects]
            for start, end in spans:
                self._add_found(text[start:end])
            if suspects and is_settings_file(path):
                for secret in set(suspects) - set(find_suspects(text)):
                    lead = text[text.rfind("\n", 0, secret.start) + 1 : secret.start].lstrip()
                    self._settings[lead + text[secret.start : secret.end]] = len(lead)
            shown.append(starred(text, spans))
        public = "\n".join(shown)
        for credential in self._credentials:
            public = public.replace(credential, "*" * len(credential))
        self._public.append(public)
        self._public_lines.update(public.split("\n"))
        self._is_public.clear()

    def add_disclosed(self, text: str) -> None:
        """Learns what the user wrote for a model. A known token in it stays private."""
        shown = WORD.sub(lambda word: "\n" if _is_token(word[0]) else word[0], text)
        self.add_public([("", shown)])

    def mask(self, text: str) -> str:
        """Gives the text with asterisks for these values, and for all that looks like a secret."""
        spans = list(self._spans_of_words(text))
        for setting, lead in self._settings.items():
            if setting in text:
                found = re.finditer(_as_word(setting), text)
                spans += [(match.start() + lead, match.end()) for match in found]
        offset = 0
        for line in text.split("\n") if self._values else ():
            if line not in self._public_lines:
                spans += [(offset + start, offset + end) for start, end in self._spans(line)]
            offset += len(line) + 1
        return starred(mask(text), spans)

    def _spans_of_words(self, text: str) -> Iterator[tuple[int, int]]:
        for word in (word for word in self._words | self._contents if word in text):
            is_common = word in DEFAULTS or re.search(_as_word(word), self._vocabulary)
            if is_common and word not in self._contents and self._stands_in_public(word):
                continue
            for match in re.finditer(_as_word(word), text):
                if not (self._stands_in_public(word) and self._is_quotation(text, *match.span())):
                    yield match.span()

    def _is_quotation(self, text: str, start: int, end: int) -> bool:
        """Whether a word has the neighbour on either side that it has in a public text."""
        before = text[max(0, start - TEXT_PIECE) : start].rpartition("\n")[2]
        after = text[end : end + TEXT_PIECE].partition("\n")[0]
        left, right = re.search(r"\w+\W+$", before), re.match(r"\W+\w+", after)
        word = text[start:end]
        phrases = [left[0] + word if left else "", word + right[0] if right else ""]
        if not right:  # it may be the only word of its line, as an item of a list is
            phrases.append(re.sub(r"^[ +-]*\d*\|", "", before) + word + after + "\n")
        return any(
            phrase.strip() not in ("", word) and self._stands_in_public(phrase)
            for phrase in phrases
        )

    def _spans(self, line: str) -> Iterator[tuple[int, int]]:
        masked_to = 0
        for start in range(len(line) - MIN_VALUE + 1):
            lengths = self._lengths.get(line[start : start + MIN_VALUE])
            for length in sorted(lengths, reverse=True) if lengths else ():
                value = line[start : start + length]
                if start + len(value) <= masked_to:
                    break
                if value in self._values and not self._stands_in_public(value):
                    masked_to = start + len(value)
                    yield start, masked_to
        for cut in CUT.finditer(line):
            yield from self._spans_at_cut(line, *cut.span())

    def _spans_at_cut(self, line: str, left: int, right: int) -> Iterator[tuple[int, int]]:
        """Yields the start of a value before a cut, and the end of one after it."""
        if self._sorted is None:
            self._sorted = sorted(self._values), sorted(value[::-1] for value in self._values)
        forwards, backwards = self._sorted
        for length in range(MIN_VALUE, CUT_PIECE):
            head, tail = line[max(0, left - length) : left], line[right : right + length]
            if _starts_one(head, forwards) and not self._stands_in_public(head):
                yield left - len(head), left
            if _starts_one(tail[::-1], backwards) and not self._stands_in_public(tail):
                yield right, right + len(tail)

    def _stands_in_public(self, value: str) -> bool:
        if value not in self._is_public:
            holding = [text for text in self._public if value in text]
            if len(value) < MIN_VALUE:
                holding = [text for text in holding if re.search(_as_word(value), text)]
            self._is_public[value] = bool(holding)
        return self._is_public[value]

    def _add_found(self, secret: str) -> None:
        for line in secret.split("\n"):
            self._add(line.strip())

    def _add(self, value: str, is_token: bool = False) -> None:
        if len(value) < MIN_VALUE or not any(map(str.isalnum, value)):
            return
        for form in _printed_forms(value):
            if len(form) <= MAX_VALUE:
                self._keep(form)
            if self._pieces < MAX_PIECES and (is_token or _is_token(form)):
                self._pieces += len(form)
                length, step = TOKEN_PIECE, 1
            else:
                length, step = TEXT_PIECE, TEXT_PIECE // 3
            if len(form) > length:
                for start in (*range(0, len(form) - length, step), len(form) - length):
                    self._keep(form[start : start + length])

    def _keep(self, value: str) -> None:
        if any(map(str.isalnum, value)):  # a row of dashes is in every report of a test run
            self._values.add(value)
            self._sorted = None
            self._lengths[value[:MIN_VALUE]].add(len(value))


def _starts_one(start: str, values: list[str]) -> bool:
    """Whether a text that is long enough to tell is the start of one of the sorted values."""
    index = bisect_left(values, start)
    return len(start) >= MIN_VALUE and index < len(values) and values[index].startswith(start)


def _values_in(line: str, is_code: bool) -> set[str]:
    values = {match[2] for match in QUOTED.finditer(line)}
    values.update(word for word in WORD.findall(line) if re.search(r"\d", word) or _is_token(word))
    if not is_code:
        values.update(value for _, value in _settings_in(line))
        values.update(field.strip(" \"'") for field in FIELD.findall(line.split("=", 1)[-1]))
        values.difference_update(name for name, _ in _settings_in(line) if name.isidentifier())
    return values


def _settings_in(line: str) -> Iterator[tuple[str, str]]:
    """Yields each name with its value, less quotes or a comment."""
    for name, rest in SETTING.findall(line):
        quoted = QUOTED.match(rest)
        yield name, quoted[2] if quoted else rest.partition(" #")[0].rstrip(",; ")


def _secrets_in(line: str) -> Iterator[str]:
    for name, value in _settings_in(line):
        is_value = value and not value.startswith(("$", "{", "[", "*"))
        if is_value and is_secrets_name(name) and not SWITCH.fullmatch(value):
            yield value


def _printed_forms(value: str) -> set[str]:
    """Gives a value as it is, and as JSON and Python's `repr` escape it."""
    if value.isascii() and not re.search(r"[\\\"\t]", value):
        return {value}
    as_bytes = repr(value.encode(errors="replace"))[2:-1]
    return {value, json.dumps(value)[1:-1], repr(value)[1:-1], as_bytes}


def _is_token(value: str) -> bool:
    return (
        len(value) > TOKEN_PIECE and bool(WORD.fullmatch(value.rstrip("="))) and looks_random(value)
    )


def _as_word(value: str) -> str:
    # The value comes first, which lets `re` skip ahead to it.
    word = re.escape(value)
    return rf"{word}(?!\w)(?<!\w{word})"
