"""The rule `security/secret`."""

from collections.abc import Iterator

from zoro import Context, Example, Plugin, Problem
from zoro.core.reported_secrets import reported_secrets
from zoro.policy.built_in import RuleTraits
from zoro.policy.likely import LikelyProblem

HINT = "Read it from the environment or a secret store, and revoke it if it was ever shared."
_RANDOM = "".join(
    chr(65 + step * 7 % 26) + chr(97 + step * 5 % 26) + str(step * 7 % 10) for step in range(8)
)


class HardCodedSecret(Plugin):
    """A provider's token, a private key or a password, in any text file.

    Whoever can read the repository or its history can use the secret. A token, a private key (in
    base64 too) and a random-looking value under a secret's name are errors. Outside tests, a short
    password or one made of words is a warning. With `--base`, so is a secret that only an earlier
    commit of the range has. Placeholders, labels, hashes, ciphertext and publishable keys are left
    alone, and so is a short value in a test.
    """

    rule = "security/secret"
    paths = ["*"]
    traits = RuleTraits(same_as=("ruff/S105", "ruff/S106", "ruff/S107"), yields_to_patterns=True)
    valid = [
        'import os\n\nAPI_KEY = os.environ["API_KEY"]\n',
        'API_KEY = "your-api-key-here"\n',
        'password_error = "Password is too short"\n',
        Example(f'login(password="{_RANDOM[:12]}")\n', path="test_login.py"),
    ]
    invalid = [f'API_KEY = "{_RANDOM}"\n', Example(f"DB_PASSWORD={_RANDOM}\n", path=".env")]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        is_test = context.project.is_test_file(context.path)
        line, counted = 1, 0
        for secret in reported_secrets(code, context.path, bool(context.language), is_test):
            line, counted = line + code.count("\n", counted, secret.start), secret.start
            column = secret.start - code.rfind("\n", 0, secret.start)
            problem = Problem if secret.certainty == "certain" else LikelyProblem
            yield problem(
                message=f"Hard-coded {secret.kind}",
                hint=HINT,
                line=line,
                column=column,
                end_line=line,
                end_column=column + len(code[secret.start : secret.end].partition("\n")[0]),
            )
