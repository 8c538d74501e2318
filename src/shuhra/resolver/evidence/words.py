"""Evidence from how the query's words and the candidate's name overlap, for every type."""

from math import log1p, sqrt

from shuhra.index.entries import PART, WHOLE
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@speaks_for(author=2.76, book=1.84, genre=1.21)
def query_share(found: Comparison) -> float:
    """The share of the query's information that it explains."""
    return found.share


@speaks_for(author=3.16, book=1.48, genre=1.38)
def information(found: Comparison) -> float:
    """How much it explains: three rare words say more than one."""
    return sqrt(found.explained)


@speaks_for(author=2.1, book=1.22, genre=1.74)
def rarest(found: Comparison) -> float:
    """The rarest word that it explains: "Zamakhshari" says more than "Ahmad"."""
    return found.rarest


@speaks_for(author=0.67, book=0.73)
def complete(found: Comparison) -> float:
    """It explains every one of several words."""
    return not found.missed and found.count > 1


@speaks_against(author=-0.48, book=-0.48, genre=-2.07)
def missed_first(found: Comparison) -> float:
    """The query opens with a word that it lacks: "Tahdhib al-Kamal" is not "al-Kamal"."""
    first = found.query.required & ~found.author_words
    return bool(found.missed_words & first & -first)


@speaks_against(author=-1.31, book=0.0, genre=-0.18)
def clash(found: Comparison) -> float:
    """The query has one word where its name has another."""
    return min(found.missed, found.left, 1.0)


@speaks_against(author=-0.51, book=-0.87, genre=-0.5)
def doubt(found: Comparison) -> float:
    """Unusual spellings and slips, added up: each makes "a name that we lack" likelier."""
    return min(found.doubt, 1.0)


@speaks_against(author=0.0, book=-0.32, genre=-0.23)
def worst_doubt(found: Comparison) -> float:
    """The oddest spelling of a rare word: "Ibn al-Jazzar" for Ibn al-Jazari."""
    return found.worst_doubt


@speaks_against(author=-1.54, book=-0.72, genre=-1.2)
def doubt_alone(found: Comparison) -> float:
    """An odd spelling with no other word to bear it out: "Galen" for al-Ghalayini."""
    return found.worst_doubt / max(found.explained + found.by_author, 0.5) ** 2


@speaks_against(author=-1.57, book=-0.3)
def doubt_in_careful(found: Comparison) -> float:
    """An odd spelling in a scholar's transliteration, which has few."""
    return found.worst_doubt * found.query.careful


@speaks_for(author=1.9, book=0.03, genre=3.15)
def name_share(found: Comparison) -> float:
    """The share of its name that the query has."""
    return found.aligned.covered / found.name.total


@speaks_for(author=2.27, book=3.13)
def cited_share(found: Comparison) -> float:
    """The same, for a name that people cite it by: a line of fathers is not one."""
    return found.aligned.cited_share


@speaks_for(author=0.67, book=0.0, genre=1.72)
def whole(found: Comparison) -> float:
    """The query is its name, and no more."""
    return found.whole


@speaks_for(author=0.86, book=1.38, genre=2.02)
def whole_record(found: Comparison) -> float:
    """The same, for a name in a record and not only a label."""
    return found.whole and found.name.strength == WHOLE


@speaks_for(author=1.15, book=0.36, genre=1.82)
def exact(found: Comparison) -> float:
    """The same, letter for letter after folding."""
    return found.exact


@speaks_against(author=-1.77)
def part(found: Comparison) -> float:
    """Only a kunya, a laqab or a nisba fits."""
    return found.name.strength == PART


@speaks_against(author=0.0, book=-1.38, genre=0.0)
def head_left(found: Comparison) -> float:
    """Its name opens with a word that the query lacks."""
    return found.head_left


@speaks_for(author=0.11, book=0.01)
def run(found: Comparison) -> float:
    """Neighbouring words stay together."""
    return log1p(found.run)


@speaks_against(author=-1.73, book=-1.73, genre=-0.2)
def disorder(found: Comparison) -> float:
    """The words come in another order, and no comma says that the name is inverted."""
    return found.disorder > 0 and len(found.query.segments) < 2


@speaks_against(author=-4.56, book=-2.64)
def ibn_added(found: Comparison) -> float:
    """ "Ibn X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.son_of and not found.name.sons >> at & 1


@speaks_against(author=-2.49, book=-1.07)
def ibn_dropped(found: Comparison) -> float:
    """X is asked for, and this is "Ibn X"."""
    at, asked, _ = found.aligned.pairs[0]
    return found.name.sons >> at & 1 and not found.query.words[asked].word.son_of


@speaks_against(author=-1.52, book=-2.19)
def article_added(found: Comparison) -> float:
    """ "al-X" is asked for, and this is X."""
    at, asked, _ = found.aligned.pairs[0]
    return found.query.words[asked].word.definite and not found.name.articles >> at & 1


@speaks_for(author=0.22, book=0.44, genre=2.39)
def honorific(found: Comparison) -> float:
    """Its name has the honorific too: "al-Qadi Iyad"."""
    return min(found.honorific, 1.0)


@either_way(author=1.55, book=-0.74, genre=0.92)
def other_names(found: Comparison) -> float:
    """Words that are found only in its other names."""
    return log1p(found.by_others)
