"""Which weak Arabic letters a run of Latin vowels can stand for, and at what cost."""

import re
from functools import lru_cache

from shuhra.text import conventions as rules

Costs = dict[str, float]

#: Closes a word whose last vowel is a case ending, as in "Fethu'l-Bârî".
CONSTRUCT = "="
VOWEL_LETTERS = "aeiouüāīū"
RUN = f"[{VOWEL_LETTERS}wvyʿ']"

_PIECES = rules.VOWELS | rules.GLIDES
#: "Nawawiyya" has a run of eight. Each further letter multiplies the spellings to be worked out.
_LONGEST_RUN = 8
#: Only this many of the likeliest are carried on to the next letter.
_MOST_SPELLINGS = 24
#: Enough for the runs in common use.
_CACHED = 1024
_CLOSED = re.compile(f"({RUN}*)(h|t|ŧ|n)([aiuü]|ou|[aiu]n|)")


def _then(written: Costs, options: Costs, into: Costs) -> Costs:
    """Extend each spelling by each option. A doubled long vowel or glide is written once."""
    for start, cost in written.items():
        for letter, extra in options.items():
            total = cost + extra
            if total < rules.MAX_COST:
                joined = start if start[-1:] == letter != "ع" else start + letter
                if total < into.get(joined, 1.0):
                    into[joined] = total
    return into


def _cheapest(written: Costs) -> Costs:
    if len(written) <= _MOST_SPELLINGS:
        return written
    return dict(sorted(written.items(), key=lambda item: item[1])[:_MOST_SPELLINGS])


def _spell(run: str, first: bool, last: bool) -> Costs:
    if len(run) > _LONGEST_RUN:
        return {}
    if not run:
        return rules.NO_VOWEL
    # after[n] holds the spellings of the first n letters, split by whether they end in a vowel.
    after: list[tuple[Costs, Costs]] = [({}, {}) for _ in range(len(run) + 1)]
    after[0][0][""] = 0.0
    for at in range(len(run)):
        after_glide, after_vowel = map(_cheapest, after[at])
        for piece in {run[at], run[at : at + 2]} & _PIECES.keys():
            end = at + len(piece)
            options = (last and end == len(run) and rules.LAST_VOWELS.get(piece)) or _PIECES[piece]
            if piece in rules.GLIDES:
                if first and not at and piece in "ʿ'":
                    options = {"ع": 0.0, "ا": 0.2}
                _then(after_glide, options, after[end][0])
                _then(_then(after_vowel, {"": 0.0, "ع": 0.2}, {}), options, after[end][0])
                continue
            opening = rules.UNWRITTEN_AT_START if first and not at else rules.UNWRITTEN_BESIDE_CONSONANT
            ready = _then(after_vowel, rules.UNWRITTEN_BETWEEN_VOWELS, _then(after_glide, opening, {}))
            _then(ready, options, after[end][1])
            if last and end == len(run):
                _then(ready, {"ع": 0.08}, after[end][1])
    after_glide, after_vowel = after[-1]
    return _then(after_vowel, rules.UNWRITTEN_BESIDE_CONSONANT, after_glide)


@lru_cache(maxsize=_CACHED)
def inside(run: str, first: bool) -> Costs:
    """The spellings of a run that a consonant follows. `first` says that it opens the word."""
    return _spell(run, first, last=False)


@lru_cache(maxsize=_CACHED)
def ending(rest: str, first: bool) -> Costs:
    """The spellings of all that follows a word's last consonant: vowels, ة or ه, and case endings."""
    if rest.endswith(CONSTRUCT):
        rest = rest[:-1]
        costs = _then(ending(rest, first), {"": 0.06}, {})
        if len(rest) > first:
            _then(
                ending(rest.removesuffix("ou") if rest.endswith("ou") else rest[:-1], first), {"": 0.0}, costs
            )
        return costs
    closed = _CLOSED.fullmatch(rest)
    if not closed:
        return _spell(rest, first, last=True)
    run, letter, case = closed.groups()
    if letter == "n":
        nunation = {"u": {"": 0.4}, "a": {"": 0.45, "ا": 0.1}}
        return _then(inside("", first), {} if case else nunation.get(run, {}), {})
    if letter != "h" and run[-1:] not in ("a", "e", "ā", "o"):
        return {}
    costs = _then(inside(run, first), {"ه": (0.03 if letter == "t" else 0.0) + (0.15 if case else 0.0)}, {})
    if letter == "h" and not case:
        _then(inside(run, first), {"": 0.45, "ا": 0.35, "ى": 0.35}, costs)
    return costs
