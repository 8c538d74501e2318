"""Datasette's views of a table and of a query, changed so that an export has every row or is refused."""

import sqlite3
from typing import Any

from datasette.database import QueryInterrupted
from datasette.utils.asgi import Response
from datasette.views.database import DatabaseView
from datasette.views.table import TableView

from shuhra.errors import QueryError
from shuhra.interfaces.site.failures import refusing_bad_input
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.pages import DATABASE
from shuhra.interfaces.site.table_filters import FilteredRequest

#: The shapes of JSON that have the field `truncated`.
_SHAPES_WITH_NOTICE = ("arrays", "objects")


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
        """One page for the browser, or for a program that gives `_size` or `_next`; otherwise every row."""
        request = FilteredRequest(request.scope, request.receive)
        is_paged = options or request.args.get("_next") or request.args.get("_size", "max") != "max"
        with refusing_bad_input():
            _check_numbers(request)
            first = await self._page(request, **(options if is_paged else {"_size": "max"}))
            if is_paged or isinstance(first, Response):
                return first
            whole = first[0]
            query = request.scope["query_string"] + b"&_nofacet=1&_nocount=1"
            rest = FilteredRequest(request.scope | {"query_string": query}, request.receive)
            while whole["next"]:
                page, *_others = await self._page(rest, _next=whole["next"], _size="max")
                whole["rows"] += page["rows"]
                whole |= {"next": page["next"], "next_url": None, "truncated": False}
        return first

    async def _page(self, request: Any, **options: Any) -> Any:
        if request.args.get("_sort") and request.args.get("_sort_desc"):
            raise QueryError(_("Sort in one direction only."))
        try:
            return await super().data(request, **options)
        except (ValueError, OverflowError) as error:
            # Datasette reads lists and numbers from the address without checking them.
            raise QueryError(_("A filter can't be read: %(cause)s") % {"cause": error}) from None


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
