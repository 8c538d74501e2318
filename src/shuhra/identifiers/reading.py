"""Reading an id as people and files give it: bare, after a prefix, or as the address of its page."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from shuhra.identifiers.schemes import CATALOG, MARC_SOURCE, RECORD_TYPES, SCHEMES, URN


def _address(scheme: str, kind: str = "") -> str:
    """A regular expression for an address, up to its id."""
    return r"(?:https?://)?(?:[\w-]+\.)*" + SCHEMES[scheme].site.replace("{kind}", kind)


_RECORD_ID = rf"(?:{'|'.join(RECORD_TYPES)}):\S+"
_END = r"(?:\.html)?/?(?:[?#].*)?"
_OPENITI_ID = r"\d{4}[A-Z]{3,}(?:\.[A-Z0-9]+)?"
#: The scheme, the type of record that the form implies if any, and the form. Its one group is the id.
_FORMS = (
    ("", None, rf"https?://\S+/id/({_RECORD_ID}?)/?(?:[?#].*)?"),
    ("", None, rf"({_RECORD_ID})"),
    (CATALOG, None, r"(?:urn:uuid:|\{)?([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\}?"),
    ("wikidata", None, rf"(?:wikidata[:@ ]\s*|wd:|{_address('wikidata')})?(Q\d+){_END}"),
    (
        "openiti",
        None,
        rf"(?:openiti[: ]\s*|{_address('openiti')})?({_OPENITI_ID})(?:\.\S+)?",
    ),
    ("viaf", None, rf"(?:\(viaf\)\s*|viaf(?: id)?[:_ ]*|{_address('viaf')})(\d+){_END}"),
    (
        "lc",
        None,
        rf"(?:\(dlc\)\s*|(?:lccn|lc|loc)[: ]\s*|{_address('lc')})(n[a-z]?\s*[\d-]+){_END}",
    ),
    ("tdv", None, rf"(?:tdv:\s*|{_address('tdv')})([a-z0-9-]+){_END}"),
    (
        "shamela",
        "book",
        rf"(?:shamela[: ]+book[: ]*|{_address('shamela', 'book')})(\d+)(?:/(?:page-)?\d+)?{_END}",
    ),
    ("shamela", "author", rf"(?:shamela[: ]+author[: ]*|{_address('shamela', 'author')})(\d+){_END}"),
    ("shamela", None, r"(?:shamela|turath|\(shamela\))[-:#_ ]*0*(\d+)"),
)
#: Every form is at most three words, and has a digit, a colon or a slash, so most names skip them all.
_LIKE_AN_ID = re.compile(r"(?=.*[:/\d])[!-~]+(?:\s+[!-~]+){0,2}$")
#: The digits after the year in an LC number: n80-1234 is n80001234.
_LC_SERIAL = 6
#: What stands before an identifier in a file and is no part of it.
_WRAPPING = re.compile(rf"^(?:\(uri\)\s*)?(?:{URN}|{re.escape(MARC_SOURCE)}\s*)?", re.IGNORECASE)
#: A record's page on one of our sites, which may be on any host and under any path.
_PAGE = re.compile(rf"https?://[^?#\s]+/({'|'.join(RECORD_TYPES)})/([^/?#.\s]+)/?(?:[?#]\S*)?", re.IGNORECASE)


def is_record_id(text: str) -> bool:
    """Whether a text begins as an author's, a book's or a genre's id does."""
    return bool(re.match(_RECORD_ID, text))


def read_identifier(text: str) -> tuple[str, str | None] | None:
    """An identifier in lower case, and the type of record if its form shows one. None for any other text.

    "Q293571" gives ("wikidata:q293571", None).
    """
    text = _unwrapped(text)
    for scheme, type, form in _FORMS if _LIKE_AN_ID.match(text) else ():
        if found := re.fullmatch(form, text, re.IGNORECASE | re.ASCII):
            id = found[1].lower().replace(" ", "")
            if scheme == "lc" and "-" in id:
                year, _, serial = id.partition("-")
                id = year + serial.zfill(_LC_SERIAL)
            return f"{scheme}:{id}" if scheme else id, type
    return None


def id_of_page(text: str) -> str | None:
    """The id in the address of a record's page: "author:al-nawawi" in "https://…/author/al-nawawi".

    Other sites have such addresses too, so this is for an address that is asked about, not one in a file.
    """
    found = _PAGE.fullmatch(text.strip())
    return f"{found[1]}:{unquote(found[2])}" if found else None


def _unwrapped(text: str) -> str:
    return unquote(_WRAPPING.sub("", text.strip()))


def bare_id(text: str, scheme: str, pattern: str | None, *, of_book: bool) -> str:
    """The id in what was pasted where one of `scheme` belongs, or `text` itself if it holds none.

    The id must fit `pattern`, which by default is a number.
    """
    pattern = pattern or "[0-9]{1,15}"
    if scheme not in SCHEMES or re.fullmatch(pattern, text):
        return text
    # Shamela numbers its authors and its books apart, so a book's address is no id of an author.
    site = _address(scheme, "book" if of_book else "(?:author|category)")
    address = re.fullmatch(rf"{site}([^/?#]+?)(?:\.html)?(?:[/?#].*)?", text, re.IGNORECASE)
    id = address[1] if address else re.sub(rf"^{scheme}[: ] *", "", text, flags=re.IGNORECASE)
    forms = (id, id.upper(), id.lower().replace(" ", "") if scheme == "lc" else id)
    return next((form for form in forms if re.fullmatch(pattern, form)), text)


def stated(texts: Iterable[str | None]) -> tuple[str, ...]:
    """What a file gives as identifiers, such as "(DLC)n  80126304", ready for `read_identifier`."""
    found = (_unwrapped(text).removesuffix(".") for text in texts if text)
    return tuple(dict.fromkeys(filter(None, found)))


def prefixed(source: object, id: object) -> str | None:
    """An id whose source is named beside it, as one text: "viaf:123"."""
    return f"{source}:{id}".lstrip("#") if source and id else None
