"""Says why tests could not run, and which key of the policy mends that."""

import os
import re

from zoro.policy.model import Policy
from zoro.sandbox.variables import INHERITED
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun

# These are errors as the system, Python and Node word them.
NO_CONNECTION = (
    r"Connection ?(refused|reset)|Network is unreachable|name resolution|Name or service not known"
    r"|gaierror|nodename nor servname|Cannot assign requested address|Connect call failed"
    r"|connection attempts failed|\bE(CONNREFUSED|CONNRESET|NETUNREACH|AI_AGAIN|NOTFOUND)\b"
)
NO_PERMISSION = r"\[Errno (1|13)\]|Read-only file system|readonly database|\bE(ACCES|PERM|ROFS)\b"
NO_RESOURCE = (
    r"No space left|File too large|MemoryError|Resource temporarily unavailable"
    r"|can't start new thread|Cannot allocate memory|Too many open files"
    r"|\bE(NOSPC|FBIG|AGAIN|NOMEM)\b"
)
OTHERS = r"ModuleNotFoundError|MODULE_NOT_FOUND|not a git repository|Failed: Timeout\b"
# Those for which the sandbox or the environment may be to blame.
CIRCUMSTANCES = re.compile("|".join([NO_CONNECTION, NO_PERMISSION, NO_RESOURCE, OTHERS]), re.I)
NOT_INSTALLED = re.compile(r"No module named|Cannot find (module|package)|: (command )?not found")
LOCAL_PORT = re.compile(
    r"""(?:127\.0\.0\.1|localhost|::1|0\.0\.0\.0)["']?\)?(?::|, ?(?:port[ =])?)([1-9]\d{0,4})\b"""
)
MISSING_VARIABLE = re.compile(
    r"""(?:KeyError: |environ\[|getenv\(|env\.)["']?([A-Z][A-Z0-9_]+)\b"""
)
ERROR_LINE = re.compile(r"^(?:E {2,}|[\w.]*(?:Error|Exception)\b).*", re.MULTILINE)
SET_BY_THE_SANDBOX = ("PATH", "HOME", "TMPDIR", "PWD")
GIVE_UP = "give up on them with `tests.ignore`"
MAX_QUOTE = 200


def sandbox_obstacle(test: TestResult, run: TestRun, policy: Policy) -> str | None:
    """Says what the sandbox kept from a test that failed, if it may be to blame."""
    evidence = f"{test.causes}\n{test.text}\n{run.refusals}"
    reasons = [*_withheld_files(evidence, run), *_withheld_variables(evidence, policy)]
    if re.search(NO_CONNECTION, evidence, re.IGNORECASE):
        reasons.append(_refused_connection(evidence, policy))
    elif re.search(NO_PERMISSION, evidence):
        reasons.append(f"The sandbox refused a file. Pass --no-sandbox, or {GIVE_UP}.")
    return " ".join(reasons) or None


def remedy(test: TestResult, run: TestRun, policy: Policy) -> str:
    """Says how a test that could not run, for whatever reason, can be made to."""
    if run.limit == "time":
        waiting = _refused_connection(run.refusals, policy) if run.refusals else ""
        return (
            f"{waiting} Raise `tests.timeout`, or find the tests that hang and {GIVE_UP}.".strip()
        )
    if run.limit:
        return f"Find the tests that go past it, and fix them or {GIVE_UP}."
    if run.ending == "not-started":
        return "Install the program, or set `tests.command`."
    if obstacle := sandbox_obstacle(test, run, policy):
        return obstacle
    if NOT_INSTALLED.search(test.text):
        return (
            f"Install the project's packages (`zoro doctor` shows the Python in use), or {GIVE_UP}."
        )
    if unset := MISSING_VARIABLE.search(error_line(test)):
        return f"Give {unset[1]} a value under `tests.env`."
    if test.id == WHOLE_COMMAND:
        return "Fix the step that fails, or leave it out of `tests.command`."
    return f"Fix them, or {GIVE_UP}."


def error_line(test: TestResult) -> str:
    """Gives the line of a test's output that best names its error."""
    lines = ERROR_LINE.findall(test.text) or test.text.strip().split("\n")
    named = [line for line in lines if re.search(r"Error|Exception|assert", line)]
    return str((named or lines)[-1]).removeprefix("E ").strip()[:MAX_QUOTE]


def _withheld_files(evidence: str, run: TestRun) -> list[str]:
    """Names a .env unasked, since the libraries that load one go on silently without it."""
    names = {path: path.rpartition("/")[2] for path in run.withheld}
    files = [path for path, name in names.items() if _is_dotenv(name) or name in evidence]
    listing = ", ".join(files)
    return [f"The sandbox left out {listing}. Add it to `sandbox.files`."] if files else []


def _is_dotenv(name: str) -> bool:
    return name.partition(".env")[2][:1] in ("", ".") and name.startswith(".env")


def _withheld_variables(evidence: str, policy: Policy) -> list[str]:
    given = {*INHERITED, *SET_BY_THE_SANDBOX, *policy.sandbox.env, *policy.tests.env}
    named = set(re.findall(r"\b[A-Z][A-Z0-9_]{2,}\b", evidence))
    listing = ", ".join(sorted(named.intersection(os.environ) - given))
    reason = (
        f"The sandbox left out the variable {listing}. Add it to `sandbox.env`, or `tests.env`."
    )
    return [reason] if listing else []


def _refused_connection(evidence: str, policy: Policy) -> str:
    # Other lines may show a client's own port, or settings that the test did not use.
    refusals = (line for line in evidence.split("\n") if re.search(NO_CONNECTION, line, re.I))
    named = LOCAL_PORT.findall("\n".join(refusals)) or LOCAL_PORT.findall(evidence)
    ports = sorted(set(map(int, named)))
    closed = [port for port in ports if port not in policy.sandbox.ports]
    if closed:
        listing = ", ".join(map(str, closed))
        return f"The sandbox refused a connection. Add {listing} to `sandbox.ports`."
    if ports:
        return f"Nothing answers on port {ports[0]} of `sandbox.ports`. Start that server."
    return (
        "The sandbox refused a connection. Open a port of this machine with `sandbox.ports`; "
        f"if the tests need another host, {GIVE_UP}."
    )
