"""The death years that vague words and the names of dynasties are taken to mean."""

from typing import NamedTuple

from shuhra.dates.parsing import THIRDS

#: The first and last year, out of a hundred, of the third that each meaning names.
THIRD_OF = {
    "early": THIRDS["e"],
    "start": THIRDS["e"],
    "middle": THIRDS["m"],
    "later": THIRDS["l"],
    "end": THIRDS["l"],
}


class Age(NamedTuple):
    """A first and a last year AH, where None is open, and the reason for them."""

    first: int | None
    last: int | None
    basis: str


_HADITH_LINE = "the line that hadith scholars draw; jurists draw it later"

#: By the name of its list in `vocabulary/*/periods.yaml`.
AGES = {
    "salaf": Age(None, 300, "the first three centuries"),
    "early": Age(None, 300, _HADITH_LINE),
    "later": Age(301, None, _HADITH_LINE),
    "classical": Age(None, 1214, "everything up to 1800 CE; some end it at 656 AH"),
    "old": Age(None, 1214, "everything before modern times, up to 1800 CE"),
    "post-classical": Age(657, 1214, "from the fall of Baghdad to 1800 CE"),
    "medieval": Age(None, 906, "up to 1500 CE"),
    "early-modern": Age(907, 1214, "1500 to 1800 CE"),
    "modern": Age(1215, None, "after 1800 CE"),
    "contemporary": Age(1350, None, "from about 1930 CE"),
    "pre-islamic": Age(None, 0, "before the Hijra"),
    "umayyad": Age(41, 132, "the dynasty's years in Damascus"),
    "abbasid": Age(132, 656, "the dynasty's years in Iraq"),
    "ayyubid": Age(567, 648, "the dynasty's years in Egypt"),
    "mamluk": Age(648, 923, "the sultanate's years"),
    "ottoman": Age(699, 1341, "the dynasty's years"),
}


def read_age(words: list[str]) -> Age | None:
    """The age that some meanings name: "classical", "late Mamluk" or "older classical"."""
    if not 1 <= len(words) <= 2:
        return None
    age, other = AGES.get(words[-1]), AGES.get(words[0])
    if len(words) == 1 or age is None:
        return age
    if words[0] in THIRD_OF and age.first and age.last:
        start, end = THIRD_OF[words[0]]
        years = age.last - age.first
        first = age.first + years * (start - 1) // 100 + (start > 1)
        return Age(first, age.first + years * end // 100, f"a third of {age.basis}")
    if other is None:
        return None
    firsts, lasts = (
        [year for year in pair if year is not None]
        for pair in ((age.first, other.first), (age.last, other.last))
    )
    both = max(firsts, default=None), min(lasts, default=None)
    if firsts and lasts and max(firsts) > min(lasts):
        return None
    return next((one for one in (age, other) if one[:2] == both), Age(*both, f"{other.basis}; {age.basis}"))
