"""What every bibliographic format is read into."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from shuhra.dates import Lifespan, find_lifespans
from shuhra.sheets import cell_text
from shuhra.text import fold, is_arabic

#: Two numbers by which a format's writer finds the place for a heading's identifiers in the file.
Spot = tuple[int, int]

#: The article that some bibliographies set after a name, so as to sort by the name: "Ḏahabī (al-)".
_MOVED_ARTICLE = re.compile(r"(?<![^\s,])([^\s,]+) \(([aAeE][^\W\d_]{1,2}-)\)")
#: The punctuation that cataloguers put between the parts of a description.
_SEPARATORS = " ,،;؛:/="


class Person(NamedTuple):
    """Someone as an entry names them."""

    #: The same name in each script or form that the entry has, without dates.
    names: tuple[str, ...]
    lifespan: Lifespan | None = None
    #: As the file writes them.
    identifiers: tuple[str, ...] = ()
    #: False for an editor, a translator or anyone else who didn't write the work.
    is_author: bool = True
    #: Dates that the entry gives and that can't be read.
    unread_dates: str = ""
    spot: Spot | None = None
    #: The words that say which bearer of the name is meant, such as "al-Jadd", in each script.
    qualifiers: tuple[str, ...] = ()
    #: What keeps the name from being taken as it stands, such as "a name with a gap".
    unread: str | None = None
    #: The names without any fuller form, where the entry gives that apart.
    bare_names: tuple[str, ...] = ()

    def qualifier(self, name: str) -> str | None:
        """The qualifier that one of the names lacks: in its own script, if there is one."""
        if any(f" {fold(words)} " in f" {fold(name)} " for words in self.qualifiers):
            return None
        same = (words for words in self.qualifiers if is_arabic(words) == is_arabic(name))
        return next(same, self.qualifiers[0]) if self.qualifiers else None

    @property
    def full_names(self) -> tuple[str, ...]:
        """Each name with its qualifier."""
        return tuple(f"{name} {self.qualifier(name) or ''}".strip() for name in self.names)


class BibEntry(NamedTuple):
    """One work, or with no titles, one person."""

    #: Where it stands in the file, for messages: "record 12", "line 40".
    place: str
    id: str
    #: The main title, then the same in another script, the uniform title and so on.
    titles: tuple[str, ...] = ()
    #: The main author first.
    people: tuple[Person, ...] = ()
    identifiers: tuple[str, ...] = ()
    editor: str | None = None
    publisher: str | None = None
    printed_at: str | None = None
    printed: str | None = None
    spot: Spot | None = None
    #: What it is, if it is not simply the work that it names: "a translation (English)".
    derived: str | None = None
    #: What keeps the title from being taken as it stands.
    unread: str | None = None

    @property
    def author(self) -> Person | None:
        """The main author, or the person whom the entry describes."""
        return next((person for person in self.people if person.is_author), None)


def tidy(text: object) -> str:
    """One line of composed characters, without the punctuation that parts it from the next."""
    line = unicodedata.normalize("NFC", cell_text(text)).strip(_SEPARATORS)
    # A full stop after an initial or "b." is part of the name.
    return re.sub(r"(?<=[^\s.]{2})\s?\.$", "", line).strip(_SEPARATORS)


def distinct(texts: Iterable[object]) -> tuple[str, ...]:
    """The texts, tidied, without empty ones and repeats."""
    return tuple(dict.fromkeys(filter(None, map(tidy, texts))))


def split_dates(label: str) -> tuple[str, Lifespan | None]:
    """A heading such as "Ghazzālī, 1058-1111" as a name and its dates."""
    for found in find_lifespans(label):
        name = label[: found.start].rstrip()
        is_a_life = found.of_a_life or found.lifespan.active
        if name.strip("([") and (is_a_life or name.endswith((",", "،", "(", "["))):
            return name.rstrip(" ,،(["), found.lifespan
    return label, None


def named(labels: Iterable[object]) -> Person | None:
    """The person whom some labels name, with the first dates that stand in them. None if all are empty."""
    parts = [split_dates(_MOVED_ARTICLE.sub(r"\2\1", label)) for label in distinct(labels)]
    if not (names := distinct(name for name, _ in parts)):
        return None
    lifespan = next((dates for _, dates in parts if dates), None)
    # A number that is left in a name is a date in some form that the parser doesn't know.
    unread = (
        part.strip(" )") for name in names for part in re.split("[,،(]", name) if re.search(r"\d", part)
    )
    return Person(names, lifespan, unread_dates="" if lifespan else next(unread, ""))


def people_named(labels: Iterable[object]) -> tuple[Person, ...]:
    """One person a label."""
    return tuple(person for label in labels if (person := named([label])))
