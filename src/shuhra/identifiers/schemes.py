"""The projects whose ids a record may have, and the forms of our own."""

from typing import NamedTuple

#: What our ids begin with, as in "author:al-nawawi".
RECORD_TYPES = ("author", "book", "genre")
#: The name of our own scheme.
OURS = "shuhra"
#: The scheme of an id in the catalogue that an artifact was built with.
CATALOG = "catalog"
#: What stands before our ids in a URI, where no site's address is given.
URN = "urn:shuhra:"
#: What stands before them in a MARC subfield 0.
MARC_SOURCE = "(Shuhra)"


class Scheme(NamedTuple):
    """Another project's ids. In an address, `{kind}` is Shamela's word: author, book or category."""

    label: str
    #: A regular expression for what stands before the id in any of the project's addresses.
    site: str
    #: The address of an id's page.
    page: str | None = None
    #: The id as linked data, where the project publishes it so.
    uri: str | None = None


SCHEMES = {
    "shamela": Scheme(
        "Shamela",
        r"(?:shamela\.ws|turath\.io)/(?:(?:index\.php/)?{kind}/|browse\.php/{kind}-)",
        "https://shamela.ws/{kind}/{id}",
    ),
    "openiti": Scheme("OpenITI", r"github\.com/openiti/.+/data/(?:[^/]+/(?=[^/]))?"),
    "wikidata": Scheme(
        "Wikidata",
        r"wikidata\.org/(?:.+/)?",
        "https://www.wikidata.org/wiki/{id}",
        "http://www.wikidata.org/entity/{id}",
    ),
    "viaf": Scheme(
        "VIAF", r"viaf\.org/(?:.+/)?viaf/", "https://viaf.org/viaf/{id}", "http://viaf.org/viaf/{id}"
    ),
    "lc": Scheme(
        "LC",
        r"loc\.gov/(?:[a-z]+/)*",
        "https://id.loc.gov/authorities/names/{id}",
        "http://id.loc.gov/authorities/names/{id}",
    ),
    "tdv": Scheme("TDV", r"islamansiklopedisi\.org\.tr/", "https://islamansiklopedisi.org.tr/{id}"),
}


def type_of(id: str) -> str:
    """What stands before the colon: "book" in "book:al-muwatta"."""
    return id.partition(":")[0]


def scheme_of(identifier: str) -> str:
    """Whose identifier it is: such as "viaf", or "shuhra" for a record's own id."""
    return OURS if type_of(identifier) in RECORD_TYPES else type_of(identifier)
