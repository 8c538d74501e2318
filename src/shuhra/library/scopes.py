"""From record ids to the catalogue ids that a service should search."""

import hashlib
import json
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from heapq import nsmallest
from typing import Annotated, Literal

from shuhra.counting import counted
from shuhra.errors import QueryError, quoted
from shuhra.library import ids
from shuhra.library.editions import choose
from shuhra.library.explanations import Explainer
from shuhra.library.filter_reading import FilterReader
from shuhra.library.filters import Filters
from shuhra.library.holdings import Library
from shuhra.library.notices import Notice, listing
from shuhra.library.selection import Selection
from shuhra.replies import OnRequest, Reply

#: The message repeats this many notices.
_MOST_REPEATED = 5
#: A notice names this many of the authors whom a filter could not judge.
_MOST_NAMED = 3
#: The filters on a fact that a record may lack, and how such an author is described.
_LACKING = {
    "period": "with no death year",
    "schools": "with no recorded school",
    "traditions": "with no recorded tradition",
    "theologies": "with no recorded theology",
    "fields": "with no recorded field",
    "regions": "with no recorded region",
    "students_of": "of the time with no recorded teacher",
}


@dataclass(slots=True)
class Scope(Reply):
    """The editions to search. When it is empty, search nothing: it never means everything."""

    status: Literal["ok", "empty"]
    message: str
    catalog_ids: Annotated[list[str], "Editions' ids. Empty means nothing, never everything."]
    key: Annotated[str, "Equal whenever the whole scope's catalog_ids are."]
    filters: Filters
    standing: Filters | None
    #: Authors that a period left out for want of a death year.
    undated_authors: int
    notices: list[Notice]
    left_out: Annotated[dict[str, int], "By filter: the authors whose records lack what it asks."] = field(
        default_factory=dict
    )
    next_offset: Annotated[int | None, "If limit left ids out: the offset of the next.", OnRequest] = None
    #: The ids of the scope that are not on this page.
    _elsewhere: int = field(default=0, repr=False)

    _properties = ("count",)

    @property
    def count(self) -> Annotated[int, "The number of catalog_ids, on all pages together."]:
        return len(self.catalog_ids) + self._elsewhere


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
    asked, own = (
        Selection(library, reader.read({} if given is None else given))
        for given, reader in (
            (filters, FilterReader(library, _seen(library, seen))),
            (standing, FilterReader(library, dropped=notices)),
        )
    )
    selections = [*asked.nested(), *own.nested()]
    selected = _within(asked, own)
    explainer = Explainer(library, asked, selected, indexed)
    notices += explainer.notices()
    left_out = {}
    for fact in (fact for fact in _LACKING if any(fact in one.of_kind for one in selections)):
        possible = _within(asked, own, fact)
        unjudged = _authors(library, possible - selected)
        left_out[fact] = len(unjudged)
        notices += _unknown(library, fact, unjudged, _authors(library, selected - possible))
    for period in filter(None, (selection.filters.period for selection in selections)):
        code = "convention" if period.convention else "period"
        notices.append(Notice(code, f"“{period.phrase}”: {period.message}"))
    pinned = {term.row for one in selections for term, _ in one.terms if term.row and not one.excluding}
    chosen, remarks = choose(library, selected, pinned, editions == "all", indexed)
    notices = list(dict.fromkeys(notices + remarks))

    stated = str(asked.filters) or "in the whole library"
    stated += "" if own.filters.is_blank else f", within the standing scope of books {own.filters}"
    text = _to_search(library, chosen, stated) if chosen else _nothing(stated, explainer.why_empty(), notices)
    return Scope(
        "ok" if chosen else "empty",
        " ".join([text, *_repeated(notices)]),
        chosen,
        hashlib.sha256(json.dumps(chosen).encode()).hexdigest()[:32],
        asked.filters,
        None if standing is None else own.filters,
        left_out.get("period", 0),
        notices,
        left_out,
    )


def paged(whole: Scope, limit: int | None, offset: int | None) -> Scope:
    """A scope with only some of its ids. Its status, count and key stay those of the whole."""
    for name, value in (("limit", limit), ("offset", offset)):
        if value is not None and (type(value) is not int or value < 0):
            raise QueryError(f"The {name} must be a whole number from 0 up, not {quoted(value)}.")
    start = offset or 0
    end = whole.count if limit is None else start + limit
    shown = whole.catalog_ids[start:end]
    if len(shown) == whole.count:
        return whole
    return replace(
        whole,
        message=f"{whole.message} catalog_ids has only {len(shown):,} of the {whole.count:,} ids.",
        catalog_ids=shown,
        next_offset=end if end < whole.count else None,
        _elsewhere=whole.count - len(shown),
    )


def _to_search(library: Library, chosen: list[str], stated: str) -> str:
    books = len({library.book_of(id) for id in chosen})
    return f"Search {counted(len(chosen), 'edition')} of {counted(books, 'book')} {stated}."


def _nothing(stated: str, cause: str, notices: list[Notice]) -> str:
    is_advised = any(notice.code == "intersection" for notice in notices)
    advice = "Don't search" if is_advised else "Say so, and don't search"
    return f"There is nothing to search {stated}: {cause}. {advice} without the filters."


def _repeated(notices: list[Notice]) -> Iterator[str]:
    yield from (notice.message for notice in notices[:_MOST_REPEATED])
    if len(notices) > _MOST_REPEATED:
        yield f"See notices for {len(notices) - _MOST_REPEATED:,} more."


def _seen(library: Library, seen: object) -> set[str] | None:
    if seen is None:
        return None
    found = set()
    for id in ids.listed(seen):
        with suppress(QueryError):
            found.add(ids.current(library, id))
    # A group's members are shown with it.
    return found.union(*(library.members.get(id, ()) for id in found))


def _within(asked: Selection, standing: Selection, assuming: str = "") -> Set[str]:
    wanted = asked.editions(assuming)
    return wanted if standing.filters.is_blank else wanted & standing.editions(assuming)


def _authors(library: Library, editions: Set[str]) -> set[str]:
    return {library.books[library.book_of(id)]["author_id"] for id in editions}


def _unknown(library: Library, fact: str, left_out: set[str], kept: set[str]) -> Iterator[Notice]:
    """The authors whom a filter could not judge, with the best known by name. An exclusion keeps them."""
    code, subject = ("undated", "The period") if fact == "period" else ("not_recorded", f"The {fact} filter")
    for action, authors in ((f"{subject} left out", left_out), ("The exclusion kept", kept)):
        if authors:
            known = (id for id in authors if id)
            best = nsmallest(
                _MOST_NAMED, known, key=lambda id: (-(library.authors[id]["prominence"] or 0), id)
            )
            text = f"{action} {counted(len(authors), 'author')} {_LACKING[fact]}."
            names = listing([library.name(id) for id in best], "and") if best else ""
            yield Notice(code, f"{text} Among them: {names}." if names else text)
