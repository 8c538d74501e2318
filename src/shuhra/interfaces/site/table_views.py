"""Datasette's views of a table and of a query, changed so that an export has every row or is refused."""

import re
import sqlite3
from contextvars import ContextVar
from typing import Any
from urllib.parse import parse_qsl, urlencode

from datasette.database import QueryInterrupted
from datasette.utils import escape_sqlite
from datasette.utils.asgi import Response
from datasette.views.database import DatabaseView
from datasette.views.table import TableView

from shuhra.errors import QueryError
from shuhra.interfaces.serving.tables import SandboxedDatabase, asks_for_a_page
from shuhra.interfaces.site.failures import refusing_bad_input
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.pages import DATABASE
from shuhra.interfaces.site.table_filters import FilteredRequest

#: The shapes of JSON that have the field `truncated`.
_SHAPES_WITH_NOTICE = ("arrays", "objects")
#: Those in which a row is an object.
_KEYED_SHAPES = ("array", "objects")
#: The end of the SQL for a page of a table.
_LIMIT = re.compile(r" limit \d+\Z")
#: While a sorted table's first page is made: Datasette's ORDER BY, and the key that must follow it.
_unfinished_order: ContextVar[tuple[str, str] | None] = ContextVar("unfinished_order", default=None)


class OrderedDatabase(SandboxedDatabase):
    """Breaks a sort's ties by the table's key.

    Datasette does so on every page but the first, so the second would skip some rows and repeat others.
    """

    async def execute(self, sql: str, *more: Any, **named: Any) -> Any:
        return await super().execute(_with_ties_broken(sql), *more, **named)


def _with_ties_broken(sql: str) -> str:
    unfinished, limit = _unfinished_order.get(), _LIMIT.search(sql)
    if unfinished and limit and sql[: limit.start()].endswith(unfinished[0]):
        return f"{sql[: limit.start()]}, {unfinished[1]}{limit[0]}"
    return sql


def routes(datasette: Any) -> list[tuple[str, Any]]:
    """Patterns and views, which stand before Datasette's own."""
    database = f"^/(?P<database>{DATABASE})"
    return [
        (rf"{database}(\.(?P<format>csv|json))?$", _Query.as_view(datasette)),
        (rf"{database}/(?P<table>[^/.]+)(\.(?P<format>csv|json))?$", _Table.as_view(datasette)),
    ]


def _check_numbers(request: Any) -> None:
    if not (value := request.args.get("_timelimit") or "0").isdecimal() or len(value) > 9:
        raise QueryError(_("“%(value)s” is not a number of milliseconds.") % {"value": value})


class _Table(TableView):  # type: ignore[misc]
    async def data(self, request: Any, **options: Any) -> Any:
        """One page for the browser, or for a program that gives `_size` or `_next`; otherwise every row.

        Datasette's own `_stream` has no JSON, and after a failure it ends the file early with a 200.
        """
        request = FilteredRequest(request.scope, request.receive)
        is_paged = options or asks_for_a_page(request.args)
        with refusing_bad_input():
            _check_numbers(request)
            first = await self._page(request, **(options if is_paged else {"_size": "max"}))
            if isinstance(first, Response):
                return first
            whole, bare = first[0], _rows_only(request)
            if not request.url_vars["format"]:
                # The page links to the SQL of all that its filters allow.
                query = (await self._page(bare) if request.args.get("_next") else first)[0]["query"]
                whole["query"] = query | {"sql": _LIMIT.sub("", query["sql"])}
            while not is_paged and whole["next"]:
                page, *_others = await self._page(bare, _next=whole["next"], _size="max")
                whole["rows"] += page["rows"]
                whole |= {"next": page["next"], "next_url": None, "truncated": False}
        return first

    async def _page(self, request: Any, **options: Any) -> Any:
        upward, downward = request.args.get("_sort"), request.args.get("_sort_desc")
        if upward and downward:
            raise QueryError(_("Sort in one direction only."))
        keys = await self.ds.get_database(DATABASE).primary_keys(request.url_vars["table"])
        order = f"order by {escape_sqlite(upward or downward or '')}{' desc' if downward else ''}"
        token = _unfinished_order.set((order, ", ".join(map(escape_sqlite, keys)) or "rowid"))
        try:
            found = await super().data(request, **options)
            if not isinstance(found, Response):
                found[0]["query"]["sql"] = _with_ties_broken(found[0]["query"]["sql"])
            return found
        except (ValueError, OverflowError) as error:
            # Datasette reads lists and numbers from the address without checking them.
            raise QueryError(_("A filter can't be read: %(cause)s") % {"cause": error}) from None
        finally:
            _unfinished_order.reset(token)


def _rows_only(request: Any) -> FilteredRequest:
    """The request for a table's first page, with no counts."""
    kept = [pair for pair in parse_qsl(request.query_string, keep_blank_values=True) if pair[0] != "_next"]
    query = urlencode([*kept, ("_nofacet", 1), ("_nocount", 1)])
    return FilteredRequest(request.scope | {"query_string": query.encode()}, request.receive)


def _distinct(columns: list[str]) -> list[str]:
    """Keys for a JSON object: a second "id" is "id:1", as in SQLite's own subqueries."""
    keys: list[str] = []
    for column in columns:
        key, number = column, 0
        while key in keys or (number and key in columns):
            key = f"{column}:{(number := number + 1)}"
        keys.append(key)
    return keys


class _Query(DatabaseView):  # type: ignore[misc]
    async def data(self, request: Any, **options: Any) -> Any:
        format = request.url_vars["format"]
        with refusing_bad_input():
            _check_numbers(request)
            if format == "csv" and not request.args.get("sql"):
                raise QueryError(_("Give a query to export, or choose a table."))
            found = await super().data(request, **options)
            result = found[0]
            if format == "csv" and result["error"]:
                raise QueryError(result["error"])
            if format and result.get("truncated"):
                can_say_so = format == "json" and request.args.get("_shape", "arrays") in _SHAPES_WITH_NOTICE
                await self._add_the_rest(result, can_say_so)
            if format == "json" and result.get("columns") and request.args.get("_shape") in _KEYED_SHAPES:
                result["columns"] = _distinct(result["columns"])
        return found

    async def _add_the_rest(self, result: dict[str, Any], may_stay_cut: bool) -> None:
        """The server's sandbox limits the time and the size of the whole."""
        try:
            whole = await self.ds.execute(DATABASE, result["query"]["sql"], result["query"]["params"])
        except (sqlite3.OperationalError, QueryInterrupted) as error:
            if may_stay_cut:
                return
            message = _("The query can't be exported whole. Export it in parts, with LIMIT and OFFSET.")
            raise QueryError(f"{message} {error if isinstance(error, sqlite3.Error) else ''}") from None
        result |= {"rows": whole.rows, "truncated": False}
