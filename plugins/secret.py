"""The rule `security/secret`."""

from collections.abc import Iterator

from zoro import Context, Example, Plugin, Problem, find_secrets
from zoro.plugins.syntax import is_test_path

MAX_THROWAWAY = 15  # characters of a value that somebody made up for a test
_RANDOM = "".join(
    chr(65 + step * 7 % 26) + chr(97 + step * 5 % 26) + str(step * 7 % 10) for step in range(8)
)


class Secret(Plugin):
    """A provider's token, a private key, or a random-looking value under a secret's name, in any text file.

    Whoever can read the repository or its history can use the secret. Placeholders, labels, hashes and empty values
    are left alone, and so is a password made of plain words, or a short value in a test.
    """

    rule = "security/secret"
    paths = ["*"]
    valid = [
        'import os\n\nAPI_KEY = os.environ["API_KEY"]\n',
        'API_KEY = "your-api-key-here"\n',
        'password_error = "Password is too short"\n',
        Example(f'login(password="{_RANDOM[:12]}")\n', path="test_login.py"),
    ]
    invalid = [f'API_KEY = "{_RANDOM}"\n', Example(f"DB_PASSWORD={_RANDOM}\n", path=".env")]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        line, counted = 1, 0
        for secret in find_secrets(code):
            line, counted = line + code.count("\n", counted, secret.start), secret.start
            column = secret.start - code.rfind("\n", 0, secret.start)
            is_short = secret.end - secret.start <= MAX_THROWAWAY
            if is_short and is_test_path(context.path):
                continue
            yield Problem(
                message=f"Hard-coded {secret.kind}",
                hint="Read it from the environment or a secret store, and revoke it if it was ever shared.",
                line=line,
                column=column,
                end_line=line,
                end_column=column + len(code[secret.start : secret.end].partition("\n")[0]),
            )
