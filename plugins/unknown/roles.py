"""What a file is for, by its place in the project."""

import re

from zoro import ProjectView, Source

_INPUTS = (
    r"(?:^|/)(?:_*(?:\w+_)?(?:tests?|testing|specs?)_*/(?:.*/)?"
    r"[\w-]*(?:data|fixtures?|resources|samples?|examples?|inputs?"
    r"|cases|roots|assets|snapshots|projects?)_*"
    r"|test[_-]?(?:data|fixtures)|__fixtures__)/"
)
_COPIED = (
    r"(?:^|/)(?:_vendor\w*|vendored|third[_-]?party|site-packages|bower_components)/"
    r"|(?:^|/)dist/.*\.[cm]?[jt]s$|\.(?:min|bundle)\.js$|\{\{"
)
_TEST_CODE = (
    r"(?m)^(?:import|from) (?:pytest|unittest)\b"
    r"|^[ \t]*(?:(?:async )?def test_|(?:describe|it|test)\()"
)
_SHOWING = r"docs?(?:_\w+)?|\w*examples?|samples?|demos?|tutorials?|\w*bench\w*|perf|profiling"
_SERVING = (
    r"\.\w+|scripts?|\w*tools?|bin|ci|dev|misc|extras?|contrib"
    r"|maint\w*|release|packaging|testing|specs?"
)


def is_copy(path: str) -> bool:
    """A template, or a copy of other code: its names are not meant to resolve here."""
    return bool(re.search(_COPIED, path))


def inputs_folder(source: Source) -> str | None:
    """The name of the folder of test inputs in which it lies, unless it is a test itself."""
    found = re.search(_INPUTS, source.path)
    return found[0].split("/")[-2] if found and not is_test_code(source) else None


def is_test_code(source: Source) -> bool:
    return bool(re.search(_TEST_CODE, source.text))


def is_illustration(path: str, project: ProjectView) -> bool:
    """An example, a benchmark or part of the manual, whose reader installs what it needs."""
    return _lies_in(_SHOWING, path, project) or bool(
        re.search(r"(?:^|/)(?:examples?|benchmarks?)/", path)
    )


def is_aside(path: str, project: ProjectView) -> bool:
    """Whether the application runs without it."""
    chores = re.search(r"(?:^|/)(?:setup|noxfile|fabfile|hatch_build)\.py$|^tasks\.py$", path)
    return (
        bool(chores)
        or project.is_test_file(path)
        or is_illustration(path, project)
        or _lies_in(_SERVING, path, project)
    )


def _lies_in(names: str, path: str, project: ProjectView) -> bool:
    """Within a package, a folder may have such a name for another reason."""
    parents = (path[: found.start()] for found in re.finditer(rf"(?<![^/])(?i:{names})/", path))
    return any(
        f"{parent}__init__.py" not in project.files.ids and not parent.endswith("src/")
        for parent in parents
    )
