"""`shuhra export`"""

import re
import sys
from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("export")
@click.option(
    "--format",
    "name",
    required=True,
    type=click.Choice(["turtle", "jsonld", "marcxml"], case_sensitive=False),
    help="SKOS with schema.org, as Turtle or JSON-LD, or MARC 21 authority records.",
)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Default: standard output."
)
@options.db
@click.option(
    "--base-url",
    metavar="URL",
    help="Where `shuhra serve` runs, so that a record's URI is URL/id/ID. Default: urn:shuhra:ID.",
)
def command(name: str, output: Path | None, db: Path | None, base_url: str | None) -> None:
    """Write the authority file for libraries and linked data.

    Each record carries its review status. A catalogue's rows that have no record are left out.
    """
    from shuhra.api import Resolver
    from shuhra.files import check_output
    from shuhra.interfaces.cli.stopping import stoppable
    from shuhra.interfaces.export.authority import Authority
    from shuhra.interfaces.export.formats import FORMATS, export

    if base_url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+(?:/[\w.~%/-]*)?", base_url):
        raise click.BadParameter("write it like https://example.org/names.", param_hint="--base-url")
    output = None if output == Path("-") else output
    check_output(output, db)
    authority = Authority(Resolver.open(db), base_url and base_url.rstrip("/"))
    if output is None:
        sys.stdout.writelines(FORMATS[name].write(authority, authority.records()))
        return
    with stoppable(f"Stopped. {output} was not written."):
        export(authority, FORMATS[name], output)
    click.echo(f"Wrote {output}.", err=True)
