"""From record ids to the catalogue ids that a service should search."""

import hashlib
import json
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from shuhra.errors import QueryError, quoted
from shuhra.library import ids
from shuhra.library.editions import choose
from shuhra.library.filters import Filters, Notice, Selection, counted
from shuhra.library.holdings import Library
from shuhra.library.records import Heading
from shuhra.library.timeline import holds


@dataclass(slots=True)
class Scope:
    """The editions to search. When it is empty, search nothing: it never means everything."""

    status: Literal["ok", "empty"]
    message: str
    catalog_ids: list[str]
    #: Equal whenever `catalog_ids` are.
    key: str
    filters: Filters
    standing: Filters | None
    #: Authors that a period left out for want of a death year.
    undated_authors: int
    notices: list[Notice]

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        return {
            "status": self.status,
            "message": self.message,
            "key": self.key,
            "filters": self.filters.to_dict(),
            "standing": self.standing.to_dict() if self.standing else None,
            "undated_authors": self.undated_authors,
            "notices": [notice.to_dict() for notice in self.notices],
            "catalog_ids": list(self.catalog_ids),
        }


def scope(
    library: Library,
    filters: object,
    editions: object,
    seen: object,
    standing: object,
    indexed: frozenset[str] | None,
) -> Scope:
    """See `Resolver.scope`."""
    if editions not in (None, "canonical", "all"):
        raise QueryError(f"Unknown editions {quoted(editions)}.", remedy='Use "canonical" or "all".')
    notices: list[Notice] = []
    asked = Selection(library, {} if filters is None else filters, _seen(library, seen))
    own = Selection(library, {} if standing is None else standing, dropped=notices)
    wanted = asked.editions()
    selected = wanted & own.editions() if own.of_kind else wanted
    notices += _explain_ids(library, asked, wanted, selected, indexed)
    undated = _undated(library, selected, asked, own)
    if undated:
        notices.append(
            Notice("undated", f"The period left out {counted(undated, 'author')} with no death year.")
        )
    for period in filter(None, (asked.filters.period, own.filters.period)):
        notices.append(
            Notice("convention" if period.convention else "period", f"“{period.phrase}”: {period.message}")
        )
    chosen, remarks = choose(library, selected, asked.pinned | own.pinned, editions == "all", indexed)
    notices += remarks

    stated = str(asked.filters) or "in the whole library"
    stated += f", within the standing scope of books {own.filters}" if own.of_kind else ""
    if chosen:
        books = len({library.book_of(id) for id in chosen})
        text = f"Search {counted(len(chosen), 'edition')} of {counted(books, 'book')} {stated}."
    else:
        cause = (
            "none of the books is indexed"
            if selected
            else "the user's standing scope excludes every book that the filters select"
            if wanted and own.of_kind
            else "this library has no such book"
        )
        text = f"There is nothing to search {stated}: {cause}. Say so, and don't search without the filters."
    return Scope(
        "ok" if chosen else "empty",
        " ".join([text, *(notice.message for notice in notices[:5])]),
        chosen,
        hashlib.sha256(json.dumps(chosen).encode()).hexdigest()[:32],
        asked.filters,
        None if standing is None else own.filters,
        undated,
        notices,
    )


def _seen(library: Library, seen: object) -> set[str] | None:
    if seen is None:
        return None
    found = set()
    for id in ids.listed(seen):
        with suppress(QueryError):
            found.add(ids.current(library, id))
    return found


def _explain_ids(
    library: Library, asked: Selection, wanted: Set[str], selected: Set[str], indexed: frozenset[str] | None
) -> Iterator[Notice]:
    """A notice for each id that adds nothing to the scope."""
    filters = asked.filters
    for named in filters.genres:
        row = library.genres[named.id]
        if not row["in_catalog"]:
            text = f"{named} has no category here, so only books whose records name it are included"
            if row["nearest_id"]:
                text += f"; the nearest category is {library.name(row['nearest_id'])} ({row['nearest_id']})"
            yield Notice("no_category", f"{text}.")
    for named in (*filters.authors, *filters.books, *filters.genres):
        own = asked.of_id[named.id]
        if not own:
            lack = "is not in this library" if named.id in library.books else "has no books in this library"
            yield Notice("not_in_catalog", f"{named} {lack}.")
        elif own.isdisjoint(wanted):
            yield _conflict(library, asked, named)
        elif own.isdisjoint(selected):
            yield Notice("outside_standing", f"{named} is outside the user's standing scope.")
        elif indexed is not None and indexed.isdisjoint(own & selected):
            yield Notice("not_indexed", f"Nothing selected of {named} is indexed.")


def _conflict(library: Library, asked: Selection, named: Heading) -> Notice:
    period, person = asked.filters.period, named.person
    if period and named.id not in library.genres:
        inside = holds(period, library.authors[person.id] if person else None)
        if inside is None:
            return Notice("outside_period", f"{named} has no death year, so the period leaves it out.")
        if not inside and person:
            late = period.max_ah is not None and (person.died_ah is None or person.died_ah >= period.max_ah)
            side = "is later than" if late else "is earlier than"
            return Notice("outside_period", f"{named} {side} the period “{period.phrase}”.")
    return Notice("no_overlap", f"Nothing of {named} meets the other filters.")


def _undated(library: Library, selected: Set[str], *selections: Selection) -> int:
    """The authors who would be in the scope, but for a period that leaves out the undated."""
    periods = [selection.filters.period for selection in selections if selection.filters.period]
    if all(period.includes_undated for period in periods):
        return 0
    left_out = library.timeline.undated
    for selection in selections:
        left_out = left_out & selection.editions("period")
    return len({library.books[library.book_of(id)]["author_id"] for id in left_out - selected})
