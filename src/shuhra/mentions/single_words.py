"""Passing over the single words that nothing marks out as a name, before any evidence is weighed."""

from shuhra.index.entries import FAMOUS, WELL_KNOWN
from shuhra.mentions.evidence.forms import is_nisba
from shuhra.mentions.evidence.words import LONG_WORD
from shuhra.mentions.frequencies import COMMON
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading

#: The cues that can make a name of one common word.
_MARKING = {"book", "book-after", "see", "found-in", "shelf", "says", "transmits", "narrated", "by"}
#: Those that can of a rarer one.
_HINTING_BEFORE = {"from", "his", "students-of", "teachers-of", "derived-from"}
_HINTING_AFTER = {"said", "blessed", "died", "within", "within-after", "narrated-after", "editor", "place"}
_HINTING_AFTER |= {"students-after", "teachers-after", "derived-after"}
#: The most tokens between two names of a list.
_LIST_GAP = 9
_WEAKLY, _PLAINLY = 1, 2
_OPENING = frozenset('"“«([')


def is_passed_over(passage: IndexedPassage, at: int) -> bool:
    """Whether a word is one of the language's small words, with nothing to make a name of it: في, "that"."""
    typed = passage.words[at]
    return typed.is_small and not (passage.reaches[at].is_forename or typed.capital or typed.word.compound)


def named_alone(
    passage: IndexedPassage, at: int, entries: dict[str, int], previous: Reading | None, also: int
) -> dict[str, int]:
    """The entries that one word can name by itself. Most words can name none, and weighing them is slow."""
    typed, reach = passage.words[at], passage.reaches[at]
    word, is_cued = typed.word, _is_cued(passage, at, previous)
    has_particle = word.son_of or bool(word.compound)
    is_small = typed.capital is False and not (has_particle or word.definite) and passage.has_capitals(at)
    is_styled = has_particle or (word.definite and (typed.capital is not None or is_nisba(typed)))
    is_common = typed.frequency >= COMMON and not typed.capital and not (word.is_arabic and word.definite)
    is_marked = is_cued and (not is_common or is_cued > _WEAKLY or typed.language in ("fa", "ur"))
    is_known = reach.fame_alone >= WELL_KNOWN or ((is_cued or typed.capital) and passage.early_bearers(at))
    is_a_person = not is_small and (is_styled or is_marked or is_known)
    titles = entries.get("book", 0)
    is_famous = titles and passage.asker.prominence(titles) >= FAMOUS
    is_a_title = titles and (
        (is_marked and not is_small)
        or (titles & also and (is_cued or typed.capital or typed.word.definite))
        or (not (is_small or is_common) and is_famous and _needs_no_cue(passage, at))
    )
    kept = {"author": is_a_person, "collection": is_a_person, "book": is_a_title, "genre": True}
    if not is_a_person and is_a_title and "collection" in entries:
        entries = entries | {"book": titles & ~entries["collection"]}
    return {type: found for type, found in entries.items() if kept[type]}


def _needs_no_cue(passage: IndexedPassage, at: int) -> bool:
    """Whether a famous title of one word may be meant: "al-Muwatta", في المغني, شاهنامه."""
    typed = passage.words[at]
    is_long = typed.capital is None and not typed.word.definite and len(typed.word.stem) > LONG_WORD
    is_within = "within" in passage.cues.ending.get(typed.start, ())
    return is_long or is_within or (typed.capital is not None and typed.word.definite)


def _is_cued(passage: IndexedPassage, at: int, previous: Reading | None) -> int:
    """How surely something beside a word marks it out: 0 for not at all, then `_WEAKLY` or `_PLAINLY`."""
    typed, cues = passage.words[at], passage.cues
    before, after = cues.ending.get(typed.start, {}), cues.starting.get(typed.stop, {})
    distance = typed.start - previous.span.stop if previous else _LIST_GAP
    if "article" in before:
        before = before | cues.ending.get(before["article"], {})
    if (
        not (_MARKING.isdisjoint(before) and _MARKING.isdisjoint(after))
        or at - 1 in passage.honorifics
        or typed.stop - 1 in passage.endings
        or typed.stop in passage.numerals
        or (passage.emphasis and passage.emphasis_at(typed.start))
        or not _OPENING.isdisjoint(passage.gap(typed.start))
        or (distance < _LIST_GAP and ("and" in before or passage.is_conjoined(at)))
    ):
        return _PLAINLY
    is_next = distance < 2
    is_before_more = passage.gap(typed.stop).strip() in (",", "،") and passage.opens_sentence(typed.start)
    is_given = passage.words[at + 1].particles == "ل" if at + 1 < len(passage.words) else False
    is_near = not (_HINTING_BEFORE.isdisjoint(before) and _HINTING_AFTER.isdisjoint(after))
    return _WEAKLY if is_next or is_before_more or is_given or is_near else 0
