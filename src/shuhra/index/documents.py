"""Turning each author, book and genre into tokens."""

from collections import Counter
from dataclasses import dataclass, field

from shuhra.index.entries import LABEL, PART, WHOLE, Name, SharedRule, rarity
from shuhra.index.sources import Row, Source, owner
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


@dataclass
class Document:
    """A source and its tokens."""

    number: int
    source: Source
    author: "Document | None" = None
    ascribed: list["Document"] = field(default_factory=list)
    #: The number of the rule for each of its shared names.
    shared: dict[str, int] = field(default_factory=dict)
    #: The tokens of each of its names' texts, and all of them together.
    spelled: dict[str, list[int]] = field(default_factory=dict)
    tokens: set[int] = field(default_factory=set)
    editions: list[list[int]] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)


def _edition_texts(edition: Row) -> list[str]:
    return [edition[column] for column in _EDITION_COLUMNS if edition[column]]


def _texts(source: Source) -> list[str]:
    editions = (text for edition in source.editions for text in _edition_texts(edition))
    return [*(text for _, text in source.names), *editions]


class Corpus:
    """The documents in the order of their numbers, and the vocabulary that they share."""

    def __init__(self, sources: list[Source], shared_names: list[Row], honorifics: list[Row]) -> None:
        by_id = {source.row["id"]: Document(number, source) for number, source in enumerate(sources)}
        self.documents = list(by_id.values())
        for document in self.documents:
            document.author = by_id.get(document.source.row.get("author_id"))
            document.ascribed = [by_id[id] for id in document.source.ascribed]
        self.rules = _read_rules(shared_names, by_id)
        texts = [text for source in sources for text in _texts(source)]
        self.vocabulary = Vocabulary([*texts, *(row["text"] for row in honorifics)])
        self._spell()
        self.phrases = self._read_phrases(honorifics)
        self.counts = self.count(self.documents)
        light = {
            tokens[0] for kind, tokens in self.phrases if len(tokens) == 1 and kind in ("title", "filler")
        }
        weights = [
            round(rarity(count, len(sources)) * (_LIGHT if token in light else 1), 2)
            for token, count in enumerate(self.counts)
        ]
        for document in self.documents:
            document.names = self._names(document, weights, light)

    def count(self, documents: list[Document]) -> list[int]:
        """How many of some documents have each token."""
        counts = Counter(token for document in documents for token in document.tokens)
        return [counts[token] for token in self.vocabulary.tokens.values()]

    def given_names(self, document: Document) -> list[int]:
        """The tokens of a person's given name."""
        found = set()
        for name in document.names if document.source.type == "author" else ():
            at = 0 if name.kind == "ism" else given_name(self.vocabulary.words(name.text))
            if at is not None:
                found.add(name.tokens[at])
        return sorted(found)

    def exact(self) -> dict[str, dict[int, int | None]]:
        """For the key of each whole name: its bearers, each with the rule that covers it, if any."""
        exact: dict[str, dict[int, int | None]] = {}
        for document in self.documents:
            for kind, text in document.source.names:
                if kind not in _STRENGTHS and (key := words_key(self.vocabulary.words(text))):
                    bearers = exact.setdefault(key, {})
                    bearers[document.number] = document.shared.get(text, bearers.get(document.number))
        return exact

    def _likely_stems(self, source: Source) -> set[str]:
        """The Arabic words that a record's Latin names are likely to spell."""
        texts = _texts(source)
        if all(map(is_arabic, texts)):
            return set()
        return self.vocabulary.arabic_stems([*texts, *(_texts(source.author) if source.author else ())])

    def _spell(self) -> None:
        vocabulary = self.vocabulary
        likely = [(document, self._likely_stems(document.source)) for document in self.documents]
        for document, stems in likely:
            for text in _texts(document.source) if stems else ():
                vocabulary.learn(text, stems)
        for document, stems in likely:
            document.spelled = {text: vocabulary.numbers(text, stems) for _, text in document.source.names}
            document.tokens.update(*document.spelled.values())
            for texts in map(_edition_texts, document.source.editions):
                document.editions.append(
                    sorted({n for text in texts for n in vocabulary.numbers(text, stems)})
                )
            for text, tokens in document.spelled.items() if document.source.type == "author" else ():
                vocabulary.note_pairs(text, tokens)

    def _read_phrases(self, honorifics: list[Row]) -> list[tuple[str, list[int]]]:
        vocabulary, phrases = self.vocabulary, []
        for row in honorifics:
            words = vocabulary.words(row["text"])
            if row["translates"] and len(words) == 1 and (target := vocabulary.words(row["translates"])):
                vocabulary.translations[latin.loose(words[0].stem)] = target[0].stem
            elif words:
                phrases.append((row["kind"], vocabulary.numbers(row["text"], set())))
        return phrases

    def _names(self, document: Document, weights: list[float], light: set[int]) -> list[Name]:
        """Its distinct names. Of two spellings of one name, the stronger kind and the Arabic one stands."""
        names: dict[tuple[int, ...], Name] = {}
        ranked = sorted(
            document.source.names, key=lambda name: (_STRENGTHS.get(name[0], WHOLE), not is_arabic(name[1]))
        )
        for kind, text in ranked:
            words, tokens = self.vocabulary.words(text), document.spelled[text]
            if not words:
                continue
            key = (words[0].son_of, *tokens)
            if key not in names:
                own = [weights[token] for token in tokens]
                names[key] = Name(
                    tokens=tokens,
                    weights=own,
                    total=round(sum(own), 2),
                    head=next((at for at, token in enumerate(tokens) if token not in light), 0),
                    sons=sum(word.son_of << at for at, word in enumerate(words)),
                    breaks=sum(word.after_break << at for at, word in enumerate(words)),
                    articles=sum(word.definite << at for at, word in enumerate(words)),
                    strength=_STRENGTHS.get(kind, WHOLE),
                    shared=None,
                    text=text,
                    kind=kind,
                )
            if text in document.shared and names[key].shared is None:
                names[key] = names[key]._replace(shared=document.shared[text])
        return list(names.values())


def _read_rules(rows: list[Row], documents: dict[str, Document]) -> list[SharedRule]:
    """The shared-name rules. Each member gains the name, if its record doesn't list it."""
    rules: list[SharedRule] = []
    for row in rows:
        if row["position"] == 1:
            rules.append(SharedRule([], bool(row["is_default"])))
        member = documents[owner(row)]
        rules[-1].members.append(member.number)
        member.shared[row["name"]] = len(rules) - 1
        member.source.names.append(("shared-name", row["name"]))
    return rules
