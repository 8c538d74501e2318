"""Options that `serve` and `mcp` share."""

from pathlib import Path

import click

_LOG = click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path)

indexed = click.option(
    "--indexed",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The catalogue ids that your service has indexed.",
)
access_log = click.option(
    "--access-log", type=_LOG, metavar="FILE", help="Add a line of JSON for each request; - is stderr."
)
log_misses = click.option(
    "--log-misses",
    type=_LOG,
    metavar="FILE",
    help="Add a line of JSON for each name that gets no sure answer. `shuhra match` reads the file.",
)
