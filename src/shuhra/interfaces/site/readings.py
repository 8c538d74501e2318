"""Reading a submission as `shuhra mentions` or `shuhra match` does, and making its downloads.

Nothing is kept after the request, so the downloads travel inside the page.
"""

import sqlite3
import time
import zipfile
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar, get_args

from shuhra.api import Resolver
from shuhra.bibliography import find_format
from shuhra.bibliography.writing_back import WRITABLE
from shuhra.documents.limits import check_bytes
from shuhra.documents.opening import Document, open_document
from shuhra.documents.plain import plain_blocks
from shuhra.interfaces import reports
from shuhra.interfaces.lists.answering import Answered, Answerer
from shuhra.interfaces.lists.columns import Choices
from shuhra.interfaces.lists.listing import Item
from shuhra.interfaces.lists.output import check_writable
from shuhra.interfaces.lists.questions import RowFacts, work_question
from shuhra.interfaces.lists.running import Settings, Tally, survey, write_answers
from shuhra.interfaces.reports.findings import Entry, Section
from shuhra.interfaces.reports.typesetting import Typesetter
from shuhra.interfaces.reports.wording import Wording
from shuhra.interfaces.serving.lanes import is_abandoned
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.languages import language
from shuhra.interfaces.site.queries import Row, summary
from shuhra.interfaces.site.searching import lacks_printing
from shuhra.interfaces.site.submissions import LIMITS, MOST_CHARACTERS, MOST_ROWS, Refusal, Submission
from shuhra.sheets import open_sheet

T = TypeVar("T")


class Reading(NamedTuple):
    """What came of a submission."""

    #: Makes what the template shows.
    context: Callable[[], Row]
    #: The label of each file that the page offers, by its ending.
    offered: dict[str, str]
    #: Writes any file that the command could, in the format that the path's ending asks for.
    write: Callable[[Path], None]

    def file(self, folder: Path, ending: str) -> bytes:
        self.write(path := folder / f"result{ending}")
        return path.read_bytes()

    def downloads(self, folder: Path) -> list[tuple[str, str, str]]:
        """The ending, the label and the `data:` address of each file that is offered."""
        return [
            (
                ending,
                label,
                f"data:application/octet-stream;base64,{b64encode(self.file(folder, ending)).decode()}",
            )
            for ending, label in self.offered.items()
        ]


def read_text(resolver: Resolver, db: sqlite3.Connection, sent: Submission) -> Reading:
    """The works and people that a text or a document names."""
    deadline = time.monotonic() + LIMITS.seconds
    with _opened(sent) as document:
        if sum(len(block.text) for block in document) > MOST_CHARACTERS:
            message = _("A text can have up to %(most)s characters. Send a part at a time.")
            raise Refusal(message % {"most": f"{MOST_CHARACTERS:,}"}, code="too_large")
        watch = partial(_until, deadline)
        findings = reports.find(resolver, document, written=sent.written or None, watch=watch)

    def context() -> Row:
        words = Wording(language() == "ar")
        sections = {section: findings.index(section) for section in get_args(Section)}
        return {
            "findings": findings,
            "sections": {section: entries for section, entries in sections.items() if entries},
            "text": Typesetter(findings, words).text(),
            "places": partial(_places, words),
            "record": cache(partial(summary, db)),
        }

    offered = {".xlsx": _("Index as a spreadsheet"), ".html": _("Linked text and index")}
    if any(entry.section in ("works", "unknown") for entry in findings.entries):
        offered |= {".bib": "BibTeX", ".ris": "RIS", ".json": "CSL-JSON"}
    return Reading(context, offered, lambda path: reports.write_report(findings, path.suffix, path))


def read_list(resolver: Resolver, db: sqlite3.Connection, sent: Submission, path: Path) -> Reading:
    """The answer for each line of a list or entry of a bibliography, which is saved at `path` meanwhile."""
    deadline = time.monotonic() + LIMITS.seconds
    path.write_bytes(sent.text.encode("utf-8-sig", "replace") if sent.file is None else sent.file)
    choices = Choices(sent.name_column or None, no_header=sent.no_header)
    if _is_plainly_too_long(path, choices) or (listing := survey(path, choices)).length > MOST_ROWS:
        message = _("A list can have up to %(most)s lines. Send a part at a time.")
        raise Refusal(message % {"most": f"{MOST_ROWS:,}"}, code="too_large")
    # Only the copy of a bibliographic file needs identifiers.
    endings = WRITABLE.get(listing.format, ()) if listing.format else ()
    answer = Answerer(resolver, identifiers=bool(endings))
    answers = [(item, answer(item.asked)) for item in _until(deadline, listing.items())]

    def context() -> Row:
        lines = [_line(resolver, item, found) for item, found in answers if found.answer.status]
        has_columns = sent.file is not None or listing.headers != ["name"]
        return {
            "lines": lines,
            "statuses": Counter(line["answer"].status for line in lines),
            "notices": listing.notices if has_columns else [],
            "record": cache(partial(summary, db)),
        }

    def write(output: Path) -> None:
        check_writable(output, listing)
        write_answers(listing, Settings(output), iter(answers), Tally())

    offered = {".xlsx": _("Spreadsheet"), ".csv": "CSV"}
    return Reading(
        context, offered | dict.fromkeys(endings[:1], _("Your file, with identifiers added")), write
    )


def _is_plainly_too_long(path: Path, choices: Choices) -> bool:
    """Found from a table's first rows, since a survey reads to the end. A workbook must also unpack small."""
    with (
        suppress(zipfile.BadZipFile, NotImplementedError, UnicodeError, OSError),
        zipfile.ZipFile(path) as archive,
    ):
        size = sum(member.file_size for member in archive.infolist())
        check_bytes(str(path), size, LIMITS.markup_bytes, "unpacks to")
    if find_format(path):
        return False
    with open_sheet(path, choices.expected(), may_be_bare=choices == Choices()) as sheet:
        return next(islice(sheet, MOST_ROWS, None), None) is not None


def _opened(sent: Submission) -> AbstractContextManager[Document]:
    if sent.file is not None:
        return open_document(sent.file, sent.name, LIMITS)
    return nullcontext(Document(_("Pasted text"), lambda: plain_blocks([sent.text]), is_plain=True))


def _places(words: Wording, entry: Entry) -> dict[str, int]:
    """The first mention at each place, such as "n. 4 (vol. 2 p. 141)"."""
    places: dict[str, int] = {}
    for one in entry.occurrences:
        place, cited = words.place(one.mention.where, one.paragraph), words.locator(one.mention.locator)
        places.setdefault(f"{place} ({cited})" if cited else place, one.number)
    return places


def _until(deadline: float, parts: Iterable[T]) -> Iterator[T]:
    for part in parts:
        if time.monotonic() > deadline or is_abandoned():
            message = _("Reading it takes more than %(most)s seconds. Send a part at a time.")
            raise Refusal(message % {"most": f"{LIMITS.seconds:g}"}, code="too_large")
        yield part


def _line(resolver: Resolver, item: Item, found: Answered) -> Row:
    """What the page shows of a line: the name or title that it asks for, any author, and the answer."""
    asked, is_book = item.asked, (found.answer.sure_id or "").startswith("book:")
    assert asked is not None
    if isinstance(asked, RowFacts):
        words, question = [asked.name, asked.author], asked.question() if is_book else None
    else:
        words = [*asked.titles[:1], *(asked.author.full_names[:1] if asked.author else ())]
        question = work_question(asked, None) if is_book else None
    # An answer's cells don't say which printing is cited, so the few lines that cite one are asked again.
    cites_printing = question and (question.imprint.editor or question.imprint.publisher)
    books = resolver._answer(question, 1).candidates if question and cites_printing else []
    return {
        "asked": list(filter(None, words)),
        "answer": found.answer,
        "unused": found.unused,
        "lacks_printing": any(book.id == found.answer.id and lacks_printing(book) for book in books),
    }
