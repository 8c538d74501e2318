"""Reading a query: its date, its words, and which of them are only honorifics."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from shuhra.index.entries import rarity
from shuhra.index.reading import Index
from shuhra.resolver.dates import Date, lift_date
from shuhra.resolver.lexicon import ONE_SLIP, WELL_SPELT, Lexicon
from shuhra.text import latin, split_name
from shuhra.text.names import given_name, words_key
from shuhra.text.word import Word

#: For each token: minus its strength, the term's position, and the bits of the terms that it uses up.
Hits = dict[int, list[tuple[float, int, int]]]

#: Bounds the work on a query that is mostly noise.
_MOST_REPAIRS = 2
#: The weight of a word that no name has.
_UNKNOWN_WEIGHT = 0.8
_WEAKEST = 0.25
#: A token this sure is what the word means, unless a name says otherwise.
_SURE = 0.8
_OPTIONAL_BY_TYPE = {"genre": ("genre-filler",), None: ("title", "genre-filler")}


@dataclass(slots=True)
class Term:
    """A word of the query."""

    word: Word
    #: The tokens that it can be, each with a strength from 0 to 1.
    strengths: dict[int, float]
    weight: float = _UNKNOWN_WEIGHT
    #: How much likelier it is in a person's name than in a title, from 0 to 1.
    personal: float = 0.0
    #: An honorific or a filler: a name may explain it, and none has to.
    optional: bool = False
    #: "wrapper", "generic", or "edition" for a word that follows "riwayat" and the like.
    role: str = ""


@dataclass(slots=True)
class Query:
    """A query, ready to be matched."""

    terms: list[Term]
    date: Date | None
    #: The keys to try among the records' whole names: with honorifics first, then without.
    keys: list[str]
    typed: bool
    hits: Hits = field(default_factory=dict)
    #: Whether nothing in it is more than an honorific or a word common to many titles.
    generic: bool = False
    #: The position of the given name, in a name of the form "X ibn Y".
    given: int | None = None


class Reader:
    """Reads queries against one index."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._lexicon = Lexicon(index)

    def read(self, text: str, type: str | None) -> Query:
        undated, date = lift_date(text, bare=type == "author")
        words = split_name(undated)
        terms = [self._term(word, costs) for word, costs in self._looked_up(words)]
        self._mark_phrases(terms, type)
        required = [term.word for term in terms if not term.optional]
        generic = (
            all(term.optional or term.role in ("wrapper", "generic") for term in terms) and len(required) < 2
        )
        keys = [words_key(words), words_key(required)]
        if date and (whole := words_key(split_name(text))) in self._index.exact:
            keys, date = [whole], None  # the number is part of a title
        if not required:
            for term in terms:
                term.optional = False
        query = Query(
            terms, date, keys, type is not None, generic=generic and (bool(required) or len(terms) < 2)
        )
        for at, term in enumerate(terms):
            for token, strength in term.strengths.items():
                query.hits.setdefault(token, []).append((-strength, at, 1 << at))
        self._join_neighbours(query)
        query.given = given_name([term.word for term in terms])
        return query

    def _looked_up(self, words: list[Word]) -> Iterator[tuple[Word, dict[int, float]]]:
        """Each word with its tokens' costs. One that is badly spelt is tried as a slip, and as two words."""
        lexicon, repairs = self._lexicon, 0
        for at, word in enumerate(words):
            forms = lexicon.forms(word, words[at + 1].spelling if at + 1 < len(words) else "")
            costs = lexicon.tokens(forms, word.compound)
            if min(costs.values(), default=1.0) > WELL_SPELT and (repairs := repairs + 1) <= _MOST_REPAIRS:
                if halves := self._as_known_pair(word, forms):
                    yield from halves
                    continue
                lexicon.add_slips(word, forms)
                costs = lexicon.tokens(forms, word.compound)
                if min(costs.values(), default=1.0) > ONE_SLIP and (halves := self._split(word)):
                    yield from halves
                    continue
            yield word, costs

    def _as_known_pair(
        self, word: Word, forms: dict[str, float]
    ) -> list[tuple[Word, dict[int, float]]] | None:
        for form, cost in forms.items():
            if cost <= WELL_SPELT and form in self._index.joined:
                first, second = self._index.joined[form]
                return [(word, {first: cost}), (Word(word.stem, word.spelling), {second: cost})]
        return None

    def _split(self, word: Word) -> list[tuple[Word, dict[int, float]]] | None:
        lexicon = self._lexicon
        best, best_cost = None, 1.0
        for text in latin.splits(word.spelling)[:3]:
            halves = [
                (half, lexicon.tokens(lexicon.forms(half, limit=WELL_SPELT), half.compound))
                for half in split_name(text)
            ]
            cost = max((min(costs.values(), default=1.0) for _, costs in halves), default=1.0)
            if cost <= min(WELL_SPELT, best_cost + 0.05):
                halves[0][0].son_of |= word.son_of
                best, best_cost = halves, cost
        return best

    def _term(self, word: Word, costs: dict[int, float]) -> Term:
        if not costs:
            return Term(word, {})
        index = self._index
        best = min(costs.values())
        strengths, count, people = {}, 0, 0
        for token, cost in costs.items():
            # A reading is weaker for its own cost, and more so for being dearer than another.
            strength = 1 - 0.5 * cost - 0.9 * (cost - best)
            if strength > _WEAKEST:
                strengths[token] = strength
                if cost < best + 0.06:
                    count += index.counts[token]
                    people += index.people[token]
        return Term(word, strengths, rarity(count, index.size), people / count if count else 0.0)

    def _mark_phrases(self, terms: list[Term], type: str | None) -> None:
        phrases = self._index.phrases
        optional = ("blessing", "filler", *_OPTIONAL_BY_TYPE.get(type, ("title",)))
        for at, term in enumerate(terms):
            if at and term.word.stem.isdigit():
                term.optional = True  # a volume or a page
            if term.word.son_of or term.word.family:
                continue  # here the title is part of a name
            sure = max(_SURE, max(term.strengths.values(), default=0) - 0.03)
            for first in term.strengths.keys() & phrases.keys():
                for kind, tokens in phrases[first] if term.strengths[first] >= sure else ():
                    span = terms[at : at + len(tokens)]
                    if len(span) < len(tokens) or any(
                        other.strengths.get(token, 0) < 0.6 for other, token in zip(span, tokens, strict=True)
                    ):
                        continue
                    if kind in optional and (at or kind != "blessing"):
                        for other in span:
                            other.optional = True
                    elif kind in ("wrapper", "generic"):
                        term.role = term.role or kind
                    elif kind == "edition" and at and type != "author" and not term.word.definite:
                        term.optional = True
                        for other in terms[at + 1 :]:
                            other.role = "edition"

    def _join_neighbours(self, query: Query) -> None:
        """Let two words be one of the index's, as Firuz Abadi is."""
        lexicon = self._lexicon
        pairs = [
            (at, first, second)
            for at, (first, second) in enumerate(pairwise(query.terms))
            if second.word.runs_on
            and first.word.is_arabic == second.word.is_arabic
            and min(first.weight, second.weight) >= 0.5
        ]
        for at, first, second in pairs[:_MOST_REPAIRS]:
            one, other = first.word, second.word
            forms = lexicon.forms(
                Word(one.stem + other.stem, one.spelling + other.spelling), limit=WELL_SPELT
            )
            for token, cost in lexicon.tokens(forms, one.compound).items():
                if cost <= WELL_SPELT:
                    query.hits.setdefault(token, []).append((cost / 2 - 1, at, 3 << at))
                    for term in (first, second):
                        term.strengths.setdefault(token, 1 - cost / 2)
