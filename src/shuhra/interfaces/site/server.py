"""What `shuhra serve` runs in each of its processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from starlette.types import Receive, Scope, Send

from shuhra.interfaces.operations import OPERATIONS
from shuhra.interfaces.serving.monitor import Monitor
from shuhra.interfaces.serving.prefix import under
from shuhra.interfaces.serving.reloading import Current
from shuhra.interfaces.serving.server import Service
from shuhra.interfaces.serving.tables import is_table_page
from shuhra.interfaces.site.app import open_site
from shuhra.interfaces.site.pages import DATABASE

_API_ROUTES = frozenset(f"/api/{name}" for name in (*OPERATIONS, "health"))


@contextmanager
def open_service(
    db: Path,
    *,
    repo_url: str | None,
    indexed: Path | None,
    base_path: str,
    access_log: Path | None,
    log_misses: Path | None,
    contact: str | None = None,
) -> Iterator[Service]:
    """The site and the API of whichever artifact is at `db`."""
    monitor = Monitor(access_log, log_misses)
    open = partial(
        open_site,
        db,
        repo_url=repo_url,
        contact=contact,
        indexed=indexed,
        base_path=base_path,
        monitor=monitor,
    )
    with Current(db, open, monitor.reloaded) as current:

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            # A lifespan call lasts as long as the server, and would keep the first artifact open.
            if scope["type"] == "http":
                with current.use() as site:
                    await site(scope, receive, send)

        yield Service(under(base_path, monitor.watching(app, _route)), current.reload)


def _route(path: str) -> str:
    """A path's label in the metrics."""
    if path in _API_ROUTES:
        return path
    if f"{path}/".startswith("/reconcile/"):
        return "/reconcile"
    return "tables" if is_table_page(path, DATABASE) else "other"
