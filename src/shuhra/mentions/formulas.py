"""The set phrases and signs that stand for collections of hadith: متفق عليه, رواه الخمسة and (خ م)."""

from functools import cache

from shuhra import vocabulary
from shuhra.mentions.citation import Answer, Citation
from shuhra.mentions.reaches import IndexedPassage
from shuhra.text.wordlists import Phrases

#: The most sigla in one bracket.
_MOST_SIGLA = 8
_REPORT_ENDS = frozenset('»"”')


def formula_at(passage: IndexedPassage, at: int, explain: bool) -> tuple[Citation, int] | None:
    """The collections that the words from a token on stand for, and the position after those words."""
    cues, tokens = passage.cues.starting.get(at, {}), passage.tokens
    for kind, is_one in (("formula", _is_set_off), ("narrators", _are_narrators), ("sigla", _is_a_siglum)):
        if (stop := cues.get(kind)) and is_one(passage, at, stop):
            name, _ = _names(kind).at(tokens, at)
            outcome = passage.asker.ask(name, "collection" if kind == "sigla" else "genre")
            if outcome.is_sure and (kind == "sigla" or outcome.candidates[0].found.exact):
                answer = Answer(outcome, 1.0, [] if explain else None)
                return Citation(tokens[at].start, tokens[stop - 1].end, answer), stop
    return None


def _is_set_off(passage: IndexedPassage, at: int, stop: int) -> bool:
    """Whether it is said of a hadith, and not of a ruling that is "agreed upon among the jurists"."""
    before, after = passage.cues.ending.get(at, {}), passage.cues.starting.get(stop, {})
    if "narrated-after" in after or "report" in before:
        return True
    opens = not at or passage.gap(at).strip(" ,") != ""
    return opens and (stop == len(passage.tokens) or passage.gap(stop).strip(" ") != "" or "from" in after)


def _are_narrators(passage: IndexedPassage, at: int, stop: int) -> bool:
    """Whether it follows "narrated by", and no noun follows it, as in "the four caliphs"."""
    is_counting = stop < len(passage.tokens) and passage.gap(stop) == " " and passage.is_prose(stop)
    return "narrated" in passage.cues.ending.get(at, {}) and not (passage.gap(at).strip() or is_counting)


def _is_a_siglum(passage: IndexedPassage, at: int, stop: int) -> bool:
    """Whether it is in a bracket of nothing but sigla, which is no list's letter and follows no year."""
    tokens, cues = passage.tokens, passage.cues.starting
    first, last = at, at
    while "(" not in passage.gap(first) and at - first < _MOST_SIGLA and "sigla" in cues.get(first - 1, {}):
        first -= 1
    while ")" not in passage.gap(last + 1) and last - at < _MOST_SIGLA and "sigla" in cues.get(last + 1, {}):
        last += 1
    opening = passage.gap(first)
    if not (opening.rstrip().endswith("(") and passage.gap(last + 1).lstrip().startswith(")")):
        return False
    if first < last or "weak-sigla" not in cues[at]:
        return True
    if not first or "\n" in opening or ":" in opening or tokens[first - 1].key.isdigit():
        return False
    # "(خ) و(م)"
    is_next = any(")" in passage.gap(n + 1) and "sigla" in cues.get(n, {}) for n in (first - 1, first - 2))
    is_narrated = "narrated" in passage.cues.ending.get(first, {})
    return is_next or is_narrated or not _REPORT_ENDS.isdisjoint(opening)


@cache
def _names(kind: str) -> Phrases:
    """The phrases of a list, each under the name that it stands for."""
    by_name: dict[str, list[str]] = {}
    for line in vocabulary.words("prose", kind):
        phrase, _, name = line.partition(" = ")
        by_name.setdefault(name, []).append(phrase)
    return Phrases(by_name)
