"""The JSON Schema of zoro.yaml, for editors. It allows the same short forms as the loader."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from zoro.policy.fields import in_any_case
from zoro.policy.schema import PolicySchema, TestsSchema


class _Lenient(GenerateJsonSchema):
    def list_schema(self, schema: Any) -> JsonSchemaValue:
        many = super().list_schema(schema)
        return {"anyOf": [many, many["items"]]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": in_any_case(schema["expected"])}

    def union_schema(self, schema: Any) -> JsonSchemaValue:
        """The only union is that of the severities and `off`, which YAML 1.1 reads as false."""
        choices = super().union_schema(schema)["anyOf"]
        words = [word for choice in choices for word in choice["enum"]]
        return {"enum": [*words, False]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        given, default = self.generate_inner(schema["schema"]), schema.get("default")
        shown = (
            {"default": default}
            if default and isinstance(default, str | int | float | list)
            else {}
        )
        return self.get_union_of_schemas([given, {"type": "null"}]) | shown

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        mapping = super().model_schema(schema)
        del mapping["title"]
        if schema["cls"] is TestsSchema:
            return {"anyOf": [mapping, {"enum": ["off", "on", False, True]}]}
        key = schema["cls"].shorthand
        return {"anyOf": [mapping, {"type": "string"}]} if key else mapping

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    generated = PolicySchema.model_json_schema(schema_generator=_Lenient)
    return {"$schema": _Lenient.schema_dialect, "title": "zoro.yaml", **generated}
