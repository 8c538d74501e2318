"""Schemas and replies in few tokens."""

import json
from typing import Any

from pydantic import BaseModel

from shuhra.resolver.results import SURE_STATUSES


def schema(model: type[BaseModel]) -> dict[str, Any]:
    """A model's schema with no titles or defaults, and no references, which some hosts can't follow.

    Where a model holds itself, as a filter does, the inner one is shown as a plain object.
    """
    full = model.model_json_schema()
    definitions = full.pop("$defs", {})

    def plain(node: dict[str, Any], outer: tuple[str, ...]) -> dict[str, Any]:
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            node = ({"type": "object"} if name in outer else definitions[name]) | node
            outer = (*outer, name)
        node = {key: value for key, value in node.items() if key not in ("$ref", "title", "default")}
        if "properties" in node:
            node["properties"] = {name: plain(field, outer) for name, field in node["properties"].items()}
        if "items" in node:
            node["items"] = plain(node["items"], outer)
        if "anyOf" in node:
            node["anyOf"] = [plain(choice, outer) for choice in node["anyOf"]]
        return node

    return plain(full, ())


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
