"""Reading what follows the title in a citation: the editor, publisher, place, year and locator."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from shuhra.dates.parsing import Found
from shuhra.resolver.locators import read_locator
from shuhra.resolver.question import Imprint, Locator
from shuhra.text.folding import western_digits
from shuhra.text.tokens import Token
from shuhra.text.wordlists import Phrases, openings, phrases

_PUNCTUATION = re.compile(r"[,،;؛:()\[\]/–—|]|\s-|-\s")
_NOT_PLAIN = re.compile(rf"{_PUNCTUATION.pattern}|[.\d]|\b[IVXL]+\b")
#: A shorter word before a full stop is an abbreviation.
_SHORTEST_WORD = 3
#: Books were first printed in Arabic script, in any number, in the 1200s AH.
FIRST_PRINTING = 1200
_LAST_PRINTING = 2100
#: The most words of a publisher's name before the one that marks it: "Edinburgh University Press".
_PUBLISHER_WORDS = 3


class Tail(NamedTuple):
    """What a citation says after the author and title."""

    imprint: Imprint
    locator: Locator | None
    #: Whether it says more than an editor's or a publisher's name, as a request for an edition doesn't.
    is_citation: bool
    #: How many of its words were not understood.
    other_words: int

    @property
    def names_a_printing(self) -> bool:
        return self.is_citation or any(self.imprint)


class CitationText:
    """A citation's tokens, and the dates among them by the position of their first token."""

    def __init__(self, text: str, tokens: Sequence[Token], dates: dict[int, Found]) -> None:
        self.text, self.tokens, self.dates = text, tokens, dates

    @cached_property
    def _markers(self) -> Phrases:
        return phrases("citations", "printing", "editor", "place", "publisher", "published-by")

    def is_plain(self) -> bool:
        """Whether it is only words, with no punctuation, number or marker, as most queries are."""
        cues = openings("citations", "see", "narrated", "by", "printing", "editor", "published-by")
        return not _NOT_PLAIN.search(self.text) and cues.isdisjoint([token.key for token in self.tokens])

    def after_stop(self, at: int) -> bool:
        """Whether punctuation stands before a token."""
        before = self.tokens[at].before
        if before == " " or not at:
            return False
        previous = self.tokens[at - 1].key
        is_full_stop = "." in before and (len(previous) >= _SHORTEST_WORD or previous.isdigit())
        return is_full_stop or _PUNCTUATION.search(before) is not None

    def after_date(self, at: int) -> int:
        """The position after the date that starts at a token."""
        end = self.dates[at].end
        return next((n for n in range(at, len(self.tokens)) if self.tokens[n].start >= end), len(self.tokens))

    def marker(self, at: int) -> tuple[str, int]:
        """The kind and length of the marker that starts at a token, if what surrounds it makes it one."""
        tokens, stop = self.tokens, self.after_stop(at)
        if at in self.dates and self._is_printing_year(at):
            return "year", self.after_date(at) - at
        if length := self._locator_length(at):
            return "locator", length
        kind, length = self._markers.at(tokens, at)
        end = at + length
        if kind == "place":
            is_closed = end == len(tokens) or self.after_stop(end) or tokens[end].key.isdigit()
            return (kind, length) if stop and (is_closed or "(" in tokens[at].before) else ("", 0)
        if kind == "publisher":
            return (kind, length) if stop else ("", 0)
        if kind in ("editor", "published-by") and end == len(tokens):
            return "", 0
        if kind == "published-by" and tokens[end].key.isdigit():
            return "printing", length + 1  # ط2, the second printing
        if not kind and stop and self._holds_publisher(at):
            return "publisher", 1
        return kind, length

    def _locator_length(self, at: int) -> int:
        """The tokens in the locator that starts at one. A bare number or numeral has to be set off."""
        tokens = self.tokens
        locator, end = read_locator(tokens, at) or (None, at)
        is_bare = tokens[at].key.isdigit() or tokens[at].text.isupper()
        if locator is None or locator.page or not is_bare or end == len(tokens):
            return end - at
        is_lone_numeral = locator == Locator(locator.volume)
        return end - at if self.after_stop(at) and (self.after_stop(end) or not is_lone_numeral) else 0

    def _is_printing_year(self, at: int) -> bool:
        digits = re.search(r"\d+", self.dates[at].lifespan.text)
        return digits is not None and FIRST_PRINTING <= int(digits[0]) <= _LAST_PRINTING

    def _holds_publisher(self, at: int) -> bool:
        """Whether a capitalised word such as "Press" soon follows, with no punctuation between."""
        for later in range(at + 1, min(at + 1 + _PUBLISHER_WORDS, len(self.tokens))):
            if self.after_stop(later):
                break
            is_last = later + 1 == len(self.tokens) or self.after_stop(later + 1)
            if is_last and self.tokens[later].text[0].isupper():
                return self._markers.at(self.tokens, later)[0] == "publisher"
        return False

    def read_tail(self, at: int) -> Tail:
        """Everything from a token on. Each part keeps the first value that is found for it."""
        tokens = self.tokens
        found: dict[str, str] = {}
        places: dict[str, str] = {}
        is_citation, after_place, other_words = False, False, 0
        while at < len(tokens):
            kind, length = self.marker(at)
            end = at + max(length, 1)
            if kind == "locator":
                locator = self._locator(at, end, is_first=not places, after_imprint=bool(found))
                places = {part: value for part, value in locator._asdict().items() if value} | places
            elif kind == "year":
                found.setdefault("printed", western_digits(self.dates[at].lifespan.text))
            elif kind in ("editor", "published-by"):
                end = self._read_name(found, "editor" if kind == "editor" else "publisher", end)
            elif kind != "printing":
                end = end if kind == "place" else self._chunk_end(at)
                kind = self._part(
                    kind, at, end, after_place, may_be_place=not places and "publisher" not in found
                )
                if kind:
                    found.setdefault(kind, self._words(at, end))
                else:
                    other_words += end - at
            is_citation |= kind in ("locator", "year", "place", "printing")
            at, after_place = max(end, at + 1), kind == "place"
        is_citation |= len(found) > 1
        return Tail(Imprint(**found), Locator(**places) if places else None, is_citation, other_words)

    def _part(self, kind: str, at: int, end: int, after_place: bool, may_be_place: bool) -> str:
        """What the words between two tokens are. A colon shows it where no marker does: "Qum: al-Hadi"."""
        tokens = self.tokens
        if not kind and may_be_place and end < len(tokens) and ":" in tokens[end].before:
            return "place"
        return kind or ("publisher" if after_place and ":" in tokens[at].before else "")

    def _locator(self, at: int, end: int, is_first: bool, after_imprint: bool) -> Locator:
        """The locator between two tokens. What a bare number is depends on what stands around it."""
        tokens = self.tokens
        locator = (read_locator(tokens, at) or (Locator(), at))[0]
        if not tokens[at].key.isdigit() or locator.page:
            return locator
        is_count = end < len(tokens) and not self.after_stop(end)  # "4 vols.", "2 ج"
        if is_count or not is_first:
            return Locator()
        return Locator(page=locator.number) if after_imprint else locator

    def _read_name(self, found: dict[str, str], part: str, at: int) -> int:
        """Add the editor's or the publisher's name that follows its marker. Return where to read on."""
        more = phrases("citations", "editor-more")
        while at < len(self.tokens) - 1 and (length := more.at(self.tokens, at)[1]):
            at += length
        end = self._chunk_end(at)
        if at >= end or self.marker(at)[0] not in ("", "publisher", "published-by"):
            return at
        found.setdefault(part, self._words(at, end))
        return end

    def _chunk_end(self, at: int) -> int:
        """Where the words that start at a token end: at punctuation, a number or a place."""
        tokens = self.tokens
        for end in range(at + 1, len(tokens)):
            is_place = self._markers.at(tokens, end) == ("place", 1) and ":" in "".join(
                t.before for t in tokens[end + 1 : end + 2]
            )
            if self.after_stop(end) or tokens[end].key.isdigit() or is_place:
                return end
        return len(tokens)

    def _words(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]
