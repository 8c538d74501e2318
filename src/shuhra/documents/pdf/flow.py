"""From a PDF's lines to paragraphs, headings and notes. A PDF marks none of them, so the layout must tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median_low

from shuhra.documents.drafting import BlockDraft, heading_name
from shuhra.documents.model import Block, Kind, Where
from shuhra.documents.notes import MARK, with_notes_in_place, with_typed_notes
from shuhra.documents.pdf.lines import Line, Run
from shuhra.text.latin import keeps_its_hyphen

#: How a note opens: "12. ", "(١)", "١- ". A year or a page such as "12/40" is none.
_NOTE_START = re.compile(r"\s*(?:[(\[]\s*(\d{1,3})\s*[)\]]|(\d{1,3})(?:\s*[.)\-–ـ](?!\d)|(?=\s+\D)))\s*")
#: Type of less than this share of another's size is smaller.
_SMALLER = 0.95
_LONGEST_HEADING = 120
#: So many lines of a page that are only a number are the numbers of its lines, as in proofs and editions.
_NUMBERED_LINES = 8


@dataclass(slots=True)
class _Paragraph:
    kind: Kind
    note: int | None = None
    lines: list[Line] = field(default_factory=list)


def blocks_of(pages: list[list[Line]]) -> list[Block]:
    """The blocks of a whole PDF, without its running heads and page numbers."""
    pages = _without_furniture([_without_line_numbers(page) for page in pages])
    flow = _Flow(pages)
    for page in pages:
        flow.add_page(page)
    blocks, heading = list[Block](), None
    for paragraph in flow.paragraphs:
        if paragraph.kind == "heading":
            heading = heading_name(" ".join(line.text for line in paragraph.lines))
        blocks += _blocks(paragraph, Where(note=paragraph.note, heading=heading))
    return list(with_typed_notes(with_notes_in_place(blocks, keep_pages=True)))


def _without_line_numbers(page: list[Line]) -> list[Line]:
    worded = [line for line in page if not line.text.isdigit()]
    return worded if len(page) - len(worded) >= _NUMBERED_LINES else page


def _without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    """Leave out a line at the top or the foot that many pages have in that place, but for its digits."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"[\d\s]+", "", line.text), round(line.baseline / 4)

    def edges(page: list[Line]) -> list[Line]:
        lines = sorted(page, key=lambda line: line.baseline)
        # The last note of a page is often "Ibid., 12.", and always in the same place.
        return [line for line in lines[:2] + lines[-2:] if not _is_numbered(line)]

    counts = Counter(found for page in pages for found in set(map(key, edges(page))))
    least = max(3, min(len(pages) // 4, 8))
    furniture = {id(line) for page in pages for line in edges(page) if counts[key(line)] >= least}
    return [[line for line in page if id(line) not in furniture] for page in pages]


def _is_numbered(line: Line) -> bool:
    start = _note_start(line)
    return bool(start and re.search(r"[.,،]", line.text[2:]) and re.search(r"[^\W\d]", line.text))


def _note_start(line: Line) -> tuple[int, int] | None:
    """The number that a line opens with, and how many characters it takes."""
    first = line.runs[0]
    if first.is_raised and (mark := MARK.fullmatch(first.text)):
        return int(mark[1]), len(first.text)
    found = _NOTE_START.match(line.text)
    return (int(found[1] or found[2]), found.end()) if found else None


class _Flow:
    """Sorts lines into paragraphs. The text and the notes each run on from page to page."""

    def __init__(self, pages: list[list[Line]]) -> None:
        self.paragraphs: list[_Paragraph] = []
        sizes, steps = Counter[float](), defaultdict[float, list[float]](list)
        for page in pages:
            for line in page:
                sizes[line.size] += len(line.text)
            for above, line in pairwise(page):
                if above.size == line.size and above.baseline > line.baseline:
                    steps[line.size].append(above.baseline - line.baseline)
        #: The largest size that much is printed in. The notes may well hold more text.
        self._size = max(
            (size for size, count in sizes.items() if 5 * count >= max(sizes.values()) * 2), default=0
        )
        self._steps = {size: median_low(found) for size, found in steps.items()}
        self._text: _Paragraph | None = None
        self._note: _Paragraph | None = None
        #: The notes that have been called and not yet met.
        self._called: set[int] = set()
        self._last_note = 0
        self._is_in_endnotes = False
        #: By each line's id, the room that is left at its end, in ems.
        self._room: dict[int, float] = {}

    def add_page(self, lines: list[Line]) -> None:
        self._room |= {id(line): _room(line, lines) for line in lines}
        foot = self._foot(lines)
        for line in lines[:foot]:
            self._add_text(line)
        if foot == len(lines) and not self._is_in_endnotes:
            self._note = None
        for line in lines[foot:]:
            self._add_note(line)

    def _foot(self, lines: list[Line]) -> int:
        """Where the footnotes start: in the small print that ends the page, at a number or a note run on."""
        foot = len(lines)
        while foot and lines[foot - 1].size < _SMALLER * self._size:
            foot -= 1
        expected = {1, self._last_note + 1, *self._called, *_calls(lines)}
        numbered = [at for at in range(foot, len(lines)) if (_note_start(lines[at]) or [None])[0] in expected]
        if self._note and foot and numbered and self._is_full(self._note.lines[-1]):
            return next(at for at in range(foot, len(lines)) if lines[at].size == lines[numbered[0]].size)
        if numbered and foot:
            return numbered[0]
        # Notes in the size of the text are known by a raised number that the page has called.
        called = set[int]()
        for at, line in enumerate(lines):
            if called.intersection(_called_by(line.runs[0])):
                return at
            called.update(_calls([line]))
        return len(lines)

    def _add_text(self, line: Line) -> None:
        last, start = self._text, _note_start(line)
        is_heading = len(line.text) <= _LONGEST_HEADING and (
            line.size * 0.87 > self._size
            or (line.bold and line.size >= self._size and not self._is_full(line))
        )
        is_after_heading = last is not None and last.kind == "heading"
        if (
            start
            and start[0] in self._called
            and start[0] == (1 if is_after_heading else self._last_note + 1)
        ):
            self._is_in_endnotes |= is_after_heading or line.size < _SMALLER * self._size
        if self._is_in_endnotes and not is_heading:
            self._text = None
            self._add_note(line)
            return
        self._is_in_endnotes = False
        runs_on = last is not None and self._runs_on(last.lines, line)
        kind: Kind = "heading" if is_heading and not (runs_on and not is_after_heading) else "paragraph"
        if not (last and last.kind == kind and runs_on):
            self.paragraphs.append(last := _Paragraph(kind))
        last.lines.append(line)
        self._text = last
        self._called.update(_calls([line]))

    def _add_note(self, line: Line) -> None:
        start, last = _note_start(line), self._note
        is_new_page = not last or last.lines[-1].page != line.page
        if start and (
            start[0] == self._last_note + 1
            or (start[0] in self._called and (line.runs[0].is_raised or not self._is_in_endnotes))
            or (is_new_page and start[0] == 1)
        ):
            self._last_note, line.runs = start[0], _without(line.runs, start[1])
            self._called.discard(start[0])
            self.paragraphs.append(last := _Paragraph("note", start[0]))
        elif not last:
            self.paragraphs.append(last := _Paragraph("paragraph"))
        last.lines.append(line)
        self._note = last

    def _is_full(self, line: Line, below: Line | None = None) -> bool:
        """Whether a line ends because the next word wouldn't fit."""
        word = len(below.text.partition(" ")[0]) if below else 6
        return self._room[id(line)] < 0.6 * word + (1 if line.text.endswith((".", ":", "?", "؟")) else 4)

    def _runs_on(self, lines: list[Line], line: Line) -> bool:
        above = lines[-1]
        # After OCR no two lines have the same size.
        alike = 0.8 if above.text[-1].isalpha() and not (above.bold or line.bold) else _SMALLER
        if not alike < line.size / (above.size or 1) < 1 / alike:
            return False
        is_below = above.page == line.page and above.baseline > line.baseline
        if is_below and above.baseline - line.baseline > 1.3 * min(
            self._steps.get(line.size, 99), 2.5 * line.size
        ):
            return False
        is_indented = is_below and line.start - above.start > 0.8 * line.size
        if line.text.startswith("•") or (_note_start(line) and re.search(r"(?:\w{3}|\W)[.:]$", above.text)):
            return False
        # Below a first line, an indent is more often a hanging one.
        opens = is_indented and (len(lines) > 1 or above.text.rstrip('0123456789”’"').endswith("."))
        return self._is_full(above, line) and not opens


def _room(line: Line, page: list[Line]) -> float:
    """How far a line ends from the margin of its column. A column is never very narrow."""
    sample = [line, *page[:: 1 + len(page) // 200]]  # a chart may have thousands of labels
    ends = sorted(one.end for one in sample if abs(one.start - line.start) <= 4 * line.size)
    margin = max(ends[-1 - len(ends) // 8], line.start + 15 * line.size)
    return (margin - line.end) / (line.size or 1)


def _calls(lines: list[Line]) -> Iterator[int]:
    return (note for line in lines for run in line.runs[1:] for note in _called_by(run))


def _called_by(run: Run) -> list[int]:
    """The notes that raised numbers call: "3", "(3)" or "3, 4"."""
    marks = (
        [MARK.fullmatch(part) for part in re.split("[,،]", run.text) if part.strip()] if run.is_raised else []
    )
    return [int(mark[1]) for mark in marks if mark and all(marks)]


def _without(runs: list[Run], count: int) -> list[Run]:
    """The runs without their first characters."""
    kept = []
    for run in runs:
        kept.append(run._replace(text=run.text[count:], is_raised=run.is_raised and not count))
        count = max(count - len(run.text), 0)
    return kept


def _blocks(paragraph: _Paragraph, where: Where) -> Iterator[Block]:
    draft = BlockDraft(paragraph.kind, where)
    for line, below in zip(paragraph.lines, [*paragraph.lines[1:], None], strict=True):
        draft.move_to(replace(where, page=line.page))
        *runs, last = line.runs
        if not (is_broken := bool(below and re.search(r"[^\W\d][-‐\u00ad]$", last.text))):
            runs.append(last)
        elif below and below.text[:1].islower() and not keeps_its_hyphen(line.text[:-1]):
            runs.append(last._replace(text=last.text[:-1]))
        else:
            runs.append(last._replace(text=f"{last.text[:-1]}-"))
        for run in runs:
            if (notes := _called_by(run)) and paragraph.kind != "note":
                for note in notes:
                    draft.refer_to(note)
                draft.add(" " * run.text.endswith(" "))
            else:
                draft.add(run.text, run.italic)
        draft.add("" if is_broken else " ")
    return draft.blocks()
