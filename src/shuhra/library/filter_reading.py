"""Reading a caller's filters. What isn't understood is refused, since to ignore it would widen them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from sqlite3 import Row

from shuhra.dates.periods import read_period
from shuhra.errors import QueryError, quoted
from shuhra.identifiers import type_of
from shuhra.library import ids
from shuhra.library.filters import DERIVATIONS, FACT_LISTS, ID_LISTS, Filters, Term
from shuhra.library.holdings import Library
from shuhra.library.notices import Notice
from shuhra.library.records import Heading, heading
from shuhra.resolver.results import Name
from shuhra.text import fold

#: The most filters that `any_of` and `exclude` may hold in all, and how deep they may nest.
MOST_FILTERS, DEEPEST = 50, 4

_KEYS = (*ID_LISTS, "derived_as", *FACT_LISTS, "period", "primary_hadith", "combine", "any_of", "exclude")


class FilterReader:
    """Reads one set of filters. With `dropped`, a bad value is noted there and not refused."""

    def __init__(
        self, library: Library, seen: Collection[str] | None = None, dropped: list[Notice] | None = None
    ) -> None:
        self._library, self._seen, self._dropped = library, seen, dropped
        self._nested = 0
        #: The rows of each closed list, by their folded ids and names.
        self._choices: dict[str, dict[str, Row]] = {}

    def read(self, given: object, depth: int = 0) -> Filters:
        self._nested += depth > 0
        if self._nested > MOST_FILTERS or depth > DEEPEST:
            raise QueryError(
                f"any_of and exclude may hold {MOST_FILTERS} filters in all, and nest {DEEPEST} deep.",
                code="too_large",
                remedy="Put the ids of one kind in one list, where they are alternatives.",
            )
        values = ids.check_keys(given, _KEYS, "filters" if self._dropped is None else "standing scope")
        combine, primary = values.get("combine", "and"), values.get("primary_hadith", False)
        if combine not in ("and", "or"):
            raise QueryError(f"Unknown combine {quoted(combine)}.", remedy='Use "and" or "or".')
        if not isinstance(primary, bool):
            raise QueryError(f"primary_hadith must be true or false, not {quoted(primary)}.")
        filters = Filters(primary_hadith=primary, combine=str(combine))
        for key in (*ID_LISTS, *FACT_LISTS):
            for value in ids.listed(values.get(key)):
                with self._dropping():
                    filters.add(self._record(key, value) if key in ID_LISTS else self._choice(key, value))
        for how in ids.listed(values.get("derived_as")):
            with self._dropping():
                filters.derived_as.append(_derivation(how, filters))
        if "period" in values:
            with self._dropping():
                filters.period = read_period(values["period"], self._library.namespace)
        for alternative in [self.read(one, depth + 1) for one in ids.listed(values.get("any_of"))]:
            with self._dropping():
                if alternative.is_blank:
                    raise QueryError(
                        "A filter in any_of sets no condition, so it would select every book.",
                        remedy="Give each filter in any_of a condition, or leave it out.",
                    )
                filters.any_of.append(alternative)
        if "exclude" in values and not (excluded := self.read(values["exclude"], depth + 1)).is_blank:
            filters.exclude = excluded
        return filters

    @contextmanager
    def _dropping(self) -> Iterator[None]:
        try:
            yield
        except QueryError as error:
            if self._dropped is None:
                raise
            self._dropped.append(Notice("dropped", f"Dropped from the standing scope: {error.message}"))

    def _record(self, key: str, value: object) -> Term:
        """A group may be given among the genres, and wherever its members may."""
        library = self._library
        given = ids.spelled(library, value)
        id = library.redirects.get(given, given)
        stands_for = type_of(library.members.get(id, [id])[0])
        if ID_LISTS[key] not in (type_of(id), stands_for):
            raise ids.wrong_type(id, ID_LISTS[key], key)
        if self._seen is not None and id not in self._seen:
            raise QueryError(
                f"{given} has not appeared in this conversation, so it may be a guess.",
                code="unseen_id",
                remedy="Call resolve with the name, and pass the `id` that it gives.",
            )
        row = given.removeprefix(f"book:{library.namespace}-")
        is_edition = key == "books" and given != id and row in library.catalog_ids.get(id, ())
        kind = f"{stands_for}s" if key == "genres" else key
        return Term(key, kind, heading(library, id), row if is_edition else None)

    def _choice(self, key: str, value: object) -> Term:
        """A choice from a closed list, by its id or by its name in either language."""
        rows = getattr(self._library, key)
        if key not in self._choices:
            spellings = (
                (row[column], row) for row in rows.values() for column in ("id", "name_ar", "name_en")
            )
            self._choices[key] = {fold(text): row for text, row in spellings}
        if isinstance(value, str) and (row := self._choices[key].get(fold(value))):
            return Term(key, key, Heading(row["id"], Name(row["name_ar"], row["name_en"]), None))
        if not rows:
            raise QueryError(
                f"This artifact records no {key}.", remedy="Say so. An artifact built with this release does."
            )
        raise QueryError(f"{quoted(value)} is not one of the {key}.", remedy=f"Use {', '.join(rows)}.")


def _derivation(how: object, filters: Filters) -> str:
    if not isinstance(how, str) or how not in DERIVATIONS:
        raise QueryError(f"Unknown derived_as {quoted(how)}.", remedy=f"Use {', '.join(DERIVATIONS)}.")
    if not filters.derived_from:
        raise QueryError(
            "derived_as narrows derived_from, which is empty.", remedy="Give the base book's id."
        )
    return how
