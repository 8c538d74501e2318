"""One list, from its rows to its output."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.bibliography import find_format
from shuhra.bibliography.entries import Spot
from shuhra.bibliography.writing_back import write_back
from shuhra.counting import counted
from shuhra.interfaces.lists.answering import Answered, Answerer
from shuhra.interfaces.lists.answers import STATUSES, AnswerCells, AuthorCells, Citable, answer_headers
from shuhra.interfaces.lists.cluster import on_cluster
from shuhra.interfaces.lists.columns import Choices
from shuhra.interfaces.lists.entry_listing import survey_entries
from shuhra.interfaces.lists.listing import Item, Listing
from shuhra.interfaces.lists.output import WRITTEN_BACK, check_writable, output_format, write_table
from shuhra.interfaces.lists.table_listing import survey_table
from shuhra.parallel import in_parallel, processes_for
from shuhra.sheets import cell_text


class Settings(NamedTuple):
    """Where a run writes, what it adds, and where it runs."""

    #: None for standard output.
    output: Path | None = None
    identifiers: bool = False
    jobs: int | None = None
    #: The address of a Dask scheduler.
    scheduler: str | None = None


@dataclass
class Tally:
    """How a list's rows came out."""

    statuses: Counter[str] = field(default_factory=Counter)
    #: For the authors of a bibliographic file's works.
    author_statuses: Counter[str] = field(default_factory=Counter)
    #: For each kind of value that couldn't be used: in how many rows, and in which first.
    unused: Counter[str] = field(default_factory=Counter)
    first_unused: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)

    def add(self, item: Item, found: Answered) -> None:
        """Count one row."""
        self.statuses.update(filter(None, [found.answer.status]))
        self.author_statuses.update(filter(None, [found.author.author_status]))
        for kind in found.unused:
            self.unused[kind] += 1
            self.first_unused.setdefault(kind, item.place)

    def __str__(self) -> str:
        lines = list(self.notices)
        for kind, count in self.unused.items():
            more = f" and {count - 1:,} more" if count > 1 else ""
            lines.append(f"The {kind} in {self.first_unused[kind]}{more} couldn't be used.")
        if self.author_statuses - self.statuses:
            counts = (f"{self.author_statuses[one]:,} {one}" for one in STATUSES if self.author_statuses[one])
            lines.append(f"Authors: {', '.join(counts)}. Works:")
        lines += [f"{self.statuses[status]:>9,}  {status}" for status in STATUSES if self.statuses[status]]
        return "\n".join([*lines, f"{self.statuses.total():>9,}  in all"])


def survey(path: Path, choices: Choices) -> Listing:
    """Read an input of any format through once."""
    format = find_format(path)
    return survey_entries(path, format, choices) if format else survey_table(path, choices)


def match_list(
    listing: Listing, resolver: Resolver, settings: Settings, advance: Callable[[], None]
) -> Tally:
    """Write the list with its answers, or the file with its identifiers, calling `advance` for each row."""
    output, tally = settings.output, Tally()
    check_writable(output, listing)
    writes_back = output_format(output) == WRITTEN_BACK
    answerer = Answerer(resolver, settings.identifiers or writes_back)
    with closing(listing.items()) as items:
        sent, kept = tee(items)
        asked = (item.asked for item in sent)
        if settings.scheduler:
            answers = on_cluster(answerer, asked, settings.scheduler)
        else:
            answers = in_parallel(answerer, asked, processes_for(listing.length, settings.jobs))

        def answered() -> Iterator[tuple[Item, Answered]]:
            for found, item in zip(answers, kept, strict=True):
                tally.add(item, found)
                advance()
                yield item, found

        with closing(answers):
            write_answers(listing, settings, answered(), tally)
    return tally


def write_answers(
    listing: Listing, settings: Settings, rows: Iterator[tuple[Item, Answered]], tally: Tally
) -> None:
    """Write rows that have their answers, in the format that the output's name asks for."""
    writes_back = output_format(settings.output) == WRITTEN_BACK
    (_write_back if writes_back else _write_table)(listing, settings, rows, tally)


def _write_table(
    listing: Listing, settings: Settings, rows: Iterator[tuple[Item, Answered]], tally: Tally
) -> None:
    groups: dict[str, tuple[str, ...]] = {"answer": AnswerCells._fields}
    groups |= {"author": AuthorCells._fields} if listing.format else {}
    groups |= {"citable": Citable._fields} if settings.identifiers else {}
    added = answer_headers(listing.headers, [name for fields in groups.values() for name in fields])
    headers, format = listing.headers + added, output_format(settings.output)
    if format == "xlsx":
        from shuhra.interfaces.lists.workbook_writer import check_fits

        check_fits(len(listing.preamble) + 1 + listing.length, len(headers))
    title = " ".join(filter(None, (cell_text(cell) for row in listing.preamble for cell in row)))
    if format == "jsonl" and title:
        tally.notices.append(f'JSON Lines has no place for the text above the header: "{title[:200]}".')
    cells = (
        [*item.cells, *(cell for group in groups for cell in getattr(found, group))] for item, found in rows
    )
    write_table(settings.output, listing.preamble, headers, cells)


def _write_back(
    listing: Listing, settings: Settings, rows: Iterator[tuple[Item, Answered]], tally: Tally
) -> None:
    assert listing.format and settings.output
    additions: dict[Spot, tuple[str, ...]] = {}
    wanted = 0
    for _, found in rows:
        wanted += len(found.additions)
        additions |= {spot: identifiers for spot, identifiers in found.additions if spot}
    written = write_back(listing.format, listing.path, settings.output, additions)
    tally.notices.append(f"Added identifiers to {counted(written, 'heading')}.")
    if wanted > written:
        tally.notices.append(
            f"The file has no place for those of {counted(wanted - written, 'other sure answer')}, such as a "
            "work with no uniform title, an element that has a ref or a second author. "
            "--identifiers lists them in a table."
        )
