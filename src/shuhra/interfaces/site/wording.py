"""The site's words for the artifact's values."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Mapping
from typing import Any

from shuhra.dates.calendar import hijri_years

_CHRISTIAN_YEARS = range(4096)

#: Each status as a heading, and what it means for a reader.
STATUSES = {
    "match": ("Match", "The first is the one meant."),
    "ambiguous": (
        "Ambiguous",
        "Several bear this name. Compare them, or add a fuller name, an author or a year.",
    ),
    "uncertain": ("Uncertain", "The first is only a guess. Check it before you rely on it."),
    "not_in_catalog": ("Not in the catalogue", "This is the one meant, but the library doesn't hold it."),
    "no_match": ("No match", "Nothing fits. Try fewer words, another spelling or the other script."),
}

#: Each review state in the order of the charts, with its meaning.
REVIEWS = {
    "reviewed": ("Reviewed", "Checked by a person against a source."),
    "unreviewed": ("Unreviewed", "Written by a person, and not yet checked."),
    "model-labelled": ("Model-labelled", "Written by a language model, and not yet checked by a scholar."),
    "none": ("No record", "Known only from the library's catalogue."),
}

#: Kinds of name, in the order of a page.
KINDS = {
    "name": "Name",
    "full": "Full name",
    "short-lineage": "Short lineage",
    "ism": "Ism",
    "kunya": "Kunya",
    "laqab": "Laqab",
    "nisba": "Nisba",
    "known-as": "Known as",
    "epithet": "Epithet",
    "exonym": "In Europe",
    "regional": "Regional name",
    "full-title": "Full title",
    "short-title": "Short title",
    "popular-name": "Popular name",
    "english-title": "English translation",
    "english-gloss": "Meaning",
    "sub-topic": "Sub-topic",
    "catalog": "Catalogue label",
    "catalog-heading": "Catalogue heading",
}


def kind(key: str) -> str:
    """A kind of name. One that a later format adds is shown as it is."""
    return KINDS.get(key, key.replace("-", " ").capitalize())


def in_order(names: Mapping[str, list[str]], heading: Container[str | None]) -> list[tuple[str, list[str]]]:
    """A record's names by kind, without those of its heading."""
    others = {key: [text for text in names.get(key, ()) if text not in heading] for key in (*KINDS, *names)}
    return [(kind(key), texts) for key, texts in others.items() if texts]


def ordinal(number: int) -> str:
    """1st, 2nd, 3rd, 11th."""
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def century(number: int | None) -> str:
    """A century of the charts."""
    if number is None:
        return "Living or undated"
    return f"{ordinal(number)} century AH" if number else "Before the Hijra"


def died(person: Mapping[str, Any], *, christian: bool = False) -> str:
    """A death date, such as "d. about 596 AH / 1199–1200 CE". Empty where nothing is known."""
    year, qualifier = person["died_ah"], person["died_qualifier"]
    if not year:
        return "living" if person["living"] else ""
    if qualifier == "century" and year > 0:
        last = (year + 99) // 100 * 100
        text, spans = f"d. {century(last // 100)}", [(last - 99, last)]
    else:
        years = [each for each in (year, person.get("died_also_ah")) if each]
        hedge = "" if qualifier is None else "about " if qualifier == "century" else f"{qualifier} "
        text = f"d. {hedge}{' or '.join(str(abs(each)) for each in years)} {'AH' if year > 0 else 'BH'}"
        spans = [(each, each) for each in years]
    return f"{text} / {' or '.join(_christian(*span) for span in spans)} CE" if christian else text


def _christian(first: int, last: int) -> str:
    """The Christian years that a span of Hijri years touches."""
    # 1 BH is followed by 1 AH, and the calendar counts it as 0.
    first, last = (year + (year < 0) for year in (first, last))
    start = bisect_left(_CHRISTIAN_YEARS, first, key=lambda year: hijri_years(year)[1])
    end = bisect_right(_CHRISTIAN_YEARS, last, key=lambda year: hijri_years(year)[0]) - 1
    return str(start) if start >= end else f"{start}–{end}"
