"""Whether an id that one record gives for another is alive."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from shuhra.tables.checks.names import key_of
from shuhra.tables.collection import Sourced, Tables, stem_of, whole_names
from shuhra.tables.models import Author, Book, Genre
from shuhra.tables.problems import Problem, did_you_mean, quoted
from shuhra.text import fold

DEAD = "Correct each id, or add the record that it points to."
#: The keys that hold ids, and the type of record that each points to.
REFERS_TO = {
    "teachers": "author",
    "co_authors": "author",
    "attributed_to": "author",
    "genres": "genre",
    "relations": "book",
}
#: The most records that are offered for one mistaken id.
_OFFERED = 3


def id_from(name: str) -> str:
    """An id made of a name in Latin letters."""
    return "-".join(re.findall("[a-z]+", fold(name)))


def bearers(name: str, sources: Sequence[Sourced[Author | Book | Genre]]) -> list[str]:
    """The ids of the records that have this whole name, the best known first."""
    key = key_of(name)
    found = [s.record for s in sources if key in (s.sound or map(key_of, whole_names(s.record)))]
    return [record.id for record in sorted(found, key=lambda record: (-record.prominence, record.id))]


def suggestion(written: str, sources: Sequence[Sourced[Author | Book | Genre]]) -> str:
    """A sentence that offers the ids that `written` may stand for: as a name, a slip or a part of an id."""
    likeliest = bearers(written.replace("-", " "), sources)
    if not likeliest:
        part = f"-{id_from(written)}-"
        best_first = sorted(sources, key=lambda source: (-source.record.prominence, source.record.id))
        likeliest = [source.record.id for source in best_first if part in f"-{source.record.id}-"]
    if likeliest:
        return f" Did you mean {' or '.join(map(quoted, likeliest[:_OFFERED]))}?"
    return did_you_mean(written, [source.record.id for source in sources], 0.8)


class References:
    """The ids in the tables."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.live: dict[str, set[str]] = {}
        self.moved: dict[tuple[str, str], str] = {}
        self.suggestions_left = 50  # each compares against every id
        for type, sources in tables.by_type().items():
            self.live[type] = {source.record.id for source in sources}
            self.moved |= {(type, id): s.record.id for s in sources for id in s.record.former_ids}
        # A file that isn't named after its id is reported once, and not at each use of its name.
        self.misnamed = {
            (type, stem_of(source.file)) for type in ("author", "genre") for source in tables.by_type()[type]
        }

    def check(
        self, type: str, id: str, source: Sourced[Any], *path: str | int, context: str = ""
    ) -> Iterator[Problem]:
        """A problem at `path` in `source`, unless `id` is the current id of a record."""
        if id in self.live[type] or self.tables.is_unread(type, id) or (type, id) in self.misnamed:
            return
        if (type, id) in self.moved:
            message = f"The {type} `{id}` is now `{self.moved[type, id]}`."
        else:
            self.suggestions_left -= 1
            hint = suggestion(id, self.tables.by_type()[type]) if self.suggestions_left >= 0 else ""
            message = f"No {type} has the id `{id}`.{hint}"
        yield Problem(*source.place(*path), context + message, DEAD)
