"""What a document has cited so far, which its short forms and "op. cit." refer to."""

from functools import reduce
from operator import or_

from shuhra.mentions.citation import Answer, answer_of
from shuhra.mentions.readings import Reading

#: The most names that a short form can reach back over, and the most books that a short title can.
_NAMES, _BOOKS = 30, 300
#: The most authors whose books a title is first looked for among.
_AUTHORS = 5


class Memory:
    """The latest sure mention of each author and book, with the terms it was cited by, the newest last."""

    def __init__(self) -> None:
        self._names: dict[int, frozenset[int]] = {}
        self._books: dict[int, tuple[Answer, frozenset[int]]] = {}
        #: The entries of the latest names, and of all the books, as bit sets.
        self.entries = self._book_entries = 0
        self._by_author: dict[int, int] = {}
        #: The books of the authors who were named last, as a bit set.
        self.their_books = 0

    def add_books(self, author: int, books: int) -> None:
        """Take note of the books of someone who is named."""
        self._by_author.pop(author, None)
        self._by_author[author] = books
        self.their_books |= books
        if len(self._by_author) > _AUTHORS:
            del self._by_author[next(iter(self._by_author))]
            self.their_books = reduce(or_, self._by_author.values())

    def add(self, reading: Reading) -> None:
        if not reading.is_sure or reading.type == "genre":
            return
        number = reading.entry.number
        known = self._names.pop(number, None) or frozenset(reading.entry.names[0].terms)
        self._names[number] = terms = known.union(*(reach.terms for reach in reading.span.reaches))
        self.entries |= 1 << number
        if len(self._names) > _NAMES:
            del self._names[oldest := next(iter(self._names))]
            self.entries ^= 1 << oldest
        if reading.is_book:
            self._books.pop(number, None)
            self._books[number] = answer_of(reading), terms
            self._book_entries |= 1 << number
            if len(self._books) > _BOOKS:
                del self._books[oldest := next(iter(self._books))]
                self._book_entries ^= 1 << oldest

    def fuller(self, reading: Reading) -> int | None:
        """The entry last cited by words that include all of this reading's."""
        if reading.type == "book" and reading.entries & self._book_entries:
            cited = ((number, terms) for number, (_, terms) in reversed(self._books.items()))
        elif reading.entries & self.entries:
            cited = (pair for pair in reversed(self._names.items()))
        else:
            return None
        for number, terms in cited:
            if reading.entries >> number & 1 and all(reach.sure & terms for reach in reading.span.reaches):
                return number
        return None

    def last_book_by(self, author: int) -> Answer | None:
        return next(
            (book for book, _ in reversed(self._books.values()) if author in book.entry.authors), None
        )
