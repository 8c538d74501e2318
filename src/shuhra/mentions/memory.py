"""What a document has cited so far, which its short forms and "ibid." refer to."""

from shuhra.mentions.readings import Reading, settled
from shuhra.resolver.outcome import Outcome, Ranked

#: The most names that a short form can reach back over.
_REMEMBERED = 30
#: With more doubt about its spelling than this, a word is no short form: "Bukhara" after "al-Bukhari".
_WELL_SPELT = 0.1


class Memory:
    """The latest sure mentions of each author and book, the newest last."""

    def __init__(self) -> None:
        self._cited: dict[int, tuple[Outcome, frozenset[int]]] = {}
        #: Their entries, as a bit set.
        self.entries = 0

    def add(self, reading: Reading) -> None:
        if reading.outcome is None or reading.type == "genre":
            return
        if reading.is_sure:
            number = reading.entry.number
            _, terms = self._cited.pop(number, (None, frozenset[int]()))
            self._cited[number] = (
                reading.outcome,
                terms.union(reading.entry.names[0].terms, *(r.terms for r in reading.span.reaches)),
            )
            self.entries |= 1 << number
            if len(self._cited) > _REMEMBERED:
                oldest = next(iter(self._cited))
                del self._cited[oldest]
                self.entries ^= 1 << oldest

    def fuller(self, reading: Reading) -> int | None:
        """The entry last cited by words that include all of this reading's."""
        if reading.entries & self.entries:
            for number, (_, terms) in reversed(self._cited.items()):
                if reading.entries >> number & 1 and all(r.terms & terms for r in reading.span.reaches):
                    return number
        return None

    def last_book_by(self, author: int) -> Outcome | None:
        books = (outcome for outcome, _ in reversed(self._cited.values()))
        return next((book for book in books if author in book.candidates[0].found.entry.authors), None)


def followed(alone: Outcome, earlier: Ranked) -> Outcome | None:
    """The answer for a short form of an earlier name, or None if the words are better read by themselves.

    "Ibn Hajar" follows "Ibn Hajar al-Haytami", but "Nahj al-Balagha" doesn't follow "Sharh Nahj al-Balagha".
    """
    found = earlier.found
    if (
        found.missed
        or found.doubt > _WELL_SPELT
        or found.ibn_added
        or found.ibn_dropped
        or found.wrapper_left
    ):
        return None
    if alone.status == "match" and alone.candidates[0].found.entry.number == found.entry.number:
        return alone
    if not found.whole and (alone.status == "match" or found.by_others or not found.name.cited):
        return None
    if found.entry.type == "book" and found.head_left:
        return None
    return settled(alone, earlier)
