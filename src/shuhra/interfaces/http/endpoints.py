"""The routes under /api/."""

from functools import partial
from importlib.metadata import version
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.http.openapi import PARAMETER_NAMES, document, methods
from shuhra.interfaces.operations import OPERATIONS, Operation


def routes(resolver: Resolver) -> list[Route]:
    """One route an operation, the health route and the OpenAPI document."""
    release = version("shuhra")
    described = document(release)

    async def health(request: Request) -> Response:
        state = resolver.availability().state
        return JSONResponse(
            {"status": "ok", "version": release, "content_hash": resolver.content_hash, "availability": state}
        )

    async def openapi(request: Request) -> Response:
        return JSONResponse(described)

    async def index(request: Request) -> Response:
        return RedirectResponse("/api/openapi.json")

    return [
        *(
            Route(
                f"/api/{name}", partial(_answer, resolver, operation), methods=methods(operation), name=name
            )
            for name, operation in OPERATIONS.items()
        ),
        Route("/api/health", health),
        Route("/api/openapi.json", openapi),
        Route("/api/", index),
    ]


async def _answer(resolver: Resolver, operation: Operation, request: Request) -> Response:
    if request.method != "POST":
        call = partial(operation.call, resolver, _parameters(request), strict=False)
    elif request.query_params:
        raise QueryError("A POST takes no query string.", remedy="Put every argument in the JSON body.")
    else:
        call = partial(operation.call, resolver, await request.body())
    # A lookup takes less time than handing it to a thread.
    return JSONResponse(await run_in_threadpool(call) if operation.slow else call())


def _parameters(request: Request) -> dict[str, Any]:
    """An empty value, as a form sends for a field left blank, means omitted. Only a text may be empty."""
    arguments = {parameter: argument for argument, parameter in PARAMETER_NAMES.items()}
    given = {}
    for parameter, value in request.query_params.multi_items():
        name = arguments.get(parameter, parameter)
        if name in given:
            raise QueryError(f"{quoted(parameter)} is given twice.", remedy="Give each parameter once.")
        given[name] = value
    return {name: value for name, value in given.items() if value or name in ("query", "text")}
