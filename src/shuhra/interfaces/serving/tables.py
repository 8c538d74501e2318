"""Keeping Datasette's table and SQL pages, whose cost a visitor chooses, from starving anything else.

Such a page is made in a lane, off the server's event loop, and its queries run in that lane's sandbox.
Visitors' own SQL has one lane, and plain browsing of the tables another.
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

from shuhra.interfaces.serving.lanes import MOST_WAITING, RETRY_SOON, BusyError, Lane
from shuhra.interfaces.serving.prefix import route_path
from shuhra.interfaces.serving.sandbox import Sandbox
from shuhra.interfaces.serving.sandbox_process import INTERRUPTED

#: The parameters in which Datasette takes SQL.
_SQL_PARAMETERS = ("sql", "_where")
#: Each may take over a second, so few are let wait.
_MOST_WAITING_SQL = 20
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


class TablePages:
    """An ASGI app that wraps Datasette's."""

    def __init__(self, app: ASGIApp, path: Path) -> None:
        self._app, self._database = app, path.stem
        self._browsing = Lane(MOST_WAITING), Sandbox(path)
        self._querying = Lane(_MOST_WAITING_SQL), Sandbox(path)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        has_sql = any(name in _SQL_PARAMETERS for name in QueryParams(scope["query_string"]))
        if not has_sql and not is_table_page(route_path(scope), self._database):
            await self._app(scope, receive, send)
            return
        lane, sandbox = self._querying if has_sql else self._browsing
        try:
            messages = await lane.run(partial(self._make, scope, sandbox))
        except BusyError as error:
            refusal = {"ok": False, "error": f"{error.message} {error.remedy}", "status": 503}
            await JSONResponse(refusal, 503, RETRY_SOON)(scope, receive, send)
            return
        for message in messages:
            await send(message)

    def close(self) -> None:
        for lane, sandbox in (self._browsing, self._querying):
            lane.close()
            sandbox.close()

    def _make(self, scope: Scope, sandbox: Sandbox) -> list[Message]:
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
            _page.set((sandbox, time.monotonic() + _PAGE_TIME))
            await self._app(scope, no_body, keep)

        asyncio.run(make())
        return [start, {"type": "http.response.body", "body": bytes(body)}]
