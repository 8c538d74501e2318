"""Following "ibid.", "op. cit." and المصدر السابق back to the book that they stand for."""

from collections.abc import Iterator

from shuhra.mentions.locators import locator_at
from shuhra.mentions.memory import Memory
from shuhra.mentions.mention import Mention, mention
from shuhra.mentions.passage import Passage
from shuhra.mentions.readings import Reading
from shuhra.resolver.locators import read_locator

#: The most tokens from a place of printing, over its publisher, to its year.
_TO_YEAR = 8


class BackReferences:
    """Keeps track of the book that a document cited last.

    A page or an imprint that is cited with no book that we know is that of some other book.
    "Ibid." then means that one.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._book: Reading | None = None

    def find(self, passage: Passage, readings: list[Reading], offset: int) -> Iterator[Mention]:
        """The back references in a passage, whose other mentions are `readings`."""
        starting = {reading.span.start: reading for reading in readings}
        ending = {reading.span.stop: reading for reading in readings}
        at, is_open = 0, False  # whether the citation of a known book is still going on
        while at < len(passage.tokens):
            is_open = is_open and not _is_break(passage, at)
            if reading := starting.get(at):
                at = reading.span.stop
                if reading.is_book:
                    self._book, is_open = reading, True
            elif stop := passage.cues.starting.get(at, {}).get("ibid"):
                if book := self._referred_to(passage, at, ending.get(at)):
                    yield _back_reference(passage, book, at, stop, offset)
                at, is_open = stop + 1, True
            else:
                if self._book and not is_open and _shows_a_citation(passage, at):
                    self._book = None
                at += 1

    def _referred_to(self, passage: Passage, at: int, before: Reading | None) -> Reading | None:
        """The book that an "ibid." or "op. cit." stands for, given the mention that ends where it starts."""
        if before and not _is_break(passage, at):
            if before.is_book:
                return None  # the title is a mention already
            self._book = self._memory.last_book_by(before.entry.number)
        elif at and passage.gap(at).strip() in (",", "،") and not passage.tokens[at - 1].key.isdigit():
            self._book = None  # it follows the name of an author whom we lack
        return self._book


def _is_break(passage: Passage, at: int) -> bool:
    return passage.ends_sentence(at) or "\n" in passage.gap(at)


def _back_reference(passage: Passage, book: Reading, at: int, stop: int, offset: int) -> Mention:
    tokens = passage.tokens
    locator = locator_at(passage, stop) if "\n" not in passage.gap(stop) else None
    if locator and tokens[stop].key.isdigit() and not (locator.page or book.entry.flagship):
        locator = locator._replace(page=locator.number, number=None)
    typed = passage.text[tokens[at].start : tokens[stop - 1].end]
    found = mention(book, typed, offset + tokens[at].start, locator)
    found.message = f"This refers back to an earlier citation. {found.message}"
    return found


def _shows_a_citation(passage: Passage, at: int) -> bool:
    """Whether a page, or a place and a year of printing, starts at a token."""
    stop = passage.cues.starting.get(at, {}).get("place")
    if stop and any(token.key.isdigit() for token in passage.tokens[stop : stop + _TO_YEAR]):
        return True
    place = read_locator(passage.tokens, at)
    return place is not None and place[0].page is not None
