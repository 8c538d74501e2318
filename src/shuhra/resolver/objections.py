"""What rules out a sure answer, however well the rest of the question fits."""

from typing import Literal

from shuhra.index.reading import Index
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.titles import lone_word, missed_wrapper, other_author
from shuhra.resolver.query import Query
from shuhra.resolver.retrieval import anchored

Objection = Literal[
    "date", "undated", "edition", "wrapper", "author", "person", "subject", "title", "general"
]

#: A word must be this sure to name someone else, and the name must weigh this much.
_SURE_WORD, _TELLING_NAME = 0.85, 0.6
#: One word that weighs less than this is too common to name anything.
_TELLING_WORD = 0.42


def objection(index: Index, found: Comparison) -> Objection | None:
    """Something that the question states and the candidate doesn't bear out."""
    query, entry = found.query, found.entry
    if found.dates == "other" or (found.dates and entry.type == "genre"):
        return "date"
    if entry.type == "genre":
        if query.words[found.aligned.pairs[0][1]].word.son_of and not found.name.sons:
            return "person"
        if _names_another(index, query, found.missed_words, "genre"):
            return "subject"
        return "general" if found.count == 1 and not found.covers else None
    if found.dates == "unchecked":
        return "undated"
    is_common = len(query.words) == 1 and found.rarest < _TELLING_WORD and not found.exact
    is_generic = query.generic and not (found.honorific or query.author)
    if found.dates != "same" and (is_common or is_generic):
        return "general"
    if entry.type == "author":
        person = found.person
        is_other_family = person.heading_missed > 0 and not person.heading_agrees
        differs = (
            is_other_family or (person.given < 0 and not person.given_is_later)
        ) and found.dates != "same"
        return "person" if not found.exact and (differs or found.person.relative) else None
    if other_author(found) or (found.person.conflicts > 1 and found.dates != "same"):
        return "author"
    if found.exact:
        return None
    if found.edition_missing:
        return "edition"
    if missed_wrapper(found):
        return "wrapper"
    if not found.by_author and _names_another(index, query, found.missed_words, "author"):
        return "author"
    return "title" if lone_word(found) else None


def _names_another(index: Index, query: Query, words: int, type: str) -> bool:
    """Whether a set of the query's words holds a whole name of some entry of a type."""
    if not words:
        return False
    hits = {
        term: kept
        for term, options in query.hits.items()
        if (kept := [hit for hit in options if hit[0] <= -_SURE_WORD and hit[2] & words])
    }
    least = _TELLING_NAME if type == "author" else 0
    return any(weight <= -least for weight, _ in anchored(index, hits, index.types[type]))
