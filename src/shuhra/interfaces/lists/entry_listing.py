"""A MARC, BibTeX, RIS, CSL-JSON or TEI file as a list, with one row an entry."""

from collections.abc import Generator
from pathlib import Path

from shuhra.bibliography import Format
from shuhra.errors import InputError
from shuhra.interfaces.lists.columns import Choices
from shuhra.interfaces.lists.listing import Item, Listing

_HEADERS = ["place", "id", "title", "other_titles", "author", "author_other_names", "author_dates"]


class EntryListing(Listing):
    """Each row shows what was read from its entry."""

    def _items(self) -> Generator[Item, None, None]:
        for entry in self.format.read(self.path) if self.format else ():
            title, *other_titles = entry.titles or [None]
            person = entry.author
            name, *other_names = person.full_names if person else [None]
            dates = person and (person.lifespan.text if person.lifespan else person.unread_dates)
            cells = [entry.place, entry.id, title, tuple(other_titles), name, tuple(other_names), dates]
            yield Item(entry.place, [cell or None for cell in cells], entry)


def survey_entries(path: Path, format: Format, choices: Choices) -> Listing:
    """Count the entries."""
    if choices != Choices():
        raise InputError(f"{path} is {format.name}, so --type and the options for columns don't apply to it.")
    length = works = 0
    for entry in format.read(path):
        length, works = length + 1, works + bool(entry.titles)
    what = "each entry's work and its author" if works else "each entry as an author"
    notices = [f"{path.name} is {format.name}. Matching {what}."]
    return EntryListing(
        path=path, headers=_HEADERS, preamble=[], length=length, notices=notices, format=format
    )
