"""Whether an id that one record gives for another is alive."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from shuhra.tables.checks.names import key_of
from shuhra.tables.collection import KeyPath, Sourced, Tables, author_of, stem_of, whole_names
from shuhra.tables.models import Author, Book, Genre, SharedName
from shuhra.tables.problems import Problem, did_you_mean, quoted
from shuhra.text import fold

DEAD = "Correct each id, or add the record that it points to."
#: The keys that hold ids, and the type of record that each points to.
REFERS_TO = {
    "teachers": "author",
    "co_authors": "author",
    "attributed_to": "author",
    "genres": "genre",
    "relations": "book",
}
#: The most records that are offered for one mistaken id.
_OFFERED = 3
#: The most ids that get such an offer, since each is compared with every record.
_SUGGESTIONS = 50


def id_from(name: str) -> str:
    """An id made of a name in Latin letters."""
    return "-".join(re.findall("[a-z]+", fold(name)))


def bearers(name: str, sources: Sequence[Sourced[Author | Book | Genre]]) -> list[str]:
    """The ids of the records that have this whole name, the best known first."""
    key = key_of(name)
    found = [s.record for s in sources if key in (s.sound or map(key_of, whole_names(s.record)))]
    return [record.id for record in sorted(found, key=lambda record: (-record.prominence, record.id))]


def suggestion(written: str, sources: Sequence[Sourced[Author | Book | Genre]]) -> str:
    """A sentence that offers the ids that `written` may stand for: as a name, a slip or a part of an id."""
    likeliest = bearers(written.replace("-", " "), sources)
    if not likeliest:
        part = f"-{id_from(written)}-"
        best_first = sorted(sources, key=lambda source: (-source.record.prominence, source.record.id))
        likeliest = [source.record.id for source in best_first if part in f"-{source.record.id}-"]
    if likeliest:
        return f" Did you mean {' or '.join(map(quoted, likeliest[:_OFFERED]))}?"
    return did_you_mean(written, [source.record.id for source in sources], 0.8)


def check(tables: Tables) -> Iterator[Problem]:
    # A file that isn't named after its id is reported once, and not at each use of its name.
    known = {type: {source.record.id for source in sources} for type, sources in tables.by_type().items()}
    for type in ("author", "genre"):
        known[type] |= {stem_of(source.file) for source in tables.by_type()[type]}
    moved = tables.moved()
    for count, (type, id, source, path) in enumerate(_dead_links(tables, known)):
        if tables.is_unread(type, id):
            continue
        if (type, id) in moved:
            message = f"The {type} `{id}` is now `{moved[type, id]}`."
        else:
            hint = suggestion(id, tables.by_type()[type]) if count < _SUGGESTIONS else ""
            message = f"No {type} has the id `{id}`.{hint}"
        if path:
            yield Problem(*source.place(*path), message, DEAD)
        else:
            yield Problem(source.file, 1, f"A books file is named after its author. {message}", DEAD)


def _dead_links(
    tables: Tables, known: dict[str, set[str]]
) -> Iterator[tuple[str, str, Sourced[Any], KeyPath]]:
    """The type and id of each link to no `known` id, and where it is. A book's author has no path."""
    for book in {book.file: book for book in tables.books}.values():
        if (author := author_of(book)) and author not in known["author"]:
            yield "author", author, book, ()
    for source in tables.sources():
        for type, ids, path in lists_of_ids(source.record):
            for index, id in enumerate(ids):
                if id not in known[type]:
                    yield type, id, source, (*path, index)


def lists_of_ids(record: Any) -> list[tuple[str, list[str], KeyPath]]:
    """The ids that a record points to, with their type and their key. A single id is a list of one."""
    match record:
        case Author():
            return [("author", record.teachers, ("teachers",))]
        case Book():
            return [
                ("genre", record.genres, ("genres",)),
                ("author", record.co_authors, ("co_authors",)),
                ("author", record.attributed_to, ("attributed_to",)),
                *[("book", ids, ("relations", kind)) for kind, ids in record.relations.given()],
            ]
        case Genre():
            members = [(key.removesuffix("s"), ids, ("members", key)) for key, ids in record.members or ()]
            return [*members, ("genre", [record.within] if record.within else [], ("within",))]
        case SharedName():
            default = [record.default] if record.default else []
            return [
                (record.type, ids, (key,))
                for key, ids in {"default": default, "others": record.others, "ask": record.ask}.items()
            ]
    return []
