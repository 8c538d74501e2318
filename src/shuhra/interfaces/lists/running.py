"""One list, from its rows to its output."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import tee
from pathlib import Path

from shuhra.api import Resolver
from shuhra.interfaces.lists.answers import STATUSES, Answer, answer, answer_headers
from shuhra.interfaces.lists.listing import Listing
from shuhra.interfaces.lists.output import output_format, write_table
from shuhra.interfaces.lists.questions import Question, question_of
from shuhra.interfaces.lists.text_writers import Cells
from shuhra.interfaces.lists.workers import in_parallel, processes_for
from shuhra.sheets import Row, cell_text


@dataclass
class Tally:
    """How a list's rows came out."""

    statuses: Counter[str] = field(default_factory=Counter)
    unread_dates: int = 0
    first_unread_date: int = 0
    notices: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = list(self.notices)
        if self.unread_dates:
            more = f" and {self.unread_dates - 1:,} more" if self.unread_dates > 1 else ""
            lines.append(f"The date in row {self.first_unread_date}{more} couldn't be used.")
        counts = {status: self.statuses[status] for status in STATUSES if self.statuses[status]}
        lines += [f"{count:>9,}  {status}" for status, count in counts.items()]
        return "\n".join([*lines, f"{self.statuses.total():>9,}  in all"])


def match_list(
    listing: Listing, resolver: Resolver, output: Path | None, jobs: int | None, advance: Callable[[], None]
) -> Tally:
    """Write the list and its answers to `output`, or to standard output, calling `advance` for each row."""
    headers = listing.headers + answer_headers(listing.headers)
    tally = Tally()
    _check_format(listing, output_format(output), len(headers), tally)

    def ask(row: Row) -> Question | None:
        if row.is_empty:
            return None
        question = question_of(row.cells, listing.columns)
        if question.note:
            tally.unread_dates += 1
            tally.first_unread_date = tally.first_unread_date or row.number
        return question

    def joined(rows: Iterator[Row], answers: Iterator[Answer]) -> Iterator[Cells]:
        for found, row in zip(answers, rows, strict=True):
            if found.status:
                tally.statuses[found.status] += 1
            advance()
            yield [*row.cells, *found]

    with closing(listing.rows()) as rows:
        asked, kept = tee(rows)
        processes = processes_for(listing.length, jobs)
        with closing(in_parallel(partial(answer, resolver), map(ask, asked), processes)) as answers:
            write_table(output, listing.preamble, headers, joined(kept, answers))
    return tally


def _check_format(listing: Listing, format: str, width: int, tally: Tally) -> None:
    if format == "xlsx":
        from shuhra.interfaces.lists.workbook_writer import check_fits

        check_fits(len(listing.preamble) + 1 + listing.length, width)
    title = " ".join(filter(None, (cell_text(cell) for row in listing.preamble for cell in row)))
    if format == "jsonl" and title:
        tally.notices.append(f'JSON Lines has no place for the text above the header: "{title[:200]}".')
