"""`shuhra mcp`."""

import re
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from shuhra import bundled
from shuhra.errors import ShuhraError
from shuhra.interfaces.cli import options, server_options

_HOST, _PORT = "127.0.0.1", 8002
_HOST_NAME = re.compile(r"(?:[\w.-]+|\[[\da-fA-F:.]+\])(?::\d+)?", re.ASCII)


def _host_names(
    context: click.Context, parameter: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    for name in names:
        if not _HOST_NAME.fullmatch(name):
            raise click.BadParameter(f"give one host's name, as in names.example.org, not {name!r}.")
    return names


@click.command("mcp", short_help="Serve the tools for language models.")
@options.db
@server_options.indexed
@click.option("--http", is_flag=True, help="Serve streamable HTTP at /mcp, in place of stdio.")
@click.option("--host", help=f"With --http, the address to listen on. Default: {_HOST}.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"With --http. Default: {_PORT}; 0 picks a free port."
)
@click.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="NAME",
    callback=_host_names,
    help="With --http, a name to accept in the Host and Origin headers, besides this machine's. Repeatable.",
)
@click.option(
    "--bounded", is_flag=True, help="Page the structured content too, for a host that shows it to the model."
)
@server_options.access_log
@server_options.log_misses
def command(
    db: Path | None,
    indexed: Path | None,
    http: bool,
    host: str | None,
    port: int | None,
    allowed_hosts: tuple[str, ...],
    bounded: bool,
    access_log: Path | None,
    log_misses: Path | None,
) -> None:
    """Serve the tools for language models, by the Model Context Protocol.

    A new artifact at --db is taken up with no restart.
    """
    if not http and (host, port, allowed_hosts, access_log) != (None, None, (), None):
        raise click.UsageError("--host, --port, --allow-host and --access-log need --http.")
    # The SDK's version 1 has no mcp_types.
    if any(find_spec(name) is None for name in ("mcp", "mcp_types", "prometheus_client")):
        raise ShuhraError(
            "`shuhra mcp` needs the `mcp` extra: version 2 of the MCP SDK, and prometheus-client.",
            remedy='In Shuhra\'s folder, run: pip install ".[mcp]"',
        )
    from shuhra.interfaces import mcp as tools
    from shuhra.interfaces.mcp.http import open_service
    from shuhra.interfaces.serving import server
    from shuhra.interfaces.serving.monitor import Monitor

    db, monitor = db or bundled.artifact_path(), Monitor(access_log, log_misses)
    if not http:
        server.log_to_stderr()
        with tools.open_current(db, indexed, monitor) as current:
            tools.serve_stdio(tools.make_server(current, bounded))
        return
    with server.listen(_HOST if host is None else host, _PORT if port is None else port) as listener:
        opener = partial(
            open_service, db, indexed, monitor, listener.getsockname()[0], allowed_hosts, bounded
        )
        announcement = f"Shuhra's tools are at {server.address(listener)}/mcp (Ctrl+C stops them)"
        server.run(opener, listener, lambda: click.echo(announcement))
