"""Paths from a project's root, in which a folder is "" or ends with a slash."""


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
