"""The JSON Schemas of the tables. `python schema/generate.py` writes them out."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from shuhra.tables.layout import TABLES, Table

Schema = dict[str, Any]


@cache
def file_schema(table: Table) -> Schema:
    """The schema of a whole file, in draft 7, which editors know best."""
    shape: Any = list[table.model] if table.is_list else table.model  # type: ignore[name-defined]
    generated = TypeAdapter(shape).json_schema()
    definitions = generated.pop("$defs", {})
    return {"$schema": "http://json-schema.org/draft-07/schema#", **_plain(generated, definitions)}


def record_schema(table: Table) -> Schema:
    """The schema of one record."""
    schema = file_schema(table)
    return schema["items"] if table.is_list else schema


def _plain(schema: Schema, definitions: Schema) -> Schema:
    """The same rules with no `$ref` or `anyOf`: so that a path in a file leads to one schema."""
    schema = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if "$ref" in schema:
        return _plain(definitions[schema.pop("$ref").rpartition("/")[2]] | schema, definitions)
    if "allOf" in schema:
        (only,) = schema.pop("allOf")
        return _plain(only | schema, definitions)
    if "anyOf" in schema:
        # The choices differ in type, and a keyword binds only values of its own type.
        choices = [_plain(choice, definitions) for choice in schema.pop("anyOf")]
        merged = {key: value for choice in choices for key, value in choice.items()}
        if "enum" in merged:
            merged["enum"] = [*merged["enum"], None]
        return merged | {"type": [choice["type"] for choice in choices]} | schema
    if "items" in schema:
        schema["items"] = _plain(schema["items"], definitions)
    if "properties" in schema:
        schema["properties"] = {key: _plain(sub, definitions) for key, sub in schema["properties"].items()}
    return schema


def types_of(schema: Schema) -> list[str]:
    """The JSON types that a schema allows."""
    allowed = schema.get("type", [])
    return [allowed] if isinstance(allowed, str) else allowed


def child(schema: Schema, key: str | int) -> Schema:
    """The schema of a key's value or of a list's items. It is empty where there is no such thing."""
    if key == "remove":
        # In an overlay it repeats the record's own keys.
        return schema
    found: Schema = (
        schema.get("items", {}) if isinstance(key, int) else schema.get("properties", {}).get(key, {})
    )
    return found


def schema_files() -> dict[str, str]:
    """The text of each file in `schema/`."""
    return {
        f"{table.name}.schema.json": json.dumps(file_schema(table), indent=2, ensure_ascii=False) + "\n"
        for table in TABLES
    }
