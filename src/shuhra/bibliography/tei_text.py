"""The text and the dates of a TEI element."""

import re

from shuhra import vocabulary
from shuhra.bibliography.entries import tidy
from shuhra.bibliography.markup import Node
from shuhra.dates import DateError, Lifespan, read_lifespan
from shuhra.dates.parsing import Era, Event
from shuhra.text import fold

EVENTS: dict[str, Event] = {"birth": "born", "death": "died", "floruit": "active"}
#: Parts of a name and breaks, which some files write with no space around them.
_APART = ("forename", "surname", "addName", "roleName", "nameLink", "genName", "lb", "pb", "cb", "space")
#: What is no part of the name or title that it stands in.
_ASIDES = ("note", "del", "surplus", "idno", "am", "fw", "locus", "desc", "certainty", "index")
#: These hold several readings of one text. The editor's is taken, or else the first.
_ALTERNATIVES, _EDITED = ("choice", "app"), ("corr", "reg", "expan", "ex", "lem")
_BOUNDS = ("when", "notBefore", "from", "notAfter", "to")
_CALENDARS: tuple[Era, ...] = ("ah", "ce")


def text_of(node: Node, *without: str) -> str:
    """An element's text as its editor would have it read, leaving out the elements named in `without`."""
    if node.name in _ALTERNATIVES and (readings := node.children(*_EDITED) or node.children()):
        return text_of(readings[0], *without)
    if node.name == "hi" and node.text == "c" and "sup" in node.get("rend", ""):
        return "ʿ"
    text = node.text or ""
    for child in node.children():
        inner, tail = "" if child.name in _ASIDES + without else text_of(child, *without), child.tail or ""
        if child.get("break") == "no":
            text = text.rstrip() + tail.lstrip()
        else:
            text += f" {inner}{tail}" if child.name in _APART else inner + tail
    return text


def doubt_of(node: Node) -> str | None:
    """Why an element's text can't be taken as it stands: a gap in it, or its cataloguer's doubt."""
    if node.name in ("gap", "certainty") or node.get("cert", "high") not in ("high", "1"):
        return "a gap" if node.name == "gap" else "the cataloguer's doubt"
    parts = (one for one in node.children() if one.name == "certainty" or one.name not in _ASIDES)
    return next(filter(None, map(doubt_of, parts)), None)


def dates_of(event: Node) -> list[Lifespan]:
    """A birth, death or floruit, by its attributes or else by its text. May raise `DateError`."""
    kind, nodes = EVENTS[event.name], (event, *event.children("date"))
    # The plain attributes are always CE. `calendar` is of the text, and `datingMethod` of the custom ones.
    for suffix in ("", "-iso", "-custom"):
        for node in nodes:
            if any(bounds := [node.get(name + suffix, "").strip() for name in _BOUNDS]):
                method = node.get("datingMethod") or node.get("calendar")
                era = _era(method) if suffix == "-custom" else "ce"
                return [read_lifespan(_words(bounds, era, node.get("precision")), era, kind)]
    text = tidy(text_of(event, "placeName"))
    calendar = next(filter(None, (node.get("calendar") for node in nodes)), None)
    return [read_lifespan(text, _era(calendar), kind)] if text else []


def _words(bounds: list[str], era: Era | None, precision: str | None) -> str:
    """The values of `_BOUNDS` as the date parser reads them: "after 1111 CE"."""
    found = [re.match(r"(-?\d{1,4})(?![\d:])", bound) for bound in bounds if bound]
    years = list(dict.fromkeys(int(one[1]) for one in found if one))
    if not all(found) or min(years) < 0 < max(years):
        raise DateError("it is not a year")
    is_from, is_until = any(bounds[1:3]), any(bounds[3:])
    side = "" if bounds[0] or is_from == is_until else "after " if is_from else "before "
    side = side or ("about " if precision in ("low", "medium") else "")
    name = {"ah": ("AH", "BH"), "ce": ("CE", "BCE"), None: ("", "BH")}[era][years[0] < 0]
    return f"{side}{' or '.join(str(abs(year)) for year in years)} {name}".strip()


def _era(pointer: str | None) -> Era | None:
    """The calendar that a pointer such as "#Hijri-qamari" names. Any but our two raises `DateError`."""
    if not pointer:
        return None
    words = set(fold(pointer).split())

    def names(calendar: str) -> bool:
        return not words.isdisjoint(vocabulary.words("relators", f"calendar-{calendar}"))

    eras = [era for era in _CALENDARS if names(era)]
    if names("other") or not eras:
        raise DateError("it is in another calendar")
    return None if eras[1:] else eras[0]
