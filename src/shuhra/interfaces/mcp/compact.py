"""Schemas and replies in few tokens."""

import json
from typing import Any

from pydantic import BaseModel

from shuhra.resolver.results import SURE_STATUSES

#: google-genai can't read `additionalProperties: false`, and the server refuses unknown arguments anyway.
_DROPPED = ("$ref", "title", "default", "additionalProperties")
#: What an inner filter needn't say again.
_SAID = ("description", "enum", "examples", "maxItems", "maxLength")
#: The application writes this, and not the model, so its nested filters aren't worth their tokens.
_FLAT = ("Standing",)


def schema(model: type[BaseModel]) -> dict[str, Any]:
    """A model's schema with no titles or defaults, and no references, which some hosts can't follow.

    Strict hosts need each object's fields, so a model that holds itself is written out again, briefly. The
    inner one can nest only by the fields before its own: `exclude` can have `any_of`, and there it ends.
    """
    full = model.model_json_schema()
    definitions = full.pop("$defs", {})

    def plain(node: dict[str, Any], outer: dict[str, str], dropped: tuple[str, ...]) -> dict[str, Any]:
        """`outer` has the models that this node is inside, each with the field that led here."""
        name = node.get("$ref", "").rpartition("/")[2]
        node = definitions.get(name, {}) | node
        if name in outer or name in _FLAT:
            dropped = (*_DROPPED, *_SAID) if name in outer else dropped
            node["properties"] = _nesting_before(outer.get(name), name, node["properties"])
        node = {key: value for key, value in node.items() if key not in dropped}
        if "properties" in node:
            node["properties"] = {
                key: plain(field, outer | {name: key} if name else outer, dropped)
                for key, field in node["properties"].items()
            }
        if "items" in node:
            node["items"] = plain(node["items"], outer, dropped)
        if "anyOf" in node:
            node["anyOf"] = [plain(choice, outer, dropped) for choice in node["anyOf"]]
        return node

    return plain(full, {}, _DROPPED)


def _nesting_before(last: str | None, model: str, fields: dict[str, Any]) -> dict[str, Any]:
    """A model's fields. Of those that hold the model again, only the ones before `last` are kept."""
    nesting = [key for key, field in fields.items() if f'/{model}"' in json.dumps(field)]
    cut = nesting[nesting.index(last) if last else 0 :]
    return {key: field for key, field in fields.items() if key not in cut}


def text(reply: dict[str, Any]) -> str:
    """What the model reads: the reply without nulls, `matched`, or the runners-up of a settled answer."""
    return json.dumps(lean(reply), ensure_ascii=False, separators=(",", ":"))


def lean(value: Any) -> Any:
    """The data that `text` writes."""
    if isinstance(value, list):
        return [lean(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("status") in SURE_STATUSES:
        value = value | {"candidates": value["candidates"][:1]}
    elif "combine" in value:  # filters, most of whose lists are unused
        value = {key: item for key, item in value.items() if item != []}
    return {key: lean(item) for key, item in value.items() if item is not None and key != "matched"}
