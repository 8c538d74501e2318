"""Each id, ours or another project's, belongs to one record."""

from collections.abc import Iterator

from shuhra.identifiers import SCHEMES
from shuhra.tables.collection import KeyPath, Sourced, Tables, stem_of
from shuhra.tables.models import AUTHORLESS, Author, Book, Genre
from shuhra.tables.problems import Problem

REPEATED_ID = "Give each record an id of its own, such as the title with its author, or merge the records."
FILE_NAME = "Name each author's or genre's file after its id."
CLAIMED_TWICE = "Keep each outside id in the one record that it belongs to, or merge the records."

_OURS = "The id"


def check(tables: Tables) -> Iterator[Problem]:
    for type, sources in tables.by_type().items():
        # A repeated id is blamed on the later record, and on a former id before a current one.
        first: dict[tuple[str, object], tuple[Sourced[Author | Book | Genre], KeyPath]] = {}
        for ids_of in (_own_id, _other_ids):
            for source in sources:
                for path, what, value in ids_of(source.record):
                    earlier, there = first.setdefault((what, value), (source, path))
                    if earlier is not source or there != path:
                        owner, (file, line) = earlier.record.id, earlier.place(*there)
                        message = (
                            f"{what} `{value}` already belongs to the {type} {owner}, at {file} line {line}."
                        )
                        yield Problem(
                            *source.place(*path), message, REPEATED_ID if what == _OURS else CLAIMED_TWICE
                        )

    for source in (*tables.by_type()["author"], *tables.by_type()["genre"]):
        id = source.record.id
        if stem_of(source.file) != id and not source.is_set_apart:
            yield Problem(*source.place("id"), f"The id is `{id}`, so the file must be {id}.yaml.", FILE_NAME)
        elif id in AUTHORLESS and isinstance(source.record, Author):
            yield Problem(*source.place("id"), f"`{id}` is kept for books with no one author.", REPEATED_ID)


def _own_id(record: Author | Book | Genre) -> Iterator[tuple[KeyPath, str, object]]:
    yield ("id",), _OURS, record.id


def _other_ids(record: Author | Book | Genre) -> Iterator[tuple[KeyPath, str, object]]:
    for index, id in enumerate(record.former_ids):
        yield ("former_ids", index), _OURS, id
    for key, value in vars(record.ids).items():
        if value and key == "shamela":
            what = "Shamela's category" if isinstance(record, Genre) else "Shamela's row"
            for index, row in enumerate(value if isinstance(value, list) else [value]):
                yield ("ids", key, index), what, row
        elif value and key in SCHEMES:
            yield ("ids", key), f"The {SCHEMES[key].label} id", value
    for index, edition in enumerate(record.editions if type(record) is Book else ()):
        if edition.shamela:
            yield ("editions", index, "shamela"), "Shamela's row", edition.shamela
