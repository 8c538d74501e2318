"""`shuhra interpret`."""

import json
import shutil
import textwrap
from pathlib import Path

import click

from shuhra.api import Resolver
from shuhra.interfaces.cli import options


@click.command("interpret")
@click.argument("question", nargs=-1, required=True)
@options.db
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(question: tuple[str, ...], db: Path | None, as_json: bool) -> None:
    """Say which books to search for the answer to QUESTION. Exits 0 whatever the status."""
    found = Resolver.open(db).interpret(" ".join(question))
    if as_json:
        click.echo(json.dumps(found.to_dict(), ensure_ascii=False, indent=2))
        return
    message = "".join(filter(str.isprintable, " ".join(found.message.split())))
    click.secho(found.status, fg="yellow" if found.status == "ask" else "green", bold=True)
    click.echo(textwrap.fill(message, min(shutil.get_terminal_size().columns, 100), break_on_hyphens=False))
    click.echo(f"\n{json.dumps(found.filters, ensure_ascii=False)}")
