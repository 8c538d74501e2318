"""The library's reply classes as pydantic models, for OpenAPI and MCP's output schemas."""

import dataclasses
from functools import cache, reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, create_model

from shuhra.replies import Only, OnRequest, Shaped

#: The classes that have another name in the schemas, where arguments have names too.
_NAMES = {
    "NarrowedResult": "Result",
    "Member": "Link",
    "Edition": "CitedEdition",
    "Evidence": "WeighedEvidence",
    "Filters": "UnderstoodFilters",
}
#: What only a subclass has: a plain `Result` lacks it.
_ADDED = ("excluded",)
_BOUNDS: dict[str, dict[str, Any]] = {"score": {"ge": 0, "le": 1}}


@cache
def model(reply: Any) -> type[BaseModel]:
    """The model of what `reply.to_dict()` gives. Later releases may add fields."""
    fields: dict[str, Any] = {}
    for name, hint in _hints(reply).items():
        marks = getattr(hint, "__metadata__", ())
        may_lack = name in _ADDED or any(mark is OnRequest or isinstance(mark, Only) for mark in marks)
        description = next((mark for mark in marks if isinstance(mark, str)), None)
        json_type = _json_type(hint, reply)
        absent: Any = [] if get_origin(json_type) is list else None
        field = Field(absent if may_lack else ..., description=description, **_BOUNDS.get(name, {}))
        fields[name.removesuffix("_")] = json_type, field
    return create_model(_name(reply), **fields)


def listed(name: str, key: str, reply: Any) -> type[BaseModel]:
    """The model of `{key: [reply, …]}`."""
    fields: dict[str, Any] = {key: (GenericAlias(list, model(reply)), ...)}
    return create_model(name, **fields)


def _hints(reply: Any) -> dict[str, Any]:
    """The type of each field and property that is in the JSON."""
    hints = get_type_hints(reply, include_extras=True)
    if not dataclasses.is_dataclass(reply):
        return hints
    written = {field.name: hints[field.name] for field in dataclasses.fields(reply) if field.repr}
    getters = {name: getattr(reply, name).fget for name in getattr(reply, "_properties", ())}
    return written | {name: getter.__annotations__["return"] for name, getter in getters.items()}


def _name(reply: type) -> str:
    return _NAMES.get(reply.__name__, reply.__name__)


def _json_type(hint: Any, owner: type) -> Any:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _json_type(next((mark.type for mark in inner if isinstance(mark, Shaped)), inner[0]), owner)
    if origin in (list, tuple):
        return GenericAlias(list, _json_type(inner[0], owner))
    if origin in (Union, UnionType):
        return reduce(or_, (_json_type(choice, owner) for choice in inner))
    if hint is owner:
        return ForwardRef(_name(owner))
    return model(hint) if dataclasses.is_dataclass(hint) or hasattr(hint, "_asdict") else hint


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    content_hash: str
    availability: Literal["not_configured", "ok", "failed"]


class Problem(BaseModel):
    code: str
    message: str
    remedy: str


class Failure(BaseModel):
    error: Problem
