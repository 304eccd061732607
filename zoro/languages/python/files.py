"""The files that mark the folder of a Python project."""

MANIFESTS = ("pyproject.toml", "setup.cfg", "setup.py")
PROJECT_FILES = (*MANIFESTS, "manage.py")
