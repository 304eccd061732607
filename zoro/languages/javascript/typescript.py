"""TypeScript."""

from zoro.languages.javascript import TYPESCRIPT_SUFFIXES, JavaScript
from zoro.languages.language import Language


class TypeScript(JavaScript):
    name = "typescript"
    suffixes = TYPESCRIPT_SUFFIXES
    definition_kinds = (
        *JavaScript.definition_kinds,
        *("abstract_class_declaration", "interface_declaration", "enum_declaration"),
        "type_alias_declaration",
    )
    example_rule = 'match: "console.log($$$)", language: typescript'

    def grammar(self, path: str) -> str:
        return "tsx" if path.endswith(".tsx") else self.name


LANGUAGE: Language = TypeScript()
