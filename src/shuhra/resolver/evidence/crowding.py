"""Evidence from how many others, with no record here, bear the same name or title."""

from math import exp, log, log1p

from shuhra.index.entries import WELL_KNOWN
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.people import MODERN, bare_forenames
from shuhra.resolver.evidence.registry import objects, speaks_against

#: About how many people the reference works list. `crowding.json` has the number.
_EVERYONE = 50_000


def _is_settled(found: Comparison) -> bool:
    """A date tells a person from all namesakes, and so does great fame, unless the name is only forenames."""
    is_famous = found.entry.prominence > WELL_KNOWN and found.covers and found.name.cited
    return found.dates == "same" or (is_famous and not (found.missed or bare_forenames(found)))


def _other_people(found: Comparison) -> float:
    """How many strangers would have all the words that agree, if words were combined by chance."""
    if _is_settled(found) or found.query.question.expected >> found.entry.number & 1:
        return 0.0
    crowd = found.name.crowd
    share = sum([log((crowd[at] - 0.5) / _EVERYONE) for at, _, _ in found.aligned.pairs])
    return _EVERYONE * exp(share - found.by_others * log(_EVERYONE))


def _other_titles(found: Comparison) -> float:
    """How many other authors wrote a title that opens with the words that agree."""
    if found.head_left or found.by_author or found.author_words or _is_settled(found):
        return 0.0
    if found.honorific and found.query.words[0].role == "honorific":
        return 0.0  # the counts leave out a first word that spells an honorific, as in "Habib al-Siyar"
    length = found.aligned.pairs[-1][0] + 1 - found.name.head
    return found.name.crowd[length - 1] - 1 if 0 < length <= len(found.name.crowd) else 0.0


@objects("author")
def crowded_name(found: Comparison) -> float:
    """The reference works list many other people whose names have these words: "Ali Rida"."""
    return log1p(_other_people(found))


@speaks_against("book")
def crowded_title(found: Comparison) -> float:
    """The reference works list books by other authors whose titles open so: "Qisas al-Anbiya"."""
    return log1p(_other_titles(found))


@objects("author", "book")
def obscure_and_recent(found: Comparison) -> float:
    """The query is only like a little-known recent name or title, and many such go unrecorded."""
    entry = found.entry
    is_recent = entry.died is None or entry.died[1] > MODERN
    is_confirmed = found.whole or found.by_author or found.dates
    return is_recent and 0 < entry.prominence < WELL_KNOWN and not is_confirmed


@objects("book")
def obscure_among_like_titles(found: Comparison) -> float:
    """Other authors wrote books of this title too, and the candidate is not well known."""
    return crowded_title(found) if found.entry.prominence < WELL_KNOWN else 0.0
