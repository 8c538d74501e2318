"""The base of every class that a caller gets back. Its fields are the one statement of a reply's shape.

`to_dict`, the OpenAPI document and the MCP schemas all follow from them. `Annotated` says more of a field:

    died_ah: Annotated[int | None, "A description for the schemas.", Only("author")] = None

A field with `repr=False` stays out of the JSON, and one named `for_` is written as `for`.
"""

from dataclasses import fields
from functools import cache
from typing import Any, ClassVar, NamedTuple

_SCALARS = frozenset({str, int, float, bool, type(None)})


class Only:
    """Marks a field that is in the JSON only when the reply's `type` is one of these."""

    def __init__(self, *types: str) -> None:
        self.types = types


class OnRequest:
    """Marks a field that is in the JSON only when it is not None."""


class Shaped(NamedTuple):
    """Gives the schemas a narrower type than Python has, such as the class that a dict was made from."""

    type: Any


class Reply:
    """A dataclass that is also JSON."""

    __slots__ = ()
    #: The properties that are in the JSON too.
    _properties: ClassVar[tuple[str, ...]] = ()

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        data = {}
        reply: type = type(self)
        for name, key, is_on_request in _layout(reply, getattr(self, "type", None)):
            value = getattr(self, name)
            if value is not None or not is_on_request:
                data[key] = value if type(value) in _SCALARS else plain(value)
        return data


def plain(value: Any) -> Any:
    """A copy made of dicts, lists and scalars."""
    if isinstance(value, Reply):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: item if type(item) in _SCALARS else plain(item) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


@cache
def _layout(reply: Any, type: str | None) -> list[tuple[str, str, bool]]:
    """Each field that a reply of this type writes: its name, its key, and whether it is `OnRequest`."""
    layout = []
    for field in fields(reply):
        marks = getattr(field.type, "__metadata__", ())
        if field.repr and all(type in mark.types for mark in marks if isinstance(mark, Only)):
            layout.append((field.name, field.name.removesuffix("_"), OnRequest in marks))
    return layout + [(name, name, False) for name in reply._properties]
