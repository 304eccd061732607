"""Chooses which secrets of a file are worth a finding."""

import re
from collections.abc import Iterator

from zoro.core.secrets import Secret, find_suspects
from zoro.core.settings_lines import is_settings_file

MAX_THROWAWAY = 15  # characters of a value that somebody made up for a test
LOOK_BACK = 200  # characters in which a string's opening quote is sought
TRANSLATIONS = (
    r"(?i)(?:^|[/._-])(?:locales?|i18n|l10n|lang|translations?|messages|labels|strings)[/._-]"
    r"|(?:^|[/._])(?:en|de|fr|es|pt|nl|pl|ru|sv|tr|ja|ko|zh)(?:[_-][a-z]{2})?\.\w+$"
)


def reported_secrets(text: str, path: str, is_code: bool, is_test: bool) -> Iterator[Secret]:
    for secret in find_suspects(text, is_settings_file(path)):
        if secret.certainty == "certain":
            if not is_test or secret.end - secret.start > MAX_THROWAWAY:
                yield secret
        elif secret.certainty == "likely" and not is_test:
            before = text[max(0, secret.start - LOOK_BACK) : secret.start].rpartition("\n")[2]
            is_expression = is_code and not re.search(r"[\"'`]", before)
            if secret.kind != "password" or not (is_expression or re.search(TRANSLATIONS, path)):
                yield secret
