"""Every refusal as JSON with a code and a remedy."""

from collections.abc import Mapping
from typing import Any

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shuhra.errors import QueryError, UnknownIdError
from shuhra.interfaces.operations import INTERNAL_ERROR, LARGEST_BODY
from shuhra.interfaces.serving.lanes import RETRY_SOON, BusyError
from shuhra.interfaces.serving.prefix import route_path

_CODES = {404: "not_found", 405: "method_not_allowed"}


def _failure(status: int, error: Mapping[str, str], headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": error}, status, headers)


async def _correctable(request: Request, error: QueryError) -> Response:
    missing = isinstance(error, UnknownIdError) and route_path(request.scope) == "/api/get"
    return _failure(404 if missing else 422, error.to_dict())


async def _refused(request: Request, error: HTTPException) -> Response:
    base_path = request.scope.get("root_path", "")
    problem = {
        "code": _CODES.get(error.status_code, "invalid_request"),
        "message": f"{error.detail.rstrip('.')}.",
        "remedy": f"See {base_path}/api/openapi.json for the routes and their methods.",
    }
    return _failure(error.status_code, problem, error.headers)


async def _busy(request: Request, error: BusyError) -> Response:
    return _failure(503, error.to_dict(), RETRY_SOON)


async def _internal(request: Request, error: Exception) -> Response:
    return _failure(500, INTERNAL_ERROR)


HANDLERS: dict[Any, Any] = {
    QueryError: _correctable,
    HTTPException: _refused,
    BusyError: _busy,
    Exception: _internal,
}


def limit_body(app: ASGIApp) -> ASGIApp:
    """Refuse a body over the limit as soon as its header, or its bytes, show that it is."""

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await _body(scope, receive)
        except ClientDisconnect:
            return
        if body is None:
            error = QueryError(
                f"The body is over the limit of {LARGEST_BODY} bytes.",
                code="too_large",
                remedy="Send less at a time.",
            )
            await _failure(413, error.to_dict())(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await app(scope, replay, send)

    return limited


async def _body(scope: Scope, receive: Receive) -> bytes | None:
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and float(declared) > LARGEST_BODY:
        return None
    body = bytearray()
    async for chunk in Request(scope, receive).stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            return None
    return bytes(body)
