"""What a reader has narrowed a list of books or authors to, and the list's pages."""

import re
import sqlite3
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from shuhra.dates import Date
from shuhra.dates.calendar import this_year
from shuhra.errors import QueryError
from shuhra.interfaces.site import genres, wording
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row, nested, rows, summary

PAGE_SIZE = 50
#: The century of those who have none, and the school, region and so on of those whose record doesn't say.
UNDATED, UNKNOWN = "undated", "unknown"

_LAST_CENTURY = Date(this_year()).century or 0
_LONGEST_NUMBER = 9
#: The arguments whose values are ids in a table.
_TERMS = {"school": "schools", "theology": "theologies", "field": "fields", "region": "regions"}
_COMMA = re.compile("[,،]")


@dataclass(frozen=True)
class Listing:
    """One page of a list."""

    rows: list[Row]
    total: int
    page: int
    pages: int
    #: How many rows are on the pages before.
    skipped: int


@dataclass(frozen=True)
class Selection:
    """The values chosen for each argument, as in `{"century": ("7", "8"), "school": ("maliki",)}`."""

    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    page: int = 1

    def listing(self, db: sqlite3.Connection, ids: Sequence[str], size: int = PAGE_SIZE) -> Listing:
        """The chosen page of a list. A page past the end is the last."""
        pages = max(1, -(-len(ids) // size))
        page = min(self.page, pages)
        skipped = (page - 1) * size
        found = [summary(db, id) for id in ids[skipped : skipped + size]]
        return Listing(found, len(ids), page, pages, skipped)

    def toggled(self, key: str, value: str) -> dict[str, tuple[str, ...]]:
        """The arguments with one value added, or taken away if they have it."""
        present = self.values.get(key, ())
        others = tuple(each for each in present if each != value)
        return {**self.values, key: others if value in present else (*others, value)}


def choices(db: sqlite3.Connection) -> dict[str, list[Row]]:
    """The values that each argument can have, each with its `id`, `label` and `depth`."""

    def plain(id: str, label: str) -> Row:
        return {"id": id, "label": label, "depth": 0}

    def labelled(terms: list[Row]) -> list[Row]:
        return [term | {"label": wording.name(term)} for term in terms]

    centuries = [plain(str(number), wording.century(number)) for number in range(_LAST_CENTURY + 1)]
    return {
        "genre": labelled(sorted(genres.tree(db), key=lambda genre: bool(genre["is_group"]))),
        "century": [*centuries, plain(UNDATED, wording.century(None))],
        **{
            key: [*labelled(nested(rows(db, f"SELECT * FROM {table}"))), plain(UNKNOWN, _("Not recorded"))]
            for key, table in _TERMS.items()
        },
        "lacks": [plain(gap, _(label)) for gap, label in wording.GAPS.items()],
    }


def read_selection(db: sqlite3.Connection, arguments: Any) -> Selection:
    """The selection in a page's address. A value that means nothing is an error, never a wider list."""
    values = {}
    for key in wording.NARROWINGS:
        given = (part.strip() for value in arguments.getlist(key) for part in _COMMA.split(value))
        if found := tuple(dict.fromkeys(_value(db, key, text) for text in dict.fromkeys(given) if text)):
            values[key] = found
    text = arguments.get("page", "").strip() or "1"
    if not (page := _number(text)):
        raise QueryError(_("“%(value)s” is not a page number.") % {"value": text})
    return Selection(values, page)


def _value(db: sqlite3.Connection, key: str, text: str) -> str:
    if key == "genre":
        return genres.current_id(db, text)
    if key == "century":
        number = _number(text)
        if text != UNDATED and (number is None or number > _LAST_CENTURY):
            message = _("“%(value)s” is not a century. Give a number from 1 to %(last)s, or “undated”.")
            raise QueryError(message % {"value": text, "last": _LAST_CENTURY})
        return text if number is None else str(number)
    if key == "lacks":
        return str(chosen({key: text}, key, wording.GAPS))
    ids = {id for (id,) in db.execute(f"SELECT id FROM {_TERMS[key]}")}
    return str(chosen({key: text}, key, {*ids, UNKNOWN}))


def chosen(arguments: Mapping[str, str], key: str, allowed: Container[str]) -> str | None:
    """An argument that must be one of a few values, if it is given."""
    value = arguments.get(key, "").strip()
    if value and value not in allowed:
        raise QueryError(
            _("“%(value)s” is not one of the choices for “%(key)s”.") % {"value": value, "key": key}
        )
    return value or None


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else None
