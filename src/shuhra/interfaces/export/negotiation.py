"""Answering `/id/…` with a record in the format that the request accepts."""

from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from werkzeug.http import parse_accept_header

from shuhra.api import Resolver
from shuhra.errors import QueryError, ShuhraError
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.formats import FORMATS, Format
from shuhra.interfaces.serving.prefix import route_path, site_address

_PREFIX = "/id/"
_PAGES = ("text/html", "application/xhtml+xml")
_HEADERS = {"Vary": "Accept", "Access-Control-Allow-Origin": "*", "X-Content-Type-Options": "nosniff"}


def with_exports(app: ASGIApp, resolver: Resolver) -> ASGIApp:
    """An app that answers programs at /id/…, and passes browsers and every other path on to `app`."""

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        async def varying(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list(message.get("headers", ()))
                MutableHeaders(scope=message).add_vary_header("Accept")
            await send(message)

        if (
            scope["type"] != "http"
            or scope["method"] not in ("GET", "HEAD")
            or not route_path(scope).startswith(_PREFIX)
        ):
            await app(scope, receive, send)
        elif response := _response(Request(scope), resolver):
            await response(scope, receive, send)
        else:
            await app(scope, receive, varying)

    return dispatch


def accepted_format(accept: str) -> Format | None:
    """The format that an `Accept` header prefers, or None for a page. `*/*` gets a page."""
    formats: dict[str, Format | None] = dict.fromkeys(_PAGES)
    formats |= {format.media_type: format for format in FORMATS.values()}
    best_first = (
        choice.partition(";")[0] for choice, quality in parse_accept_header(accept.lower()) if quality
    )
    return next((formats[choice] for choice in best_first if choice in formats), None)


def _response(request: Request, resolver: Resolver) -> Response | None:
    named = request.query_params.get("format")
    if named is not None and named not in FORMATS:
        return PlainTextResponse(f"The format must be one of {', '.join(FORMATS)}.\n", 400, _HEADERS)
    format = FORMATS[named] if named else accepted_format(request.headers.get("accept", ""))
    if format is None:
        return None
    try:
        record = resolver.get(route_path(request.scope).removeprefix(_PREFIX))
        text = "".join(
            format.write(Authority(resolver, quote(site_address(request), safe=":/[]%")), [record])
        )
    except ShuhraError as error:
        return PlainTextResponse(
            f"{error.message}\n", 404 if isinstance(error, QueryError) else 501, _HEADERS
        )
    return Response(text, headers=_HEADERS, media_type=format.media_type)
