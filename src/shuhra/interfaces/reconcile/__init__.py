"""The Reconciliation Service API 0.2, which OpenRefine speaks."""

import json
import re
from collections.abc import Callable
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.reconcile import services
from shuhra.interfaces.reconcile.properties import Json
from shuhra.interfaces.reconcile.queries import reconcile
from shuhra.interfaces.serving.bodies import read_body
from shuhra.interfaces.serving.lanes import RETRY_SOON, BusyError, lane
from shuhra.interfaces.serving.prefix import site_address

__all__ = ["routes"]

_FORM = "application/x-www-form-urlencoded"
_CALLBACK = re.compile(r"[A-Za-z_$][\w$.]{0,99}", re.ASCII)
_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
_NO_SCRIPTS = _NO_SNIFFING | {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}

Fields = dict[str, str]


def routes(resolver: Resolver, completer: Completer | None = None) -> list[Route]:
    """The service's routes, all under /reconcile. The app that mounts them adds CORS."""
    completing = completer or Completer(resolver)

    def root(fields: Fields, site: str) -> Json:
        if "queries" in fields:
            return reconcile(resolver, _parsed(fields, "queries"))
        if "extend" in fields:
            return services.extend(resolver, _parsed(fields, "extend"))
        if "query" in fields:
            raise QueryError("Version 0.2 has no `query` field.", remedy="Send a batch in `queries`.")
        return services.manifest(site)

    def entities(fields: Fields, site: str) -> Json:
        prefix, cursor = fields.get("prefix", ""), _count(fields, "cursor")
        return services.suggest_entities(resolver, completing, prefix, fields.get("type"), cursor)

    def terms(kind: str) -> Callable[[Fields, str], Json]:
        return lambda fields, _: services.suggest_terms(
            kind, fields.get("prefix", ""), _count(fields, "cursor")
        )

    def proposal(fields: Fields, site: str) -> Json:
        return services.propose(fields.get("type"), _count(fields, "limit"))

    def preview(request: Request) -> Response:
        try:
            page = services.preview(resolver.get(request.query_params.get("id", "")), site_address(request))
        except QueryError as error:
            return HTMLResponse(services.failed_preview(error), 404, _NO_SCRIPTS)
        return HTMLResponse(page, headers=_NO_SCRIPTS)

    return [
        _route("/reconcile", root),
        _route("/reconcile/", root),
        _route("/reconcile/suggest/entity", entities),
        _route("/reconcile/suggest/type", terms("type")),
        _route("/reconcile/suggest/property", terms("property")),
        _route("/reconcile/properties", proposal),
        Route("/reconcile/preview", preview),
    ]


def _route(path: str, answer: Callable[[Fields, str], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        callback = None
        try:
            fields = dict(request.query_params) | await _form(request)
            callback = _callback(fields)
            queue = lane(path, sum(map(len, fields.values())))
            return await queue.run(lambda: _reply(answer(fields, site_address(request)), 200, callback))
        except BusyError as error:
            refusal = _reply({"error": error.to_dict()}, 503, callback)
            refusal.headers.update(RETRY_SOON)
            return refusal
        except QueryError as error:
            return _reply({"error": error.to_dict()}, 413 if error.code == "too_large" else 400, callback)

    return Route(path, endpoint, methods=["GET", "POST"])


def _reply(data: Json, status: int, callback: str | None) -> Response:
    # ASCII, so that a client which guesses the encoding can't garble the Arabic.
    text = json.dumps(data, separators=(",", ":"))
    if callback:
        return Response(f"/**/{callback}({text})", status, _NO_SNIFFING, "text/javascript")
    return Response(text, status, _NO_SNIFFING, "application/json")


async def _form(request: Request) -> Fields:
    """The fields of a POST's body."""
    if request.method != "POST":
        return {}
    body = await read_body(request)
    if body and not request.headers.get("content-type", "").lower().startswith(_FORM):
        raise QueryError(f"The body must be a form ({_FORM}).", remedy="Put the JSON in its `queries` field.")
    try:
        fields = dict(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise QueryError("The body is not UTF-8.") from None
    if (
        body
        and request.url.path.rstrip("/").endswith("/reconcile")
        and not fields.keys() & {"queries", "extend", "query"}
    ):
        raise QueryError("The form has neither `queries` nor `extend`.")
    return fields


def _parsed(fields: Fields, name: str) -> object:
    try:
        return json.loads(fields[name])
    except (ValueError, RecursionError) as error:
        raise QueryError(f"`{name}` is not valid JSON: {error}.") from None


def _count(fields: Fields, name: str) -> int:
    text = fields.get(name) or "0"
    if not (text.isdecimal() and len(text) < 10):
        raise QueryError(f"`{name}` must be a whole number, not {quoted(text)}.")
    return int(text)


def _callback(fields: Fields) -> str | None:
    """The function to wrap a reply in. OpenRefine's suggestion boxes still use JSONP."""
    name = fields.get("callback")
    if name and not _CALLBACK.fullmatch(name):
        raise QueryError(f"`callback` must be the name of a function, not {quoted(name)}.")
    return name
