"""The HTTP API under /api/, and the reconciliation service at /reconcile."""

from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from shuhra.api import Resolver
from shuhra.interfaces import reconcile
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.http import endpoints, failures
from shuhra.interfaces.operations import prepare
from shuhra.interfaces.serving.prefix import route_path

__all__ = ["with_api"]

_PREFIXES = ("/api/", "/reconcile/")


def with_api(app: ASGIApp, resolver: Resolver, completer: Completer | None = None) -> ASGIApp:
    """An app that answers /api/… and /reconcile… itself, and passes the rest on to `app`."""
    prepare(resolver)
    routes = [*endpoints.routes(resolver), *reconcile.routes(resolver, completer)]
    ours = Starlette(routes=routes, exception_handlers=failures.HANDLERS)
    # Everything here is public and read-only, and no cookie is read, so any origin may call it.
    api = CORSMiddleware(ours, allow_origins=["*"], allow_methods=["GET", "POST"], allow_headers=["*"])

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope["type"] == "http" and f"{route_path(scope)}/".startswith(_PREFIXES)
        await (api if is_ours else app)(scope, receive, send)

    return dispatch
