"""What a MARC 21 record says of its work and its people. Bibliographic and authority records are read."""

from collections.abc import Iterator
from typing import NamedTuple

from pymarc import Field, Record

from shuhra import vocabulary
from shuhra.bibliography.entries import BibEntry, Person, Spot, distinct, named, tidy
from shuhra.dates import DateError, Lifespan, read_lifespan
from shuhra.identifiers import prefixed, stated
from shuhra.text import fold, is_arabic

_AUTHORITY = "z"
#: The second indicator of an added name and title that the item contains.
_CONTAINED = "2"
#: The second indicators of a field 246 that holds a fragment of the title, or the title of one issue.
_PARTIAL_TITLES = ("0", "2")


class _Heading(NamedTuple):
    """A field, followed by the 880 fields that repeat it in another script."""

    fields: list[Field]
    spot: Spot | None

    def texts(self, codes: str) -> list[str]:
        """Each field's subfields of these codes, joined."""
        return [" ".join(field.get_subfields(*codes)) for field in self.fields]

    @property
    def identifiers(self) -> tuple[str, ...]:
        """What the subfields 0 and 1 hold."""
        return stated(value for field in self.fields for value in field.get_subfields("0", "1"))


class _Headings:
    """A record's fields by tag."""

    def __init__(self, record: Record, spots: list[Spot]) -> None:
        self._by_tag: dict[str, list[_Heading]] = {}
        linked: dict[str, _Heading] = {}
        for field, spot in sorted(
            zip(record.fields, spots, strict=True), key=lambda one: one[0].tag == "880"
        ):
            # Subfield 6 is "880-01" in a field, and "100-01/(3/r" in the 880 that repeats it.
            tag, _, number = tidy(field.get("6", "")).partition("/")[0].partition("-")
            if field.tag != "880":
                linked[f"{field.tag}-{number}"] = heading = _Heading([field], spot)
                self._by_tag.setdefault(field.tag, []).append(heading)
            elif f"{tag}-{number}" in linked:
                linked[f"{tag}-{number}"].fields.append(field)
            else:
                self._by_tag.setdefault(tag, []).append(_Heading([field], None))

    def __call__(self, *tags: str) -> list[_Heading]:
        return [heading for tag in tags for heading in self._by_tag.get(tag, ())]


def entry_of(record: Record, place: str, spots: list[Spot]) -> BibEntry:
    """The record as an entry. `spots` has one for each of its fields."""
    headings = _Headings(record, spots)
    id = tidy(next((field.data for field in record.get_fields("001")), ""))
    if record.leader[6] == _AUTHORITY:
        return _authority(headings, place, id)
    uniform = headings("240", "130")
    others = [one for one in headings("246") if one.fields[0].indicator2 not in _PARTIAL_TITLES]
    titles = [text for heading in headings("245") + uniform + others for text in heading.texts("ap")]
    # The rest of a title is a second title if an equals sign comes before it.
    titles += (
        field.get("b", "")
        for heading in headings("245")
        for field in heading.fields
        if field.get("a", "").rstrip().endswith("=")
    )
    imprints = headings("260") + [one for one in headings("264") if one.fields[0].indicator2 in "01"]
    printed_at, publisher, printed = (
        tidy(imprints[0].fields[-1 if code == "b" else 0].get(code)).strip("[]") or None if imprints else None
        for code in "abc"
    )
    return BibEntry(
        place,
        id,
        distinct(titles),
        tuple(_people(headings)),
        uniform[0].identifiers if uniform else (),
        publisher=publisher,
        printed_at=printed_at,
        printed=printed,
        spot=uniform[0].spot if uniform else None,
    )


def _people(headings: _Headings) -> Iterator[Person]:
    for heading in headings("100"):
        yield from _person(heading)
    for heading in headings("110", "111"):
        # A body is no one whom we know, but it rules out the books of those whom we do.
        yield from filter(None, [named(heading.texts("ab"))])
    for heading in headings("700"):
        if not any(heading.texts("t")):
            yield from (person._replace(is_author=_is_author(heading)) for person in _person(heading))
        elif heading.fields[0].indicator2 == _CONTAINED and not headings("100"):
            # The field is of a work in a collection, so its identifiers are not the person's.
            yield from (person._replace(identifiers=(), spot=None) for person in _person(heading))


def _authority(headings: _Headings, place: str, id: str) -> BibEntry:
    """An authority record, of a person or of a work, with the forms that refer to it."""
    numbers = [prefixed("lc", text.strip()) for heading in headings("010") for text in heading.texts("a")]
    for field in (heading.fields[0] for heading in headings("024")):
        numbers += [prefixed(field.get("2"), field.get("a")), *field.get_subfields("a", "0", "1")]
    identifiers = stated(numbers)
    people = [person._replace(spot=None) for heading in headings("100") for person in _person(heading)]
    if not any(text for heading in headings("100") for text in heading.texts("t")) and not headings("130"):
        others = [text for heading in headings("400") for text in heading.texts("a")]
        people = [
            one._replace(names=distinct([*one.names, *others]), identifiers=identifiers) for one in people
        ]
        return BibEntry(place, id, people=tuple(people))
    titles = [text for one in headings("100", "400") for text in one.texts("tp")]
    titles += (text for one in headings("130", "430") for text in one.texts("ap"))
    return BibEntry(
        place, id, distinct(titles), tuple(one._replace(identifiers=()) for one in people), identifiers
    )


def _person(heading: _Heading) -> Iterator[Person]:
    """The person in a field, if it has a name."""
    if person := named(heading.texts("a")):
        dates = [(tidy(field.get("d")), is_arabic(field.get("a", ""))) for field in heading.fields]
        text, in_arabic = next((one for one in dates if one[0]), ("", False))
        try:
            person = person._replace(lifespan=_lifespan(text, in_arabic)) if text else person
        except DateError:
            person = person._replace(unread_dates=text)
        yield person._replace(identifiers=heading.identifiers, spot=heading.spot)


def _lifespan(text: str, in_arabic: bool) -> Lifespan:
    """A romanised heading's years are CE unless it says otherwise. An Arabic one's may be either."""
    lifespan = read_lifespan(text)
    return read_lifespan(text, "ce") if lifespan.otherwise and not in_arabic else lifespan


def _is_author(heading: _Heading) -> bool:
    """Whether an added name has no stated role, or an author's."""
    roles = [role for field in heading.fields for role in field.get_subfields("e", "4")]
    known = set(map(fold, vocabulary.words("relators", "author")))
    return not roles or any(fold(role.rpartition("/")[2]) in known for role in roles)
