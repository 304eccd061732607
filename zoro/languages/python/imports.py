"""Reads the imports off a Python file's text, many times faster than a parser could."""

import re
from collections.abc import Iterator

_STRING = (
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"""|"(?:[^"\\\n]++|\\.)*+"'
    r"|'''(?:[^'\\]++|\\.|'(?!''))*+'''|'(?:[^'\\\n]++|\\.)*+'"
)
_SPACE = r"(?:[ \t\f]|\\\n)"
_NAMES = rf"{_SPACE}*+(?:\((?:[^)#]++|#[^\n]*+)*+\)|(?:[^\n;#\\]++|\\\n)*+)"
# Comments and strings are matched too, so that nothing inside them is taken for an import. Each
# branch starts with a plain character, which lets `re` leap over the text between them.
_TOKEN = re.compile(
    rf"#[^\n]*+|{_STRING}"
    rf"|from(?<!\wfrom)\b(?P<module>(?:{_SPACE}|\.|(?!import\b)\w++)++)import\b"
    rf"(?P<members>{_NAMES})"
    rf"|import(?<!\wimport)\b(?P<modules>{_NAMES})"
    r"""|import(?:_module|__|orskip)\(\s*+["'](?P<loaded>\w[\w.]*+)["']""",
    re.DOTALL,
)


def imported_names(text: str) -> Iterator[tuple[str, int]]:
    """Yields each imported name, such as `os.path`, `..db.pool` or `os.*`, and its offset.

    The offset is that of the statement. A literal name given to `import_module` counts too.
    """
    last = text.rfind("import")
    for token in _TOKEN.finditer(text):
        if token.start() > last:
            return
        if token.lastgroup == "loaded":
            yield token["loaded"], token.start()
        elif token.lastgroup:
            module = _joined(token["module"] or "")
            prefix = f"{module}." if module.strip(".") else module
            listed = re.sub(r"#.*|[()]", "", token[token.lastgroup])
            for item in listed.split(","):
                if name := _joined(re.split(r"\bas\b", item)[0]):
                    yield prefix + name, token.start()


def _joined(name: str) -> str:
    return "".join(name.replace("\\", "").split())
