"""Evidence from how the query's words and the candidate's name overlap, for every type."""

from math import log1p, sqrt

from shuhra.index.entries import PART, WHOLE
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@speaks_for(author=2.82, book=1.85, genre=1.21)
def query_share(found: Comparison) -> float:
    """The share of the query's information that it explains."""
    return found.share


@speaks_for(author=2.93, book=1.87, genre=1.44)
def information(found: Comparison) -> float:
    """How much it explains: three rare words say more than one."""
    return sqrt(found.explained)


@speaks_for(author=1.96, book=0.91, genre=2.06)
def rarest(found: Comparison) -> float:
    """The rarest word that it explains: "Zamakhshari" says more than "Ahmad"."""
    return found.rarest


@speaks_for(author=0.66, book=0.54)
def complete(found: Comparison) -> float:
    """It explains every one of several words."""
    return not found.missed and found.count > 1


@speaks_against(author=-0.48, book=-0.49, genre=-2.12)
def missed_first(found: Comparison) -> float:
    """The query opens with a word that it lacks: "Tahdhib al-Kamal" is not "al-Kamal"."""
    first = found.query.required & ~found.author_words
    return bool(found.missed_words & first & -first)


@speaks_against(author=-1.1, genre=-0.1)
def clash(found: Comparison) -> float:
    """The query has one word where its name has another."""
    return min(found.missed, found.left, 1.0)


@speaks_against(author=-0.48, book=-0.05, genre=-0.28)
def doubt(found: Comparison) -> float:
    """Unusual spellings and slips, added up: each makes "a name that we lack" likelier."""
    return min(found.doubt, 1.0)


@speaks_against(author=-1.8, book=-1.5, genre=-1.18)
def doubt_alone(found: Comparison) -> float:
    """An odd spelling with no other word to bear it out: "Galen" for al-Ghalayini."""
    return found.worst_doubt / max(found.explained + found.by_author, 0.5) ** 2


@speaks_against(author=-1.19, book=-0.72)
def doubt_in_careful(found: Comparison) -> float:
    """An odd spelling in a scholar's transliteration, which has few."""
    return found.worst_doubt * found.query.careful


@speaks_for(author=1.93, book=0.18, genre=3.52)
def name_share(found: Comparison) -> float:
    """The share of its name that the query has."""
    return found.aligned.covered / found.name.total


@speaks_for(author=2.27, book=2.88)
def cited_share(found: Comparison) -> float:
    """The same, for a name that people cite it by: a line of fathers is not one."""
    return found.aligned.cited_share


@speaks_for(author=0.71, genre=1.91)
def whole(found: Comparison) -> float:
    """The query is its name, and no more."""
    return found.whole


@speaks_for(author=0.67, book=1.47, genre=2.09)
def whole_record(found: Comparison) -> float:
    """The same, for a name in a record and not only a label."""
    return found.whole and found.name.strength == WHOLE


@speaks_for(author=1.28, book=0.32, genre=2.55)
def exact(found: Comparison) -> float:
    """The same, letter for letter after folding."""
    return found.exact


@speaks_against(author=-1.79)
def part(found: Comparison) -> float:
    """Only a kunya, a laqab or a nisba fits."""
    return found.name.strength == PART


@speaks_against(book=-1.49)
def head_left(found: Comparison) -> float:
    """Its name opens with a word that the query lacks."""
    return found.head_left


@speaks_for(author=0.02)
def run(found: Comparison) -> float:
    """Neighbouring words stay together."""
    return log1p(found.run)


@speaks_against(author=-1.73, book=-1.77, genre=-0.36)
def disorder(found: Comparison) -> float:
    """The words come in another order, and no comma says that the name is inverted."""
    return found.disorder > 0 and len(found.query.segments) < 2


@speaks_against(author=-4.46, book=-3.03)
def ibn_added(found: Comparison) -> float:
    """ "Ibn X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.son_of and not found.name.sons >> at & 1


@speaks_against(author=-2.64, book=-1.28)
def ibn_dropped(found: Comparison) -> float:
    """X is asked for, and this is "Ibn X"."""
    at, asked, _ = found.aligned.pairs[0]
    return found.name.sons >> at & 1 and not found.query.words[asked].word.son_of


@speaks_against(author=-1.9, book=-2.31)
def article_added(found: Comparison) -> float:
    """ "al-X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.definite and not found.name.articles >> at & 1


@speaks_for(author=0.54, book=0.04, genre=2.23)
def honorific(found: Comparison) -> float:
    """Its name has the honorific too: "al-Qadi Iyad"."""
    return min(found.honorific, 1.0)


@either_way(author=1.88, book=-1.68, genre=1.04)
def other_names(found: Comparison) -> float:
    """Words that are found only in its other names."""
    return log1p(found.by_others)
