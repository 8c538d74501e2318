"""The OpenAPI document, made from the operations."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core.core_schema import WithDefaultSchema

from shuhra.interfaces.operations import OPERATIONS, Operation, descriptions, replies
from shuhra.interfaces.serving.bodies import LARGEST_BODY

#: Arguments that have another name in a query string.
PARAMETER_NAMES = {"query": "q"}
#: Arguments that are mappings. A query string gives their parts, as in `evidence.died=505`.
NESTED = ("evidence",)

_SCHEMAS = "#/components/schemas/"
#: Their arguments nest, so they don't fit in a query string.
_POST_ONLY = ("resolve_many", "scope")
_FAILURES = {
    "404": "Nothing has this id.",
    "413": f"The body is over {LARGEST_BODY} bytes.",
    "422": "A mistake that the caller can correct.",
    "500": "An internal error.",
    "503": "Too many requests of this kind are waiting.",
}


#: What a query string's omitted parameter means. In a body's schema, a default would make the field
#: required in generated TypeScript.
_DEFAULTS = {"limit": 5, "explain": False}


class _NoNullDefaults(GenerateJsonSchema):
    """Null only means omitted, and generators take a field that has a default to be always there."""

    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        written = super().default_schema(schema)
        return {key: value for key, value in written.items() if (key, value) != ("default", None)}


def methods(operation: Operation) -> list[str]:
    if not operation.arguments.model_fields:
        return ["GET"]
    return ["POST"] if operation.name in _POST_ONLY else ["GET", "POST"]


def document(release: str) -> dict[str, Any]:
    models: list[type[BaseModel]] = [replies.Health, replies.Failure]
    models += [model for operation in OPERATIONS.values() for model in (operation.arguments, operation.reply)]
    _, schemas = models_json_schema(
        [(model, "validation") for model in models],
        ref_template=_SCHEMAS + "{model}",
        schema_generator=_NoNullDefaults,
    )
    paths = {
        f"/api/{name}": {method.lower(): _operation(operation, method) for method in methods(operation)}
        for name, operation in OPERATIONS.items()
    }
    paths["/api/health"] = {
        "get": {
            "operationId": "health",
            "description": "The release, and the content hash of the artifact that is being served.",
            "responses": {
                "200": {"description": "The server is up."} | _content(replies.Health),
                "503": {"description": "Its temporary copy of the artifact is lost."}
                | _content(replies.Failure),
            },
        }
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Shuhra", "version": release, "description": descriptions.OVERVIEW},
        "paths": paths,
        "components": {"schemas": schemas["$defs"]},
    }


def _content(model: type[BaseModel]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}}


def _operation(operation: Operation, method: str) -> dict[str, Any]:
    statuses = ["404"] * (operation.name == "get") + ["413"] * (method == "POST") + ["422", "500", "503"]
    described: dict[str, Any] = {
        "operationId": operation.name + ("_by_post" if method != methods(operation)[0] else ""),
        "description": operation.description,
        "responses": {"200": {"description": "The answer."} | _content(operation.reply)}
        | {status: {"description": _FAILURES[status]} | _content(replies.Failure) for status in statuses},
    }
    if method == "POST":
        return described | {"requestBody": {"required": True} | _content(operation.arguments)}
    described["responses"]["400"] = {"description": "The address is too long for the web server. Use POST."}
    schema = operation.arguments.model_json_schema(schema_generator=_NoNullDefaults)
    described["parameters"] = [
        {
            "name": PARAMETER_NAMES.get(name, name),
            "in": "query",
            "required": name in schema.get("required", ()),
            "description": field.get("description", ""),
            "allowEmptyValue": True,
            # A query string has no null.
            "schema": field.get("anyOf", [field])[0]
            | ({"default": _DEFAULTS[name]} if name in _DEFAULTS else {}),
        }
        for name, field in _flat_fields(schema)
    ]
    return described


def _flat_fields(schema: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, field in schema["properties"].items():
        if name in NESTED:
            model = schema["$defs"][field["anyOf"][0]["$ref"].rpartition("/")[2]]
            yield from ((f"{name}.{part}", inner) for part, inner in model["properties"].items())
        else:
            yield name, field
