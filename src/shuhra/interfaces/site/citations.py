"""A book's citation, as text to copy and as a file for a reference manager.

The files' address is an unAPI server, which is how Zotero's connector gets whole names and full imprints.
It lists its formats, and gives a book for `?id=…&format=…`.
"""

import re
from typing import Any, NamedTuple

from datasette.utils import tilde_decode
from datasette.utils.asgi import Response

from shuhra.bibliography.references import WRITERS, Reference
from shuhra.interfaces.site import wording
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.languages import language
from shuhra.interfaces.site.selection import chosen
from shuhra.library.citing import reference
from shuhra.library.holdings import Library


class Format(NamedTuple):
    """A kind of file that a reference manager reads."""

    label: str
    ending: str
    media_type: str


FORMATS = {
    "bibtex": Format("BibTeX", ".bib", "application/x-bibtex"),
    "ris": Format("RIS", ".ris", "application/x-research-info-systems"),
    "csl-json": Format("CSL-JSON", ".json", "application/vnd.citationstyles.csl+json"),
}


def cited(library: Library, id: str, edition: str | None) -> Reference:
    """A book in the reader's script, and by default in its first edition."""
    return reference(library, id, edition, "arabic" if language() == "ar" else "latin")


def footnote(book: Reference) -> str:
    """Such as "al-Nawawī, Riyāḍ al-Ṣāliḥīn, ed. Shuʿayb al-Arnaʾūṭ (Beirut: al-Risāla, 1998).".

    `shuhra cite` sets a style with pandoc, which is too slow to start for a page.
    """
    comma, also = _("%(author)s, %(title)s") % {"author": "", "title": ""}, _(" and ")
    parts = [
        also.join(book.authors),
        book.title,
        book.within and _("in %(title)s") % {"title": book.within},
        book.edition,
        book.translators and _("trans. %(name)s") % {"name": also.join(book.translators)},
        book.editors and _("ed. %(name)s") % {"name": also.join(book.editors)},
        book.volumes and wording.counted(book.volumes, "volume"),
    ]
    house = ": ".join(filter(None, (book.place, book.publisher)))
    imprint = comma.join(filter(None, (house, "–".join(map(str, book.years)) or book.date_words)))
    return comma.join(str(part) for part in parts if part) + (f" ({imprint})." if imprint else ".")


def download(library: Library, request: Any) -> Any:
    """The response of `/cite` and `/cite/EDITION`."""
    id, format = request.args.get("id"), chosen(request.args, "format", FORMATS)
    if not id or not format:
        listed = "".join(f'<format name="{name}" type="{one.media_type}"/>' for name, one in FORMATS.items())
        return Response(f"<formats>{listed}</formats>", 300 if id else 200, content_type="application/xml")
    book = cited(library, id, tilde_decode(request.url_vars["edition"] or "") or None)
    name = re.sub(r"[^\w-]", "-", book.key, flags=re.ASCII) + FORMATS[format].ending
    return Response(
        WRITERS[format]([book]),
        headers={"Content-Disposition": f'attachment; filename="{name}"', "Vary": "Accept-Language, Cookie"},
        content_type=f"{FORMATS[format].media_type}; charset=utf-8",
    )
