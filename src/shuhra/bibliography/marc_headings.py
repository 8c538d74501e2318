"""The name and title fields of MARC 21, subfield by subfield.

A subfield names, qualifies or is irrelevant. Those with a digit for a code are about the field itself.
Any other that is not listed here qualifies, so one that we don't know is never passed over.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pymarc import Field, Record, Subfield

from shuhra.bibliography.entries import Person, Spot, distinct, named, tidy
from shuhra.bibliography.terms import is_listed
from shuhra.dates import DateError, Lifespan, read_lifespan
from shuhra.identifiers import stated
from shuhra.text import is_arabic

#: In a name: the name, its fuller form, its dates, a role, a relationship, an affiliation and a control code.
_NAMING = frozenset("aqdeiuw")
#: In a title: the title, the date of an edition, a medium, a relationship, a control code, and a role.
_TITLING = frozenset("atfhiwe")
#: What a title's other subfields make of the work.
_DERIVED = {
    "l": "a translation",
    "n": "a part",
    "p": "a part",
    "k": "a selection or other form",
    "s": "a version",
}
#: The title page's field, which qualifies a title only by the number or the name of a part.
_TITLE_PAGE, _PARTS = "245", ("n", "p")
#: The first indicator of a family's name.
_FAMILY = "3"
#: How MARC-8 writes a character that it lacks, such as a direction mark. Conversions to UTF-8 often keep it.
_REFERENCE = re.compile(r"&#x(10[0-9a-f]{4}|[0-9a-f]{1,5});", re.IGNORECASE)
_INITIAL = re.compile(r"\b[A-Z]\.")


class Heading(NamedTuple):
    """A field, followed by the 880 fields that repeat it in another script."""

    tag: str
    fields: list[Field]
    spot: Spot | None

    def texts(self, codes: str) -> list[str]:
        """Each field's subfields of these codes, joined."""
        return [" ".join(field.get_subfields(*codes)) for field in self.fields]

    @property
    def identifiers(self) -> tuple[str, ...]:
        """What the subfields 0 and 1 hold."""
        return stated(value for field in self.fields for value in field.get_subfields("0", "1"))

    @property
    def has_title(self) -> bool:
        """Whether it is a name followed by a title. Its identifiers are then the work's."""
        return any(self.texts("t"))

    @property
    def is_author(self) -> bool:
        """Whether an added name has no stated role, or an author's."""
        roles = [role for field in self.fields for role in field.get_subfields("e", "4", "i")]
        return not roles or any(is_listed("author", role) for role in roles)

    def person(self) -> Iterator[Person]:
        """The person in the field, if it has a name."""
        forms = [_name(_cut(field)[0]) for field in self.fields]
        if not (person := named(name for name, _ in forms)):
            return
        family = ["family"] if self.fields[0].indicator1 == _FAMILY else []
        person = person._replace(
            qualifiers=distinct([*(words for _, words in forms), *family]),
            bare_names=(named(self.texts("a")) or person).names,
        )
        dates = [(tidy(field.get("d")), is_arabic(field.get("a", ""))) for field in self.fields]
        text, in_arabic = next((one for one in dates if one[0]), ("", False))
        try:
            person = person._replace(lifespan=_lifespan(text, in_arabic)) if text else person
        except DateError:
            person = person._replace(unread_dates=text)
        yield person if self.has_title else person._replace(identifiers=self.identifiers, spot=self.spot)

    def titles(self) -> list[str]:
        """The title in each script, with the name of its part. "Works" and its like are no titles."""
        texts = self.texts("tp" if self.tag.endswith("00") else "ap")
        return [] if self._collective() else texts

    def derived(self) -> str | None:
        """What the field makes of the work that it names, such as "a translation (English)"."""
        if collective := self._collective():
            return f"a collection ({collective})"
        for field in self.fields:
            for code, value in _cut(field)[1] if self.tag.endswith("00") else field.subfields:
                is_plain = (
                    code not in _PARTS if self.tag == _TITLE_PAGE else code in _TITLING or code.isdigit()
                )
                if tidy(value) and not is_plain:
                    return f"{_DERIVED.get(code, 'a qualified form')} ({tidy(value)[:60]})"
        return None

    def _collective(self) -> str | None:
        """The conventional title under which a library files several works of one author."""
        titles = distinct(self.texts("t" if self.tag.endswith("00") else "a"))
        is_uniform = self.tag not in (_TITLE_PAGE, "246")
        return next(
            (one for one in titles if self.tag == "243" or (is_uniform and is_listed("collective", one))),
            None,
        )


class Headings:
    """A record's fields by tag."""

    def __init__(self, record: Record, spots: list[Spot]) -> None:
        self._by_tag: dict[str, list[Heading]] = {}
        linked: dict[str, Heading] = {}
        for field, spot in sorted(
            zip(record.fields, spots, strict=True), key=lambda one: one[0].tag == "880"
        ):
            field.subfields = [Subfield(code, _unescaped(value)) for code, value in field.subfields]
            # Subfield 6 is "880-01" in a field, and "100-01/(3/r" in the 880 that repeats it.
            tag, _, number = tidy(field.get("6", "")).partition("/")[0].partition("-")
            if field.tag != "880":
                linked[f"{field.tag}-{number}"] = heading = Heading(field.tag, [field], spot)
                self._by_tag.setdefault(field.tag, []).append(heading)
            elif f"{tag}-{number}" in linked:
                linked[f"{tag}-{number}"].fields.append(field)
            else:
                self._by_tag.setdefault(tag, []).append(Heading(tag, [field], None))

    def __call__(self, *tags: str) -> list[Heading]:
        return [heading for tag in tags for heading in self._by_tag.get(tag, ())]


def _unescaped(text: str) -> str:
    return _REFERENCE.sub(lambda found: chr(int(found[1], 16)), text) if "&#" in text else text


def _cut(field: Field) -> tuple[list[Subfield], list[Subfield]]:
    """The subfields of a name, and those of the title that follows it."""
    at = next((at for at, part in enumerate(field.subfields) if part.code == "t"), len(field.subfields))
    return field.subfields[:at], field.subfields[at:]


def _name(subfields: list[Subfield]) -> tuple[str, str]:
    """A name and its qualifier. A fuller form takes the place of the initials, and adds its new words."""
    name = " ".join(value for code, value in subfields if code == "a")
    words = [tidy(value) for code, value in subfields if code not in _NAMING and not code.isdigit()]
    if fuller := " ".join(value.strip("(),.، ") for code, value in subfields if code == "q"):
        name = tidy(_INITIAL.sub("", name))
        new = " ".join(word for word in fuller.split() if word not in re.split(r"[\s,،]+", name))
        name += f" {new}" if re.search("[,،]", name) else f", {new}"
        words = words or [new]  # for a form in another script that lacks it
    return name, " ".join(words)


def _lifespan(text: str, in_arabic: bool) -> Lifespan:
    """A romanised heading's years are CE unless it says otherwise. An Arabic one's may be either."""
    lifespan = read_lifespan(text)
    return read_lifespan(text, "ce") if lifespan.otherwise and not in_arabic else lifespan
