"""Following "ibid.", "op. cit." and المصدر السابق back to the book that they stand for."""

from shuhra.mentions.memory import Memory
from shuhra.mentions.mention import Mention, mention
from shuhra.mentions.readings import Reading
from shuhra.mentions.spans import Text, is_reference
from shuhra.resolver.locators import read_locator
from shuhra.resolver.outcome import Outcome

#: The most tokens from a place of printing, over its publisher, to its year.
_TO_YEAR = 8


class BackReferences:
    """Keeps track of the book that a document cited last.

    A page or an imprint that is cited with no book that we know is that of some other book.
    "Ibid." then means that one.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._book: Outcome | None = None
        self._chance = 0.0

    def find(self, text: Text, readings: list[Reading], offset: int) -> list[Mention]:
        """The back references in a passage, whose other mentions are `readings`."""
        passage, tokens = text.passage, text.passage.tokens
        starting = {reading.span.start: reading for reading in readings}
        found, at = [], 0
        last: Reading | None = None
        is_open = False  # whether the citation of a known book is still going on
        while at < len(tokens):
            is_open = is_open and not text.ends_sentence(at) and "\n" not in passage.gap(at)
            if at in starting:
                last, at = starting[at], starting[at].span.stop
                if last.is_book:
                    self._book, self._chance, is_open = last.outcome, last.chance, True
            elif stop := passage.cues.starting.get(at, {}).get("ibid"):
                if (
                    last
                    and last.span.stop == at
                    and not text.ends_sentence(at)
                    and "\n" not in passage.gap(at)
                ):
                    if last.is_book:
                        at = stop
                        continue
                    self._book, self._chance = self._memory.last_book_by(last.entry.number), last.chance
                elif at and passage.gap(at).strip() in (",", "،") and not tokens[at - 1].key.isdigit():
                    self._book = None  # it follows the name of an author whom we lack
                if self._book:
                    found.append(self._mention(text, self._book, at, stop, offset))
                at, is_open = stop + 1, True
            else:
                if not is_open and _shows_a_citation(text, at):
                    self._book = None
                at += 1
        return found

    def _mention(self, text: Text, book: Outcome, at: int, stop: int, offset: int) -> Mention:
        passage, tokens = text.passage, text.passage.tokens
        place = read_locator(tokens, stop) if "\n" not in passage.gap(stop) else None
        locator = place[0] if place and is_reference(passage, stop, *place) else None
        if (
            locator
            and tokens[stop].key.isdigit()
            and not (locator.page or book.candidates[0].found.entry.flagship)
        ):
            locator = locator._replace(page=locator.number, number=None)
        typed = passage.text[tokens[at].start : tokens[stop - 1].end]
        found = mention(text.asker.search, book, self._chance, typed, offset + tokens[at].start, locator)
        found.message = f"This refers back to an earlier citation. {found.message}"
        return found


def _shows_a_citation(text: Text, at: int) -> bool:
    """Whether a page, or a place and a year of printing, starts at a token."""
    tokens = text.passage.tokens
    stop = text.passage.cues.starting.get(at, {}).get("place")
    if stop and any(token.key.isdigit() for token in tokens[stop : stop + _TO_YEAR]):
        return True
    place = read_locator(tokens, at)
    return place is not None and place[0].page is not None
