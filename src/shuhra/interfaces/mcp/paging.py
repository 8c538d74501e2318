"""Cutting the text of a long reply to what a model can afford, with a cursor for each list that is cut.

{"id": "author:…", "books": [{…}, {…}], "more": {"books": {"count": 131, "cursor": "books:2"}}, …}
"""

import re
from typing import Any

from shuhra.errors import QueryError, quoted
from shuhra.interfaces.mcp.compact import lean, text

#: The most characters in the text of a reply: to the tools whose long lists are seldom read, and to the rest.
LONGEST_TEXT, LONGEST_ANSWERS = 2000, 8000
_BRIEF = ("scope", "get", "availability")

_CURSOR_SCHEMA = {
    "anyOf": [{"type": "string"}, {"type": "null"}],
    "description": "From `more` in a reply that was cut: repeat that call with it, to read on.",
}
_CURSOR = re.compile(r"([a-z_]+):([0-9]{1,9})")
#: The lengths to which a text is clipped, in turn, until a page has room for some items.
_CLIPS = (700, 400, 200, 100, 50, 20)
#: The characters that a first page tries to keep free for its lists.
_ROOM_FOR_LISTS = 300
#: A list inside an item keeps one entry for this many characters of the clip.
_CLIP_PER_ENTRY = 20
_TOO_MANY = "Too many to show. Interpret the question in parts."
_GO_ON = "If you need the rest, repeat the call with a cursor from `more`."


def room_for(tool: str) -> int:
    """The most characters in the text of a tool's reply."""
    return LONGEST_TEXT if tool in _BRIEF else LONGEST_ANSWERS


def with_cursor(arguments: dict[str, Any]) -> dict[str, Any]:
    """The schema of a tool's arguments, with `cursor`."""
    return arguments | {"properties": arguments["properties"] | {"cursor": _CURSOR_SCHEMA}}


def page(reply: dict[str, Any], cursor: object = None, room: int = LONGEST_TEXT) -> str:
    """The reply's text if it fits, or else its first page. With a cursor, a further page of one list."""
    if cursor is None and len(whole := text(reply)) <= room:
        return whole
    fields = _shortened(lean(reply))
    lists = {key: value for key, value in fields.items() if isinstance(value, list) and value}
    whole_fields = {}
    if cursor is None:
        head, start = _head(fields), 0
        # An interpretation's filters are to be copied, so they come whole or not at all.
        if "topics" in fields:
            is_short = len(text(fields["filters"])) <= room // 2
            whole_fields = {"filters": fields["filters"] if is_short else _TOO_MANY}
    else:
        name, start = _read_cursor(cursor, lists)
        head, lists = {key: fields[key] for key in ("id", "key") if key in fields}, {name: lists[name]}
    for longest in _CLIPS:
        first = _Page(_clipped(head, longest) | whole_fields, lists, start, longest, room)
        if len(str(first)) <= room - _ROOM_FOR_LISTS:
            # A model that saw some of a scope's ids might take them for all.
            first.fill(whole_or_none="catalog_ids" if cursor is None else "")
            if first.shown or (cursor is None and lists.keys() <= {"catalog_ids"}):
                break
    return str(first)


class _Page:
    """Some fields, and as much of some lists as there is room for."""

    def __init__(
        self, head: dict[str, Any], lists: dict[str, list[Any]], start: int, longest: int, room: int
    ) -> None:
        self._room = room
        self._head, self._lists, self._start, self._longest = head, lists, start, longest
        self.shown: dict[str, list[Any]] = {}

    def __str__(self) -> str:
        ends = {key: self._start + len(self.shown.get(key, ())) for key in self._lists}
        more = {
            key: {"count": len(items), "cursor": f"{key}:{ends[key]}"}
            for key, items in self._lists.items()
            if ends[key] < len(items)
        }
        return text(self._head | self.shown | ({"more": more, "next": _GO_ON} if more else {}))

    def fill(self, whole_or_none: str) -> None:
        """Each list takes an item in turn, so that a long one doesn't crowd out the rest."""
        waiting = list(self._lists)
        while waiting:
            waiting = [
                key for key in waiting if self._add(key, len(self._lists[key]) if key == whole_or_none else 1)
            ]

    def _add(self, key: str, count: int) -> bool:
        before = self.shown
        at = self._start + len(before.get(key, ()))
        items = [_clipped(item, self._longest) for item in self._lists[key][at : at + count]]
        self.shown = before | {key: [*before.get(key, ()), *items]}
        if not items or len(str(self)) > self._room:
            self.shown = before
        return self.shown is not before


def _head(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that aren't lists. A scope's message states its filters, and its notices come apart."""
    head = {
        key: value
        for key, value in fields.items()
        if not isinstance(value, list) and value != {} and key not in ("filters", "standing")
    }
    if notices := fields.get("notices"):
        head["message"] = head["message"].partition(f" {notices[0]['message']}")[0]
    return head


def _shortened(fields: dict[str, Any]) -> dict[str, Any]:
    """The items of each list with one name, in Latin letters if they have one."""

    def short(item: Any) -> Any:
        if not isinstance(item, dict) or "name" not in item:
            return item
        return item | {"name": {"en": item["name"]["en"]} if "en" in item["name"] else item["name"]}

    return {
        key: list(map(short, value)) if isinstance(value, list) else value for key, value in fields.items()
    }


def _clipped(value: Any, longest: int) -> Any:
    if isinstance(value, dict):
        return {key: _clipped(item, longest) for key, item in value.items()}
    if isinstance(value, list):
        kept = [_clipped(item, longest) for item in value[: longest // _CLIP_PER_ENTRY]]
        return kept if len(kept) == len(value) else [*kept, f"… {len(value) - len(kept)} more"]
    return f"{value[:longest]}…" if isinstance(value, str) and len(value) > longest else value


def _read_cursor(cursor: object, lists: dict[str, list[Any]]) -> tuple[str, int]:
    found = _CURSOR.fullmatch(cursor) if isinstance(cursor, str) else None
    if not found or int(found[2]) >= len(lists.get(found[1], ())):
        raise QueryError(
            f"The cursor {quoted(cursor)} points to nothing in this reply.",
            remedy="Copy a cursor from `more`, and keep the other arguments as they were.",
        )
    return found[1], int(found[2])
