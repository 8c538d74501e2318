"""What a MARC 21 record says of its work and its people. Bibliographic and authority records are read."""

from collections.abc import Iterator

from pymarc import Record

from shuhra.bibliography.entries import BibEntry, Person, Spot, distinct, named, tidy
from shuhra.bibliography.marc_headings import Heading, Headings
from shuhra.identifiers import prefixed, stated

_AUTHORITY = "z"
#: The second indicator of an added name and title that the item contains.
_CONTAINED = "2"
#: The second indicators of a field 246 that holds a fragment of the title, or the title of one issue.
_PARTIAL_TITLES = ("0", "2")


def entry_of(record: Record, place: str, spots: list[Spot]) -> BibEntry:
    """The record as an entry. `spots` has one for each of its fields."""
    headings = Headings(record, spots)
    id = tidy(next((field.data for field in record.get_fields("001")), ""))
    if record.leader[6] == _AUTHORITY:
        return _authority(headings, place, id)
    # Older records have the uniform title in the name's own field.
    uniform = headings("240", "130") + [one for one in headings("100") if one.has_title]
    others = [one for one in headings("246") if one.fields[0].indicator2 not in _PARTIAL_TITLES]
    titles = [text for heading in headings("245") + uniform + others for text in heading.titles()]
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
        derived=_derived(headings("243") + (uniform or headings("245"))),
    )


def _derived(titles: list[Heading]) -> str | None:
    return next(filter(None, (heading.derived() for heading in titles)), None)


def _people(headings: Headings) -> Iterator[Person]:
    for heading in headings("100"):
        yield from heading.person()
    for heading in headings("110", "111"):
        # A body is no one whom we know, but it rules out the books of those whom we do.
        yield from filter(None, [named(heading.texts("ab"))])
    for heading in headings("700"):
        if not heading.has_title:
            yield from (person._replace(is_author=heading.is_author) for person in heading.person())
        elif heading.fields[0].indicator2 == _CONTAINED and not headings("100"):
            yield from heading.person()


def _authority(headings: Headings, place: str, id: str) -> BibEntry:
    """An authority record, of a person or of a work, with the forms that refer to it."""
    numbers = [prefixed("lc", text.strip()) for heading in headings("010") for text in heading.texts("a")]
    for field in (heading.fields[0] for heading in headings("024")):
        numbers += [prefixed(field.get("2"), field.get("a")), *field.get_subfields("a", "0", "1")]
    identifiers = stated(numbers)
    people = [person._replace(spot=None) for heading in headings("100") for person in heading.person()]
    if works := [one for one in headings("100") if one.has_title] + headings("130"):
        variants = [one for one in headings("400") if one.has_title] + headings("430")
        titles = distinct(text for one in works + variants for text in one.titles())
        return BibEntry(place, id, titles, tuple(people), identifiers, derived=_derived(works))
    references = [one for heading in headings("400") if not heading.has_title for one in heading.person()]
    others = [name for one in references for name in one.full_names]
    people = [one._replace(names=distinct([*one.names, *others]), identifiers=identifiers) for one in people]
    return BibEntry(place, id, people=tuple(people))
