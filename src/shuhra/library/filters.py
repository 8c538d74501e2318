"""A scope's filters: reading them, and finding the editions that each selects."""

from collections.abc import Collection, Set
from dataclasses import dataclass, field
from typing import Any

from shuhra.dates.periods import Period, read_period
from shuhra.errors import QueryError, quoted
from shuhra.library import ids
from shuhra.library.holdings import Library
from shuhra.library.records import Heading, heading

LISTS = {"authors": "author", "books": "book", "genres": "genre"}
_KEYS = (*LISTS, "period", "primary_hadith", "combine")


@dataclass(frozen=True, slots=True)
class Notice:
    """Something about a scope that the user should be told."""

    code: str
    message: str

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@dataclass(slots=True)
class Filters:
    """Filters as they were understood."""

    authors: list[Heading] = field(default_factory=list)
    books: list[Heading] = field(default_factory=list)
    genres: list[Heading] = field(default_factory=list)
    period: Period | None = None
    primary_hadith: bool = False
    combine: str = "and"

    def __str__(self) -> str:
        parts = [
            f"{label} {' or '.join(map(str, headings))}"
            for label, headings in (("by", self.authors), ("titled", self.books), ("in", self.genres))
            if headings
        ]
        parts += [f"of the period “{self.period.phrase}”"] if self.period else []
        parts += ["among the primary hadith collections"] if self.primary_hadith else []
        return f", {self.combine} ".join(parts)

    def to_dict(self) -> dict[str, Any]:
        return {key: [named.to_dict() for named in getattr(self, key)] for key in LISTS} | {
            "period": self.period.to_dict() if self.period else None,
            "primary_hadith": self.primary_hadith,
            "combine": self.combine,
        }


class Selection:
    """The editions that some filters select. With `dropped`, a bad id is noted there and not refused."""

    def __init__(
        self,
        library: Library,
        given: object,
        seen: Collection[str] | None = None,
        dropped: list[Notice] | None = None,
    ) -> None:
        self._library, self._seen, self._dropped = library, seen, dropped
        values = ids.check_keys(given, _KEYS, "filters" if dropped is None else "standing scope")
        combine, primary = values.get("combine", "and"), values.get("primary_hadith", False)
        if combine not in ("and", "or"):
            raise QueryError(f"Unknown combine {quoted(combine)}.", remedy='Use "and" or "or".')
        if not isinstance(primary, bool):
            raise QueryError(f"primary_hadith must be true or false, not {quoted(primary)}.")
        self.filters = Filters(primary_hadith=primary, combine=str(combine))
        #: The editions of each id, and of each kind of filter.
        self.of_id: dict[str, set[str]] = {}
        self.of_kind: dict[str, set[str]] = {}
        #: Editions that were asked for by their own row ids.
        self.pinned: set[str] = set()
        for key in LISTS:
            for value in ids.listed(values.get(key)):
                try:
                    self._add_id(key, value)
                except QueryError as error:
                    self._drop(error)
        if "period" in values:
            try:
                self._add_period(read_period(values["period"], library.namespace))
            except QueryError as error:
                self._drop(error)
        if primary:
            self.of_kind["primary_hadith"] = library.primary_hadith

    def editions(self, without: str = "") -> Set[str]:
        """What the filters select together, or would if one kind of them passed everything."""
        sets = [found for kind, found in self.of_kind.items() if kind != without]
        either = self.filters.combine == "or"
        if not sets or (either and without in self.of_kind):
            return self._library.every_edition
        return set.union(*sets) if either else set.intersection(*sets)

    def _drop(self, error: QueryError) -> None:
        if self._dropped is None:
            raise error
        self._dropped.append(Notice("dropped", f"Dropped from the standing scope: {error.message}"))

    def _add_id(self, key: str, value: object) -> None:
        library = self._library
        given = ids.spelled(library, value, LISTS[key])
        id = library.redirects.get(given, given)
        if self._seen is not None and id not in self._seen:
            raise QueryError(
                f"{given} has not appeared in this conversation, so it may be a guess.",
                code="unseen_id",
                remedy="Call resolve with the name, and pass the `id` that it gives.",
            )
        if key == "authors":
            found = library.editions_of(library.books_by.get(id, ())).union(library.credits.get(id, ()))
        else:
            found = library.editions_of(library.books_in.get(id, ()) if key == "genres" else [id])
        row = given.removeprefix(f"book:{library.namespace}-")
        if given != id and row in found:
            found = {row}
            self.pinned.add(row)
        if id not in self.of_id:
            getattr(self.filters, key).append(heading(library, id))
        self.of_id.setdefault(id, set()).update(found)
        self.of_kind.setdefault(key, set()).update(found)

    def _add_period(self, period: Period) -> None:
        self.filters.period = period
        self.of_kind["period"] = self._library.timeline.editions(period)
