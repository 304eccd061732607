"""Writes the CI job: Zoro, the project's packages in a step with no token, and the gate."""

import re
import shlex
import textwrap
from contextlib import suppress
from importlib.resources import files as resources

from zoro.core.errors import ZoroError
from zoro.forge.installing import create, find_origin
from zoro.forge.managers import Installation, installations
from zoro.forge.pipelines import DISPLACES_TESTS, MAIN_FILE, displaces_tests, fit_gitlab_job
from zoro.policy.model import POLICY_FILE
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project

ZOROS_PYTHON, OLDEST_PYTHON, USUAL_NODE = (3, 12), (3, 11), "22"
# For each forge: its file, and the template's stand-in for where Zoro comes from.
CI_FILES = {
    "github": (".github/workflows/zoro.yml", "${{ vars.ZORO_SOURCE }}"),
    "gitlab": (MAIN_FILE, "$ZORO_SOURCE"),
}
PACKAGES_GO_HERE = re.compile(r"(?m)^( *)# Install the project's packages here.*\n")
GITHUB_SETUP = """\
- uses: actions/setup-{runtime}@v6
  with:
    {runtime}-version: "{version}"
"""
GITHUB_INSTALL = """\
# This step gets no token and no secret, and the checkout holds none.
- name: Install the project's packages
  run: |
{script}
"""
GITLAB_NODE = """\
- curl -fsSL https://deb.nodesource.com/setup_{version}.x | bash -
- apt-get install --yes nodejs
"""
GITLAB_INSTALL = """\
- |
  ( # The project's packages are installed without the job's variables.
    set -e
    for name in $(compgen -e); do
      case $name in
        PATH | HOME | LANG | CI | *_PROXY | *_proxy) ;;
        SSL_CERT_* | *_CA_BUNDLE | *_CA_CERTS | PIP_CERT) ;;
        *) unset "$name" ;;
      esac
    done
{script}
  )
"""
NO_PACKAGES = (
    "No manifest of pip, uv, Poetry, npm or pnpm was found: "
    "install what the tests need where the job's comment says."
)
NO_SOURCE = (
    "Set the CI variable ZORO_SOURCE to Zoro's git+URL@COMMIT. "
    "A fork has its own variables, so for forks write that address into the job."
)


def add_ci_job(project: Project, forge: str) -> str:
    """Says what it did, and what is left for the user to do."""
    name, variable = CI_FILES[forge]
    text, advice = _job(project, forge)
    if origin := find_origin():
        text = text.replace(variable, f"git+{origin.url}@{origin.commit}")
    else:
        advice.append(NO_SOURCE)
    if forge == "gitlab":
        name, text, remarks = fit_gitlab_job(project, text)
        advice += remarks
    if create(project.root / name, text):
        return " ".join([f"Wrote {name}.", *advice])
    # The project's own jobs may be in that file too.
    old = "Zoro's jobs from it" if name == MAIN_FILE else "it"
    warning = f" {DISPLACES_TESTS}" if displaces_tests(project.root, name) else ""
    return (
        f"Kept {name}, which is there already.{warning} "
        f"For a new job, delete {old} and run this again."
    )


def _job(project: Project, forge: str) -> tuple[str, list[str]]:
    text = resources("zoro.forge").joinpath(f"templates/{forge}.yml").read_text("utf-8")
    files = project.work_tree()
    python = _python_version(project, files)
    if forge == "gitlab":  # its one Python runs Zoro too
        python = max(python, OLDEST_PYTHON)
        text = text.replace("image: python:3.12", "image: python:{}.{}".format(*python))
    wanted = installations(files, python)
    if not wanted:
        return text, [NO_PACKAGES]
    runtimes = {installation.runtime for installation in wanted}
    steps = ""
    if forge == "github" and "python" in runtimes and python != ZOROS_PYTHON:
        steps += GITHUB_SETUP.format(runtime="python", version="{}.{}".format(*python))
    if "node" in runtimes:
        setup = GITHUB_SETUP if forge == "github" else GITLAB_NODE
        steps += setup.format(runtime="node", version=_node_version(files))
    install = GITHUB_INSTALL if forge == "github" else GITLAB_INSTALL
    steps += install.format(script=textwrap.indent(_script(wanted), "    "))
    text = PACKAGES_GO_HERE.sub(lambda place: textwrap.indent(steps, place[1]), text)
    return _with_environments(text, wanted, files)


def _script(wanted: list[Installation]) -> str:
    lines = []
    for folder, _, commands in wanted:
        if folder:
            inside = [f"cd {shlex.quote(f'./{folder}')}", *commands]
            lines += ["(", *(f"  {line}" for line in inside), ")"]
        else:
            lines += commands
    return "\n".join(lines)


def _with_environments(
    text: str, wanted: list[Installation], files: Snapshot
) -> tuple[str, list[str]]:
    """Zoro looks for a Python environment beside a policy, and has to be told of any other."""
    folders = [folder for folder, runtime, _ in wanted if runtime == "python"]
    unseen = [folder for folder in folders if folder and folder + POLICY_FILE not in files.ids]
    if len(folders) == 1 and unseen:
        flag = f" --python {shlex.quote(f'./{unseen[0]}.venv')}"
        return re.sub(r'bin/zoro"? ci', lambda command: command[0] + flag, text), []
    return text, [f"Run `zoro init` in {folder} too, for its own environment." for folder in unseen]


def _python_version(project: Project, files: Snapshot) -> tuple[int, int]:
    """Prefers the version that the project pins, then that of its environment."""
    if pinned := _first_found(files, r"(?m)^(?:cpython-)?3\.(\d+)", ".python-version"):
        return 3, int(pinned)
    with suppress(ZoroError):
        configured = ConfiguredProject.of(project)
        if python := configured.interpreter(configured.policy("")):
            return python.version
    oldest = _first_found(files, r"requires-python *= *.[>~=]= *3\.(\d+)", "pyproject.toml")
    return max(ZOROS_PYTHON, (3, int(oldest or 0)))


def _node_version(files: Snapshot) -> str:
    return _first_found(files, r"^v?(\d+)", ".nvmrc", ".node-version") or USUAL_NODE


def _first_found(files: Snapshot, pattern: str, *names: str) -> str | None:
    """Searches the files of these names, from the root down."""
    paths = sorted(files.named(*names), key=lambda path: path.count("/"))
    sources = (files.source(path) for path in paths if path.count("/") <= 1)
    found = (re.search(pattern, source.text) for source in sources if source)
    return next((match[1] for match in found if match), None)
