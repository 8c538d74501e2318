"""The site's routes. Each gathers its rows in Datasette's threads and renders one template."""

import sqlite3
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import unquote, urlencode

from datasette.utils.asgi import Response

from shuhra.api import Resolver
from shuhra.errors import QueryError
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.site import citations, coverage, links, lists, records, wording
from shuhra.interfaces.site.failures import refusing_bad_input
from shuhra.interfaces.site.family import family
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row, summary
from shuhra.interfaces.site.searching import is_a_text, search
from shuhra.interfaces.site.selection import chosen, read_selection
from shuhra.interfaces.site.shelves import Shelves
from shuhra.library.citing import NO_EDITION, editions
from shuhra.library.holdings import Library
from shuhra.library.records import Record
from shuhra.resolver.reading import LONGEST_QUERY

DATABASE = "shuhra"

_MOST_SUGGESTIONS = 7
_VERSION_LENGTH = 12
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Page:
    """A template, and what it shows."""

    template: str
    context: Row
    status: int = 200


#: Gives a page, the path to redirect to, or a file.
View = Callable[[sqlite3.Connection, Any], Page | str | Response]


@dataclass(frozen=True)
class Site:
    """One artifact's pages."""

    resolver: Resolver
    #: The same resolver, for readers' own texts. Its answers reach no log.
    unobserved: Resolver
    meta: dict[str, str]
    repo_url: str | None
    #: Where corrections go that no repository takes: a page's address, or "mailto:…".
    contact: str | None
    completer: Completer
    shelves: Shelves

    @property
    def version(self) -> str:
        """The start of the artifact's content hash."""
        return self.meta["content_hash"][:_VERSION_LENGTH]

    @property
    def library(self) -> Library:
        """The resolver's records."""
        return self.resolver._snapshot.library

    def routes(self) -> list[tuple[str, Any]]:
        """Patterns and views, for Datasette."""
        views: dict[str, View] = {
            "/": self._home,
            "/search": self._search,
            "/-/suggestions": self._suggestions,
            "/(?P<type>author|book|genre)/(?P<slug>.*[^/])": self._record,
            "/id/(?P<id>.*[^/])": self._by_id,
            "/cite(/(?P<edition>[^/]+))?": lambda db, request: citations.download(self.library, request),
            "/authors": partial(self._browse, "author"),
            "/books": partial(self._browse, "book"),
            "/genres": lambda db, request: Page("genres", {"genres": coverage.by_genre(self.shelves, db)}),
            "/coverage": self._coverage,
            "/queue": lambda db, request: Page("queue", lists.queue(self.shelves, db, request)),
            r"/(?P<list>authors|books|queue)\.(?P<format>csv|json)": partial(lists.export, self.shelves),
            r"/favicon\.ico": lambda db, request: "/static/icon.svg",
        }
        return [(f"^{pattern}$", _served(view)) for pattern, view in views.items()]

    def _home(self, db: sqlite3.Connection, request: Any) -> Page:
        types = coverage.by_type(self.shelves, db)
        centuries = coverage.by_century(self.shelves, "author", self.shelves.everything["author"])
        return Page("home", {"examples": records.examples(db), "types": types, "centuries": centuries})

    def _browse(self, type: str, db: sqlite3.Connection, request: Any) -> Page:
        return Page("browse", lists.browse(self.shelves, type, db, request))

    def _coverage(self, db: sqlite3.Connection, request: Any) -> Page:
        shelves = self.shelves
        centuries = {
            f"{type}s": coverage.by_century(shelves, type, ids, held=True)
            for type, ids in shelves.everything.items()
        }
        return Page(
            "coverage",
            {
                "gaps": {type: coverage.gaps(shelves, type) for type in shelves.everything},
                "types": coverage.by_type(shelves, db, held=True),
                "genres": [
                    bar for bar in coverage.by_genre(shelves, db, held=True) if not bar.key["is_group"]
                ],
                **centuries,
            },
        )

    def _search(self, db: sqlite3.Connection, request: Any) -> Page | str:
        query = request.args.get("q", "").strip()
        if not query:
            return "/"
        if record := self._get(query):
            return links.page(record.id)
        context: Row = {"query": query, "type": None}
        try:
            type = context["type"] = chosen(request.args, "type", wording.TYPE_LISTS)
            if not type and not request.args.get("whole") and is_a_text(self.unobserved, query):
                return f"/read?{urlencode({'text': query})}#results"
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
            return Page("book", self._book(db, request, record))
        return Page("genre", self._genre(db, request, id))

    def _genre(self, db: sqlite3.Connection, request: Any, id: str) -> Row:
        selection = read_selection(db, request.args)
        selection = replace(selection, values={**selection.values, "genre": (id,)})
        books = self.shelves.chosen("book", selection)
        return records.genre(db, id) | {
            "selection": selection,
            "listing": selection.listing(db, self.shelves.listed("book", books, "fame")),
            "centuries": coverage.by_century(self.shelves, "book", books),
        }

    def _book(self, db: sqlite3.Connection, request: Any, record: Record) -> Row:
        known = [*editions(self.library, record.id), NO_EDITION]
        cited = chosen(request.args, "edition", known) or known[0]
        return records.book(db, record.id) | {
            "family": family(db, record.id),
            "indexed": {edition["catalog_id"]: edition["indexed"] for edition in record.editions},
            "cited": cited,
            "footnote": citations.footnote(citations.cited(self.library, record.id, cited)),
        }


def _served(view: View) -> Any:
    async def respond(datasette: Any, request: Any) -> Any:
        context = copy_context()  # The thread needs the reader's language.
        with refusing_bad_input():
            page = await datasette.get_database(DATABASE).execute_fn(
                lambda db: context.run(view, db, request)
            )
        if isinstance(page, Response):
            return page
        if isinstance(page, str):
            # Never permanent: the next artifact may lead the same id elsewhere.
            return Response.redirect(datasette.urls.path(page))
        html = await datasette.render_template(f"site/{page.template}.html", page.context, request)
        return Response.html(html, status=page.status, headers=dict(HEADERS))

    return respond


def _missing(id: str) -> Page:
    return Page("missing", {"id": id, "words": id.rpartition(":")[2].replace("-", " ")}, 404)
