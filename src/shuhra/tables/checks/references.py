"""Whether an id that one record gives for another is alive."""

from collections.abc import Iterator
from typing import Any

from shuhra.tables.collection import Sourced, Tables, stem_of
from shuhra.tables.problems import Problem, did_you_mean

DEAD = "Correct each id, or add the record that it points to."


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
            hint = did_you_mean(id, self.live[type], 0.8) if self.suggestions_left >= 0 else ""
            message = f"No {type} has the id `{id}`.{hint}"
        yield Problem(*source.place(*path), context + message, DEAD)
