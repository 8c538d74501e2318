"""Finding which words of a query name a book's author. Sets of words are bit masks of their positions."""

from shuhra.index.entries import IndexEntry
from shuhra.index.reading import Index
from shuhra.resolver.alignment import strengths_in_names
from shuhra.resolver.query import Query


def best_author(index: Index, query: Query, entry: IndexEntry) -> tuple[IndexEntry | None, dict[int, float]]:
    """Of a book's authors, the one who explains most words, and their strengths."""
    best: tuple[IndexEntry | None, dict[int, float]] = (None, {})
    for number in entry.authors if query.by_named_authors >> entry.number & 1 else ():
        author = index.entry(number)
        found = strengths_in_names(query, author)
        if best[0] is None or _weight(query, entry, found) > _weight(query, entry, best[1]):
            best = author, found
    return best


def _weight(query: Query, book: IndexEntry, strengths: dict[int, float]) -> tuple[float, float]:
    """The weight of an author's words that are not in the book's title, and then of them all."""
    weights = {at: query.words[at].person_weight * strength for at, strength in strengths.items()}
    apart = [weight for at, weight in weights.items() if book.terms.isdisjoint(query.words[at].strengths)]
    return sum(apart), sum(weights.values())


def author_segments(query: Query, used: int, by_author: int, in_others: dict[int, float]) -> int:
    """The segments that name an author, whether or not he is this book's.

    They are those that the title doesn't reach, and that come before it, have one of this author's
    names or look like a person's.
    """
    if query.author or len(query.segments) < 2:
        return query.author & query.required
    title = used & query.required & ~by_author or used
    other_titles = sum(1 << at for at in in_others) & ~by_author
    words, is_before = 0, True
    for segment in query.segments:
        asked = segment & query.required
        if segment & title:
            is_before = False
        elif asked & ~other_titles and (is_before or asked & (by_author | query.personal)):
            role = query.words[asked.bit_length() - 1].role
            words |= asked if role not in ("chapter", "edition") else 0
    return words


def author_at_edge(query: Query, used: int, cited: dict[int, float]) -> int:
    """The words before or after the title, if they have a name that its author is cited by.

    No comma parts them in "Fath al-Bari Ibn Rajab" or "al-Zuhd of Imam Ahmad".
    """
    names = sum(1 << at for at in cited) & query.required & ~used
    before, after = (used & -used) - 1, -1 << used.bit_length()
    if names & after:
        start = names & after & -(names & after)
        while start >> 1 & after and _is_personal(query, start >> 1):
            start >>= 1
        side = -start
    else:
        side = (1 << (names & before).bit_length()) - 1
    editions = sum(1 << at for at, word in enumerate(query.words) if word.role == "edition")
    return side & query.required & ~editions


def _is_personal(query: Query, bit: int) -> bool:
    word = query.words[bit.bit_length() - 1]
    return word.optional or word.is_forename or word.word.son_of or bool(word.word.compound)
