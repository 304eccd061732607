"""Where a CI job keeps its keys on disk."""

import os
import re
from pathlib import Path

SECRET_NAME = re.compile(
    r"TOKEN|KEY|SECRET|PASS|CREDENTIAL|AUTH|JWT|COOKIE|HEADERS|(^|_)PAT$", re.IGNORECASE
)
LOGIN_SETTINGS = ("KUBECONFIG", "NETRC", "NPM_CONFIG_USERCONFIG", "PIP_CONFIG_FILE")


def credential_files() -> set[Path]:
    """Gives the files that variables such as GOOGLE_APPLICATION_CREDENTIALS name."""
    return {
        Path(os.path.realpath(value))
        for name, value in os.environ.items()
        if (SECRET_NAME.search(name) or name.upper() in LOGIN_SETTINGS)
        and os.path.isabs(value)
        and os.path.isfile(value)
    }


def runner_folders() -> set[Path]:
    """Gives those with a CI runner's own keys, its jobs' variables and their other checkouts."""
    folders = {"/etc/gitlab-runner", os.environ.get("CI_BUILDS_DIR")}
    if project := os.environ.get("CI_PROJECT_DIR"):
        folders.add(f"{project}.tmp")
    if temporary := os.environ.get("RUNNER_TEMP"):
        folders |= {temporary, f"{temporary}/.."}
        if os.path.exists(f"{temporary}/../../.runner"):
            folders.add(f"{temporary}/../..")
    return {Path(os.path.realpath(folder)) for folder in folders if folder}
