"""Another project's id as people paste it: the address of its page, or with a prefix or a space."""

import re

from shuhra.tables.collection import KeyPath
from shuhra.tables.schemas import Schema, types_of

#: Where each kind of id can be looked at. An OpenITI id has no one address.
_PAGES = {
    "wikidata": "https://www.wikidata.org/wiki/{}",
    "viaf": "https://viaf.org/viaf/{}",
    "lc": "https://id.loc.gov/authorities/names/{}",
    "tdv": "https://islamansiklopedisi.org.tr/{}",
    "shamela": "https://shamela.ws/{kind}/{}",
}
#: What stands before the id in the addresses of each site.
_BEFORE = {
    "wikidata": r"wikidata\.org/(?:.+/)?",
    "viaf": r"viaf\.org/(?:.+/)?viaf/",
    "lc": r"loc\.gov/(?:[a-z]+/)*",
    "tdv": r"islamansiklopedisi\.org\.tr/",
    "openiti": r"github\.com/openiti/.+/data/(?:[^/]+/(?=[^/]))?",
    "shamela": r"(?:shamela\.ws|turath\.io)/(?:index\.php/)?{kind}/",
}


def page_of(key: str, id: object, kind: str) -> str:
    """An id's address, or the id if it has none. `kind` is Shamela's word: author, book or category."""
    return _PAGES.get(key, "{}").format(id, kind=kind)


def bare_id(text: str, path: KeyPath, key: str, schema: Schema) -> str:
    """The id in `text`, if `key` holds an outside id and `text` names one of that site. Otherwise `text`."""
    pattern = schema.get("pattern", "[0-9]{1,15}")
    if key not in _BEFORE or not types_of(schema) or re.fullmatch(pattern, text):
        return text
    # Shamela numbers its authors and its books apart, so a book's address is no id of an author.
    before = _BEFORE[key].replace("{kind}", "book" if "editions" in path else "(?:author|category)")
    address = rf"(?:https?://)?(?:[\w-]+\.)*{before}([^/?#]+?)(?:\.html)?(?:[/?#].*)?"
    found = re.fullmatch(address, text, re.I) or re.fullmatch(rf"(?:{key}[: ] *)?(.+)", text, re.I)
    id = found[1] if found else text
    forms = (id, id.upper(), id.lower().replace(" ", "") if key == "lc" else id)
    return next((form for form in forms if re.fullmatch(pattern, form)), text)
