"""Everything that is found out about one candidate, for the evidence to weigh.

Each word of the query is accounted for: by the candidate's best-fitting name, its other names, its
author, an edition, or not at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from shuhra.dates import Lifespan
from shuhra.index.entries import PART, IndexedName, IndexEntry
from shuhra.index.reading import Index
from shuhra.resolver.alignment import Alignment, align, strengths_in, strengths_in_names
from shuhra.resolver.authorship import author_at_edge, author_segments, best_author
from shuhra.resolver.editions import named_edition
from shuhra.resolver.lifetimes import Verdict, compare_dates
from shuhra.resolver.persons import PersonFit, compare_person
from shuhra.resolver.query import Query

#: A word covers one of a name's only if it spells it this well.
_COVERS = 0.5
#: What a word counts for, if nothing explains it, when it follows "riwayat" or "ed.".
_EDITION_WORD = 0.3
#: The kind of the names that a collection borrows from its compiler.
COMPILER = "compiler"


@dataclass(slots=True)
class Comparison:
    """A query beside one candidate. A float is a sum of words' weights, and a set of words a bit mask."""

    query: Query
    entry: IndexEntry
    aligned: Alignment
    name: IndexedName
    #: Whether the query is one of its whole names, letter for letter after folding.
    exact: bool

    # The query's name or title:
    count: int = 0
    total: float = 0.0
    explained: float = 0.0
    rarest: float = 0.0
    #: How oddly the explained words are spelt: in all, and at worst.
    doubt: float = 0.0
    worst_doubt: float = 0.0
    honorific: float = 0.0
    by_others: float = 0.0
    missed: float = 0.0
    #: The same, by how much more they belong in people's names than in titles.
    missed_person: float = 0.0
    missed_words: int = 0
    #: Missed in a subtitle, or in another segment that is neither the title nor the author.
    aside: float = 0.0

    # The candidate's name:
    left: float = 0.0
    head_left: bool = False
    wrapper_left: bool = False
    #: Whether the query has all of it; and whether it has nothing else.
    covers: bool = False
    whole: bool = False
    #: Neighbours that stay together, words that are skipped, and pairs that are turned round.
    run: int = 0
    gaps: int = 0
    disorder: int = 0
    #: Whether the query has "X Y" where the name has "X ibn Y".
    ibn_left_out: bool = False

    #: The person asked for, or else the segments that name a book's author.
    person: PersonFit = field(default_factory=PersonFit)
    author_words: int = 0
    #: The words that are in any name of its author, wherever they stand.
    in_author: int = 0
    #: Their weight: in a name that he is cited by, and (outside the title) in his other names.
    by_author: float = 0.0
    by_author_minor: float = 0.0

    dates: Verdict = ""
    lifespan: Lifespan | None = None
    #: The position of the edition that the query asks for, and whether it asks for one that isn't known.
    edition: int | None = None
    edition_missing: bool = False

    @property
    def share(self) -> float:
        """The share of the name or title that is explained."""
        return self.explained / self.total if self.total else 0.0

    @property
    def is_generic(self) -> bool:
        """Whether all that fits, beside the author, is a word of many titles, such as Diwan or Risala."""
        title = self.aligned.used & self.query.required & ~self.in_author
        roles = {word.role for at, word in enumerate(self.query.words) if title >> at & 1}
        return bool(roles) and roles <= {"generic", "wrapper"}


def compare(index: Index, query: Query, entry: IndexEntry, exact: bool) -> Comparison | None:
    """The comparison, or None if the entry explains nothing but honorifics."""
    author, in_author = best_author(index, query, entry)
    by_author = sum(1 << at for at in in_author)
    names: Sequence[IndexedName] = entry.names
    if entry.flagship and author and query.question.cites_hadith:
        names = [*names, *(name._replace(kind=COMPILER, shared=None) for name in author.names if name.cited)]
    aligned = align(query, names, by_author)
    if aligned is None:
        return None
    found = Comparison(query, entry, aligned, aligned.name, exact)
    in_others = strengths_in_names(query, entry) if query.required & ~aligned.used else {}
    if entry.type == "book":
        found.in_author = by_author
        found.author_words = author_segments(query, aligned.used, by_author, in_others)
        if not found.author_words and by_author & ~aligned.used and author:
            found.author_words = author_at_edge(query, aligned.used, strengths_in(query, author.cited))
        if found.author_words:
            found.person = compare_person(query, found.author_words, author or entry, in_author)
    cited = strengths_in(query, author.cited) if author and in_author else {}
    cited = {at: strength for at, strength in cited.items() if at in in_author}
    _account(found, in_others, in_author, cited)
    if not found.explained:
        return None
    if entry.type == "author":
        in_name = {at: strength for _, at, strength in aligned.pairs}
        if aligned.used.bit_count() > len(in_name):
            in_others = strengths_in_names(query, entry)
        found.person = compare_person(query, query.required, entry, in_others | in_name)
    _measure_name(index, found)
    found.dates, found.lifespan = compare_dates(query.question, entry)
    return found


def _account(
    found: Comparison, in_others: dict[int, float], in_author: dict[int, float], cited: dict[int, float]
) -> None:
    query, used = found.query, found.aligned.used
    in_name = {at: strength for _, at, strength in found.aligned.pairs}
    in_edition: dict[int, float] = {}
    if query.required & ~used and found.entry.editions:
        found.edition, in_edition = named_edition(query, found.entry, used | found.author_words, in_author)
    reached = sum(segment for segment in query.segments if segment & used)
    seen = set()
    for at, word in enumerate(query.words):
        weight = word.person_weight if found.entry.type == "author" else word.weight
        if word.optional:
            found.honorific += weight * (used >> at & 1)
            continue
        if used >> at & 1:
            # The second of two words that are read as one has no pair of its own.
            strength = max(in_name.get(at) or in_name[at - 1], cited.get(at, 0.0))
            found.by_author += word.person_weight * cited.get(at, 0.0)
        elif at in in_author and (word.role != "edition" or at not in in_edition):
            if at in cited:
                found.by_author += word.person_weight * cited[at]
            else:
                found.by_author_minor += word.person_weight * in_author[at]
            continue
        elif found.author_words >> at & 1 or at in in_edition:
            continue
        elif at in in_others and (word.word.son_of or word.word.term not in seen):
            strength = in_others[at]
            found.by_others += weight * strength
        elif word.role == "chapter" and found.entry.flagship:
            continue
        elif found.entry.type == "book" and not reached >> at & 1 and word.role != "edition":
            found.aside += weight
            continue
        else:
            strength = 0.0
            found.edition_missing |= word.role == "edition" and found.edition is None
            weight *= _EDITION_WORD if word.role == "edition" else 1
            found.missed_words |= 1 << at
            found.missed += weight
            found.missed_person += weight * word.personal
        seen.add(word.word.term)
        found.count += 1
        found.total += weight
        if strength:
            found.explained += weight * strength
            found.rarest = max(found.rarest, weight * strength)
            found.doubt += 1 - strength
            found.worst_doubt = max(found.worst_doubt, (1 - strength) * weight)


def _measure_name(index: Index, found: Comparison) -> None:
    name, pairs = found.name, found.aligned.pairs
    last, last_asked, strength = pairs[0]
    found.left = max(name.total - found.aligned.covered, 0.0)
    found.head_left = last > name.head
    found.wrapper_left = found.head_left and name.terms[name.head] in index.wrappers
    well_spelt = last >= name.head and strength > _COVERS
    count = int(well_spelt)
    for at, asked, strength in pairs[1:]:
        found.run += at == last + 1 and asked == last_asked + 1
        found.ibn_left_out |= bool(name.sons >> at & 1) and not found.query.words[asked].word.son_of
        found.gaps += at - last - 1
        found.disorder += asked < last_asked
        count += at >= name.head and strength > _COVERS
        last, last_asked = at, asked
    found.covers = name.strength != PART and count == len(name.terms) - name.head
    is_unconfirmed = found.by_author_minor and not (found.by_author or found.author_words)
    found.whole = found.covers and not (found.missed or found.by_others or found.aside or is_unconfirmed)
