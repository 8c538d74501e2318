"""What an operator sees of a server: its health, its metrics, its requests and the names that it missed."""

import asyncio
import time
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shuhra.api import Resolver
from shuhra.interfaces.serving.answers import LoggedAnswer, Observed
from shuhra.interfaces.serving.lanes import RETRY_SOON, BusyError
from shuhra.interfaces.serving.leaving import unless_gone
from shuhra.interfaces.serving.logs import JsonLog
from shuhra.interfaces.serving.metrics import MEDIA_TYPE, Metrics
from shuhra.interfaces.serving.prefix import route_path
from shuhra.resolver.results import SURE_STATUSES

#: The status that is recorded when the client left before there was a reply, as nginx has it.
NO_REPLY = 499

_release = cache(version)


def health(resolver: Resolver) -> Response:
    """The reply of the health routes."""
    return JSONResponse(
        {
            "status": "ok",
            "version": _release("shuhra"),
            "content_hash": resolver.content_hash,
            "availability": resolver.availability().state,
        }
    )


class Monitor:
    """One process's metrics and logs. It outlasts each artifact."""

    def __init__(self, access_log: Path | None = None, misses: Path | None = None) -> None:
        self._metrics = Metrics()
        self._access = JsonLog(access_log) if access_log else None
        self._misses = JsonLog(misses) if misses else None

    def observed(self, resolver: Resolver) -> Resolver:
        """The resolver, with its answers counted and its misses logged."""
        return Observed(resolver, self._answered)

    def now_serving(self, resolver: Resolver) -> None:
        """Make the gauges describe this resolver's artifact."""
        self._metrics.resolver = resolver

    def reloaded(self, is_accepted: bool) -> None:
        self._metrics.is_stale = not is_accepted
        self._metrics.reloads.labels("accepted" if is_accepted else "refused").inc()

    def _answered(self, answer: LoggedAnswer) -> None:
        self._metrics.answers.labels(answer.status).inc()
        if self._misses and answer.status not in SURE_STATUSES and answer.query.strip():
            self._misses.write(**answer._asdict())

    def watching(self, app: ASGIApp, route_of: Callable[[str], str]) -> ASGIApp:
        """`app`, with /metrics and each request recorded. `route_of` gives a path one of a few labels."""
        serve = unless_gone(app)

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "http":
                await app(scope, receive, send)
                return
            path, start, status = route_path(scope), time.perf_counter(), None

            async def noting(message: Message) -> None:
                nonlocal status
                status = message.get("status", status)
                await send(message)

            is_scrape = path == "/metrics"
            try:
                answer = Response(self._metrics.text(), media_type=MEDIA_TYPE) if is_scrape else serve
                await answer(scope, receive, noting)
            except asyncio.CancelledError:
                # The server is stopping, and can wait no longer for this request.
                if status is None:
                    stopping = {"error": BusyError("The server is stopping.").to_dict()}
                    await JSONResponse(stopping, 503, RETRY_SOON)(scope, receive, noting)
            except Exception:
                status = status or 500
                raise
            finally:
                route = path if is_scrape else route_of(path)
                self._record(scope, route, status or NO_REPLY, time.perf_counter() - start)

        return watched

    def _record(self, scope: Scope, route: str, status: int, seconds: float) -> None:
        self._metrics.requests.labels(route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        if self._access:
            self._access.write(
                client=scope["client"][0] if scope.get("client") else None,
                method=scope["method"],
                path=scope["path"],
                query=scope["query_string"].decode("latin-1"),
                status=status,
                ms=round(seconds * 1000, 1),
            )
