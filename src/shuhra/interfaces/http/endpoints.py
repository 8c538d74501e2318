"""The routes under /api/."""

from functools import partial
from importlib.metadata import version
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.http.openapi import NESTED, PARAMETER_NAMES, document, methods
from shuhra.interfaces.operations import OPERATIONS, Operation
from shuhra.interfaces.serving.bodies import read_body
from shuhra.interfaces.serving.lanes import lane
from shuhra.interfaces.serving.monitor import health


def routes(resolver: Resolver) -> list[Route]:
    """One route an operation, the health route and the OpenAPI document."""
    described = document(version("shuhra"))

    async def healthy(request: Request) -> Response:
        return health(resolver)

    async def openapi(request: Request) -> Response:
        base_path = request.scope.get("root_path")
        return JSONResponse(described | ({"servers": [{"url": base_path}]} if base_path else {}))

    async def index(request: Request) -> Response:
        return RedirectResponse(f"{request.scope.get('root_path', '')}/api/openapi.json")

    return [
        *(
            Route(
                f"/api/{name}", partial(_answer, resolver, operation), methods=methods(operation), name=name
            )
            for name, operation in OPERATIONS.items()
        ),
        Route("/api/health", healthy),
        Route("/api/openapi.json", openapi),
        Route("/api/", index),
    ]


async def _answer(resolver: Resolver, operation: Operation, request: Request) -> Response:
    if request.method != "POST":
        size = sum(map(len, request.query_params.values()))
        call = partial(operation.call, resolver, _parameters(request), strict=False)
    elif request.query_params:
        raise QueryError("A POST takes no query string.", remedy="Put every argument in the JSON body.")
    else:
        body = await read_body(request)
        size, call = len(body), partial(operation.call, resolver, body)
    return await lane(operation.name, size).run(lambda: JSONResponse(call()))


def _parameters(request: Request) -> dict[str, Any]:
    """An empty value, as a form sends for a field left blank, means omitted. Only a text may be empty."""
    arguments = {parameter: argument for argument, parameter in PARAMETER_NAMES.items()}
    given: dict[str, Any] = {}
    for parameter, value in request.query_params.multi_items():
        name = arguments.get(parameter, parameter)
        if name in given:
            raise QueryError(f"{quoted(parameter)} is given twice.", remedy="Give each parameter once.")
        given[name] = value
    given = {name: value for name, value in given.items() if value or name in ("query", "text")}
    for name in NESTED:
        if name in given:
            raise QueryError(
                f"In a query string, `{name}` is given in parts.", remedy=f"Write {name}.KEY=VALUE for each."
            )
        parts = [parameter for parameter in given if parameter.startswith(f"{name}.")]
        if parts:
            given[name] = {part.removeprefix(f"{name}."): given.pop(part) for part in parts}
    return given
