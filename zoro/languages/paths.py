"""Paths from a project's root, in which a folder is "" or ends with a slash."""

_EMBEDDED = "__embedded"


def folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


def folders_above(path: str) -> list[str]:
    """Returns "a/b/", "a/" and "" for "a/b/c.py"."""
    folders = [folder_of(path)]
    while folders[-1]:
        folders.append(folder_of(folders[-1][:-1]))
    return folders


def module_name(path: str, index: str) -> str:
    """Returns a file's name without its endings, or its folder's where that name is `index`."""
    folder, _, name = path.rpartition("/")
    stem = name.partition(".")[0] or name
    return folder.rpartition("/")[2] if stem == index and folder else stem


def suffix_of(path: str) -> str:
    """Returns ".py" for "a/b.py", and "" for "a.d/b"."""
    _, dot, ending = path.rpartition("/")[2].rpartition(".")
    return dot and dot + ending


def embedded_path(host: str, suffix: str) -> str:
    """Returns the name under which the checks see the code in a notebook, a script or the like."""
    return host + _EMBEDDED + suffix


def host_path(path: str) -> str:
    """Returns the file that an `embedded_path` stands for, and any other path as it is."""
    stem = path.removesuffix(suffix_of(path))
    return stem.removesuffix(_EMBEDDED) if stem.endswith(_EMBEDDED) else path
