"""`shuhra mentions`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import click

from shuhra.api import Resolver
from shuhra.documents.model import Block
from shuhra.documents.opening import open_document
from shuhra.files import STANDARD_INPUT, check_output, replacing
from shuhra.interfaces import reports
from shuhra.interfaces.cli import options
from shuhra.interfaces.cli.progress_bar import progress
from shuhra.interfaces.cli.stopping import stoppable
from shuhra.mentions import Mention, read_blocks
from shuhra.resolver.results import SURE_STATUSES, Candidate
from shuhra.sheets.formulas import inert
from shuhra.sheets.piped import as_file

#: A file of fewer words, or a PDF of fewer pages, takes a few seconds and shows no progress.
_MANY_WORDS, _MANY_PAGES = 20_000, 50


@click.command("mentions")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    metavar="OUT",
    help="Write a report. Its ending chooses the form: .html, .xlsx, .bib, .ris, .json (CSL) or .jsonl.",
)
@click.option(
    "--written",
    metavar="DATE",
    help="When the text was written, such as 852 AH or 1449 CE, or by whom. Nobody later is then offered.",
)
@click.option("--unknown", is_flag=True, help="In JSON Lines, also give the cited works that have no record.")
@click.option("--works", is_flag=True, help="Print a table of the books cited, with counts, instead.")
@click.option("--explain", is_flag=True, help="Give each candidate the evidence for its score.")
@options.db
@options.encoding
def command(
    file: Path,
    output: Path | None,
    written: str | None,
    unknown: bool,
    works: bool,
    explain: bool,
    db: Path | None,
) -> None:
    """Find the authors, books and genres that a document names.

    FILE is Word (.docx), ODT, RTF, PDF, EPUB, HTML, OpenITI mARkdown, Markdown or plain text, or "-" for
    standard input.

    With no -o it prints one mention a line as JSON. In plain text and Markdown, offsets count code points
    from the start of the file.
    """
    output = None if output == STANDARD_INPUT else output
    ending = output.suffix.lower() if output else ".jsonl"
    if output and works:
        raise click.UsageError("--works prints its table. For a file of the works, give -o a .xlsx alone.")
    reports.check_ending(ending)
    check_output(output, file, db)
    resolver = Resolver.open(db)
    read = partial(read_blocks, resolver._search, explain=explain, written=written, unknown=unknown)
    read(())  # a bad --written is refused before a long file is opened
    watch = partial(_watched, bar=bool(output) or not sys.stdout.isatty())
    stopped = f"Stopped. {output} was not written." if output else "Stopped. The output is not whole."
    pages = partial(progress, noun="pages", least=_MANY_PAGES)
    with stoppable(stopped), as_file(file) as path, open_document(path, progress=pages) as document:
        for warning in document.warnings:
            click.echo(warning, err=True)
        mentions = (one for _, found in read(watch(document)) for one in found)
        if not output:
            for line in _works(mentions) if works else reports.json_lines(mentions):
                click.echo(line, nl=works)
            return
        with replacing(output) as draft:
            if ending == ".jsonl":
                with draft.open("w", encoding="utf-8", newline="") as lines:
                    lines.writelines(reports.json_lines(mentions))
                summary = ""
            else:
                findings = reports.find(resolver, document, written=written, watch=watch)
                reports.write_report(findings, ending, draft)
                summary = _summary(findings, ending)
    click.echo(f"Wrote {output}.{summary}", err=True)


def _watched(blocks: Iterable[Block], bar: bool) -> Iterator[Block]:
    """The blocks, with progress shown. They are counted first, which also finds any fault in the file."""
    words = sum(len(block.text.split()) for block in blocks)
    with progress(words, "words", bar, least=_MANY_WORDS) as advance:
        for block in blocks:
            yield block
            for _ in block.text.split():
                advance()


def _summary(findings: reports.Findings, ending: str) -> str:
    counts = Counter(entry.section for entry in findings.entries)
    summary = f" Works: {counts['works']:,}. Unknown works: {counts['unknown']:,}."
    if ending not in reports.BIBLIOGRAPHIES:
        return f"{summary} People: {counts['people']:,}. Doubtful names: {counts['doubtful']:,}."
    left_out = sum(one.mention.candidates[0].type == "book" for one in findings.index("doubtful"))
    return summary + f" Doubtful titles left out: {left_out:,}; a .html or .xlsx lists them." * bool(left_out)


def _works(mentions: Iterable[Mention]) -> Iterator[str]:
    """Tab-separated lines, the most cited book first. Doubtful mentions are counted apart."""
    sure, doubtful = Counter[str](), Counter[str]()
    books: dict[str, Candidate] = {}
    for mention in (mention for mention in mentions if mention.candidates):
        first = mention.candidates[0]
        if first.type == "book":
            books.setdefault(first.id, first)
            (sure if mention.status in SURE_STATUSES else doubtful)[first.id] += 1
    yield "sure\tdoubtful\tid\ttitle\tauthor\tcatalog_ids"
    for book in sorted(books.values(), key=lambda book: (-sure[book.id], -doubtful[book.id])):
        author = book.author.name if book.author else ""
        cells = (sure[book.id], doubtful[book.id], book.id, book.name, author, " ".join(book.catalog_ids))
        yield "\t".join(inert(" ".join(str(cell).split())) for cell in cells)
