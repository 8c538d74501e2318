"""Whether a question asks what someone says, or only asks about them. With no cue, a name is a topic."""

from dataclasses import dataclass
from enum import IntEnum

from shuhra.interpreting.referents import Referent
from shuhra.interpreting.shelves import Shelves
from shuhra.interpreting.wording import Wording
from shuhra.resolver.results import SURE_STATUSES
from shuhra.text import is_arabic, name_words
from shuhra.text.wordlists import spelled_list

#: A title needs this score for "in" alone to make it the place to look.
_LIKELY = 0.5


class Role(IntEnum):
    """What a referent is to the question. From `QUOTED` on it is a source, each more firmly so."""

    EXCLUDED = -1
    TOPIC = 0
    #: "What did X say?"
    QUOTED = 1
    #: "What is X's view?"
    CONSULTED = 2
    #: "According to X", "in the book X".
    FRAME = 3


@dataclass
class Cast:
    """A referent in its role."""

    referent: Referent
    role: Role
    #: Whether a compiler's name stands for his collection: "in Muslim".
    is_collection: bool = False


def cast(wording: Wording, shelves: Shelves, referents: list[Referent]) -> list[Cast]:
    """Each referent's role. The names of a list share the cues at both its ends."""
    found: list[Cast] = []
    for listed in _lists(wording, referents):
        setting = _Setting(wording, shelves, listed, [one.referent for one in found])
        parts = [setting.cast(referent) for referent in listed]
        for one in parts:
            if "everyone" in one.referent.heads:  # "between the Hanafis and the majority"
                one.role = max(part.role for part in parts)
        found += parts
    schools = [one for one in found if shelves.is_school(one.referent) and one.role >= Role.TOPIC]
    if any(one.role for one in schools):  # "I am a Hanafi. The Malikis allow it; may I?"
        for one in schools:
            one.role = one.role or Role.CONSULTED
    return _without_reported(wording, shelves, found)


def _lists(wording: Wording, referents: list[Referent]) -> list[list[Referent]]:
    lists: list[list[Referent]] = []
    for one in referents:
        gap = range(lists[-1][-1].words.stop if lists else 0, one.words.start)
        is_near = lists and one.words.start in wording.sentence(gap.start - 1)
        if is_near and wording.only(gap, "and", "filler", "relation") and wording.has_and(gap):
            lists[-1].append(one)
        else:
            lists.append([one])
    return lists


class _Setting:
    """The cues around one list of referents."""

    def __init__(self, wording: Wording, shelves: Shelves, listed: list[Referent], earlier: list[Referent]):
        self.wording, self.shelves = wording, shelves
        self.words = range(listed[0].words.start, listed[-1].words.stop)
        self.sentence = wording.sentence(self.words.start)
        self.is_first = not earlier or earlier[-1].words.start not in self.sentence
        passing = ("works", "relation") if any(one.relation for one in listed) else ("works",)
        self.before = wording.before(self.words.start, passing)
        self.after = wording.after(self.words.stop, passing)
        self.asks_facts = "facts" in wording.within(self.sentence)

    def cast(self, referent: Referent) -> Cast:
        if referent.relation == "exclude" or (referent.type == "class" and "except" in self.before):
            return Cast(referent, Role.TOPIC if self.asks_facts else Role.EXCLUDED)
        is_collection = self._is_collection(referent)
        role = Role.FRAME if is_collection else max(self._voice(referent), self._place(referent))
        if self.shelves.is_school(referent):
            return Cast(referent, role or self._school(referent))
        if role < Role.FRAME and _is_everyday(referent):
            role = Role.TOPIC
        if role and (self._is_premise(role) or self._needs_others(referent, role, is_collection)):
            role = Role.TOPIC
        return Cast(referent, role, is_collection)

    def _voice(self, referent: Referent) -> Role:
        """The role that words of saying and thinking give."""
        before, after = self.before, self.after
        is_shelf = "genres" in referent.traits and not referent.heads & {"people", "works"}
        if (is_shelf and not self.shelves.is_school(referent)) or "about-after" in after:
            return Role.TOPIC
        if "frame" in before or "frame-after" in after:
            return Role.FRAME
        if before.keys() & {"verb", "view", "words"} and (role := self._led(referent)) is not None:
            return role
        if after.keys() & {"said", "holds", "verb", "view-after"} and not self._is_fact_about(referent):
            return Role.FRAME if "as" in before else Role.QUOTED if "said" in after else Role.CONSULTED
        return Role.CONSULTED if self._is_implied(referent) else Role.TOPIC

    def _led(self, referent: Referent) -> Role | None:
        """The role that a verb or a noun before the name gives, or None if it may mean something else."""
        before, wording = self.before, self.wording
        start = min(before[cue] for cue in ("verb", "view", "words") if cue in before)
        outer = wording.before(start)
        if "as" in outer or "frame" in outer:
            return Role.FRAME
        is_object = "who" in outer and "verb" in before and wording.opens_clause(outer["who"])
        if is_object or wording.is_object(self.words.start) or ("two-way" in before and "end" in self.after):
            return Role.TOPIC
        if self.asks_facts and (referent.type == "book" or not before.keys() & {"view", "words"}):
            return None
        return Role.QUOTED if "words" in before or "said" in wording.starting[start] else Role.CONSULTED

    def _is_fact_about(self, referent: Referent) -> bool:
        """Whether a verb after the name is passive or tells of a life: "Is X considered a Sufi?"."""
        is_passive = "copula" in self.before and "view-after" not in self.after
        return is_passive or (self.asks_facts and (referent.type == "book" or "verb" in self.after))

    def _is_implied(self, referent: Referent) -> bool:
        """Whether the grammar makes it a source with no verb of saying beside it."""
        if "compare" in self.before:
            return True
        if self.asks_facts:
            return False
        later = self.wording.within(range(self.words.stop, self.sentence.stop))
        return (
            "present" in self.before
            or ("on" in self.after and self.is_first and bool(self.before.keys() & {"start", "asks"}))
            or ("said-last" in later and self.is_first)
        )

    def _place(self, referent: Referent) -> Role:
        """The role that "in" and "books of" give."""
        if self.asks_facts or "about-after" in self.after:
            return Role.TOPIC
        is_in = "in" in self.before or "in-after" in self.after
        if referent.relation == "derived_from":
            return Role.FRAME
        if referent.first and referent.type == "book":
            is_cued = is_in or "passage" in self.after or bool(referent.mention and referent.mention.locator)
            return Role.FRAME if is_cued and referent.first.score >= _LIKELY else Role.TOPIC
        is_shelved = "works" in referent.heads or "works" in self.before or "works" in self.after
        if is_shelved or (referent.relation and "start" in self.before):
            is_owned = not self.is_first and self.wording.is_possessive(self.words.start - 1)
            is_request = is_owned or self.before.keys() & {"start", "asks", "frame"}
            return Role.FRAME if is_in else Role.CONSULTED if is_request else Role.TOPIC
        is_field = is_in and "fields" in referent.traits and "shelf" in self.wording.within(referent.words)
        return Role.FRAME if is_field else Role.TOPIC

    def _school(self, referent: Referent) -> Role:
        """A school of law is named for its rulings, unless the question is about the school itself."""
        is_defined = self.before.keys() & {"defines", "between"} and "end" in self.after
        is_label = self.words.start == self.sentence.start or self.wording.is_bracketed(self.words.start)
        is_cued = self.before.keys() & {"in", "follows", "between"} or "in-after" in self.after
        is_source = (is_label or is_cued or "law" in referent.heads) and not (is_defined or self.asks_facts)
        return Role.CONSULTED if is_source and "about-after" not in self.after else Role.TOPIC

    def _is_collection(self, referent: Referent) -> bool:
        if referent.type != "author" or referent.relation or self.asks_facts:
            return False
        # After a word of opinion, the Arabic "in" means "about".
        opinions = self.wording.within(range(self.sentence.start, self.words.start)) & {"view", "words"}
        is_in = ("in" in self.before and not opinions) or "in-after" in self.after
        is_cued = is_in or "narrated" in self.before or "narrated" in self.after
        is_bare = "works" not in self.before and not self.wording.is_possessive(referent.words.stop - 1)
        return is_cued and is_bare and bool(self.shelves.collection(referent))

    def _is_premise(self, role: Role) -> bool:
        """Whether it is quoted in a statement, and the question then goes to the scholars at large.

        "Al-Albani graded it sound. Is that so?" is not put to al-Albani. "Al-Suyuti lists five. What are
        they?" is put to al-Suyuti.
        """
        wording, asking = self.wording, {"asks", "whether"}
        if "second-opinion" in wording.within(range(self.sentence.start, self.words.start)):
            return True
        if asking & wording.openers(range(self.sentence.start, self.words.stop)):
            return False
        is_followed = asking & wording.openers(range(self.words.stop, self.sentence.stop))
        is_opening = self.sentence.start in (self.words.start, self.before.get("in"))
        is_framed = role == Role.FRAME and ("frame" in self.before or is_opening)
        is_alone = len(self.sentence) == len(wording.tokens)
        if is_framed if is_followed else is_alone or wording.has_question_mark(self.sentence):
            return False
        openers = wording.openers(range(len(wording.tokens)))
        return "doubts" in wording.within() or "whether" in openers or "asks" not in openers

    def _needs_others(self, referent: Referent, role: Role, is_collection: bool) -> bool:
        """Whether the answer is in other people's books: a Companion's words, or a hadith's soundness."""
        if is_collection or self.shelves.is_collection(referent):
            if self.after.keys() & {"said", "holds"} and "asks" in self.wording.openers(self.sentence):
                return False
            outside = {*self.wording.within(range(self.words.start))}
            outside |= self.wording.within(range(self.words.stop, len(self.wording.tokens)))
            return bool(outside & {"weighs", "cited", "doubts"}) or self.wording.is_bracketed(
                self.words.start
            )
        if referent.type != "author" or referent.relation or "works" in self.before or "works" in self.after:
            return False
        if self.shelves.founded(referent):
            return role == Role.QUOTED
        return self.shelves.is_transmitted(referent)


def _is_everyday(referent: Referent) -> bool:
    """Whether it is a doubtful name that is also an everyday word: الخطيب is any preacher."""
    mention = referent.mention
    if not mention or mention.status in SURE_STATUSES or len(referent.words) > 1:
        return False
    return all(word in spelled_list("prose", "everyday") for word in name_words(mention.text))


def _without_reported(wording: Wording, shelves: Shelves, found: list[Cast]) -> list[Cast]:
    """A frame makes topics of those whom it reports: "the Hanafis' view in al-Mughni"."""
    cues = wording.within()
    frames = [one.referent for one in found if one.role == Role.FRAME and one.referent.mention]
    named = [one.referent for one in found if one.role > Role.TOPIC and one.referent.mention]
    for one in (one for one in found if one.role > Role.TOPIC):
        referent = one.referent
        if any(shelves.wrote(referent, book) for book in named):
            one.role = one.role if "elsewhere" in cues else Role.TOPIC
        elif "compare" not in cues and not _is_added(wording, referent, frames):
            is_weaker = one.role < Role.FRAME or (referent.type == "class" and "works" not in referent.heads)
            if is_weaker and any(shelves.may_report(frame, referent) for frame in frames):
                one.role = Role.TOPIC
    return found


def _is_added(wording: Wording, referent: Referent, frames: list[Referent]) -> bool:
    """Whether a list or a second question parts it from every frame: "…, and what do the Malikis say?".

    So does the Arabic "in" after the scholars at large, where it means "about": رأي العلماء في الكتاب.
    """
    joints = ("in", "filler") if referent.type == "class" and not referent.traits else ()
    for frame in frames:
        first, second = sorted((referent.words, frame.words), key=lambda words: words.start)
        gap = range(first.stop, second.start)
        is_listed = wording.only(gap, "and", "filler") and wording.has_and(gap)
        is_judged = (
            joints
            and first == referent.words
            and wording.only(gap, *joints)
            and is_arabic(wording.typed(first))
        )
        if not (is_listed or is_judged or any(map(wording.asks_again, gap))):
            return False
    return True
