"""What a document has cited so far, which its short forms and "ibid." refer to."""

from shuhra.mentions.readings import Reading

#: The most names that a short form can reach back over.
_REMEMBERED = 30


class Memory:
    """The latest sure mention of each author and book, with the terms it was cited by, the newest last."""

    def __init__(self) -> None:
        self._cited: dict[int, tuple[Reading, frozenset[int]]] = {}
        #: Their entries, as a bit set.
        self.entries = 0

    def add(self, reading: Reading) -> None:
        if not reading.is_sure or reading.type == "genre":
            return
        number = reading.entry.number
        _, terms = self._cited.pop(number, (None, frozenset(reading.entry.names[0].terms)))
        self._cited[number] = reading, terms.union(*(reach.terms for reach in reading.span.reaches))
        self.entries |= 1 << number
        if len(self._cited) > _REMEMBERED:
            oldest = next(iter(self._cited))
            del self._cited[oldest]
            self.entries ^= 1 << oldest

    def fuller(self, reading: Reading) -> int | None:
        """The entry last cited by words that include all of this reading's."""
        if reading.entries & self.entries:
            for number, (_, terms) in reversed(self._cited.items()):
                if reading.entries >> number & 1 and all(r.sure & terms for r in reading.span.reaches):
                    return number
        return None

    def last_book_by(self, author: int) -> Reading | None:
        return next(
            (book for book, _ in reversed(self._cited.values()) if author in book.entry.authors), None
        )
