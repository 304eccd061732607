"""pip."""

import shlex

from zoro.forge.managers.model import FOR_TESTS, PackageFolder, Runtime, flags, for_tests
from zoro.forge.managers.uv import GET_UV

RUNTIME: Runtime = "python"
LOCK_FILES: tuple[str, ...] = ()
MANIFESTS: tuple[str, ...] = ("requirements.txt", "pyproject.toml", "setup.py")
REQUIREMENTS = (
    *("requirements.txt", "requirements.lock", "requirements/base.txt"),
    *(
        form.format(name)
        for name in FOR_TESTS
        for form in (
            *("requirements-{}.txt", "requirements_{}.txt", "requirements-{}.lock"),
            *("{}-requirements.txt", "requirements/{}.txt", "{}/requirements.txt"),
        )
    ),
)
# These files do not say which packages have no wheel, so pip may not refuse all builds.
INSTALL = ".venv/bin/python -I -m pip install --quiet --prefer-binary"


def commands(folder: PackageFolder) -> list[str]:
    manifest = folder.toml("pyproject.toml")
    project = manifest.get("project", {})
    extras = for_tests(project.get("optional-dependencies", {}))
    lines = [f"{INSTALL} -r {name}" for name in REQUIREMENTS if folder.has(name)]
    if groups := for_tests(manifest.get("dependency-groups", {})):
        lines += [f'{INSTALL} "pip>=25.1"', INSTALL + flags("--group", groups)]
    has_src = any(path.startswith(f"{folder.path}src/") for path in folder.files.ids)
    if "build-system" in manifest or folder.has("setup.py") or (project and has_src):
        # pip only warns of an extra that a setup.py does not declare.
        wanted = ",".join(extras if project else FOR_TESTS)
        lines.append(f"{INSTALL} -e {shlex.quote(f'.[{wanted}]' if wanted else '.')}")
    elif project.get("dependencies") or extras:
        # pip reads them only by building the project, which is no package.
        chosen = flags("--extra", extras)
        lines += [GET_UV, f"uv pip install --python .venv -r pyproject.toml{chosen}"]
    return ["python -I -m venv .venv", *lines] if lines else []
