"""The labelled passages that `mentions` is fitted on. docs/mentions.md gives their formats."""

import hashlib
import json
import random
import re
from typing import NamedTuple

from bench.common import ROOT, SHARED
from shuhra import vocabulary
from shuhra.index.entries import FAMOUS, WELL_KNOWN
from shuhra.mentions.frequencies import COMMON, frequencies

LABELLED = ROOT / "bench" / "labelled"
POOL = SHARED / "pool" / "passages.jsonl"

_MARKED = re.compile(r"\[([^\[\]|]+)\|([\w:-]*)(\??)\]")
#: Each slot is a list of vocabulary/LANGUAGE/prose.yaml or, in capitals, one that `_slots` fills.
_PATTERNS = (
    "says AUTHOR",
    "AUTHOR said",
    "AUTHOR blessed",
    "says AUTHOR and AUTHOR",
    "students-of AUTHOR",
    "AUTHOR teachers-after",
    "book TITLE",
    "TITLE book-after",
    "found-in TITLE",
    "derived-from TITLE",
    "narrated COMPILER",
    "narrated COMPILER and COMPILER",
    "TITLE PAGE",
    "book SHORT-TITLE",
    "SHORT-TITLE PAGE",
    "WORD WORD AUTHOR WORD",
    "WORD WORD LONG-TITLE WORD",
    "namesake NAMESAKE",
    "says FORENAME prophet",
    "subject everyday",
    "indefinite everyday",
    "WORD everyday everyday WORD",
    "says WORD WORD",
    "WORD WORD WORD WORD WORD WORD",
)
_LANGUAGES = ("en", "ar", "tr", "id", "fa", "ur")
_ARABIC_LETTERS = ("ar", "fa", "ur")


class Label(NamedTuple):
    """Words that name one of some records. With no ids, they may name anything, and teach nothing."""

    start: int
    end: int
    ids: tuple[str, ...]
    #: Whether a reader would be unsure that they are a name.
    is_doubtful: bool = False


class LabelledPassage(NamedTuple):
    """A text with all that it names."""

    text: str
    labels: list[Label]


def read_folder(folder):
    """The passages of a folder's .txt and .jsonl files."""
    passages = [marked(line) for path in sorted(folder.glob("*.txt")) for line in _lines(path)]
    for path in sorted(folder.glob("*.jsonl")):
        for row in map(json.loads, _lines(path)):
            ids = [tuple(filter(None, (one["id"], *one.get("also", ())))) for one in row["expect"]]
            labels = [
                Label(one["start"], one["end"], own) for one, own in zip(row["expect"], ids, strict=True)
            ]
            passages.append(LabelledPassage(row["text"], labels))
    return passages


def marked(line):
    """The passage in a line such as "Is it in [Bukhari|book:sahih-al-bukhari]?"."""
    line, text, labels, at = line.replace("\\n", "\n"), "", [], 0
    for mark in _MARKED.finditer(line):
        words, id, doubt = mark.groups()
        text, at = text + line[at : mark.start()] + words, mark.end()
        labels.append(Label(len(text) - len(words), len(text), (id,) if id else (), bool(doubt)))
    return LabelledPassage(text + line[at:], labels)


def from_pool():
    """The real passages that have labels here, if the shared material is there to give their text."""
    texts = map(json.loads, _lines(POOL)) if POOL.exists() else ()
    by_hash = {hashlib.sha256(text.encode()).hexdigest()[:12]: text for text in texts}
    return [
        LabelledPassage(text, [Label(start, end, (id,) if id else ()) for start, end, id in row["labels"]])
        for row in map(json.loads, _lines(LABELLED / "pool.labels"))
        if (text := by_hash.get(row["line"]))
    ]


def generated(index, rounds):
    """Cue words around the names of well-known records, and everyday words with no name among them."""
    chance, passages = random.Random(0), []
    for language in _LANGUAGES:
        slots = _slots(index, language)
        patterns = [pattern.split() for pattern in _PATTERNS]
        usable = [pattern for pattern in patterns if all(slots.get(slot) for slot in pattern)]
        passages += [marked(" ".join(chance.choice(slots[slot]) for slot in one)) for one in usable * rounds]
    return passages


def _slots(index, language):
    """What can fill each slot of a pattern."""
    script = 0 if language in _ARABIC_LETTERS else 1
    known = [index.card(at) for at in range(index.size) if index.entry(at).prominence >= WELL_KNOWN]
    names = {card["id"]: card["name"][script] for card in known if card["name"][script]}
    authors, books = (
        {id: names[id] for id in sorted(names) if id.startswith(type)} for type in ("author", "book")
    )
    compilers = {card["id"]: card["author"]["name"][script] for card in map(index.card, index.flagships)}
    return {name: by_language.get(language) for name, by_language in vocabulary.lists("prose").items()} | {
        "AUTHOR": _marks(authors),
        "TITLE": _marks(books),
        "LONG-TITLE": _marks({id: name for id, name in books.items() if " " in name}),
        "SHORT-TITLE": _marks(dict(_short_titles(index, books, script))),
        "COMPILER": _marks(compilers),
        "NAMESAKE": [name for name in authors.values() if name.count(" ") < 2],
        "FORENAME": [name.split()[0] for name in authors.values() if name.count(" ") > 1],
        "PAGE": ["(2/141)", "(3/17)", "(p. 58)"],
        "WORD": [word for word, zipf in frequencies(language).items() if zipf >= COMMON and word.isalpha()],
    }


def _short_titles(index, ids, script):
    """The famous books that go by one word with its article, each with that title."""
    for id in ids:
        entry = index.entry(index.numbers[id])
        for name in entry.names if entry.prominence >= FAMOUS else ():
            if len(name.terms) == 1 and name.articles and name.text.isascii() == bool(script):
                yield id, name.text


def _marks(names):
    return [f"[{name}|{id}]" for id, name in names.items()]


def _lines(path):
    return [line for line in path.read_text(encoding="utf-8").split("\n") if line.strip() and line[0] != "#"]
