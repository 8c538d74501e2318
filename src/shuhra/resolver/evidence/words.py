"""Evidence from how the query's words and the candidate's name overlap, for every type."""

from math import log1p, sqrt

from shuhra.index.entries import PART, WHOLE
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@speaks_for(author=2.86, book=1.94, genre=1.24)
def query_share(found: Comparison) -> float:
    """The share of the query's information that it explains."""
    return found.share


@speaks_for(author=2.89, book=1.78, genre=1.53)
def information(found: Comparison) -> float:
    """How much it explains: three rare words say more than one."""
    return sqrt(found.explained)


@speaks_for(author=1.89, book=0.86, genre=1.91)
def rarest(found: Comparison) -> float:
    """The rarest word that it explains: "Zamakhshari" says more than "Ahmad"."""
    return found.rarest


@speaks_for(author=0.63, book=0.58)
def complete(found: Comparison) -> float:
    """It explains every one of several words."""
    return not found.missed and found.count > 1


@speaks_against(author=-0.46, book=-0.44, genre=-2.13)
def missed_first(found: Comparison) -> float:
    """The query opens with a word that it lacks: "Tahdhib al-Kamal" is not "al-Kamal"."""
    first = found.query.required & ~found.author_words
    return bool(found.missed_words & first & -first)


@speaks_against(author=-1.15, genre=-0.14)
def clash(found: Comparison) -> float:
    """The query has one word where its name has another."""
    return min(found.missed, found.left, 1.0)


@speaks_against(author=-0.46, book=-0.22, genre=-0.33)
def doubt(found: Comparison) -> float:
    """Unusual spellings and slips, added up: each makes "a name that we lack" likelier."""
    return min(found.doubt, 1.0)


@speaks_against(author=-1.83, book=-1.67, genre=-1.19)
def doubt_alone(found: Comparison) -> float:
    """An odd spelling with no other word to bear it out: "Galen" for al-Ghalayini."""
    return found.worst_doubt / max(found.explained + found.by_author, 0.5) ** 2


@speaks_against(author=-1.17, book=-0.63)
def doubt_in_careful(found: Comparison) -> float:
    """An odd spelling in a scholar's transliteration, which has few."""
    return found.worst_doubt * found.query.careful


@speaks_for(author=1.8, book=0.03, genre=3.43)
def name_share(found: Comparison) -> float:
    """The share of its name that the query has."""
    return found.aligned.covered / found.name.total


@speaks_for(author=2.29, book=3.07)
def cited_share(found: Comparison) -> float:
    """The same, for a name that people cite it by: a line of fathers is not one."""
    return found.aligned.cited_share


@speaks_for(author=0.71, genre=1.89)
def whole(found: Comparison) -> float:
    """The query is its name, and no more."""
    return found.whole


@speaks_for(author=0.7, book=1.53, genre=2.19)
def whole_record(found: Comparison) -> float:
    """The same, for a name in a record and not only a label."""
    return found.whole and found.name.strength == WHOLE


@speaks_for(author=1.28, book=0.25, genre=2.56)
def exact(found: Comparison) -> float:
    """The same, letter for letter after folding."""
    return found.exact


@speaks_against(author=-1.75)
def part(found: Comparison) -> float:
    """Only a kunya, a laqab or a nisba fits."""
    return found.name.strength == PART


@speaks_against(book=-1.55)
def head_left(found: Comparison) -> float:
    """Its name opens with a word that the query lacks."""
    return found.head_left


@speaks_for(author=0.06)
def run(found: Comparison) -> float:
    """Neighbouring words stay together."""
    return log1p(found.run)


@speaks_against(author=-1.69, book=-1.68, genre=-0.3)
def disorder(found: Comparison) -> float:
    """The words come in another order, and no comma says that the name is inverted."""
    return found.disorder > 0 and len(found.query.segments) < 2


@speaks_against(author=-4.43, book=-3.03)
def ibn_added(found: Comparison) -> float:
    """ "Ibn X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.son_of and not found.name.sons >> at & 1


@speaks_against(author=-2.61, book=-1.25)
def ibn_dropped(found: Comparison) -> float:
    """X is asked for, and this is "Ibn X"."""
    at, asked, _ = found.aligned.pairs[0]
    return found.name.sons >> at & 1 and not found.query.words[asked].word.son_of


@speaks_against(author=-1.95, book=-2.29)
def article_added(found: Comparison) -> float:
    """ "al-X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.definite and not found.name.articles >> at & 1


@speaks_for(author=0.42, book=0.09, genre=2.38)
def honorific(found: Comparison) -> float:
    """Its name has the honorific too: "al-Qadi Iyad"."""
    return min(found.honorific, 1.0)


@either_way(author=1.78, book=-1.34, genre=1.02)
def other_names(found: Comparison) -> float:
    """Words that are found only in its other names."""
    return log1p(found.by_others)
