"""What is asked, in parts. The resolver takes nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from shuhra.dates import Lifespan

#: The bit set that allows every entry of the index.
EVERYTHING = -1


class Locator(NamedTuple):
    """The place in a book that a citation points to, in ASCII digits: "2/141" is volume 2, page 141."""

    volume: str | None = None
    page: str | None = None
    number: str | None = None


class Imprint(NamedTuple):
    """The printing that a citation names."""

    editor: str | None = None
    publisher: str | None = None
    place: str | None = None
    printed: str | None = None


NO_IMPRINT = Imprint()


class Limit(NamedTuple):
    """The authors, genres or period that a caller confines the answer to."""

    #: The index's entries that are within it, as a bit set.
    entries: int
    #: The limit in words, such as "Ibn Rajab and “8th century AH”".
    words: str
    #: The author's name, if the limit is to one author.
    author: str | None = None
    #: What the period was taken to mean, if there is one.
    period: str | None = None


@dataclass(slots=True)
class Question:
    """Free text, a list's row, a MARC record and a span of prose each become one of these.

    `Question("Fath al-Bari", "book", author="Ibn Hajar")` is ready to ask. `read_question` makes one
    from free text.
    """

    #: A person's name, a title or a subject.
    name: str
    #: "author", "book", "genre", or None for any.
    type: str | None = None
    #: The name of a book's author. A book by anyone else is ruled out.
    author: str | None = None
    #: When the person, or the book's author, lived.
    lifespan: Lifespan | None = None
    #: Whether `lifespan` is only a bare number, which counts if it fits and is a page or a printing if not.
    lifespan_is_guess: bool = False
    imprint: Imprint = NO_IMPRINT
    locator: Locator | None = None
    #: Whether a compiler's name may stand for his collection, as after "narrated by" or before a number.
    cites_hadith: bool = False
    #: Ids of the thing itself in other projects, such as "viaf:12345" or "Q293571".
    identifiers: tuple[str, ...] = ()
    #: The id of the person who is known to be the book's author.
    author_id: str | None = None
    #: What the caller stated but couldn't read, such as "the heading's dates". No answer is then sure.
    unread: str | None = None
    #: What a heading adds to a name to say which bearer it means, as "al-Jadd". A record must explain it.
    qualifier: str | None = None
    #: What the thing is, if it is not simply the work named, such as "a translation". No answer is then sure.
    derived: str | None = None
    #: The same question in other words: a MARC record's other script, or a citation that is cut elsewhere.
    alternatives: "tuple[Question, ...]" = ()
    #: Whether this wording counts only if it is some record's name, letter for letter. It then stands alone.
    verbatim: bool = False
    #: The index's entries that may be offered, and those that the surrounding text points to, as bit sets.
    allowed: int = EVERYTHING
    expected: int = 0
    #: A limit that the caller set. Unlike `allowed`, what it shuts out is reported.
    limit: Limit | None = None
    #: What had damaged the text that `name` was read from, such as "a file's name".
    damage: str | None = None
    #: Whether `type` is only presumed, as a file is presumed to be a book. It is then as hard to be sure.
    type_is_guess: bool = False
    #: How many words follow the imprint or the locator, and are no part of either.
    trailing_words: int = 0
    #: The words as they were asked, which the result repeats. By default, `name`.
    text: str | None = None

    def wordings(self) -> "list[Question]":
        """This wording, and then all its alternatives."""
        return [self, *(wording for other in self.alternatives for wording in other.wordings())]
