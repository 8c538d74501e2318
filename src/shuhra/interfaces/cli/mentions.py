"""`shuhra mentions`."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

import click

from shuhra.api import Resolver
from shuhra.decoding import open_text
from shuhra.errors import InputError
from shuhra.files import check_output
from shuhra.interfaces.cli import options
from shuhra.interfaces.lists.progress import progress
from shuhra.mentions import Mention, read_document
from shuhra.resolver.results import SURE_STATUSES, Candidate
from shuhra.sheets.formulas import inert
from shuhra.sheets.piped import as_file

#: The characters that are read at a time.
_PIECE = 20_000
#: A file of fewer words takes a few seconds, and shows no progress.
_LONG = 20_000
#: How PDF, Word and other zipped files begin.
_DOCUMENTS = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@click.command("mentions")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--works", is_flag=True, help="Print a table of the books cited, with counts, instead.")
@click.option("--explain", is_flag=True, help="Give each candidate the evidence for its score.")
@options.db
@options.encoding
def command(file: Path, works: bool, explain: bool, db: Path | None) -> None:
    """Find the authors, books and genres that a text or Markdown FILE names. "-" is standard input.

    Prints one mention a line as JSON. Offsets count code points from the start of the file.
    """
    check_output(None, file, db)
    resolver = Resolver.open(db)
    with as_file(file) as path:
        found = read_document(resolver._search, _pieces(path), explain)
        lines = _works(found) if works else (json.dumps(one.to_dict(), ensure_ascii=False) for one in found)
        for line in lines:
            click.echo(line)


def _pieces(path: Path) -> Iterator[str]:
    """The file's text. Line ends are kept as they are, so that offsets are the file's own."""
    with path.open("rb") as file:
        if file.read(4) in _DOCUMENTS:
            raise InputError(f"{path} is not plain text. Save it as a .txt or .md file first.")
    with open_text(path, newline="") as text:
        words = sum(len(piece.split()) for piece in _read(text, path))
        text.seek(0)
        with progress(words if words >= _LONG else 0, "words", bar=not sys.stdout.isatty()) as advance:
            for piece in _read(text, path):
                yield piece
                for _ in piece.split():
                    advance()


def _read(text: TextIO, path: Path) -> Iterator[str]:
    while piece := text.read(_PIECE):
        if "\0" in piece:
            raise InputError(f"{path} is not plain text. Save it as a .txt or .md file first.")
        yield piece


def _works(mentions: Iterable[Mention]) -> Iterator[str]:
    """Tab-separated lines, the most cited book first. Doubtful mentions are counted apart."""
    sure, doubtful = Counter[str](), Counter[str]()
    books: dict[str, Candidate] = {}
    for mention in mentions:
        first = mention.candidates[0]
        if first.type == "book":
            books.setdefault(first.id, first)
            (sure if mention.status in SURE_STATUSES else doubtful)[first.id] += 1
    yield "sure\tdoubtful\tid\ttitle\tauthor\tcatalog_ids"
    for book in sorted(books.values(), key=lambda book: (-sure[book.id], -doubtful[book.id])):
        author = book.author.name if book.author else ""
        cells = (sure[book.id], doubtful[book.id], book.id, book.name, author, " ".join(book.catalog_ids))
        yield "\t".join(inert(" ".join(str(cell).split())) for cell in cells)
