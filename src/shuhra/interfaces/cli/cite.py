"""`shuhra cite`"""

from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("cite")
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option(
    "--format",
    type=click.Choice(["text", "bibtex", "ris", "csl-json"], case_sensitive=False),
    default="text",
    help="Default: text.",
)
@click.option(
    "--edition",
    metavar="EDITION",
    help="A catalogue id, other-1 for the first edition that the catalogue lacks, or none. "
    "Default: the canonical one.",
)
@click.option(
    "--script",
    type=click.Choice(["latin", "arabic"], case_sensitive=False),
    default="latin",
    help="Default: latin.",
)
@click.option(
    "--style",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A CSL style for text. Default: Chicago, author and date.",
)
@options.db
def command(
    ids: tuple[str, ...], format: str, edition: str | None, script: str, style: Path | None, db: Path | None
) -> None:
    """Cite books, with the editor, publisher and year of an edition.

    An ID is a book's, such as book:riyad-al-salihin, as `shuhra resolve` gives it.
    """
    from shuhra.api import Resolver

    cited = Resolver.open(db).cite(ids, format, edition=edition, script=script, style=style)
    # As bytes, since Windows would add to the line ends that RIS already has.
    click.echo(cited.encode(), nl=False)
