"""Reading an id, or the address of its page, as the key that the index has for it."""

import re

_SITE = r"(?:https?://)?(?:[\w-]+\.)*"
_END = r"/?(?:[?#].*)?"
_SHAMELA = rf"{_SITE}(?:shamela\.ws|turath\.io)/(?:index\.php/)?"
_LC = rf"(?:\(dlc\)\s*|(?:lccn|lc|loc)[: ]\s*|{_SITE}loc\.gov/(?:[a-z]+/)*)"

# The scheme, the type of record that the form implies if any, and the form. Its one group is the id.
_FORMS = (
    ("", None, r"(?:https?://\S+/id/)?((?:author|book|genre):\S+)"),
    ("wikidata", None, rf"(?:wikidata[:@ ]\s*|wd:|{_SITE}wikidata\.org/(?:wiki|entity)/)?(Q\d+){_END}"),
    ("openiti", None, r"(?:openiti[: ]\s*)?(\d{4}[A-Z]{3,}(?:\.[A-Z0-9]+)?)(?:\.\S+)?"),
    ("viaf", None, rf"(?:\(viaf\)\s*|viaf(?: id)?[:_ ]*|{_SITE}viaf\.org/(?:\w\w/)?viaf/)(\d+){_END}"),
    ("lc", None, rf"{_LC}(n[a-z]?\s*[\d-]+)(?:\.html)?{_END}"),
    ("tdv", None, rf"(?:tdv:\s*|{_SITE}islamansiklopedisi\.org\.tr/)([a-z0-9-]+){_END}"),
    ("shamela", "book", rf"(?:shamela[: ]+book[: ]*|{_SHAMELA}book/)(\d+)(?:/\d+)?{_END}"),
    ("shamela", "author", rf"(?:shamela[: ]+author[: ]*|{_SHAMELA}author/)(\d+){_END}"),
    ("shamela", None, r"(?:shamela|turath)[-:#_ ]*0*(\d+)"),
)
#: Every form is at most three words, and has a digit, a colon or a slash, so most names skip them all.
_LIKE_AN_ID = re.compile(r"(?=.*[:/\d])[!-~]+(?:\s+[!-~]+){0,2}$")
_LC_SERIAL = 6


def read_identifier(text: str) -> tuple[str, str | None] | None:
    """The key, and the type of record if the form shows it: "Q293571" gives ("wikidata:q293571", None)."""
    text = text.strip()
    for scheme, type, form in _FORMS if _LIKE_AN_ID.match(text) else ():
        if found := re.fullmatch(form, text, re.IGNORECASE | re.ASCII):
            id = found[1].lower().replace(" ", "")
            if scheme == "lc" and "-" in id:
                year, _, serial = id.partition("-")
                id = year + serial.zfill(_LC_SERIAL)
            return f"{scheme}:{id}" if scheme else id, type
    return None
