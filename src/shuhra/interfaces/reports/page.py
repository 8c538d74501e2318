"""One web page with a document's text and its index. It loads nothing and runs nothing."""

from typing import get_args

from jinja2 import Environment, PackageLoader, StrictUndefined

from shuhra.identifiers import SCHEMES, page_of
from shuhra.interfaces.reports.findings import Entry, Findings, Section
from shuhra.interfaces.reports.typesetting import Typesetter
from shuhra.interfaces.reports.wording import Wording
from shuhra.resolver.results import Candidate

_TEMPLATES = Environment(
    loader=PackageLoader("shuhra.interfaces.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
#: The sites that an entry links to, where the record has an id there.
_SITES = ("shamela", "openiti", "wikidata")


def page(findings: Findings) -> str:
    """Its own words are in Arabic for an Arabic document, and in English for any other."""
    words = Wording(findings.is_arabic)
    sections = {section: findings.index(section) for section in get_args(Section)}
    return _TEMPLATES.get_template("report.html").render(
        findings=findings,
        words=words,
        text=Typesetter(findings, words).text(),
        sections={section: entries for section, entries in sections.items() if entries},
        places=lambda entry: _places(entry, words),
        elsewhere=_elsewhere,
    )


def _places(entry: Entry, words: Wording) -> list[tuple[str, int, str]]:
    """Each place once: its name, its first mention, and what that cites."""
    places: dict[str, tuple[str, int, str]] = {}
    for one in entry.occurrences:
        place = words.place(one.mention.where, one.paragraph)
        places.setdefault(place, (place, one.number, words.locator(one.mention.locator)))
    return list(places.values())


def _elsewhere(record: Candidate) -> list[tuple[str, str]]:
    ids = ((site, id) for site in _SITES if (id := record.ids.get(site)))
    pages = ((site, page_of(site, id, record.type)) for site, id in ids)
    return [(SCHEMES[site].label, address) for site, address in pages if address]
