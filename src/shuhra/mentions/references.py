"""Following a document's citations: what "ibid.", "op. cit." and a defined abbreviation stand for."""

from collections.abc import Iterator
from dataclasses import replace

from shuhra.mentions.abbreviations import Abbreviations
from shuhra.mentions.citation import Citation, citation_of
from shuhra.mentions.formulas import formula_at
from shuhra.mentions.imprints import imprint_after
from shuhra.mentions.locating import locator_after
from shuhra.mentions.locators import locator_at
from shuhra.mentions.memory import Memory
from shuhra.mentions.passage import Passage
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.unknown import Title, marked_titles, shows_a_citation, title_before


class References:
    """Keeps track of the work that a document cited last.

    A page or an imprint that is cited with no book that we know is that of some other work.
    "Ibid." then means that one. In a note it means the work that the notes cited last.
    """

    def __init__(self, memory: Memory, explain: bool, unknown: bool) -> None:
        self._memory, self._explain, self._unknown = memory, explain, unknown
        self._abbreviations = Abbreviations()
        self._last: Citation | None = None
        self._last_in_notes: Citation | None = None

    def follow(self, passage: IndexedPassage, readings: list[Reading], is_note: bool) -> list[Citation]:
        """A passage's readings and back references in order and, with `unknown`, the works that we lack."""
        if is_note:
            self._last = self._last_in_notes or self._last
        found = sorted(self._walk(passage, readings), key=lambda one: (one.start, -one.end))
        if is_note:
            self._last_in_notes = self._last
        kept: list[Citation] = []
        for one in found:
            # A name within a title is part of it.
            if (one.answer or (self._unknown and one.title)) and not (kept and one.start < kept[-1].end):
                kept.append(one)
        return kept

    def _walk(self, passage: IndexedPassage, readings: list[Reading]) -> Iterator[Citation]:
        starting = {reading.span.start: reading for reading in readings}
        ending = {reading.span.stop: reading for reading in readings}
        marked = {title.start: title for title in marked_titles(passage, readings)}
        places = {*starting, *marked, *passage.cues.starting, *passage.numerals}
        #: The position after the last work that was cited, and whether its citation is still going on.
        after, is_open, checked = 0, False, 0
        for at in sorted(places.union(self._abbreviations.places(passage))):
            reading, cues = starting.get(at), passage.cues.starting.get(at, {})
            if at < after:
                if reading:
                    yield citation_of(reading)
                continue
            is_open = is_open and not any(_is_break(passage, n) for n in range(max(after, checked), at + 1))
            checked, cited = at, None
            if short := self._abbreviations.at(passage, at, reading):
                cited, after = _referring(passage, short[0], at, short[1]), short[1]
            elif cues and (formula := formula_at(passage, at, self._explain)):
                cited, after = formula
            elif at in marked:
                cited, after = _lacking(passage, marked[at]), marked[at].stop
            elif reading and reading.is_book:
                cited, after, reading = citation_of(reading), reading.span.stop, None
            elif "ibid" in cues:
                work = self._referred_to(passage, at, ending.get(at))
                cited, after = work and _referring(passage, work, at, cues["ibid"]), cues["ibid"]
                is_open = True
            elif not (is_open or reading) and shows_a_citation(passage, at):
                title = title_before(passage, at, after, readings)
                cited, after, is_open = title and _lacking(passage, title), at + 1, True
                self._last = None
            if cited:
                self._last, is_open = cited, True
                self._abbreviations.learn(passage, cited, after)
                yield cited
            if reading:
                yield citation_of(reading)

    def _referred_to(self, passage: Passage, at: int, before: Reading | None) -> Citation | None:
        """The work that an "ibid." or "op. cit." stands for, given the mention that ends where it starts."""
        if before and not _is_break(passage, at):
            if before.is_book:
                return None  # the title is a mention already
            book = self._memory.last_book_by(before.entry.number)
            self._last = book and Citation(0, 0, book)
        elif at and passage.gap(at).strip() in (",", "،") and not passage.tokens[at - 1].key.isdigit():
            self._last = None  # it follows the name of an author whom we lack
        return self._last


def _is_break(passage: Passage, at: int) -> bool:
    gap = passage.gap(at)
    if gap == " ":
        return False
    # A bibliography puts a full stop before the editor and the place, and "Ibid." has one of its own.
    is_inner = "." in gap and not passage.cues.starting.get(at, {}).keys().isdisjoint(("editor", "place"))
    is_inner = is_inner or (gap.startswith(".") and "ibid" in passage.cues.ending.get(at, {}))
    return "\n" in gap or (passage.ends_sentence(at) and not is_inner)


def _referring(passage: Passage, work: Citation, at: int, stop: int) -> Citation:
    """The words between two tokens as a citation of an earlier work."""
    tokens = passage.tokens
    locator = locator_at(passage, stop) if passage.may_lead_to_a_number(stop, ".") else None
    is_numbered = work.answer is not None and work.answer.entry.flagship
    if locator and tokens[stop].key.isdigit() and not (locator.page or is_numbered):
        locator = locator._replace(page=locator.number, number=None)
    start, end = tokens[at].start, tokens[stop - 1].end
    return replace(work, start=start, end=end, locator=locator, relation=None, refers_back=True)


def _lacking(passage: Passage, title: Title) -> Citation:
    tokens = passage.tokens
    return Citation(
        tokens[title.start].start,
        tokens[title.stop - 1].end,
        None,
        locator_after(passage, title.stop, len(tokens))[0],
        imprint_after(passage, title.stop, len(tokens)),
        title=passage.words_between(title.start, title.stop),
        author=title.author,
    )
