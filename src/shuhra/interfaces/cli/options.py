"""Options that several commands share."""

from pathlib import Path

import click

db = click.option(
    "--db",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="An artifact made by `shuhra build`. Default: the bundled one.",
)
root = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder of the tables. Default: those in or above the current folder, else the bundled ones.",
)
editable_root = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder of the tables. Default: those in or above the current folder.",
)
overlay = click.option(
    "--overlay",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of your own YAML to lay over the tables.",
)
catalog = click.option(
    "--catalog", type=click.Path(path_type=Path), metavar="FILE", help="A library's catalogue."
)
columns = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    help="The header that a field has in your catalogue, as in title=العنوان. Repeatable.",
)
