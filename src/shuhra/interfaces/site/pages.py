"""The site's routes. Each gathers its rows in Datasette's threads and renders one template."""

import sqlite3
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import unquote

from datasette.utils.asgi import Response

from shuhra.api import Resolver
from shuhra.errors import QueryError
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.site import coverage, links, records, wording
from shuhra.interfaces.site.failures import refusing_bad_input
from shuhra.interfaces.site.family import family
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import AUTHORS, BOOKS, ORDERS, Row, summary
from shuhra.interfaces.site.review_queue import queue
from shuhra.interfaces.site.searching import search
from shuhra.interfaces.site.selection import Selection, choices, chosen, read_selection
from shuhra.library.records import Record
from shuhra.resolver.reading import LONGEST_QUERY

DATABASE = "shuhra"

_MOST_SUGGESTIONS = 7
_VERSION_LENGTH = 12
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Page:
    """A template, and what it shows."""

    template: str
    context: Row
    status: int = 200


#: Gives a page, or the path to redirect to.
View = Callable[[sqlite3.Connection, Any], Page | str]


@dataclass(frozen=True)
class Site:
    """One artifact's pages."""

    resolver: Resolver
    meta: dict[str, str]
    repo_url: str | None
    completer: Completer

    @property
    def version(self) -> str:
        """The start of the artifact's content hash."""
        return self.meta["content_hash"][:_VERSION_LENGTH]

    def routes(self) -> list[tuple[str, Any]]:
        """Patterns and views, for Datasette."""
        views: dict[str, View] = {
            "/": _home,
            "/search": self._search,
            "/-/suggestions": self._suggestions,
            "/(?P<type>author|book|genre)/(?P<slug>.*[^/])": self._record,
            "/id/(?P<id>.*[^/])": self._by_id,
            "/authors": partial(_browse, "author"),
            "/books": partial(_browse, "book"),
            "/genres": lambda db, request: Page("genres", {"genres": coverage.by_genre(db)}),
            "/coverage": _coverage,
            "/queue": _queue,
            r"/favicon\.ico": lambda db, request: "/static/icon.svg",
        }
        return [(f"^{pattern}$", _served(view)) for pattern, view in views.items()]

    def _search(self, db: sqlite3.Connection, request: Any) -> Page | str:
        query = request.args.get("q", "").strip()
        if not query:
            return "/"
        if record := self._get(query):
            return links.page(record.id)
        context: Row = {"query": query, "type": None}
        try:
            type = context["type"] = chosen(request.args, "type", wording.TYPE_LISTS)
            if len(query) > LONGEST_QUERY:
                raise QueryError(_("A search can have up to %(most)s characters.") % {"most": LONGEST_QUERY})
            return Page("search", context | search(db, self.resolver, self.completer, query, type))
        except QueryError as error:
            return Page("search", context | {"error": error.message}, 400)

    def _suggestions(self, db: sqlite3.Connection, request: Any) -> Page:
        query, type = request.args.get("q", ""), request.args.get("type") or None
        try:
            ids = self.completer.suggest(query, type, _MOST_SUGGESTIONS)
        except QueryError:
            # Submitting the query shows what is wrong with it.
            ids = []
        return Page("suggestions", {"suggestions": [records.with_genres(db, summary(db, id)) for id in ids]})

    def _get(self, id: str) -> Record | None:
        try:
            return self.resolver.get(id)
        except QueryError:
            return None

    def _by_id(self, db: sqlite3.Connection, request: Any) -> Page | str:
        given = unquote(request.url_vars["id"])
        record = self._get(given)
        return links.page(record.id) if record else _missing(given)

    def _record(self, db: sqlite3.Connection, request: Any) -> Page | str:
        id = f"{request.url_vars['type']}:{unquote(request.url_vars['slug'])}"
        record = self._get(id)
        if record is None:
            return _missing(id)
        if record.id != id:
            return links.page(record.id)
        if record.type == "author":
            return Page("author", records.author(db, id))
        if record.type == "book":
            indexed = {edition["catalog_id"]: edition["indexed"] for edition in record.editions}
            return Page("book", records.book(db, id) | {"family": family(db, id), "indexed": indexed})
        selection = replace(read_selection(db, request.args), genre=id)
        centuries = coverage.by_century(db, "book", selection)
        return Page("genre", records.genre(db, selection) | {"centuries": centuries})


def _served(view: View) -> Any:
    async def respond(datasette: Any, request: Any) -> Any:
        context = copy_context()  # The thread needs the reader's language.
        with refusing_bad_input():
            page = await datasette.get_database(DATABASE).execute_fn(
                lambda db: context.run(view, db, request)
            )
        if isinstance(page, str):
            # Never permanent: the next artifact may lead the same id elsewhere.
            return Response.redirect(datasette.urls.path(page))
        html = await datasette.render_template(f"site/{page.template}.html", page.context, request)
        return Response.html(html, status=page.status, headers=dict(_HEADERS))

    return respond


def _home(db: sqlite3.Connection, request: Any) -> Page:
    centuries = coverage.by_century(db, "author", Selection())
    return Page(
        "home", {"examples": records.examples(db), "types": coverage.by_type(db), "centuries": centuries}
    )


def _missing(id: str) -> Page:
    return Page("missing", {"id": id, "words": id.rpartition(":")[2].replace("-", " ")}, 404)


def _browse(type: str, db: sqlite3.Connection, request: Any) -> Page:
    selection = read_selection(db, request.args)
    by_date = type == "author" and selection.century is not None
    order = chosen(request.args, "order", ORDERS[type]) or ("death" if by_date else "fame")
    sql = f"{BOOKS if type == 'book' else AUTHORS} WHERE {selection.where(type)}"
    listing = selection.listing(db, sql, ORDERS[type][order])
    return Page(
        "browse",
        {
            "type": type,
            "selection": selection,
            "choices": choices(db),
            "order": order,
            "listing": replace(listing, rows=[records.with_genres(db, row) for row in listing.rows]),
            "centuries": coverage.by_century(db, type, replace(selection, century=None)),
        },
    )


def _queue(db: sqlite3.Connection, request: Any) -> Page:
    selection = read_selection(db, request.args)
    return Page("queue", queue(db, selection) | {"selection": selection, "choices": choices(db)})


def _coverage(db: sqlite3.Connection, request: Any) -> Page:
    return Page(
        "coverage",
        {
            "types": coverage.by_type(db, held=True),
            "authors": coverage.by_century(db, "author", Selection(), held=True),
            "books": coverage.by_century(db, "book", Selection(), held=True),
            "genres": [bar for bar in coverage.by_genre(db, held=True) if not bar.key["is_group"]],
        },
    )
