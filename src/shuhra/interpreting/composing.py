"""From the sources of a question to one set of filters, and the sentences that explain it."""

from collections.abc import Set
from itertools import pairwise

from shuhra.counting import counted
from shuhra.dates.periods import read_period
from shuhra.identifiers import type_of
from shuhra.interpreting.interpretation import Interpretation
from shuhra.interpreting.referents import Referent
from shuhra.interpreting.roles import Cast, Role
from shuhra.interpreting.shelves import Filter, Shelves
from shuhra.interpreting.wording import Wording
from shuhra.library.filter_reading import MOST_FILTERS, FilterReader
from shuhra.library.holdings import Library
from shuhra.library.notices import listing
from shuhra.library.records import heading
from shuhra.library.selection import Selection
from shuhra.mentions import Mention
from shuhra.resolver.results import SURE_STATUSES

#: A namesake with this share of the first candidate's score is searched too; with the second, we ask.
_WORTH_SEARCHING, _WORTH_ASKING = 0.35, 0.7
#: With less than this share of the editions, a tradition is known to a library mostly through other people.
_FEW = 0.0025
#: The links that a word such as "commentaries" follows.
_LINKS = {"commentary-on": ["commentary-on", "gloss-on"], "abridgement-of": ["abridgement-of"]}


class Composer:
    """Composes the interpretation of one question."""

    def __init__(self, library: Library, shelves: Shelves, wording: Wording) -> None:
        self._library, self._shelves, self._wording = library, shelves, wording
        self._remarks: list[str] = []
        self._unsettled: list[Mention] = []

    def compose(self, cast: list[Cast]) -> Interpretation:
        sources = [one for one in cast if one.role > Role.TOPIC]
        filters = self._filters(sources)
        excluded = [way for one in cast if one.role == Role.EXCLUDED for way in self._ways(one) if way]
        if excluded and len(excluded) + len(filters.get("any_of", ())) < MOST_FILTERS:
            filters["exclude"] = _any_of(excluded)
        topics = [
            mention.candidates[0].id
            for one in cast
            for mention in filter(None, (one.referent.mention, *one.referent.parts))
            if one.role == Role.TOPIC
            and not any(self._shelves.wrote(one.referent, s.referent) for s in sources)
        ]
        topics = list(dict.fromkeys(topics))
        ask = " ".join(map(self._question, self._unsettled)) if filters else ""
        return Interpretation(
            "ask" if ask else "scoped" if filters else "unrestricted",
            " ".join(self._message(filters, topics, ask)),
            filters,
            topics,
            self._unsettled if ask else [],
            ask or None,
        )

    def _filters(self, sources: list[Cast]) -> Filter:
        # "What do the scholars say in al-Mughni?" is narrowed by the book, but not "…and the scholars".
        ways = [self._ways(one) for one in sources]
        shelved = [found for one, found in zip(sources, ways, strict=True) if _is_shelf(one.referent)]
        others = [
            way
            for one, found in zip(sources, ways, strict=True)
            if not _is_shelf(one.referent)
            for way in found
        ]
        every = [way for found in ways for way in found]
        if len(shelved) == 1 and others and self._narrows(sources):
            both = [other | way for other in others for way in shelved[0] if not other.keys() & way.keys()]
            if len(both) == len(others) * len(shelved[0]) and all(map(self._editions, both)):
                every = both
        filters = _any_of(every) if every and all(every) else {}
        return filters if len(filters.get("any_of", ())) < MOST_FILTERS else {}

    def _narrows(self, sources: list[Cast]) -> bool:
        """Whether a shelf narrows the other sources ("Ibn Kathir's books of history"), or is one more."""
        wording = self._wording
        at = next(at for at, one in enumerate(sources) if _is_shelf(one.referent))
        neighbours = [one.referent.words for one in sources[max(at - 1, 0) : at + 2]]
        gaps = [range(one.stop, other.start) for one, other in pairwise(neighbours)]
        return "compare" not in wording.within() and not any(map(wording.has_and, gaps))

    def _ways(self, cast: Cast) -> list[Filter]:
        """The alternatives that select one referent's books. An empty one is the whole library."""
        referent, shelves = cast.referent, self._shelves
        if referent.mention is None:
            return self._class(referent)
        if cast.is_collection:
            return [{"books": [shelves.collection(referent)]}]
        ids = self._bearers(referent.mention)
        if referent.relation not in (None, "exclude"):
            return self._related(referent, ids)
        ways: list[Filter] = [{f"{type_of(id)}s": [id]} for id in ids]
        is_own = "works" in self._wording.before(referent.words.start) | self._wording.after(
            referent.words.stop
        )
        if not is_own and (schools := shelves.founded(referent)):
            self._remarks.append(
                f"The doctrine of {referent.mention.text} is sought in the school's books too."
            )
            ways += shelves.of_class({"schools": schools}, set())
        return ways

    def _class(self, referent: Referent) -> list[Filter]:
        """A class is widened, first in time and then altogether, until the library has books of it."""
        if "everyone" in referent.heads and not referent.traits.keys() & {"fields", "genres", "schools"}:
            return [{}]
        typed = self._wording.typed(referent.words)
        timeless = {kind: values for kind, values in referent.traits.items() if kind != "period"}
        if "traditions" in referent.traits and (count := self._if_few(timeless)):
            self._remarks.append(
                f"The library has only {counted(count, 'edition')} by “{typed}”, whose views others report."
            )
            return [{}]
        for traits in (referent.traits, timeless):
            if ways := list(filter(self._editions, self._shelves.of_class(traits, referent.heads))):
                if traits != referent.traits:
                    self._remarks.append(f"No book is recorded for “{typed}”, so its period is not applied.")
                for phrase in traits.get("period", ()):
                    self._remarks.append(
                        f"“{phrase}”: {read_period(phrase, self._library.namespace).message}"
                    )
                return ways
        self._remarks.append(f"No book is recorded for “{typed}”, whose views others may report.")
        return [{}]

    def _if_few(self, traits: dict[str, list[str]]) -> int:
        """A tradition's editions, if they are too few to speak for it in this library. Otherwise 0."""
        ways = self._shelves.of_class({"traditions": traits["traditions"]}, set())
        count = len({id for way in ways for id in self._editions(way)})
        return count if count < _FEW * len(self._library.editions) else 0

    def _related(self, referent: Referent, ids: list[str]) -> list[Filter]:
        wording, way = self._wording, {str(referent.relation): ids}
        near = wording.within(range(max(referent.words.start - 3, 0), referent.words.stop + 1))
        links = [link for cue, kinds in _LINKS.items() if cue in near for link in kinds]
        if links and referent.relation == "derived_from":
            way["derived_as"] = links
        if self._editions(way):
            return [way]
        self._remarks.append(f"The records link no book here to {wording.typed(referent.words)} in that way.")
        return [{}]

    def _bearers(self, mention: Mention) -> list[str]:
        """The first candidate, and the likely namesakes who would add books to the scope."""
        first, *others = mention.candidates
        if mention.status in SURE_STATUSES:
            return [first.id]
        rivals = [one for one in others if one.in_catalog and one.score >= _WORTH_SEARCHING * first.score]
        ids = [one.id for one in (first, *rivals)]
        if any(one.score >= _WORTH_ASKING * first.score for one in rivals):
            self._unsettled.append(mention)
        else:
            self._remarks.append(f"“{mention.text}” is taken to be {self._named(ids, 'or')}.")
        return ids

    def _editions(self, filters: Filter) -> Set[str]:
        return Selection(self._library, FilterReader(self._library).read(filters)).editions()

    def _named(self, ids: list[str], joint: str) -> str:
        return listing([heading(self._library, id) for id in ids], joint)

    def _question(self, mention: Mention) -> str:
        least = _WORTH_SEARCHING * mention.candidates[0].score
        ids = [one.id for one in mention.candidates if one.score >= least]
        return f"By “{mention.text}”, do you mean {self._named(ids, 'or')}?"

    def _message(self, filters: Filter, topics: list[str], ask: str) -> list[str]:
        sentences = [f"Ask the user: {ask} If you can't ask, the filters cover each of them."] if ask else []
        if not filters:
            sentences.append("Search the whole library: nothing in the question safely narrows it.")
        elif self._editions(filters):
            sentences.append(f"Search the books {FilterReader(self._library).read(filters)}.")
        else:
            stated = FilterReader(self._library).read(filters)
            sentences.append(f"The question asks for books {stated}, and this library has none. Say so.")
        if topics:
            sentences.append(f"Taken as a subject, and not as a source: {self._named(topics, 'and')}.")
        return [*sentences, *dict.fromkeys(self._remarks)]


def _is_shelf(referent: Referent) -> bool:
    """Whether it is "books of history" or "early sources", which can narrow an author or a school."""
    return "works" in referent.heads and referent.traits.keys() <= {"genres", "period"}


def _any_of(ways: list[Filter]) -> Filter:
    """One filter for some alternatives. Those that are a single list of the same kind become one list."""
    merged: dict[str, Filter] = {}
    for way in ways:
        key, value = next(iter(way.items()))
        if len(way) == 1 and isinstance(value, list):
            way = {key: list(dict.fromkeys([*merged.get(key, {}).get(key, ()), *value]))}
        else:
            key = repr(way)
        merged[key] = way
    first, *others = merged.values()
    return {"any_of": [first, *others]} if others else first
