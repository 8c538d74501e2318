"""Deriving the index from an artifact's documented tables."""

import json
import math
import sqlite3
from collections import Counter, defaultdict
from typing import Any

from shuhra.index import bitsets
from shuhra.index.entries import LABEL, PART, TYPES, WHOLE, Name, SharedRule, rarity
from shuhra.index.sources import Row, Source, owner, read_sources, select
from shuhra.index.vocabulary import Vocabulary
from shuhra.text import is_arabic, latin
from shuhra.text.names import given_name, words_key

_STRENGTHS = {
    **dict.fromkeys(("kunya", "laqab", "ism", "nisba", "catalog-heading"), PART),
    **dict.fromkeys(("catalog", "short-lineage", "relation"), LABEL),
}
_EDITION_COLUMNS = ("variant", "recension_ar", "recension_en", "editor", "publisher")

#: What a filler or an honorific weighs inside a name, as a share of its usual weight.
_LIGHT = 0.25
#: The most words in a name that is anchored, and the most names under one token.
_SHORT, _MOST_ANCHORED = 4, 60
#: The number of bits in an entry's head start in retrieval.
PRIOR_BITS = 4


def build_index(db: sqlite3.Connection) -> dict[str, list[tuple[Any, ...]]]:
    """The rows of the `search_` tables."""
    return _Builder(db).tables()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _bulk(source: Source) -> float:
    if source.type == "book":
        size = max((edition["size"] or 0 for edition in source.editions), default=0)
        return round(min(max(math.log10(size) - 4, 0) / 3.5, 1), 2) if size > 0 else 0.5
    return round(min(math.log1p(source.books) / 4, 1), 2)


def _edition_texts(edition: Row) -> list[str]:
    return [edition[column] for column in _EDITION_COLUMNS if edition[column]]


class _Builder:
    def __init__(self, db: sqlite3.Connection) -> None:
        # Retrieval breaks ties in favour of the higher number, so the famous come last.
        self.sources = sorted(
            read_sources(db).values(),
            key=lambda source: (TYPES.index(source.type), source.row["prominence"] or 0, _bulk(source)),
        )
        self.numbers = {source.row["id"]: number for number, source in enumerate(self.sources)}
        self.honorifics = select(db, "honorifics")
        self.rules: list[SharedRule] = []
        self.rule_of: dict[tuple[int, str], int] = {}
        self._read_shared_names(select(db, "shared_names"))
        texts = [text for source in self.sources for text in self._texts(source)]
        self.vocabulary = Vocabulary([*texts, *(row["text"] for row in self.honorifics)])

    def _read_shared_names(self, rows: list[Row]) -> None:
        for row in rows:
            if row["position"] == 1:
                self.rules.append(SharedRule([], bool(row["is_default"]), row["reason"]))
            number = self.numbers[owner(row)]
            self.rules[-1].members.append(number)
            self.rule_of[number, row["name"]] = len(self.rules) - 1
            self.sources[number].names.append(("shared-name", row["name"]))

    @staticmethod
    def _texts(source: Source) -> list[str]:
        editions = (text for edition in source.editions for text in _edition_texts(edition))
        return [*(text for _, text in source.names), *editions]

    def _stems(self, source: Source) -> set[str]:
        """The Arabic words that a record's Latin names are likely to spell."""
        texts = self._texts(source)
        if all(map(is_arabic, texts)):
            return set()
        return self.vocabulary.arabic_stems([*texts, *(self._texts(source.author) if source.author else ())])

    def tables(self) -> dict[str, list[tuple[Any, ...]]]:
        vocabulary = self.vocabulary
        stems = [self._stems(source) for source in self.sources]
        for source, known in zip(self.sources, stems, strict=True):
            for text in self._texts(source) if known else ():
                vocabulary.learn(text, known)
        spelled = [
            [
                (kind, text, numbers)
                for kind, text in source.names
                if (numbers := vocabulary.numbers(text, known))
            ]
            for source, known in zip(self.sources, stems, strict=True)
        ]
        editions = [
            [
                sorted({n for text in _edition_texts(e) for n in vocabulary.numbers(text, known)})
                for e in s.editions
            ]
            for s, known in zip(self.sources, stems, strict=True)
        ]
        phrases = self._phrases()
        bags = [{token for _, _, tokens in names for token in tokens} for names in spelled]
        counts = self._counts(bags)
        light = {tokens[0] for kind, tokens in phrases if len(tokens) == 1 and kind in ("title", "filler")}
        weights = [rarity(count, len(bags)) for count in counts["counts"]]
        weights = [
            round(weight * (_LIGHT if token in light else 1), 2) for token, weight in enumerate(weights)
        ]
        names = [self._names(number, found, weights, light) for number, found in enumerate(spelled)]
        parts = vocabulary.parts() | counts
        parts |= {
            "phrases": phrases,
            "rules": self.rules,
            "exact": self._exact(),
            "anchors": self._anchors(names),
            **self._masks(names),
        }
        return {
            "search_parts": [(name, _json(part)) for name, part in parts.items()],
            "search_entries": [
                (
                    number,
                    source.row["id"],
                    _json(self._entry(source, names[number], editions[number])),
                    _json(source.card()),
                )
                for number, source in enumerate(self.sources)
            ],
            "search_postings": self._postings(names, bags, editions),
        }

    def _phrases(self) -> list[tuple[str, list[int]]]:
        phrases = []
        for row in self.honorifics:
            words = self.vocabulary.words(row["text"])
            if row["translates"] and len(words) == 1 and (target := self.vocabulary.words(row["translates"])):
                self.vocabulary.translations[latin.loose(words[0].stem)] = target[0].stem
            elif words:
                phrases.append((row["kind"], self.vocabulary.numbers(row["text"], set())))
        return phrases

    def _counts(self, bags: list[set[int]]) -> dict[str, list[int]]:
        """How many entries have each token, and how many of those are people."""
        everyone = Counter(token for bag in bags for token in bag)
        people = Counter(
            token
            for source, bag in zip(self.sources, bags, strict=True)
            if source.type == "author"
            for token in bag
        )
        tokens = range(len(self.vocabulary.tokens))
        return {
            "counts": [everyone[token] for token in tokens],
            "people": [people[token] for token in tokens],
        }

    def _names(
        self, number: int, found: list[tuple[str, str, list[int]]], weights: list[float], light: set[int]
    ) -> list[Name]:
        """An entry's distinct names. Two spellings of one name are one."""
        names: dict[tuple[int, ...], Name] = {}
        for kind, text, tokens in sorted(found, key=lambda name: _STRENGTHS.get(name[0], WHOLE)):
            words = self.vocabulary.words(text)
            if self.sources[number].type == "author":
                self.vocabulary.note_pairs(text, tokens)
            own = [weights[token] for token in tokens]
            name = Name(
                tokens=tokens,
                weights=own,
                total=round(sum(own), 2),
                head=next((at for at, token in enumerate(tokens) if token not in light), 0),
                sons=sum(word.son_of << at for at, word in enumerate(words)),
                breaks=sum(word.after_break << at for at, word in enumerate(words)),
                articles=sum(word.definite << at for at, word in enumerate(words)),
                strength=_STRENGTHS.get(kind, WHOLE),
                shared=self.rule_of.get((number, text)),
                text=text,
                kind=kind,
            )
            key = (words[0].son_of, *tokens)
            first = names.setdefault(key, name)
            if first.shared is None and name.shared is not None:
                names[key] = first._replace(shared=name.shared)
        return list(names.values())

    def _entry(self, source: Source, names: list[Name], editions: list[list[int]]) -> list[Any]:
        author = self.numbers[source.author.row["id"]] if source.author else None
        given = [
            name.tokens[at]
            for name in (names if source.type == "author" else ())
            if (at := 0 if name.kind == "ism" else given_name(self.vocabulary.words(name.text))) is not None
        ]
        fame = [source.row["prominence"] or 0, _bulk(source)]
        return [source.type, names, *fame, source.died, author, editions, sorted(set(given))]

    def _exact(self) -> dict[str, dict[int, int | None]]:
        """For the key of each whole name: its bearers, each with the rule that covers it, if any."""
        exact: dict[str, dict[int, int | None]] = defaultdict(dict)
        for number, source in enumerate(self.sources):
            for kind, text in source.names:
                if kind not in _STRENGTHS and (key := words_key(self.vocabulary.words(text))):
                    exact[key][number] = self.rule_of.get((number, text), exact[key].get(number))
        return exact

    @staticmethod
    def _anchors(names: list[list[Name]]) -> dict[int, list[tuple[int, float, list[int]]]]:
        """Short names under their rarest token, so that a longer query that holds one can find it."""
        anchors = defaultdict(list)
        for number in reversed(range(len(names))):
            for name in names[number]:
                if name.strength != PART and len(name.tokens) - name.head <= _SHORT:
                    rarest = max(zip(name.weights, name.tokens, strict=True))[1]
                    others = [token for token in name.tokens[name.head :] if token != rarest]
                    anchors[rarest].append((number, round(max(name.weights) + name.total / 4, 2), others))
        return {token: found[:_MOST_ANCHORED] for token, found in anchors.items()}

    def _masks(self, names: list[list[Name]]) -> dict[str, Any]:
        """Each type's entries, and each bit of the head start that fame and a short name give."""
        size = len(self.sources)
        priors = []
        for source, found in zip(self.sources, names, strict=True):
            shortest = min((name.total for name in found if name.strength != PART), default=9)
            priors.append((source.row["prominence"] or 0) + max(0, round(7 - 2.5 * shortest)))
        planes = [[n for n, prior in enumerate(priors) if prior >> bit & 1] for bit in range(PRIOR_BITS)]
        types = {type: [n for n, source in enumerate(self.sources) if source.type == type] for type in TYPES}
        return {
            "priors": [hex(bitsets.bitset(plane, size)) for plane in planes],
            "records": hex(
                bitsets.bitset((n for n, s in enumerate(self.sources) if s.row["prominence"]), size)
            ),
            "types": {type: hex(bitsets.bitset(numbers, size)) for type, numbers in types.items()},
        }

    def _postings(
        self, names: list[list[Name]], bags: list[set[int]], editions: list[list[list[int]]]
    ) -> list[tuple[Any, ...]]:
        """For each token: the entries that have it, the books whose author or edition has it, the names it opens."""
        own, context, heads = defaultdict(list), defaultdict(list), defaultdict(list)
        for number, source in enumerate(self.sources):
            for token in {name.tokens[name.head] for name in names[number] if name.strength != PART}:
                heads[token].append(number)
            for token in bags[number]:
                own[token].append(number)
            beside = bags[self.numbers[source.author.row["id"]]] if source.author else set()
            for token in beside.union(*editions[number]) - bags[number]:
                context[token].append(number)
        tokens = self.vocabulary.tokens.values()
        return [(token, *(bitsets.pack(found[token]) for found in (own, context, heads))) for token in tokens]
