"""`shuhra mcp`."""

from importlib.util import find_spec
from pathlib import Path

import click

from shuhra.errors import ShuhraError
from shuhra.interfaces.cli import options

_HOST, _PORT = "127.0.0.1", 8002


@click.command("mcp", short_help="Serve the tools for language models.")
@options.db
@click.option(
    "--indexed",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The catalogue ids that your service has indexed.",
)
@click.option("--http", is_flag=True, help="Serve streamable HTTP at /mcp, in place of stdio.")
@click.option("--host", help=f"With --http, the address to listen on. Default: {_HOST}.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"With --http. Default: {_PORT}; 0 picks a free port."
)
def command(db: Path | None, indexed: Path | None, http: bool, host: str | None, port: int | None) -> None:
    """Serve the tools for language models, by the Model Context Protocol."""
    if not http and (host, port) != (None, None):
        raise click.UsageError("--host and --port need --http.")
    # The SDK's version 1 has no mcp_types.
    if find_spec("mcp") is None or find_spec("mcp_types") is None:
        raise ShuhraError(
            "`shuhra mcp` needs version 2 of the MCP SDK, which comes with the `mcp` extra.",
            remedy='In Shuhra\'s folder, run: pip install ".[mcp]"',
        )
    from shuhra.api import Resolver
    from shuhra.interfaces import mcp as mcp_server
    from shuhra.interfaces.site.server import listen, run

    server = mcp_server.make_server(Resolver.open(db, indexed=indexed))
    if not http:
        mcp_server.serve_stdio(server)
        return
    with listen(_HOST if host is None else host, _PORT if port is None else port) as listener:
        app = mcp_server.http_app(server, listener.getsockname()[0])
        run(app, listener, lambda url: click.echo(f"Shuhra's tools are at {url}mcp (Ctrl+C stops them)"))
