"""Keeping Datasette's table and SQL pages, whose cost a visitor chooses, from starving anything else.

Such a page is made in a lane, off the server's event loop, and its queries run in that lane's sandbox.
Visitors' own SQL has one lane, plain browsing of the tables another, and exports of whole tables a third.
The site's own pages are made in lanes too, since a template would otherwise hold up the event loop.
"""

import asyncio
import sqlite3
import time
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

from datasette.database import Database, QueryInterrupted, Results
from datasette.utils import tilde_decode
from starlette.datastructures import QueryParams
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shuhra.interfaces.serving.lanes import MOST_WAITING, RETRY_SOON, BusyError, Lane, is_abandoned
from shuhra.interfaces.serving.prefix import route_path
from shuhra.interfaces.serving.sandbox import Sandbox
from shuhra.interfaces.serving.sandbox_process import INTERRUPTED

#: The parameters in which Datasette takes SQL.
_SQL_PARAMETERS = ("sql", "_where")
#: Each query or export may take over a second, so few are let wait.
_MOST_WAITING_SQL = 20
#: The lanes of the site's pages, by the first part of their paths.
_SITE_LANES = {
    **dict.fromkeys(("", "author", "book", "cite", "id", "search"), "records"),
    **dict.fromkeys(("authors", "books", "genre", "genres", "coverage", "queue"), "lists"),
}
#: The seconds for all of one page's queries. An export of a whole table makes one for each thousand rows.
_PAGE_TIME = 30

#: The sandbox of the page that is being made, and when its time is up.
_page: ContextVar[tuple[Sandbox, float] | None] = ContextVar("page", default=None)


class SandboxedDatabase(Database):  # type: ignore[misc]
    """Sends the queries of the pages that `TablePages` makes to their sandbox."""

    async def execute(
        self,
        sql: str,
        params: Any = None,
        truncate: bool = False,
        custom_time_limit: int | None = None,
        page_size: int | None = None,
        log_sql_errors: bool = True,
    ) -> Any:
        if (page := _page.get()) is None:
            return await super().execute(sql, params, truncate, custom_time_limit, page_size, log_sql_errors)
        sandbox, deadline = page
        limit = self.ds.sql_time_limit_ms
        seconds = min(max(custom_time_limit or limit, 1), limit) / 1000
        most = self.ds.max_returned_rows
        if most == (page_size or self.ds.page_size):
            most += 1  # a full page asks for one more row, to learn whether there is a next page
        try:
            if is_abandoned():
                raise sqlite3.OperationalError("The client has gone.")
            if time.monotonic() > deadline:
                raise sqlite3.OperationalError(f"The page is over the limit of {_PAGE_TIME} seconds.")
            description, rows = sandbox.execute(sql, params or {}, most + 1 if truncate else None, seconds)
        except sqlite3.OperationalError as error:
            if error.args == (INTERRUPTED,):
                raise QueryInterrupted(error, sql, params) from None
            raise
        is_cut = truncate and len(rows) > most
        return Results(rows[:most] if is_cut else rows, is_cut, description)


def is_table_page(path: str, database: str) -> bool:
    """Whether a path is the database's page or one below it. The file's download is neither."""
    path = tilde_decode(path)
    return path != f"/{database}.db" and f"{path}/".startswith((f"/{database}/", f"/{database}."))


def asks_for_a_page(arguments: Any) -> bool:
    """Whether a request for a table wants one page of it, and not every row."""
    return bool(arguments.get("_next") or arguments.get("_size", "max") != "max")


class TablePages:
    """An ASGI app that wraps Datasette's."""

    def __init__(self, app: ASGIApp, path: Path) -> None:
        self._app, self._database = app, path.stem
        self._sandboxes = {kind: Sandbox(path) for kind in ("sql", "tables", "exports")}
        self._lanes = {kind: Lane(_MOST_WAITING_SQL) for kind in ("sql", "exports")}
        self._lanes |= {kind: Lane(MOST_WAITING) for kind in ("tables", "records", "lists")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = self._kind(scope) if scope["type"] == "http" else None
        if kind is None:
            await self._app(scope, receive, send)
            return
        # The site's own queries are fixed, so they need no sandbox.
        sandbox = (
            self._sandboxes[kind]
            if kind == "sql" or is_table_page(route_path(scope), self._database)
            else None
        )
        try:
            messages = await self._lanes[kind].run(partial(self._make, scope, sandbox))
        except BusyError as error:
            refusal = {"ok": False, "error": f"{error.message} {error.remedy}", "status": 503}
            await JSONResponse(refusal, 503, RETRY_SOON)(scope, receive, send)
            return
        for message in messages:
            await send(message)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()
        for sandbox in self._sandboxes.values():
            sandbox.close()

    def _kind(self, scope: Scope) -> str | None:
        """A request's lane. Files, and pages that take a body, have none."""
        path, parameters = route_path(scope), QueryParams(scope["query_string"])
        if any(name in _SQL_PARAMETERS for name in parameters):
            return "sql"
        if is_table_page(path, self._database):
            is_a_file = path.endswith((".csv", ".json")) and path.count("/") == 2
            is_whole = is_a_file and not asks_for_a_page(parameters)
            return "exports" if is_whole or parameters.get("_stream") else "tables"
        section, _, ending = path.lstrip("/").partition("/")[0].partition(".")
        if section not in _SITE_LANES or scope["method"] not in ("GET", "HEAD"):
            return None
        return "exports" if ending else _SITE_LANES[section]

    def _make(self, scope: Scope, sandbox: Sandbox | None) -> list[Message]:
        """The whole reply, so that a client that reads slowly doesn't hold the lane."""
        start: Message = {}
        body = bytearray()

        async def no_body() -> Message:
            return {"type": "http.request", "body": b""}

        async def keep(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                body.extend(message.get("body", b""))

        async def make() -> None:
            _page.set((sandbox, time.monotonic() + _PAGE_TIME) if sandbox else None)
            await self._app(scope, no_body, keep)

        asyncio.run(make())
        return [start, {"type": "http.response.body", "body": bytes(body)}]
