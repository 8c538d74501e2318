"""Evidence from how the query's words and the candidate's name overlap, for every type."""

from math import log1p, sqrt

from shuhra.index.entries import PART, TYPES, WHOLE
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, objects, speaks_against, speaks_for

#: The doubt that a typing slip leaves, and the most letters in a short word. Arabic writes one fewer.
_SLIPPED, _SHORT_WORD = 0.17, 6


@speaks_for(*TYPES)
def query_share(found: Comparison) -> float:
    """The candidate's names account for much of the query."""
    return found.share


@speaks_for(*TYPES)
def information(found: Comparison) -> float:
    """The more words agree, and the rarer they are, the less likely it is to be chance."""
    return sqrt(found.explained)


@speaks_for(*TYPES)
def rarest(found: Comparison) -> float:
    """A rare word agrees: "Zamakhshari" says more than "Ahmad"."""
    return found.rarest


@speaks_for("author", "book")
def complete(found: Comparison) -> float:
    """The query has several words, and the candidate accounts for them all."""
    return not found.missed and found.count > 1


@speaks_against(*TYPES)
def missed_first(found: Comparison) -> float:
    """The query opens with a word that the candidate lacks: "Tahdhib al-Kamal" against al-Kamal."""
    first = found.query.required & ~found.author_words
    return bool(found.missed_words & first & -first)


@speaks_against(*TYPES)
def clash(found: Comparison) -> float:
    """The query has one word where the candidate's name has another."""
    return min(found.missed, found.left, 1.0)


@objects("author", "book")
def too_general(found: Comparison) -> float:
    """The query is too general to name one record: "Diwan", "al-Imam"."""
    query = found.query
    return query.generic and not (found.honorific or query.author or found.dates == "same")


@objects("genre")
def other_subject(found: Comparison) -> float:
    """The query names another subject too: "fiqh and grammar"."""
    return found.names_another


@speaks_against(*TYPES)
def doubt(found: Comparison) -> float:
    """The words agree only if they are unusually spelt or mistyped."""
    return min(found.doubt, 1.0)


@speaks_against(*TYPES)
def doubt_alone(found: Comparison) -> float:
    """An unusual spelling has no other word to bear it out: "Galen" against al-Ghalayini."""
    return found.worst_doubt / max(found.explained + found.by_author, 0.5) ** 2


@objects("author", "book")
def slip_in_short_word(found: Comparison) -> float:
    """The query is one short word that fits only with a letter changed: إغواء against الإرواء."""
    is_slipped = found.doubt >= _SLIPPED and not found.exact
    if not is_slipped or found.count > 1 or found.by_author or "honorific" in found.query.roles:
        return 0.0
    word = found.query.words[found.aligned.pairs[0][1]].word
    return len(word.stem) <= _SHORT_WORD - word.is_arabic


@speaks_against("author", "book")
def doubt_in_careful(found: Comparison) -> float:
    """The query is in a scholar's transliteration, where an unusual spelling is unlikely."""
    return found.worst_doubt * found.query.careful


@speaks_for(*TYPES)
def name_share(found: Comparison) -> float:
    """The query has much of one of the candidate's names."""
    return found.aligned.covered / found.name.total


@speaks_for("author", "book")
def cited_share(found: Comparison) -> float:
    """The query has much of a name that the candidate is commonly cited by."""
    return found.aligned.cited_share


@speaks_for(*TYPES)
def whole(found: Comparison) -> float:
    """The query has all of one of the candidate's names, and no other name."""
    return found.whole


@speaks_against(*TYPES)
def anothers_name(found: Comparison) -> float:
    """The query is, letter for letter, a name of another record and not of this one."""
    return found.query.is_a_name and not (found.exact or found.dates or found.query.author)


@speaks_for(*TYPES)
def only_its_name(found: Comparison) -> float:
    """The query's words are those of one name in the record, and no others."""
    return found.is_only_its_name and found.name.strength == WHOLE


@speaks_for(*TYPES)
def usual_name(found: Comparison) -> float:
    """The query is just a name that the record goes by, as it is usually spelt: "Imam Ahmad"."""
    return found.name.cited and found.is_plainly_its_name


@speaks_for(*TYPES)
def shared_name(found: Comparison) -> float:
    """The query is just a name that the records know several bearers of, this one among them: "al-Razi"."""
    return found.name.shared is not None and found.is_plainly_its_name


@speaks_against("author")
def part(found: Comparison) -> float:
    """Only a kunya, a laqab or a nisba fits."""
    return found.name.strength == PART


@speaks_against("book", "genre")
def head_left(found: Comparison) -> float:
    """The candidate's name opens with a word that the query lacks."""
    return found.head_left


@speaks_against("author", "book")
def disorder(found: Comparison) -> float:
    """The words come in another order, and no comma shows that the name is inverted."""
    return found.disorder > 0 and len(found.query.segments) < 2


@speaks_against(*TYPES)
def ibn_added(found: Comparison) -> float:
    """The query has "Ibn" before a name that the candidate bears without it."""
    return found.ibn_added


@speaks_against("author", "book")
def ibn_dropped(found: Comparison) -> float:
    """The query lacks the "Ibn" that opens the candidate's name."""
    return found.ibn_dropped


@speaks_against("author", "book")
def article_added(found: Comparison) -> float:
    """The query has "al-" before a word that the candidate's name has without it."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.definite and not found.name.articles >> at & 1


@speaks_for(*TYPES)
def honorific(found: Comparison) -> float:
    """The query's honorific is part of the candidate's name: "al-Qadi Iyad"."""
    return min(found.honorific, 1.0)


@either_way(*TYPES)
def other_names(found: Comparison) -> float:
    """Some words of the query are found only in the candidate's other names."""
    return log1p(found.by_others)
