"""Each id, ours or another project's, belongs to one record."""

from collections.abc import Iterator

from shuhra.identifiers import SCHEMES
from shuhra.tables.collection import KeyPath, Sourced, Tables, stem_of
from shuhra.tables.models import AUTHORLESS, Author, Book, Genre
from shuhra.tables.problems import Problem

REPEATED_ID = "Give each record an id of its own, such as the title with its author, or merge the records."
FILE_NAME = "Name each author's or genre's file after its id."
CLAIMED_TWICE = "Keep each outside id in the one record that it belongs to, or merge the records."


def check(tables: Tables) -> Iterator[Problem]:
    for type, sources in tables.by_type().items():
        first: dict[tuple[str, str], tuple[Sourced[Author | Book | Genre], KeyPath]] = {}
        # A repeated id is blamed on the later record, and on a former id before a current one.
        own: KeyPath = ("id",)
        claims = [(source, own, "The id", source.record.id) for source in sources]
        claims += [(source, *claim) for source in sources for claim in _other_ids(source.record)]
        for source, path, what, value in claims:
            if (what, value) not in first:
                first[what, value] = source, path
                continue
            earlier, there = first[what, value]
            owner, (file, line) = earlier.record.id, earlier.place(*there)
            message = f"{what} `{value}` already belongs to the {type} {owner}, at {file} line {line}."
            yield Problem(*source.place(*path), message, REPEATED_ID if what == "The id" else CLAIMED_TWICE)

    for source in (*tables.by_type()["author"], *tables.by_type()["genre"]):
        id = source.record.id
        if stem_of(source.file) != id:
            yield Problem(*source.place("id"), f"The id is `{id}`, so the file must be {id}.yaml.", FILE_NAME)
        elif id in AUTHORLESS and isinstance(source.record, Author):
            yield Problem(*source.place("id"), f"`{id}` is kept for books with no one author.", REPEATED_ID)


def _other_ids(record: Author | Book | Genre) -> Iterator[tuple[KeyPath, str, str]]:
    for index, id in enumerate(record.former_ids):
        yield ("former_ids", index), "The id", id
    if isinstance(record, Genre):
        if record.ids.shamela:
            yield ("ids", "shamela"), "Shamela's category", str(record.ids.shamela)
        return
    if isinstance(record, Author):
        for index, row in enumerate(record.shamela_ids):
            within = (index,) if isinstance(record.ids.shamela, list) else ()
            yield ("ids", "shamela", *within), "Shamela's row", str(row)
    else:
        for index, edition in enumerate(record.editions):
            if edition.shamela:
                yield ("editions", index, "shamela"), "Shamela's row", str(edition.shamela)
    for key, scheme in SCHEMES.items():
        if key != "shamela" and (value := getattr(record.ids, key, None)):
            yield ("ids", key), f"The {scheme.label} id", value
