"""A document's mentions, gathered into an index. Every report is made from this."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal

from shuhra.api import Resolver
from shuhra.documents.model import Block
from shuhra.documents.opening import Document
from shuhra.mentions import Mention, read_blocks
from shuhra.resolver.results import SURE_STATUSES, Candidate

#: The parts of the index. The first three hold only what the resolver is sure of.
Section = Literal["works", "people", "subjects", "doubtful", "unknown"]
_SECTIONS: dict[str, Section] = {"book": "works", "author": "people", "genre": "subjects"}

_ARABIC, _LATIN = re.compile("[\u0621-\u064a\u0671-\u06d3]"), re.compile("[A-Za-z]")
#: Letters that Persian and Urdu have, and Arabic hasn't.
_NOT_ARABIC = re.compile("[پچژگٹڈڑںے]")
_ARTICLE = re.compile(r"^\W*(?:al-|ال)?[\Wʿʾ]*", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class Entry:
    """A line of the index: one record, or one doubtful or unknown wording, with its mentions."""

    number: int
    section: Section
    occurrences: "list[Occurrence]" = field(default_factory=list)

    @property
    def mention(self) -> Mention:
        """The first, which stands for all."""
        return self.occurrences[0].mention

    @property
    def record(self) -> Candidate | None:
        """None unless the resolver is sure of it."""
        return self.mention.candidates[0] if self.section in _SECTIONS.values() else None

    def label(self, in_arabic: bool) -> str:
        if record := self.record:
            return (record.name.ar if in_arabic else None) or str(record.name)
        return " ".join((self.mention.unknown.title if self.mention.unknown else self.mention.text).split())


@dataclass(slots=True, eq=False)
class Occurrence:
    """A mention, numbered from 1, with the block that it is in and its offset there."""

    number: int
    mention: Mention
    entry: Entry
    block: Block
    start: int
    #: The paragraph that it is in, from 1. Notes and headings aren't counted, and a table counts once.
    #: None where a page or a note's number is enough to find it by.
    paragraph: int | None

    @property
    def end(self) -> int:
        return self.start + len(self.mention.text)


@dataclass(slots=True)
class Findings:
    """All that was found in a document, held in memory."""

    resolver: Resolver
    document: Document
    text: list[tuple[Block, list[Occurrence]]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    is_right_to_left: bool = False
    #: Whether it is in Arabic, and not only in Arabic letters.
    is_arabic: bool = False

    @property
    def title(self) -> str:
        return PurePath(self.document.name).name.encode(errors="replace").decode()

    @property
    def occurrences(self) -> list[Occurrence]:
        return [one for _, occurrences in self.text for one in occurrences]

    def index(self, section: Section) -> list[Entry]:
        """A section's entries in the order of the alphabet, with no regard to the article."""
        entries = (entry for entry in self.entries if entry.section == section)
        return sorted(entries, key=lambda one: _ARTICLE.sub("", one.label(self.is_right_to_left)).casefold())


def find(
    resolver: Resolver,
    document: Document,
    *,
    written: str | None = None,
    explain: bool = False,
    watch: Callable[[Iterable[Block]], Iterable[Block]] = iter,
) -> Findings:
    """Read a document to its end. Its blocks pass through `watch`, which may show progress."""
    findings, entries = Findings(resolver, document), dict[tuple[object, ...], Entry]()
    offset, count, letters = 0, 0, Counter[re.Pattern[str]]()
    pairs = read_blocks(resolver._search, watch(document), explain=explain, written=written, unknown=True)
    paragraph, last_kind = 0, ""
    for block, mentions in pairs:
        paragraph += block.kind == "paragraph" or (block.kind == "cell" and last_kind != "cell")
        last_kind = last_kind if block.kind == "note" else block.kind
        findings.text.append((block, occurrences := []))
        for mention in mentions:
            section, *identity = _identity(mention)
            entry = entries.setdefault((section, *identity), Entry(len(entries) + 1, section))
            occurrences.append(
                one := Occurrence(
                    count := count + 1, mention, entry, block, mention.start - offset, max(paragraph, 1)
                )
            )
            entry.occurrences.append(one)
        offset += len(block.text)
        letters.update({script: len(script.findall(block.text)) for script in (_ARABIC, _LATIN, _NOT_ARABIC)})
    calls = [call.note for block, _ in findings.text for call in block.references]
    notes_repeat = len(set(calls)) < len(calls)
    for one in findings.occurrences:
        if one.mention.where.page or (one.mention.where.note and not notes_repeat):
            one.paragraph = None
    findings.entries = list(entries.values())
    findings.is_right_to_left = letters[_ARABIC] > letters[_LATIN]
    findings.is_arabic = findings.is_right_to_left and 500 * letters[_NOT_ARABIC] < letters[_ARABIC]
    return findings


def is_right_to_left(text: str) -> bool | None:
    """Whether most of a text's letters are Arabic. None if it has no letters."""
    arabic, latin = len(_ARABIC.findall(text)), len(_LATIN.findall(text))
    return arabic > latin if arabic or latin else None


def _identity(mention: Mention) -> tuple[Section, str | None, str | None]:
    """Its section, and what it shares with the other mentions of its entry."""
    if mention.unknown:
        return "unknown", mention.unknown.title.casefold(), mention.unknown.author
    first = mention.candidates[0]
    if mention.status in SURE_STATUSES:
        return _SECTIONS[first.type], first.id, None
    return "doubtful", " ".join(mention.text.casefold().split()), first.id
