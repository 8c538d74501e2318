"""`shuhra serve`."""

from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import click

from shuhra.errors import ShuhraError
from shuhra.interfaces.cli import options

_EXTRA = ("datasette", "starlette", "uvicorn")


def _web_address(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise click.BadParameter(f"{url!r} is not a web address ({error}).") from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise click.BadParameter(f"give the repository's page, as in https://HOST/OWNER/NAME, not {url!r}.")
    if "@" in parts.netloc:
        raise click.BadParameter("every page would show it, so leave out the user name and password.")
    return url.rstrip("/").removesuffix(".git")


@click.command("serve", short_help="Serve the site, the HTTP API and the reconciliation service.")
@options.db
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="0 picks a free port."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--repo-url",
    metavar="URL",
    callback=_web_address,
    help="The tables' repository on GitHub, for each record's edit link.",
)
@click.option(
    "--indexed",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The catalogue ids that your service has indexed.",
)
def command(db: Path | None, port: int, host: str, repo_url: str | None, indexed: Path | None) -> None:
    """Serve the site, the HTTP API under /api/ and the reconciliation service at /reconcile."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise ShuhraError(
            f"`shuhra serve` needs the `serve` extra (missing: {', '.join(missing)}). "
            'In Shuhra\'s folder, run: pip install ".[serve]"'
        )
    from shuhra.interfaces.site import server
    from shuhra.interfaces.site.app import open_site

    with server.listen(host, port) as listener, open_site(db, repo_url=repo_url, indexed=indexed) as app:
        server.run(app, listener, lambda url: click.echo(f"Shuhra is at {url} (Ctrl+C stops it)"))
