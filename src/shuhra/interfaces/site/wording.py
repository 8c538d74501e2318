"""The site's words for the artifact's values, in the reader's language."""

from collections.abc import Container, Mapping
from typing import Any

from babel import Locale

from shuhra.dates import Date
from shuhra.dates.wording import common_era_words, date_words
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.languages import language, ngettext


def N_(message: str) -> str:
    """Marks a message that is translated later, when it is shown."""
    return message


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks the two English forms of a count."""
    return one, many


TYPES = {"author": N_("Author"), "book": N_("Book"), "genre": N_("Genre"), "group": N_("Group")}
TYPE_LISTS = {"author": N_("Authors"), "book": N_("Books"), "genre": N_("Genres")}

#: Each review state in the order of the charts, with its meaning.
REVIEWS = {
    "reviewed": (N_("Reviewed"), N_("Checked by a person against a source.")),
    "unreviewed": (N_("Unreviewed"), N_("Written by a person, and not yet checked.")),
    "model-labelled": (
        N_("Model-labelled"),
        N_("Written by a language model, and not yet checked by a scholar."),
    ),
    "none": (N_("No record"), N_("Known only from the library's catalogue.")),
}

#: Kinds of name, in the order of a page.
KINDS = {
    "name": N_("Name"),
    "translit": N_("Transliteration"),
    "full": N_("Full name"),
    "short-lineage": N_("Short lineage"),
    "ism": N_("Ism"),
    "kunya": N_("Kunya"),
    "laqab": N_("Laqab"),
    "nisba": N_("Nisba"),
    "known-as": N_("Known as"),
    "epithet": N_("Epithet"),
    "exonym": N_("In Europe"),
    "regional": N_("Regional name"),
    "full-title": N_("Full title"),
    "short-title": N_("Short title"),
    "popular-name": N_("Popular name"),
    "english-title": N_("English translation"),
    "english-gloss": N_("Meaning"),
    "translated-title": N_("Translation"),
    "sub-topic": N_("Sub-topic"),
    "catalog": N_("Catalogue label"),
    "catalog-heading": N_("Catalogue heading"),
    "shared-name": N_("Shared name"),
    "relation": N_("Named after its base text"),
    "id": N_("Id"),
}

#: Each relation by itself, and with the book that it depends on.
RELATIONS = {
    "commentary-on": (N_("Commentary"), N_("Commentary on %(base)s")),
    "gloss-on": (N_("Gloss"), N_("Gloss on %(base)s")),
    "abridgement-of": (N_("Abridgement"), N_("Abridgement of %(base)s")),
    "continuation-of": (N_("Continuation"), N_("Continuation of %(base)s")),
    "versification-of": (N_("Versification"), N_("Versification of %(base)s")),
    "selection-from": (N_("Selection"), N_("Selection from %(base)s")),
    "study-of": (N_("Study"), N_("Study of %(base)s")),
    "part-of": (N_("Part"), N_("Part of %(base)s")),
}

#: The fields of a record that a source can be cited for.
FIELDS = {
    "name": N_("Name"),
    "aliases": N_("Other names"),
    "ids": N_("Ids"),
    "born": N_("Birth"),
    "died": N_("Death"),
    "school": N_("School"),
    "tradition": N_("Tradition"),
    "theology": N_("Theology"),
    "fields": N_("Fields"),
    "role": N_("Role"),
    "attributed_to": N_("Attributions"),
    "regions": N_("Regions"),
    "teachers": N_("Teachers"),
    "author": N_("Author"),
    "co_authors": N_("Co-authors"),
    "attribution": N_("Attribution"),
    "language": N_("Language"),
    "genres": N_("Genres"),
    "translations": N_("Translations"),
    "editions": N_("Editions"),
    "relations": N_("Related books"),
}

#: Other sites and reference works.
SOURCES = {
    "shamela": N_("Shamela"),
    "openiti": "OpenITI",
    "wikidata": N_("Wikidata"),
    "viaf": "VIAF",
    "lc": N_("Library of Congress"),
    "tdv": N_("TDV İslâm Ansiklopedisi"),
}

#: The arguments that narrow a list.
NARROWINGS = {
    "genre": N_("In genre"),
    "century": N_("Century of death"),
    "field": N_("Field"),
    "school": N_("School"),
    "theology": N_("Theology"),
    "region": N_("Region"),
    "lacks": N_("Still lacks"),
}
#: What an author or a book may lack.
GAPS = {
    "record": N_("A record"),
    "source": N_("A source"),
    "date": N_("A date of death"),
    "imprint": N_("An edition's publisher and year"),
    "review": N_("A review"),
}

#: What the author did, where it was not plain writing.
ROLES = {
    "compiler": N_("Compiler"),
    "abridger": N_("Abridger"),
    "translator": N_("Translator"),
    "editor": N_("Editor"),
}
ATTRIBUTIONS = {"disputed": N_("Attribution disputed"), "spurious": N_("Wrongly attributed")}

_QUALIFIERS = {
    "about": N_("About"),
    "after": N_("After"),
    "before": N_("Before"),
    "century": N_("In the century"),
}
_AUTHORSHIPS = {"anonymous": N_("Author unknown"), "collective": N_("No single author")}
_HONORIFICS = {
    "title": N_("Title of respect"),
    "blessing": N_("Blessing"),
    "filler": N_("Filler"),
    "genre-filler": N_("Filler beside a subject"),
    "edition": N_("Edition"),
    "wrapper": N_("Mark of a dependent book"),
    "generic": N_("Generic title"),
    "word": N_("Translated word"),
}
#: The labels of the values in the tables' columns that have a closed list.
COLUMN_VALUES = {
    "review_status": {state: label for state, (label, _meaning) in REVIEWS.items()},
    "kind": KINDS | {kind: label for kind, (label, _phrase) in RELATIONS.items()} | _HONORIFICS,
    "field": FIELDS,
    "role": ROLES,
    "attribution": ATTRIBUTIONS,
    **dict.fromkeys(("born_qualifier", "died_qualifier"), _QUALIFIERS),
    **dict.fromkeys(("authorship", "placeholder"), _AUTHORSHIPS),
}

_COUNTS = {
    "volume": plural("%(num)s vol.", "%(num)s vols."),
    "author": plural("%(num)s author", "%(num)s authors"),
    "book": plural("%(num)s book", "%(num)s books"),
    "edition": plural("%(num)s edition", "%(num)s editions"),
    "row": plural("%(num)s row", "%(num)s rows"),
}


def counted(number: int, noun: str) -> str:
    """Such as "1,200 books"."""
    return ngettext(*_COUNTS[noun], number) % {"num": f"{number:,}"}


def term(terms: Mapping[str, str], key: str) -> str:
    """The label of a key. One that a later format adds is shown as it is."""
    return _(terms[key]) if key in terms else key


def name(row: Mapping[str, Any], prefix: str = "name") -> str:
    """A row's name in the reader's script, or else in the other."""
    return str(row[f"{prefix}_{language()}"] or row[f"{prefix}_ar"] or row[f"{prefix}_en"] or row["id"])


def language_name(code: str) -> str:
    """Such as "Persian" for "fa"."""
    return str(Locale(language()).languages.get(code, code))


def in_order(names: Mapping[str, list[str]], heading: Container[str | None]) -> list[tuple[str, list[str]]]:
    """A record's names by kind, without those of its heading."""
    others = {key: [text for text in names.get(key, ()) if text not in heading] for key in (*KINDS, *names)}
    return [(term(KINDS, key), texts) for key, texts in others.items() if texts]


def century(number: int | None) -> str:
    """A century of the charts: 0 is the time before the Hijra, and None is no known year."""
    if number is None:
        return _("Living or undated")
    return _("Century %(century)s AH") % {"century": number} if number else _("Before the Hijra")


def year(person: Mapping[str, Any], event: str, *, both_calendars: bool = True) -> str:
    """The year of "born" or "died", such as "about 596 AH / 1199–1200 CE". Empty if it is unknown."""
    if person[f"{event}_ah"] is None:
        return ""
    date = Date(person[f"{event}_ah"], person[f"{event}_qualifier"], person[f"{event}_also_ah"])
    return f"{date_words(date, _)} / {common_era_words(date, _)}" if both_calendars else date_words(date, _)


def died(person: Mapping[str, Any], *, both_calendars: bool = False) -> str:
    """Such as "d. 596 AH" or "living". Empty where nothing is known."""
    if date := year(person, "died", both_calendars=both_calendars):
        return _("d. %(date)s") % {"date": date}
    return _("living") if person["living"] else ""


def printed(year: str) -> str:
    """An edition's "1419/1998", "1419" or "1998 CE", with the name of each calendar."""
    hijri, _slash, common = ("/" * year.endswith(" CE") + year.removesuffix(" CE")).partition("/")
    years = ((_("%(year)s AH"), hijri), (_("%(year)s CE"), common))
    return " / ".join(words % {"year": span.replace("-", "–")} for words, span in years if span)
