"""The site's routes. Each gathers its rows in Datasette's threads and renders one template."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from datasette.utils.asgi import Response

from shuhra.api import Resolver
from shuhra.errors import QueryError
from shuhra.index.entries import TYPES
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.site import coverage, links, records
from shuhra.interfaces.site.family import family
from shuhra.interfaces.site.records import Row
from shuhra.library.records import Record

DATABASE = "shuhra"

_MOST_CANDIDATES = 10
_MOST_SUGGESTIONS = 7
#: Candidates below this score are listed apart, unless the name is ambiguous.
_LIKELY = 0.02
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

    def routes(self) -> list[tuple[str, Any]]:
        """Patterns and views, for Datasette."""
        views: dict[str, View] = {
            "/": _home,
            "/search": self._search,
            "/-/suggestions": self._suggestions,
            "/(?P<type>author|book|genre)/(?P<slug>.*[^/])": self._record,
            "/id/(?P<id>.*[^/])": self._by_id,
            "/authors": _authors,
            "/genres": _genres,
            "/coverage": _coverage,
            "/queue": lambda db, request: Page("queue", coverage.queue(db)),
            r"/favicon\.ico": lambda db, request: "/static/icon.svg",
        }
        return [(f"^{pattern}$", _served(view)) for pattern, view in views.items()]

    def _search(self, db: sqlite3.Connection, request: Any) -> Page | str:
        query, type = request.args.get("q", "").strip(), request.args.get("type") or None
        if not query:
            return "/"
        if record := self._get(query):
            return links.page(record.id)
        context: Row = {"query": query, "type": type, "types": sorted(TYPES)}
        try:
            result = self.resolver.resolve(query, type=type, limit=_MOST_CANDIDATES)
        except QueryError as error:
            return Page("search", context | {"error": str(error)}, 400)
        found = [(each, records.distinguished(db, each.id)) for each in result.candidates]
        likely = len(found) if result.status == "ambiguous" else 1
        likely = max([likely, *(at for at, each in enumerate(result.candidates, 1) if each.score >= _LIKELY)])
        return Page(
            "search", context | {"result": result, "likely": found[:likely], "others": found[likely:]}
        )

    def _suggestions(self, db: sqlite3.Connection, request: Any) -> Page:
        query, type = request.args.get("q", ""), request.args.get("type") or None
        try:
            ids = self.completer.suggest(query, type, _MOST_SUGGESTIONS)
        except QueryError:
            # Submitting the query shows what is wrong with it.
            ids = []
        return Page("suggestions", {"suggestions": [records.summary(db, id) for id in ids]})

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
        page = records.genre(db, id, _number(request, "page") or 1)
        return Page("genre", page | {"centuries": coverage.books_by_century(db, id)})


def _served(view: View) -> Any:
    async def respond(datasette: Any, request: Any) -> Any:
        page = await datasette.get_database(DATABASE).execute_fn(lambda db: view(db, request))
        if isinstance(page, str):
            # Never permanent: the next artifact may lead the same id elsewhere.
            return Response.redirect(page)
        html = await datasette.render_template(f"site/{page.template}.html", page.context, request)
        return Response.html(html, status=page.status, headers=dict(_HEADERS))

    return respond


def _home(db: sqlite3.Connection, request: Any) -> Page:
    return Page(
        "home",
        {
            "examples": records.examples(db),
            "types": coverage.by_type(db),
            "centuries": coverage.authors_by_century(db),
        },
    )


def _missing(id: str) -> Page:
    return Page("missing", {"id": id, "words": id.rpartition(":")[2].replace("-", " ")}, 404)


def _number(request: Any, name: str) -> int | None:
    text = request.args.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _authors(db: sqlite3.Connection, request: Any) -> Page:
    centuries = coverage.authors_by_century(db)
    filled = [bar.key for bar in centuries if bar.total]
    first = next((key for key in filled if key), next(iter(filled), None))
    century = _number(request, "century") if "century" in request.args else first
    return Page(
        "authors", {"centuries": centuries, "century": century, "authors": records.authors_of(db, century)}
    )


def _genres(db: sqlite3.Connection, request: Any) -> Page:
    genres = sorted(coverage.by_genre(db), key=lambda bar: (not bar.key["name_en"], bar.key["name_en"] or ""))
    return Page("genres", {"genres": genres})


def _coverage(db: sqlite3.Connection, request: Any) -> Page:
    return Page(
        "coverage",
        {
            "types": coverage.by_type(db),
            "authors": coverage.authors_by_century(db),
            "books": coverage.books_by_century(db),
            "genres": coverage.by_genre(db),
        },
    )
