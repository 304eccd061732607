"""Splits prose and names into the words by which memories and files are found."""

import re
import unicodedata

from zoro.languages.table import BY_SUFFIX

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"([{_IDEOGRAPHS}]+)|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z{_IDEOGRAPHS}]+")
_COMMON = """
a about add all also an and any are as at be but by can do does each for from function give given
has have how if in into is it its make must new no not of on or please return should so that the
their them then there this to use we what when which will with you
一个 添加 增加 新增 实现 函数 返回 如果 应该 需要 可以 使用 支持
"""
# A file's ending fits every need.
COMMON = frozenset([*_COMMON.split(), *(suffix.removeprefix(".") for suffix in BY_SUFFIX)])
_ENDING = re.compile(r"(?<=\w{3})(ies|es|e|y|(?<!s)s)$")  # without it, a plural meets its singular


def words(text: str) -> list[str]:
    """Gives get and user for `getUsers`, and each pair of characters for Chinese."""
    found = []
    for match in _WORD.finditer(unicodedata.normalize("NFKC", text)):
        if run := match[1]:
            found += [run[start : start + 2] for start in range(max(len(run) - 1, 1))]
        elif len(word := match[0].lower()) > 1 and word not in COMMON:
            found.append(_ENDING.sub("", word))
    return [word for word in found if word not in COMMON]
