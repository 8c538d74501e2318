"""Turning each author, book and genre into an `IndexEntry`."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from shuhra.index import crowding
from shuhra.index.entries import LABEL, PART, WHOLE, IndexedName, IndexEntry, SharedRule, rarity
from shuhra.index.sources import Entity, Row
from shuhra.index.wordbook import Wordbook
from shuhra.text import is_arabic, latin
from shuhra.text.names import articles_key, words_key
from shuhra.text.personal import Part, name_parts

_STRENGTHS = {
    **dict.fromkeys(("kunya", "laqab", "ism", "nisba", "catalog-heading"), PART),
    **dict.fromkeys(("catalog", "short-lineage", "relation"), LABEL),
}
_LINEAGES = ("full", "short-lineage")
#: The kinds of name whose words stand in an Arabic name's order.
_ORDERED = ("name", "known-as", "catalog", "laqab", "kunya", *_LINEAGES)
_EDITION_COLUMNS = ("variant", "recension_ar", "recension_en", "editor", "publisher")

#: What a filler or an honorific weighs inside a name, as a share of its usual weight.
_LIGHT = 0.25


@dataclass
class SpelledEntity:
    """A source and its terms."""

    number: int
    source: Entity
    authors: list["SpelledEntity"] = field(default_factory=list)
    #: The number of the rule for each of its shared names.
    shared: dict[str, int] = field(default_factory=dict)
    #: The terms of each of its names' texts, and all of them together.
    spelled: dict[str, list[int]] = field(default_factory=dict)
    terms: set[int] = field(default_factory=set)
    editions: list[list[int]] = field(default_factory=list)

    @cached_property
    def texts(self) -> list[str]:
        """Its names, and those of its editions' recensions, editors and publishers."""
        editions = [text for edition in self.source.all_editions for text in _edition_texts(edition)]
        return [text for _, text in self.source.names] + editions


def _edition_texts(edition: Row) -> list[str]:
    return [edition[column] for column in _EDITION_COLUMNS if edition[column]]


class Corpus:
    """The documents in the order of their numbers, and the words that they share."""

    def __init__(self, sources: list[Entity], shared_names: list[Row], honorifics: list[Row]) -> None:
        by_id = {source.row["id"]: SpelledEntity(number, source) for number, source in enumerate(sources)}
        self.documents = list(by_id.values())
        for document in self.documents:
            document.authors = [by_id[id] for id in document.source.author_ids]
        self.rules = _read_rules(shared_names, by_id)
        texts = [text for document in self.documents for text in document.texts]
        self.wordbook = Wordbook([*texts, *(row["text"] for row in honorifics)])
        self._spell()
        self.phrases = self._read_phrases(honorifics)
        people = [document for document in self.documents if document.source.type == "author"]
        #: For each term: how many entries have it, and how many of them are people.
        self.counts, self.people = self._count(self.documents), self._count(people)
        self._light = {
            terms[0] for kind, terms in self.phrases if len(terms) == 1 and kind in ("title", "filler")
        }
        self._words = list(self.wordbook.terms)
        self._weights = self._weigh(self.counts, len(sources))
        self._person_weights = self._weigh(self.people, len(people))

    def entry(self, document: SpelledEntity) -> IndexEntry:
        """All that ranking needs to know of a document."""
        source = document.source
        person, names = source.author or source, self._names(document)
        return IndexEntry(
            number=document.number,
            type=source.type,
            names=names,
            terms=frozenset().union(*[name.terms for name in names if name.kind != "epithet"]),
            cited=frozenset().union(*[name.terms for name in names if name.cited or name.shared is not None]),
            epithets=[name.terms for name in names if name.kind == "epithet"],
            prominence=source.prominence,
            bulk=source.bulk,
            died=person.years("died"),
            born=person.years("born"),
            living=bool(person.row.get("living")),
            parts=self._parts(document) if source.type == "author" else None,
            authors=[author.number for author in document.authors],
            editions=document.editions[: len(source.editions)],
            flagship=source.is_flagship,
            printings=document.editions[len(source.editions) :],
            fields=source.fields,
            is_doubted=bool(source.row.get("attribution")),
        )

    def exact(self) -> dict[str, list[tuple[int, int | None]]]:
        """For the key of each whole name: its bearers, each with the rule that covers it, if any.

        Where two rules differ only in the article, the key belongs to the one that asks, and each Arabic
        form has a second key that keeps its articles.
        """
        exact: dict[str, dict[int, int | None]] = defaultdict(dict)
        ruled: dict[str, set[tuple[int, str]]] = defaultdict(set)
        for document in self.documents:
            for kind, text in document.source.names:
                if kind not in _STRENGTHS and (key := words_key(self.wordbook.words(text))):
                    bearers, rule = exact[key], document.shared.get(text)
                    earlier = bearers.get(document.number)
                    bearers[document.number] = earlier if rule is None else self._cautious(rule, earlier)
                    if rule is not None and is_arabic(text):
                        ruled[key].add((rule, articles_key(self.wordbook.words(text))))
        for forms in ruled.values():
            for rule, key in sorted(forms) if len({rule for rule, _ in forms}) > 1 else ():
                exact[key] = dict.fromkeys(self.rules[rule].members, rule)
        return {key: list(bearers.items()) for key, bearers in exact.items()}

    def _cautious(self, rule: int, other: int | None) -> int:
        """Of two rules that cover one name, the one that asks, or else the earlier."""
        return rule if other is None else min(rule, other, key=lambda r: (self.rules[r].has_default, r))

    def _count(self, documents: list[SpelledEntity]) -> list[int]:
        counts = Counter(term for document in documents for term in document.terms)
        return [counts[term] for term in self.wordbook.terms.values()]

    def _weigh(self, counts: list[int], size: int) -> list[float]:
        return [
            round(rarity(count, size) * (_LIGHT if term in self._light else 1), 2)
            for term, count in enumerate(counts)
        ]

    def _parts(self, document: SpelledEntity) -> dict[str, list[int]]:
        found: dict[Part, set[int]] = defaultdict(set)
        for kind, text in document.source.names:
            terms = document.spelled[text]
            if kind == "ism":
                found[Part.GIVEN].update(terms[:1])
            elif kind in _ORDERED:
                words = self.wordbook.words(text)
                # After an "ibn", or at the head of a line of fathers, an honorific is a name: Habib ibn Aws.
                kept = [
                    (word, terms[at])
                    for at, word in enumerate(words)
                    if terms[at] not in self._light or word.son_of or (kind in _LINEAGES and not at)
                ]
                for (_, term), part in zip(kept, name_parts([word for word, _ in kept]), strict=True):
                    found[part].add(term)
        return {part.name.lower(): sorted(found[part]) for part in Part if part != Part.OTHER and found[part]}

    def _spell(self) -> None:
        """Give each document its terms. A Latin word most likely spells a word of its record or author."""
        wordbook = self.wordbook
        own = {
            document.source.row["id"]: wordbook.arabic_stems(document.texts) for document in self.documents
        }
        likely = []
        for document in self.documents:
            row, has_latin = document.source.row, not all(map(is_arabic, document.texts))
            likely.append(
                own[row["id"]].union(own.get(row.get("author_id") or "", ())) if has_latin else set()
            )
            for text in document.texts if likely[-1] else ():
                wordbook.learn(text, likely[-1])
        for document, stems in zip(self.documents, likely, strict=True):
            document.spelled = {text: wordbook.numbers(text, stems) for _, text in document.source.names}
            document.terms.update(*document.spelled.values())
            for texts in map(_edition_texts, document.source.all_editions):
                document.editions.append(sorted({n for text in texts for n in wordbook.numbers(text, stems)}))
            for text, terms in document.spelled.items() if document.source.type == "author" else ():
                wordbook.note_pairs(text, terms)

    def _read_phrases(self, honorifics: list[Row]) -> list[tuple[str, list[int]]]:
        wordbook, phrases = self.wordbook, []
        for row in honorifics:
            words = wordbook.words(row["text"])
            if row["translates"] and len(words) == 1 and (target := wordbook.words(row["translates"])):
                wordbook.translations[latin.loose(words[0].stem)].append(target[0].stem)
            elif words and row["kind"] != "word":
                phrases.append((row["kind"], wordbook.numbers(row["text"], set())))
        return phrases

    def _names(self, document: SpelledEntity) -> list[IndexedName]:
        """Its distinct names. Of two spellings of one name, the stronger kind and the Arabic one stands."""
        weights = self._person_weights if document.source.type == "author" else self._weights
        names: dict[tuple[int, ...], IndexedName] = {}
        ranked = sorted(
            document.source.names, key=lambda name: (_STRENGTHS.get(name[0], WHOLE), not is_arabic(name[1]))
        )
        for kind, text in ranked:
            words, terms = self.wordbook.words(text), document.spelled[text]
            if not words:
                continue
            key = (words[0].son_of, *terms)
            if key not in names:
                names[key] = self._name(
                    kind, text, terms, [weights[term] for term in terms], document.source.type
                )
            if text in document.shared:
                names[key] = self._under_rule(names[key], document.shared[text], document.number)
        return list(names.values())

    def _name(self, kind: str, text: str, terms: list[int], weights: list[float], type: str) -> IndexedName:
        sons = breaks = articles = 0
        for at, word in enumerate(self.wordbook.words(text)):
            sons |= word.son_of << at
            breaks |= word.after_break << at
            articles |= word.definite << at
        head = terms.index(next(filterfalse(self._light.__contains__, terms), terms[0]))
        total, strength = round(sum(weights), 2), _STRENGTHS.get(kind, WHOLE)
        cited = strength != PART and kind not in _LINEAGES
        words = [self._words[term] for term in terms]
        if type == "author":
            crowd = list(map(crowding.bearers, words))
        else:
            crowd = list(map(crowding.authors, crowding.title_openings(words[head:])))
        return IndexedName(
            terms,
            weights,
            total,
            head,
            sons,
            breaks,
            articles,
            strength,
            cited,
            None,
            False,
            text,
            kind,
            crowd,
        )

    def _under_rule(self, name: IndexedName, rule: int, bearer: int) -> IndexedName:
        """The name as a shared one. A bearer who has it only from the rule isn't cited by it."""
        rule = self._cautious(rule, name.shared)
        is_default = self.rules[rule].has_default and self.rules[rule].members[0] == bearer
        cited = name.cited and (is_default or name.kind != "shared-name")
        return name._replace(shared=rule, is_default=is_default, cited=cited)


def _read_rules(rows: list[Row], documents: dict[str, SpelledEntity]) -> list[SharedRule]:
    """The shared-name rules. Each member gains the name, if its record doesn't list it."""
    rules: list[SharedRule] = []
    for row in rows:
        if row["position"] == 1:
            rules.append(SharedRule([], bool(row["is_default"])))
        member = documents[row["owner"]]
        rules[-1].members.append(member.number)
        member.shared[row["name"]] = len(rules) - 1
        member.source.names.append(("shared-name", row["name"]))
    return rules
