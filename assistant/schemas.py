"""Tools' schemas, cut down to what a model needs. The tools themselves still check every limit."""

from typing import Any

from backend.tools import Tool

type Schema = dict[str, Any]

_KEPT = ("type", "enum", "description", "required")
_EXCLUDE = {"type": "object", "description": "Any of the same filters, each of which must not hold."}


def compact(tool: Tool) -> Schema:
    whole = tool.arguments.model_json_schema()
    schema = _inlined(whole, whole.get("$defs", {}))
    schema.pop("description", None)
    properties = schema.setdefault("properties", {})
    if "exclude" in properties:
        properties["exclude"] = _EXCLUDE
    for name, parameter in tool.parameters.items():
        if parameter.unit:
            properties[name].setdefault("description", f"In {parameter.unit}.")
    said: set[str] = set()
    for each in properties.values():  # several periods have the same note on how to write one
        if (description := each.get("description", "")) in said:
            each.pop("description", None)
        said.add(description)
    return schema


def _inlined(schema: Schema, definitions: Schema) -> Schema:
    kept = {key: schema[key] for key in _KEPT if key in schema}
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions) | kept
    if "anyOf" in schema:
        return _either([_inlined(each, definitions) for each in schema["anyOf"] if each.get("type") != "null"]) | kept
    if "const" in schema:
        kept["enum"] = [schema["const"]]
    if "items" in schema:
        kept["items"] = _inlined(schema["items"], definitions)
    if "properties" in schema:
        kept["properties"] = {name: _inlined(each, definitions) for name, each in schema["properties"].items()}
    return kept


def _either(options: list[Schema]) -> Schema:
    if len(options) == 1:
        return options[0]
    if all("enum" in each for each in options):
        return {"type": "string", "enum": list(dict.fromkeys(value for each in options for value in each["enum"]))}
    return {"anyOf": options}
