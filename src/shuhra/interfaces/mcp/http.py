"""The tools over streamable HTTP, with a health route and metrics beside them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path

from mcp.server.transport_security import TransportSecuritySettings
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shuhra.interfaces.mcp import make_server, open_current
from shuhra.interfaces.serving.bodies import LARGEST_BODY
from shuhra.interfaces.serving.monitor import Monitor, health
from shuhra.interfaces.serving.server import Service

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
#: The second is the route that `shuhra serve` has, so that one probe fits both.
_HEALTH = ("/health", "/api/health")


@contextmanager
def open_service(
    db: Path,
    indexed: Path | None,
    monitor: Monitor,
    address: str,
    allowed_hosts: Sequence[str],
    bounded: bool = False,
) -> Iterator[Service]:
    """The tools of whichever artifact is at `db`, for a server that listens on `address`."""
    with open_current(db, indexed, monitor) as current:

        async def healthy(request: Request) -> Response:
            with current.use() as resolver:
                return health(resolver)

        app = make_server(current, bounded).streamable_http_app(
            stateless_http=True,
            json_response=True,
            max_request_body_size=LARGEST_BODY,
            transport_security=security(address, allowed_hosts),
            custom_starlette_routes=[Route(path, healthy) for path in _HEALTH],
        )
        yield Service(monitor.watching(app, _route), current.reload)


def security(address: str, allowed_hosts: Sequence[str]) -> TransportSecuritySettings:
    """The guard against web pages that call the server, directly or by DNS rebinding.

    `Origin` is always checked. So is `Host`, unless the server is public and hasn't been told its names.
    """
    own = f"[{address}]" if ":" in address else address
    is_local = ip_address(address).is_loopback
    names = (*_LOOPBACK, *([own] if not ip_address(address).is_unspecified else []), *allowed_hosts)
    hosts = [f"{name}{port}" for name in names for port in ("", ":*")]
    return TransportSecuritySettings(
        allowed_hosts=hosts,
        allowed_origins=[f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts],
        validate_host=is_local or bool(allowed_hosts),
    )


def _route(path: str) -> str:
    """A path's label in the metrics."""
    return path if path in ("/mcp", *_HEALTH) else "other"
