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
    #: The same question in other words, such as a MARC record's other script or its uniform title.
    parallels: "tuple[Question, ...]" = ()
    #: Another reading of the same text, which is tried if this one gets no sure answer.
    fallback: "Question | None" = None
    #: The text before it was taken apart, which stands if some record has that very name.
    uncut: "Question | None" = None
    #: The index's entries that may be offered, as a bit set.
    allowed: int = EVERYTHING
    #: The words as they were asked, which the result repeats. By default, `name`.
    text: str | None = None
