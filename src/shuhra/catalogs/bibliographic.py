"""A library's MARC, BibTeX, RIS, CSL-JSON or TEI file as a catalogue, with one entry an edition."""

from pathlib import Path

from shuhra.bibliography import BibEntry, Format, Person
from shuhra.catalogs.builder import CatalogBuilder, sorted_by_script
from shuhra.catalogs.people import Credit, add_authors, drop_unused
from shuhra.catalogs.rows import BookRow, Catalog


def read_entries(path: Path, format: Format) -> Catalog:
    """Read the file. An entry with no id has its number, and one with no title is an author."""
    builder = CatalogBuilder(path, "catalog")
    books, listed = [], []
    for number, entry in enumerate(format.read(path), 1):
        builder.check_count(number)
        credits = [_credit(builder, entry, person) for person in entry.people if person.is_author]
        if entry.titles:
            title, title_en, others = sorted_by_script(entry.titles)
            book = BookRow(
                entry.id or str(number), title, title_en, other_titles=others, identifiers=entry.identifiers
            )
            books.append((entry.place, book, credits))
        elif credits:
            credits[0].id = entry.id
            listed += credits
        else:
            builder.notice(entry.place, "It has no title and no name, so it is left out.")
    for credit in listed if books else ():
        builder.notice(credit.place, f'It has no title, so only its author, "{credit.name}", is kept.')
    add_authors(builder, books, listed)
    drop_unused(builder.catalog, {credit.id for credit in listed})
    return builder.finish()


def _credit(builder: CatalogBuilder, entry: BibEntry, person: Person) -> Credit:
    if person.unread_dates:
        builder.notice(
            entry.place, f'The dates "{person.unread_dates[:40]}" can\'t be read, so they are not used.'
        )
    name, name_en, others = sorted_by_script(person.full_names)
    bare = sorted_by_script(person.bare_names or person.names)[0]
    return Credit(entry.place, "", name, name_en or "", person.lifespan, others, person.identifiers, bare)
