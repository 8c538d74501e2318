"""Lifting a date out of a query."""

import re
from typing import NamedTuple

_DIED = r"died|d|m|mort en|ö|ol|v|vefat|w|wafat|gest|ت|توفي|توفى|المتوف[ىي]|متوف[ىیي]|وفات|م"
_HIJRI = r"a\.? ?h|h|هـ?|ھ|هجري[ةه]?"
_COMMON = r"c\.? ?e|a\.? ?d|m|م|ء|ميلادي[ةه]?"
_YEAR = rf"\d{{1,4}}(?!\d)(?:\s*(?:{_HIJRI}|{_COMMON})(?!\w)\.?)?"
_DATE = re.compile(
    rf"(?<!\w)(?:(?:(?P<died>{_DIED})|(?P<born>born|b|ولد))(?![^\W\d])[\s.:]*)?"
    r"(?:(?:in|سنة|عام|نحو|بعد|about|after|ca?\.|approximately)\s*)*"
    rf"(?:(?P<era>a\.? ?[hd])\.?\s*)?(?P<years>{_YEAR}(?:\s*[-–—/=]\s*{_YEAR})*)(?!\w)",
    re.IGNORECASE,
)
_NUMBER = re.compile(rf"([-–—/=]?)\s*(\d+)\s*(?:({_HIJRI})|({_COMMON}))?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


class Date(NamedTuple):
    """What a query says of when its author died."""

    text: str
    #: Each reading, as the first and last year AH. A year with no era has two.
    spans: list[tuple[int, int]]
    #: False for a number that may be something else, such as a year of printing.
    firm: bool


def _hijri(year: int) -> tuple[int, int]:
    """The Hijri years that a Christian year overlaps, to within the weeks that the calendars drift."""
    first = int((year - 621.54) * 1.030684)
    return first, first + 1


def lift_date(text: str, bare: bool) -> tuple[str, Date | None]:
    """The text without its dates, and the first of them. With `bare`, three digits alone are a year."""
    if not _DIGIT.search(text):
        return text, None
    dates = []

    def lift(found: re.Match[str]) -> str:
        date = _read(found, bare)
        dates.append(date)
        return " , " if date else found[0]

    rest = _DATE.sub(lift, text)
    return rest, max(filter(None, dates), key=lambda date: date.firm, default=None)


def _read(found: re.Match[str], bare: bool) -> Date | None:
    numbers = _NUMBER.findall(found["years"])
    # In 661-728/1263-1328, the first calendar's last year is the death.
    count = next((at for at, (joint, *_) in enumerate(numbers) if joint in ("/", "=")), len(numbers))
    _, digits, hijri, common = numbers[count - 1]
    if count > 1 and len(digits) < len(numbers[0][1]):
        digits = numbers[0][1][: -len(digits)] + digits  # 1263-328
    year, era = int(digits), (found["era"] or "").lower()
    hijri, common = hijri or era.endswith("h"), common or era.endswith("d")
    marked = bool(found["died"] or found["born"] or hijri or common)
    bracketed = found.string[: found.start()].rstrip().endswith(("(", "[", ",", "،"))
    if not marked and not (len(digits) >= 3 and (bare or bracketed or len(numbers) > 1)):
        return None
    spans = [(year, year)] if hijri or not common else []
    if common or (not hijri and year > 600):
        spans.append(_hijri(year))
    if found["born"]:
        spans = [(first + 15, last + 110) for first, last in spans]
    printed = not (bare or found["died"] or found["born"]) and year > (1300 if hijri else 1800)
    return Date(found[0].strip(), spans, firm=not printed)


def distance(date: Date, died: list[int]) -> int:
    """How many years lie between a stated date and a known one."""
    return min(max(first - died[1], died[0] - last, 0) for first, last in date.spans)
