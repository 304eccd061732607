"""`match`: a structural pattern, with an optional `fix`."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.core.finding import Fix
from zoro.engine.rules.written import WrittenRule, replacing, require_decoded
from zoro.languages.source import Source
from zoro.policy.plugin import Context, Problem
from zoro.policy.structures import as_meant, find_structure, required_word, shown

SLOT = re.compile(r"(?P<before>,\s*)?\$(?P<many>\$\$)?(?P<name>[A-Z][A-Z0-9_]*)(?P<after>,\s*)?")


class Match(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        pattern, template = self.spec["match"], self.spec.get("fix")
        require_decoded(context.source, shown(pattern))
        if required_word(pattern) not in code:
            return
        remedy = (
            f"Write `{template}` in its place" if template else "Remove it, or write it another way"
        )
        wording = self.wording(f"Code of the form `{shown(pattern)}` is forbidden", remedy)
        for node in find_structure(
            context.tree, as_meant(pattern, template), context.language or ""
        ):
            fix = (
                None
                if template is None
                else Fix((replacing(node, _filled(template, node, context.source)),))
            )
            yield Problem.at(node, fix=fix, **wording)


def _filled(template: str, node: SgNode, source: Source) -> str:
    def fill(slot: re.Match[str]) -> str:
        before, after = slot["before"] or "", slot["after"] or ""
        text = _captured(node, slot["name"], source)
        # an empty list takes one comma with it
        return before + text + after if text else before and after

    line = source.line(node.range().start.line + 1)
    indent = line[: len(line) - len(line.lstrip())]
    return SLOT.sub(fill, template.rstrip("\n").replace("\n", f"\n{indent}"))


def _captured(node: SgNode, name: str, source: Source) -> str:
    if one := node.get_match(name):
        return one.text()
    parts = node.get_multiple_matches(name)
    if parts and parts[-1].kind() == ",":
        parts.pop()
    if not parts:
        return ""
    text = source.text[parts[0].range().start.index : parts[-1].range().end.index]
    # or the comment would swallow what follows
    return f"{text}\n" if "comment" in parts[-1].kind() else text
