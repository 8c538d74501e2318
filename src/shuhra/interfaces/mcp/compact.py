"""Schemas and replies in few tokens."""

import json
from typing import Any

from pydantic import BaseModel


def schema(model: type[BaseModel]) -> dict[str, Any]:
    """A model's schema with no titles or defaults, and no references, which some hosts can't follow."""
    full = model.model_json_schema()
    definitions = full.pop("$defs", {})

    def plain(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]] | node
        node = {key: value for key, value in node.items() if key not in ("$ref", "title", "default")}
        if "properties" in node:
            node["properties"] = {name: plain(field) for name, field in node["properties"].items()}
        if "items" in node:
            node["items"] = plain(node["items"])
        if "anyOf" in node:
            node["anyOf"] = [plain(choice) for choice in node["anyOf"]]
        return node

    return plain(full)


def text(reply: dict[str, Any]) -> str:
    """What the model reads: the reply without nulls, `matched`, or the runners-up of a settled answer."""
    return json.dumps(_lean(reply), ensure_ascii=False, separators=(",", ":"))


def _lean(value: Any) -> Any:
    if isinstance(value, list):
        return [_lean(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("status") in ("match", "not_in_catalog"):
        value = value | {"candidates": value["candidates"][:1]}
    return {key: _lean(item) for key, item in value.items() if item is not None and key != "matched"}
