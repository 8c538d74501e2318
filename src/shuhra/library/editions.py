"""Which of a book's editions a scope gives."""

from collections import defaultdict
from collections.abc import Set

from shuhra.counting import counted
from shuhra.library.holdings import Library
from shuhra.library.notices import Notice


def choose(
    library: Library, selected: Set[str], pinned: Set[str], every: bool, indexed: frozenset[str] | None
) -> tuple[list[str], list[Notice]]:
    """Of each book, the preferred edition among those that are indexed, and its supplements."""
    usable = selected if indexed is None else selected & indexed
    by_book = defaultdict(list)
    for id in sorted(selected & library.with_siblings, key=library.preference.__getitem__):
        by_book[library.book_of(id)].append(id)
    chosen = set(usable - library.with_siblings)
    missing = len(selected - library.with_siblings) - len(chosen)
    replaced = supplemented = partial = 0
    for held in by_book.values():
        if usable.isdisjoint(held):
            missing += 1
            continue
        # A supplement is another part of the work, so it neither stands in for an edition nor gives way.
        parts = [id for id in held if id in library.supplements]
        rivals = [id for id in held if id not in library.supplements]
        added, offered = ([id for id in ids if id in usable] for ids in (parts, rivals))
        taken = offered if every else [id for id in offered if id in pinned] or offered[:1]
        chosen.update(taken, added)
        replaced += not every and bool(offered) and offered[0] != rivals[0]
        supplemented += not every and bool(added) and len(taken) + len(added) > 1
        partial += len(added) < len(parts) or (bool(rivals) and not offered)
    notices = [
        Notice(code, text.format(counted(books, "book")))
        for code, books, text in (
            ("not_indexed", missing, "Left out as not indexed: {}."),
            ("other_edition", replaced, "For {} the preferred edition is not indexed, and another is given."),
            ("partly_indexed", partial, "For {} some parts of the work are not indexed, and are left out."),
            ("supplements", supplemented, "For {} several rows are given, which hold different parts."),
        )
        if books
    ]
    return sorted(sorted(chosen), key=len), notices
