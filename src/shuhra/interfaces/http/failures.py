"""Every refusal as JSON with a code and a remedy."""

from collections.abc import Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from shuhra.errors import QueryError, UnknownIdError
from shuhra.interfaces.operations import INTERNAL_ERROR
from shuhra.interfaces.serving.bodies import BodyTooLarge
from shuhra.interfaces.serving.lanes import RETRY_SOON, BusyError
from shuhra.interfaces.serving.monitor import NO_REPLY
from shuhra.interfaces.serving.prefix import route_path

_CODES = {404: "not_found", 405: "method_not_allowed"}


def _failure(status: int, error: Mapping[str, str], headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": error}, status, headers)


async def _correctable(request: Request, error: QueryError) -> Response:
    missing = isinstance(error, UnknownIdError) and route_path(request.scope) == "/api/get"
    return _failure(404 if missing else 413 if isinstance(error, BodyTooLarge) else 422, error.to_dict())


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


async def _left(request: Request, error: ClientDisconnect) -> Response:
    """Nobody reads it, but the logs have its status."""
    return Response(status_code=NO_REPLY)


async def _internal(request: Request, error: Exception) -> Response:
    return _failure(500, INTERNAL_ERROR)


HANDLERS: dict[Any, Any] = {
    QueryError: _correctable,
    HTTPException: _refused,
    BusyError: _busy,
    ClientDisconnect: _left,
    Exception: _internal,
}
