"""Citing a record, and telling its keepers about it through the forms in .github/ISSUE_TEMPLATE/."""

from typing import NamedTuple
from urllib.parse import quote, urlencode

from shuhra.identifiers import page_of, type_of
from shuhra.interfaces.site import links, wording
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.languages import language
from shuhra.interfaces.site.queries import Row
from shuhra.resolver.results import Result


class Report(NamedTuple):
    """Something that a reader can send: a form that is filled in, or else text to copy."""

    label: str
    url: str | None
    text: str


def guide(repo_url: str) -> str:
    """The guide for contributors, in the reader's language."""
    return f"{repo_url}/blob/main/CONTRIBUTING{'' if language() == 'en' else f'.{language()}'}.md"


def citation(record: Row, address: str, version: str) -> str:
    """Such as "al-Nawawī (d. 676 AH / 1277–1278 CE). Shuhra, version 0123abcd (Reviewed). https://…"."""

    def scholarly(prefix: str) -> str:
        return (language() == "en" and record[f"{prefix}_translit"]) or wording.name(record, prefix)

    date = "" if record["id"].startswith("genre:") else wording.died(record, both_calendars=True)
    date = date and f" ({date})"
    heading = scholarly("name") + date
    if record.get("author_id"):
        heading = _("%(author)s, %(title)s") % {
            "author": scholarly("author") + date,
            "title": scholarly("name"),
        }
    state = _(wording.REVIEWS[record["review_status"] or "none"][0])
    parts = {"heading": heading, "version": version, "state": state, "address": address}
    return _("%(heading)s. Shuhra, version %(version)s (%(state)s). %(address)s") % parts


def reports(record: Row, address: str, version: str, repo_url: str | None) -> list[Report]:
    """A correction and a confirmation, or a proposal for a catalogue row that has no record."""
    name = " · ".join(filter(None, (record["name_ar"], record["name_en"])))
    seen = f"{address} ({version})"
    fields = {"record": f"{record['id']} · {name}", "seen": seen}
    known = [_line(_("Record"), fields["record"]), _line(_("Page and version"), seen)]
    source = _line(_("Source (work, edition and page)"))
    if not record["review_status"]:
        row = {
            "name-ar": record["name_ar"],
            "name-en": record["name_en"],
            "author": record.get("author_ar") or record.get("author_en"),
            "died": record.get("died_ah"),
            "shamela": record.get("shamela") and page_of("shamela", record["shamela"], type_of(record["id"])),
        }
        url = _form(repo_url, "new-record", f"New record: {name}", row | {"seen": seen})
        return [_report(_("Propose a record"), url, *known, _line(_("Other names")), source)]
    if not links.edit(repo_url, record["source_file"]):
        repo_url = None  # A library's own overlay is not the repository's to correct.
    return [
        _report(
            _("Correct this"),
            _form(repo_url, "correction", f"Correction: {name}", fields),
            *known,
            _line(_("What should change")),
            source,
        ),
        _report(
            _("Confirm this"),
            _form(repo_url, "review", f"Review: {name}", fields),
            *known,
            _("I checked the whole record, and it is right."),
            _line(_("My name, as the record will publish it")),
            source,
        ),
    ]


def wrong_answer(result: Result, where: str, repo_url: str | None, contact: str | None) -> str | None:
    """The form, or else the letter, that reports a search's answer."""
    answer = "\n".join([result.status, *(candidate.id for candidate in result.candidates[:3])])
    fields = {"query": result.query, "answer": answer, "where": where}
    title = f"Wrong answer: {result.query[:80]}"
    form = _form(repo_url, "wrong-answer", title, fields)
    return form or (contact and letter(contact, title, "\n".join(fields.values())))


def letter(contact: str, subject: str, text: str) -> str:
    """The link to the operator. An e-mail is filled in, with the line ends that RFC 6068 asks for."""
    fields = {"subject": " ".join(subject.split()), "body": "\r\n".join(text.splitlines())}
    return f"{contact}?{urlencode(fields, quote_via=quote)}" if contact.startswith("mailto:") else contact


def _line(label: str, value: str = "") -> str:
    return f"{label}: {value}"


def _report(label: str, url: str | None, *lines: str) -> Report:
    return Report(label, url, "\n".join(lines))


def _form(repo_url: str | None, template: str, title: str, fields: Row) -> str | None:
    """GitHub fills in each field whose id is an argument of the address."""
    given = {"template": f"{template}.yml", "title": title} | {
        id: text for id, text in fields.items() if text
    }
    return repo_url and f"{repo_url}/issues/new?{urlencode(given, quote_via=quote)}"
