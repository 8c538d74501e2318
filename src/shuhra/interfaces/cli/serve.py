"""`shuhra serve`."""

import re
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from shuhra import bundled
from shuhra.errors import ShuhraError
from shuhra.interfaces.cli import options, server_options

_EXTRA = ("babel", "datasette", "prometheus_client", "starlette", "uvicorn", "werkzeug")
_BASE_PATH = re.compile(r"(?:/[\w-][\w.-]*)*", re.ASCII)
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PAGE = re.compile(r"https?://[^\s/?#@]+(?:[/?#]\S*)?")
_MOST_WORKERS = 64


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


def _contact(context: click.Context, parameter: click.Parameter, given: str | None) -> str | None:
    """The address of a link."""
    if given is None or _PAGE.fullmatch(given):
        return given
    if _EMAIL.fullmatch(email := given.removeprefix("mailto:")):
        return f"mailto:{email}"
    raise click.BadParameter(f"give an e-mail address or a page's https:// address, not {given!r}.")


def _base_path(context: click.Context, parameter: click.Parameter, given: str) -> str:
    path = f"/{given.strip('/')}".rstrip("/")
    if not _BASE_PATH.fullmatch(path):
        raise click.BadParameter(
            f"give a path such as /names, in ASCII letters, digits, - and _, not {given!r}."
        )
    return path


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
    "--contact",
    metavar="ADDRESS",
    callback=_contact,
    help="An e-mail address or a web page for readers' corrections, where there is no --repo-url.",
)
@server_options.indexed
@click.option(
    "--workers",
    type=click.IntRange(1, _MOST_WORKERS),
    default=1,
    show_default=True,
    metavar="N",
    help="The number of server processes. Each can keep one core busy.",
)
@click.option(
    "--base-path",
    default="",
    metavar="/PREFIX",
    callback=_base_path,
    help="Serve everything under this path, behind a proxy.",
)
@server_options.access_log
@server_options.log_misses
def command(db: Path | None, port: int, host: str, workers: int, base_path: str, **settings: Any) -> None:
    """Serve the site, the HTTP API under /api/ and the reconciliation service at /reconcile.

    A new artifact at --db is taken up with no restart.
    """
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise ShuhraError(
            f"`shuhra serve` needs the `serve` extra (missing: {', '.join(missing)}). "
            'In Shuhra\'s folder, run: pip install ".[serve]"'
        )
    from shuhra.interfaces.serving import server
    from shuhra.interfaces.serving import workers as several
    from shuhra.interfaces.site.server import open_service

    with server.listen(host, port) as listener:
        opener = partial(open_service, db or bundled.artifact_path(), base_path=base_path, **settings)
        announce = partial(
            click.echo, f"Shuhra is at {server.address(listener)}{base_path}/ (Ctrl+C stops it)"
        )
        if workers == 1:
            server.run(opener, listener, announce)
        else:
            several.run(opener, listener, announce, workers)
