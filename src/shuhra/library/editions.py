"""Which of a book's editions a scope gives."""

from collections import Counter, defaultdict
from collections.abc import Set

from shuhra.counting import counted
from shuhra.library.holdings import Library
from shuhra.library.notices import Notice

#: By its code, the notice of each way in which a book's editions differ from those expected.
_NOTICES = {
    "not_indexed": "Left out as not indexed: {}.",
    "other_edition": "For {} the preferred edition is not indexed, and another is given.",
    "partly_indexed": "For {} some parts of the work are not indexed, and are left out.",
    "supplements": "For {} several rows are given, which hold different parts.",
}


def choose(
    library: Library, selected: Set[str], pinned: Set[str], every: bool, indexed: frozenset[str] | None
) -> tuple[list[str], list[Notice]]:
    """Of each book, the preferred edition among those that are indexed, and its supplements."""
    usable = selected if indexed is None else selected & indexed
    by_book = defaultdict(list)
    for id in sorted(selected & library.with_siblings, key=library.preference.__getitem__):
        by_book[library.book_of(id)].append(id)
    chosen = set(usable - library.with_siblings)
    books = Counter(not_indexed=len(selected - library.with_siblings) - len(chosen))
    for held in by_book.values():
        if usable.isdisjoint(held):
            books["not_indexed"] += 1
        else:
            chosen.update(_of_one_book(library, held, usable, pinned, every, books))
    notices = [Notice(code, text.format(counted(books[code], "book"))) for code, text in _NOTICES.items()]
    return sorted(sorted(chosen), key=len), [notice for notice in notices if books[notice.code]]


def _of_one_book(
    library: Library, held: list[str], usable: Set[str], pinned: Set[str], every: bool, books: Counter[str]
) -> list[str]:
    """The editions to give of those that are `held`. It counts the book under each notice that applies."""
    # A supplement is another part of the work, so it neither stands in for an edition nor gives way.
    parts = [id for id in held if id in library.supplements]
    rivals = [id for id in held if id not in library.supplements]
    added, offered = ([id for id in ids if id in usable] for ids in (parts, rivals))
    books["partly_indexed"] += len(added) < len(parts) or (bool(rivals) and not offered)
    if every:
        return offered + added
    taken = [id for id in offered if id in pinned] or offered[:1]
    books["other_edition"] += bool(offered) and offered[0] != rivals[0]
    books["supplements"] += bool(added) and len(taken) + len(added) > 1
    return taken + added
