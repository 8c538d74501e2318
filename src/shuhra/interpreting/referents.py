"""Whom and what a question speaks of: names, and classes such as "early Maliki jurists"."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from shuhra.dates.period_words import meanings
from shuhra.dates.periods import read_period
from shuhra.errors import QueryError
from shuhra.identifiers import type_of
from shuhra.interpreting.wording import Wording
from shuhra.library.holdings import Library
from shuhra.mentions import Mention
from shuhra.resolver.results import Candidate

#: The words that a class is built around: "scholars", "books", "school" and "law".
HEADS = ("people", "works", "school", "law")
#: In words.
_LONGEST_PERIOD = 10
#: If its candidates' scores add up to less, a mention is more likely to be ordinary words or a stranger.
_LEAST_SCORE = 0.5
#: The ending of a relative name in the singular, which may be one man's: الأشعري.
_NISBA = "ي"


@dataclass
class Referent:
    """One name, or one class of people or books."""

    words: range
    mention: Mention | None = None
    #: Of a class: its values by kind, as in {"schools": ["maliki"], "period": ["early"]}.
    traits: dict[str, list[str]] = field(default_factory=dict)
    #: Of a class: which of `HEADS` it has, and "everyone" if it is no narrower than the library.
    heads: set[str] = field(default_factory=set)
    #: The mentions that it took in: a book's author, or a class's genre.
    parts: list[Mention] = field(default_factory=list)

    @property
    def first(self) -> Candidate | None:
        return self.mention.candidates[0] if self.mention else None

    @property
    def type(self) -> str:
        """The words "author", "book" or "class". A group has the type of its members."""
        first = self.first
        if first is None:
            return "class"
        return type_of(first.members[0].id) if first.members else first.type

    @property
    def relation(self) -> str | None:
        return self.mention.relation if self.mention else None


def find_referents(library: Library, wording: Wording, mentions: list[Mention]) -> list[Referent]:
    """The referents in order. They never overlap."""
    named = [
        Referent(wording.covering(mention.start, mention.end), mention)
        for mention in mentions
        if sum(candidate.score for candidate in mention.candidates) >= _LEAST_SCORE
    ]
    genres = [one for one in named if one.type == "genre"]
    named = [one for one in named if one.type != "genre" and not _is_common_noun(wording, one)]
    classes = list(_classes(wording, _pieces(library, wording, genres, named)))
    classes = [one for one in classes if not any(_is_person(wording, one, name) for name in named)]
    taken = {at for one in classes for at in one.words}
    named = [one for one in named if taken.isdisjoint(one.words)]
    return _with_owners(wording, sorted([*named, *classes], key=lambda one: one.words.start))


def _is_common_noun(wording: Wording, name: Referent) -> bool:
    """Whether a person's name is here a plain word: "a Muslim"."""
    is_single = name.type == "author" and len(name.words) == 1 and not (name.first and name.first.members)
    return is_single and "article" in wording.ending[name.words.start]


def _pieces(
    library: Library, wording: Wording, genres: list[Referent], named: list[Referent]
) -> Iterator[Referent]:
    """Each word or phrase that describes a class. Those inside a longer name are the name's."""
    genre_at = {one.words.start: one for one in genres}
    name_at = {at: one.words for one in named for at in one.words}
    at = 0
    while at < len(wording.tokens):
        options = [*_listed(wording, at), *_period(library, wording, at)]
        if (genre := genre_at.get(at)) and genre.mention:
            heads = wording.within(genre.words).intersection(HEADS)
            traits = {"genres": [genre.mention.candidates[0].id]}
            options.append(Referent(genre.words, traits=traits, heads=heads, parts=[genre.mention]))
        piece = max(options, key=lambda one: (len(one.words), bool(one.traits)), default=None)
        name = name_at.get(at)
        if piece and (name is None or len(name) <= len(piece.words) or _is_class(wording, name)):
            piece.heads |= {head for one in options if one.words == piece.words for head in one.heads}
            yield piece
            at = piece.words.stop
        else:
            at += 1


def _is_class(wording: Wording, words: range) -> bool:
    """Whether what was taken for a name is a head and a class word: فقهاء المالكية."""
    cues = wording.within(words)
    traits = [cue for cue in cues if "." in cue]
    return bool(traits) and wording.only(words, *traits, "people", "works", "school")


def _listed(wording: Wording, at: int) -> Iterator[Referent]:
    for name, end in sorted(wording.starting[at].items()):
        if name == "commentators" and "scripture" in wording.within():
            name = "fields.exegete"
        kind, _, value = name.partition(".")
        if value:
            yield Referent(range(at, end), traits={kind: [value]})
        elif name in (*HEADS, "everyone"):
            yield Referent(range(at, end), heads={name})


def _period(library: Library, wording: Wording, at: int) -> Iterator[Referent]:
    """The longest period that starts at a word: "early", "before 300 AH", القرن الثامن."""
    opening = meanings(wording.tokens[at].text)
    if not opening or (opening[0] in ("and", "from", "until") and not _has_digits(wording, at)):
        return
    stop = min(at + _LONGEST_PERIOD, wording.sentence(at).stop)
    for words in (range(at, end) for end in range(stop, at, -1)):
        phrase = wording.typed(words)
        if meanings(wording.tokens[words.stop - 1].text) and not phrase.isdigit():
            with suppress(QueryError):
                read_period(phrase, library.namespace)
                yield Referent(words, traits={"period": [phrase]})
                return


def _has_digits(wording: Wording, at: int) -> bool:
    return any(token.key.isdigit() for token in wording.tokens[at + 1 : at + 3])


def _classes(wording: Wording, pieces: Iterator[Referent]) -> Iterator[Referent]:
    """Neighbouring pieces describe one class. "And" joins values of one kind, and parts different kinds."""
    runs: list[list[Referent]] = []
    for piece in pieces:
        if runs and _continues(wording, runs[-1][-1], piece):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for run in runs:
        whole = Referent(range(run[0].words.start, run[-1].words.stop))
        for piece in run:
            whole.heads |= piece.heads
            whole.parts += piece.parts
            for kind, values in piece.traits.items():
                whole.traits.setdefault(kind, []).extend(values)
        # A place or a time is no class by itself, and nor are "books" or "the school".
        is_vague = whole.traits.keys() <= {"regions", "period"}
        if not is_vague or whole.heads & {"people", "everyone"} or (whole.traits and "works" in whole.heads):
            yield whole


def _continues(wording: Wording, last: Referent, piece: Referent) -> bool:
    gap = range(last.words.stop, piece.words.start)
    if piece.words.start not in wording.sentence(last.words.start) or not wording.only(gap, "link", "and"):
        return False
    if wording.has_and(gap):
        return bool(last.traits) and last.traits.keys() == piece.traits.keys()
    # "The Hanafis in the law of sale" ends at the preposition, which may bring only a time or a place.
    is_setting = bool(piece.traits) and piece.traits.keys() <= {"regions", "period"}
    return is_setting or "in" not in wording.within(gap) or "works" in last.heads


def _is_person(wording: Wording, group: Referent, name: Referent) -> bool:
    """Whether a class word is one man's name here: "Shafi'i's view", but not "Shafi'i jurists"."""
    last = name.words.stop - 1
    if last not in group.words or name.type != "author":
        return False
    if wording.is_possessive(last):
        return True
    # Bare "Shafi'i" is left to the school, which has his books too.
    return len(group.words) == 1 and wording.tokens[last].key.endswith(_NISBA)


def _with_owners(wording: Wording, referents: list[Referent]) -> list[Referent]:
    """Make one referent of "al-Ghazali's Ihya", and of "al-Mughni by Ibn Qudama"."""
    merged: list[Referent] = []
    for one in referents:
        last = merged[-1] if merged else one
        book, owner = (one, last) if one.type == "book" else (last, one)
        writer = book.first.author if book.first else None
        is_owner = writer and owner.mention and writer.id in [found.id for found in owner.mention.candidates]
        if (
            is_owner
            and owner.mention
            and wording.only(range(last.words.stop, one.words.start), "by", "filler")
        ):
            merged[-1] = Referent(
                range(last.words.start, one.words.stop), book.mention, parts=[owner.mention]
            )
        else:
            merged.append(one)
    return merged
