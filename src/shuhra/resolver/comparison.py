"""Everything that is found out about one candidate, for the evidence to weigh.

Each word of the query is accounted for: by the candidate's best-fitting name, its other names, its
author, an edition, or not at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from shuhra.dates import Lifespan
from shuhra.index.entries import PART, WHOLE, IndexedName, IndexEntry
from shuhra.index.reading import Index
from shuhra.resolver.alignment import Alignment, align, strengths_in, strengths_in_names
from shuhra.resolver.authorship import author_at_edge, author_segments, best_author
from shuhra.resolver.editions import named_edition
from shuhra.resolver.lifetimes import Verdict, compare_dates
from shuhra.resolver.persons import PersonFit, compare_person, is_ancestor
from shuhra.resolver.query import Query, QueryWord
from shuhra.resolver.retrieval import holds_a_name

#: A word covers one of a name's only if it spells it this well.
_COVERS = 0.5
#: The most doubt that a usual spelling leaves.
_USUAL_SPELLING = 0.08
#: What a word counts for, if nothing explains it, when it follows "riwayat" or "ed.".
_EDITION_WORD = 0.3
#: The kind of the names that a collection borrows from its compiler.
COMPILER = "compiler"

#: For some of the query's words, by position: how well each spells a word of some name, from 0 to 1.
Strengths = dict[int, float]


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
    #: Whether the missed words hold the name of another author (beside a title) or genre (beside a genre).
    names_another: bool = False
    #: Missed in a subtitle, or in another segment that is neither the title nor the author.
    aside: float = 0.0

    # The candidate's name:
    left: float = 0.0
    head_left: bool = False
    wrapper_left: bool = False
    #: Whether the query has all of it; and whether it has nothing else but the author, an edition or a date.
    covers: bool = False
    whole: bool = False
    #: Whether the query is this name and nothing else, unless it is another record's letter for letter; and
    #: whether it is in a usual spelling and order too.
    is_only_its_name: bool = False
    is_plainly_its_name: bool = False
    #: Neighbours that stay together, words that are skipped, and pairs that are turned round.
    run: int = 0
    gaps: int = 0
    disorder: int = 0
    #: Whether the query has "Ibn X" for the name's X, X for its "Ibn X", and "X Y" for its "X ibn Y".
    ibn_added: bool = False
    ibn_dropped: bool = False
    ibn_left_out: bool = False
    #: Whether it has "X ibn Y" for the name's "X Y".
    ibn_put_in: bool = False

    #: The person asked for, or else the segments that name a book's author.
    person: PersonFit = field(default_factory=PersonFit)
    author_words: int = 0
    #: Of a book's authors, the one whom the query fits best, if it has a word of any.
    author: IndexEntry | None = None
    #: The words that are in any name of its author, wherever they stand.
    in_author: int = 0
    #: Their weight: in a name that the author is cited by, and (outside the title) in the other names.
    by_author: float = 0.0
    by_author_minor: float = 0.0

    dates: Verdict = ""
    lifespan: Lifespan | None = None
    #: The position of the edition that the query asks for, and whether it asks for one that isn't known.
    edition: int | None = None
    edition_missing: bool = False
    #: The position of the cited edition among the printings that the catalogue lacks.
    printing: int | None = None

    @property
    def share(self) -> float:
        """The share of the name or title that is explained."""
        return self.explained / self.total if self.total else 0.0

    @property
    def has_field(self) -> bool:
        """Whether the person is known as what the query says, such as "physician"."""
        return not self.query.fields.isdisjoint(self.entry.fields)

    @property
    def is_usually_spelt(self) -> bool:
        return self.worst_doubt <= _USUAL_SPELLING

    @property
    def is_generic(self) -> bool:
        """Whether all that fits, beside the author, is a word of many titles, such as Diwan or Risala."""
        title = self.aligned.used & self.query.required & ~self.in_author
        roles = {word.role for at, word in enumerate(self.query.words) if title >> at & 1}
        return bool(roles) and roles <= {"generic", "wrapper"}


def compare(index: Index, query: Query, entry: IndexEntry, exact: bool = False) -> Comparison | None:
    """The comparison, or None if the entry explains nothing but honorifics."""
    author, in_author = best_author(index, query, entry)
    by_author = sum(1 << at for at in in_author)
    aligned = align(query, _names(query, entry, author), by_author)
    if aligned is None:
        return None
    found = Comparison(query, entry, aligned, aligned.name, exact, author=author, in_author=by_author)
    in_name = {at: strength for _, at, strength in aligned.pairs}
    in_others = strengths_in_names(query, entry) if query.required & ~aligned.used else {}
    cited = _find_author(found, in_author, in_others) if entry.type == "book" else {}
    _account(found, in_name, in_others, in_author, cited)
    if not found.explained:
        return None
    if entry.type == "author":
        if aligned.used.bit_count() > len(in_name):
            in_others = strengths_in_names(query, entry)
        found.person = compare_person(query, query.required, entry, in_others | in_name)
    _measure_name(index, found)
    _judge_name(found)
    if found.covers and found.missed_words and entry.type != "author" and not found.by_author:
        other = "author" if entry.type == "book" else "genre"
        found.names_another = holds_a_name(index, query, found.missed_words, other)
    found.dates, found.lifespan = compare_dates(
        query.question, author if author and found.by_author else entry
    )
    return found


def _names(query: Query, entry: IndexEntry, author: IndexEntry | None) -> Sequence[IndexedName]:
    """The entry's names. Where a hadith is cited, a collection goes by its compiler's too."""
    if not (entry.flagship and author and query.question.cites_hadith):
        return entry.names
    return [*entry.names, *(name._replace(kind=COMPILER, shared=None) for name in author.names if name.cited)]


def _find_author(found: Comparison, in_author: Strengths, in_others: Strengths) -> Strengths:
    """Compare the words that name a book's author, and return those of names that the author is cited by."""
    query, used, author = found.query, found.aligned.used, found.author
    cited = strengths_in(query, author.cited) if author and in_author else {}
    found.author_words = author_segments(query, used, found.in_author, in_others)
    if not found.author_words and found.in_author & ~used:
        found.author_words = author_at_edge(query, used, cited)
    if found.author_words:
        found.person = compare_person(query, found.author_words, author or found.entry, in_author)
    return {at: strength for at, strength in cited.items() if at in in_author}


def _account(
    found: Comparison, in_name: Strengths, in_others: Strengths, in_author: Strengths, cited: Strengths
) -> None:
    """Credit each word of the query to the first thing that explains it."""
    query, used = found.query, found.aligned.used
    in_edition: Strengths = {}
    if query.required & ~used and found.entry.editions:
        found.edition, in_edition = named_edition(query, found.entry, used | found.author_words, in_author)
    seen = set()
    for at, word in enumerate(query.words):
        weight = word.person_weight if found.entry.type == "author" else word.weight
        if word.optional:
            found.honorific += weight * (used >> at & 1)
        elif used >> at & 1:
            # The second of two words that are read as one has no pair of its own.
            _explain(found, weight, max(in_name.get(at) or in_name[at - 1], cited.get(at, 0.0)))
            found.by_author += word.person_weight * cited.get(at, 0.0)
            seen.add(word.word.term)
        elif at in in_author and (word.role != "edition" or at not in in_edition):
            found.by_author += word.person_weight * cited.get(at, 0.0)
            found.by_author_minor += word.person_weight * in_author[at] * (at not in cited)
        elif found.author_words >> at & 1 or at in in_edition:
            continue
        elif at in in_others and (word.word.term not in seen or is_ancestor(word, found.entry)):
            _explain(found, weight, in_others[at])
            found.by_others += weight * in_others[at]
            seen.add(word.word.term)
        else:
            _miss(found, at, word, weight)


def _explain(found: Comparison, weight: float, strength: float) -> None:
    found.count += 1
    found.total += weight
    found.explained += weight * strength
    found.rarest = max(found.rarest, weight * strength)
    found.doubt += 1 - strength
    found.worst_doubt = max(found.worst_doubt, (1 - strength) * weight)


def _miss(found: Comparison, at: int, word: QueryWord, weight: float) -> None:
    if word.role == "chapter" and found.entry.flagship:
        return
    # If the title goes on past the mark of an edition, as in فتاوى دار الإفتاء, that was no mark.
    if word.role == "edition" and found.query.words[found.aligned.used.bit_length() - 1].role != "edition":
        found.edition_missing |= found.edition is None
        weight *= _EDITION_WORD
    elif found.entry.type == "book" and not found.query.segments[word.segment] & found.aligned.used:
        found.aside += weight
        return
    found.count += 1
    found.total += weight
    found.missed_words |= 1 << at
    found.missed += weight
    found.missed_person += weight * word.personal


def _measure_name(index: Index, found: Comparison) -> None:
    """How much of the candidate's name the query has, and in what order."""
    name, pairs, words = found.name, found.aligned.pairs, found.query.words
    last, last_asked, strength = pairs[0]
    found.left = max(name.total - found.aligned.covered, 0.0)
    found.head_left = last > name.head
    found.wrapper_left = found.head_left and name.terms[name.head] in index.wrappers
    found.ibn_added = words[last_asked].word.son_of > (name.sons >> last & 1)
    found.ibn_dropped = words[last_asked].word.son_of < (name.sons >> last & 1)
    count = int(last >= name.head and strength > _COVERS)
    for at, asked, strength in pairs[1:]:
        found.run += at == last + 1 and asked == last_asked + 1
        found.ibn_left_out |= words[asked].word.son_of < (name.sons >> at & 1)
        found.ibn_put_in |= words[asked].word.son_of > (name.sons >> at & 1)
        found.gaps += at - last - 1
        found.disorder += asked < last_asked
        count += at >= name.head and strength > _COVERS
        last, last_asked = at, asked
    found.covers = name.strength != PART and count == len(name.terms) - name.head


def _judge_name(found: Comparison) -> None:
    """Whether a query that has all of the candidate's name has anything else."""
    query = found.query
    is_unconfirmed = found.by_author_minor and not (found.by_author or found.author_words)
    found.whole = found.covers and not (found.missed or found.by_others or found.aside or is_unconfirmed)
    if found.whole and not query.required & ~found.aligned.used and (found.exact or not query.is_a_name):
        found.is_only_its_name = not (found.ibn_added or found.ibn_dropped or found.ibn_left_out)
        is_in_order = not found.disorder or found.entry.type == "genre"  # "Hanafi fiqh" is الفقه الحنفي
        is_usual = found.is_usually_spelt and is_in_order and not query.initials
        found.is_plainly_its_name = found.is_only_its_name and is_usual and found.name.strength == WHOLE
    found.is_plainly_its_name |= found.exact and not (query.author or query.initials or found.ibn_added)
