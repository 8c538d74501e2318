"""Records as SKOS concepts with schema.org's properties, in JSON-LD and Turtle."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from shuhra.dates.wording import date_words
from shuhra.identifiers import URN
from shuhra.interfaces.export import authority as facts
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.headings import birth, death, edtf
from shuhra.interfaces.export.sources import source_notes
from shuhra.library.records import Record
from shuhra.text import is_arabic

#: A JSON-LD node. Each value is a list of text, numbers, links or literals with a language or a type.
Node = dict[str, Any]

PREFIXES = {
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "schema": "http://schema.org/",
    "dcterms": "http://purl.org/dc/terms/",
    "shuhra": f"{URN}term:",
}
SCHEME = f"{URN}authority-file"
_EDTF = "http://id.loc.gov/datatypes/edtf"
_TYPES = {"author": "schema:Person", "book": "schema:Book", "genre": "schema:DefinedTerm"}


def json_ld(authority: Authority, records: Iterable[Record]) -> Iterator[str]:
    """The pieces of one JSON-LD document, with a node on each line."""
    yield f'{{"@context": {json.dumps(PREFIXES)}, "@graph": [\n{json.dumps(_scheme(authority))}'
    for record in records:
        yield ",\n" + json.dumps(describe(authority, record), ensure_ascii=False)
    yield "\n]}\n"


def turtle(authority: Authority, records: Iterable[Record]) -> Iterator[str]:
    """The pieces of one Turtle document. It is streamed, where rdflib would hold the whole graph."""
    yield from (f"@prefix {prefix}: <{address}> .\n" for prefix, address in PREFIXES.items())
    yield _statements(_scheme(authority))
    yield from (_statements(describe(authority, record)) for record in records)


def describe(authority: Authority, record: Record) -> Node:
    """One record. What is unknown is left out."""

    links = partial(_links, authority)
    name, ids = record.name, record.ids
    preferred = {"ar": name.ar, "en": name.en, "ar-Latn": name.translit}
    labels = [_text(text, language) for language, text in preferred.items() if text]
    outside = [{"@id": address} for address in facts.outside_uris(record)]
    node: Node = {
        "@type": ["skos:Concept", _TYPES[record.type]],
        "skos:inScheme": [{"@id": SCHEME}],
        "skos:notation": [record.id],
        "skos:prefLabel": labels,
        "schema:name": labels,
        "skos:altLabel": [_text(*one) for one in facts.variants(record) if one[0] not in preferred.values()],
        "skos:note": [_text(note, "en") for note in (record.note, record.attribution_note) if note],
        "skos:editorialNote": [_text(facts.review_note(record), "en")],
        "shuhra:reviewStatus": [facts.review_status(record)],
        "skos:exactMatch": outside[:1] if ids["lc"] else [],
        "schema:sameAs": outside,
        "shuhra:openiti": [ids["openiti"]],
        "shuhra:shamela": [ids["shamela"]],
        "dcterms:replaces": links({"id": id} for id in authority.former_ids(record)),
        "dcterms:source": [
            f"{one.citation}: {one.finding}" for one in source_notes(authority.library, record)
        ],
        "shuhra:school": [record.school],
        "shuhra:tradition": [record.tradition],
        "shuhra:theology": [record.theology],
        "shuhra:field": record.fields,
        "shuhra:region": record.regions,
        "shuhra:teacher": links(record.teachers),
        "schema:author": links([{"id": record.author.id}] if record.author else [], record.co_authors),
        "shuhra:role": [record.role],
        "shuhra:attributedTo": links(record.attributed_to),
        "shuhra:edition": [*filter(None, map(facts.edition_note, record.editions + record.other_editions))],
        "schema:genre": links(record.genres),
        "schema:inLanguage": [record.language],
        "shuhra:attribution": [record.attribution],
        **_bases(authority, record),
        "skos:broader": links([record.within]),
        "skos:narrower": links(record.narrower),
        "shuhra:member": links(record.members),
    }
    for event, ours, date in (("birth", "born", birth(record)), ("death", "died", death(record))):
        if date:
            node[f"schema:{event}Date"] = [{"@value": edtf(date), "@type": _EDTF}]
            node[f"shuhra:{ours}"] = [date_words(date)]
    return {"@id": authority.uri(record.id)} | {key: values for key, values in node.items() if any(values)}


def _links(authority: Authority, *groups: Iterable[dict[str, Any] | None]) -> list[Node]:
    return [{"@id": authority.uri(other["id"])} for group in groups for other in group if other]


def _bases(authority: Authority, book: Record) -> Node:
    """Each book that this one depends on, under schema.org's property and under our narrower one."""
    node: Node = {}
    for base in book.based_on:
        verb, _, preposition = base["kind"].partition("-")
        wider = "schema:isPartOf" if verb == "part" else "schema:isBasedOn"
        for key in (wider, f"shuhra:{verb}{preposition.title()}"):
            node.setdefault(key, []).extend(_links(authority, [base]))
    return node


def _scheme(authority: Authority) -> Node:
    return {
        "@id": SCHEME,
        "@type": ["skos:ConceptScheme"],
        "skos:prefLabel": [_text("Shuhra", "en")],
        "schema:version": [authority.resolver.content_hash],
    }


def _text(text: str, language: str | None) -> Node | str:
    """A romanised name has no stated language, since it may follow any language's spelling."""
    language = language or ("und-Arab" if is_arabic(text) else None)
    return {"@value": text, "@language": language} if language else text


def _statements(node: Node) -> str:
    lines = [f"a {', '.join(node['@type'])}"]
    lines += (f"{key} {', '.join(map(_term, values))}" for key, values in node.items() if key[0] != "@")
    return f"\n<{node['@id']}> " + " ;\n    ".join(lines) + " .\n"


def _term(value: Node | str) -> str:
    """A string in JSON is one in Turtle too."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if "@id" in value:
        return f"<{value['@id']}>"
    return _term(value["@value"]) + (
        f"^^<{value['@type']}>" if "@type" in value else f"@{value['@language']}"
    )
