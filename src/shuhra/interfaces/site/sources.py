"""Which reference works a record's facts were compared with, and what they say where they differ."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from shuhra.dates import DateError
from shuhra.dates.parsing import read_date
from shuhra.dates.wording import date_words
from shuhra.identifiers import SCHEMES, page_of, type_of
from shuhra.interfaces.site import wording
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row, rows

#: The fields whose values are ids in a table of their own.
_TERMS = {"school": "schools", "tradition": "traditions", "theology": "theologies"}


class Source(NamedTuple):
    """A place in a reference work."""

    work: Row
    at: str | None
    #: The entry's page, for a work that is on the web.
    url: str | None
    #: What it gives, in the reader's words, if that is not what the record has.
    says: str | None


class Sources(NamedTuple):
    """A record's sources."""

    #: Those that agree come first.
    by_field: dict[str, list[Source]]
    works: list[Row]


def sources(db: sqlite3.Connection, id: str) -> Sources:
    """Those of an author or a book."""
    type = type_of(id)
    described = {work["id"]: work for work in rows(db, "SELECT * FROM reference_works")}
    by_field, cited = defaultdict(list), {}
    for table in ("sources", "source_statements"):
        for row in rows(db, f"SELECT * FROM {table} WHERE {type}_id = ? ORDER BY id", id):
            key, at = row["work"], row["at"]
            work = cited[key] = described.get(key) or _undescribed(key)
            url = page_of(key, at, type) if at and key in SCHEMES else None
            says = _in_words(db, row["field"], row["says"]) if "says" in row else None
            by_field[row["field"]].append(Source(work, at, url, says))
    return Sources(dict(by_field), list(cited.values()))


def _undescribed(key: str) -> Row:
    """An older artifact has only a work's id."""
    name = wording.term(wording.SOURCES, key)
    return {"id": key, "name_ar": name, "name_en": name}


def _in_words(db: sqlite3.Connection, field: str, says: str) -> str:
    if field in _TERMS:
        return next(map(wording.name, rows(db, f"SELECT * FROM {_TERMS[field]} WHERE id = ?", says)), says)
    if field not in ("born", "died"):
        return says
    try:
        date = read_date(says.removeprefix("alive ").removeprefix("in ") if "alive" in says else says)
    except DateError:
        return says
    words = {"date": date_words(date, _)}
    if "alive" not in says:
        return words["date"]
    return (_("alive %(date)s") if date.qualifier else _("alive in %(date)s")) % words
