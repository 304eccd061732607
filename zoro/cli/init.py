"""`zoro init`"""

import argparse

from zoro.api.hooks import CommitHook
from zoro.api.starting import starting_policy
from zoro.cli.printing import show
from zoro.core.errors import UsageError
from zoro.forge import FORGES, installing
from zoro.forge.jobs import add_ci_job
from zoro.policy.model import POLICY_FILE
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.settings import install_hook
from zoro.workspace.git import Git
from zoro.workspace.project import Project

EXAMPLES = """
  zoro init                        write zoro.yaml in this folder
  zoro init --hook --ci github     and gate commits and pull requests
  zoro init --agent claude-code    and gate a coding agent's edits
"""
HOOKS = {
    "git": installing.add_git_hook,
    "pre-commit": installing.add_pre_commit_hook,
    "husky": installing.add_husky_hook,
    "lefthook": installing.add_lefthook_hook,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hook",
        nargs="?",
        const=True,
        choices=HOOKS,
        help="gate commits (default: with the hook manager that the project uses)",
    )
    parser.add_argument(
        "--ci",
        nargs="?",
        const=True,
        choices=FORGES,
        help="gate pull or merge requests (default: ask the remotes)",
    )
    parser.add_argument(
        "--agent", action="append", default=[], choices=HOSTS, help="gate a coding agent's edits"
    )


def run(args: argparse.Namespace) -> int:
    project = Project.find()
    git = project.git
    if (args.hook or args.ci) and not git:
        raise UsageError("--hook and --ci need a git repository. Run `git init` first.")
    forge = installing.guess_forge(git) if git and args.ci is True else args.ci
    written = installing.create(project.start / POLICY_FILE, starting_policy(project))
    show(f"Wrote {POLICY_FILE}." if written else f"Kept {POLICY_FILE}, which is there already.")
    if git and args.hook:
        _add_hook(git, CommitHook(git).manager if args.hook is True else args.hook)
    elif git and (hook := CommitHook(git)).manager != "git" and not hook.verdict().runs:
        show(f"The project uses {hook.manager}. `zoro init --hook` adds Zoro to it.")
    if git and forge:
        show(add_ci_job(project, forge))
    for host in args.agent:
        show(install_hook(project.root, host))
    show(
        "Next: `zoro check` lists every finding. In a commit or pull request, only new ones block."
    )
    return 0


def _add_hook(git: Git, manager: str) -> None:
    show(HOOKS[manager](git))
    hook = CommitHook(git)
    if hook.is_set_up and not (verdict := hook.verdict()).runs:
        show(verdict.text)
