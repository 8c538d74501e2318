"""Serving under a path such as /names, behind a proxy."""

from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def route_path(scope: Scope) -> str:
    """The request's path without the base path."""
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))


def site_address(request: Request) -> str:
    """The address of the site's root, with no final slash."""
    return f"{request.url.scheme}://{request.url.netloc}{request.scope.get('root_path', '').rstrip('/')}"


def under(base_path: str, app: ASGIApp) -> ASGIApp:
    """`app` at `base_path`. A request without it, from a probe or a proxy that strips it, is given it."""

    async def prefixed(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        if scope["path"] == base_path:
            query = scope["query_string"].decode("latin-1")
            await RedirectResponse(f"{base_path}/{query and '?'}{query}")(scope, receive, send)
            return
        scope = {**scope, "root_path": base_path}
        if not scope["path"].startswith(f"{base_path}/"):
            scope["path"] = base_path + scope["path"]
            scope["raw_path"] = base_path.encode() + scope["raw_path"]
        await app(scope, receive, send)

    return prefixed if base_path else app
