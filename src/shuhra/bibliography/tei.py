"""TEI: the items of manuscript descriptions, and lists of persons."""

from collections.abc import Iterator
from pathlib import Path

from shuhra.bibliography.entries import BibEntry, Person, Spot, distinct, named, tidy
from shuhra.bibliography.markup import Node, read_elements
from shuhra.dates import DateError, Lifespan, read_lifespan
from shuhra.dates.parsing import Event, combined
from shuhra.identifiers import prefixed, stated

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_ITEMS = ("msItem", "msItemStruct")
_EVENTS: dict[str, Event] = {"birth": "born", "death": "died", "floruit": "active"}
#: Parts of a name, which some files write with no space between them.
_NAME_PARTS = ("forename", "surname", "addName", "roleName", "nameLink", "genName")
#: What is no part of the name or title that it stands in.
_ASIDES = ("note", "del", "sic", "abbr", "idno")


def read_tei(path: Path) -> Iterator[BibEntry]:
    """One entry for each item of a manuscript that has a title or an author, and for each listed person."""
    for node in read_elements(path, lambda tag: tag.rpartition("}")[2] in ("msDesc", "person")):
        if node.name == "person":
            person = _listed_person(node)
            yield BibEntry(f"line {node.line}", node.get(_ID, ""), people=(person,) if person else ())
            continue
        marks = (idno for part in node.children("msIdentifier") for idno in part.children("idno"))
        manuscript = tidy(next(map(_text, marks), node.get(_ID, "")))
        entries = list(_items(node, ())) or [BibEntry(f"line {node.line}", manuscript)]
        for number, entry in enumerate(entries, 1):
            yield entry._replace(id=entry.id or (manuscript and f"{manuscript}/{number}"))


def _items(parent: Node, authors: tuple[Person, ...]) -> Iterator[BibEntry]:
    """The items at any depth. One that names no author has those of the item that it is in."""
    for node in parent.children():
        people = authors
        if node.name in _ITEMS:
            own, titles = _authors(node), node.children("title")
            people = own or tuple(person._replace(spot=None) for person in authors)
            # A cataloguer's description stands in for a title, and is used only if there is none.
            titles = [title for title in titles if title.get("type") != "desc"] or titles
            if own or titles:
                yield BibEntry(
                    f"line {node.line}",
                    node.get(_ID, ""),
                    distinct(map(_text, titles)),
                    people,
                    _identifiers(*titles),
                    spot=_spot(titles[0]) if titles else None,
                )
        yield from _items(node, people)


def _authors(item: Node) -> tuple[Person, ...]:
    """Elements with the same `key` or `ref` are one author's name in several scripts."""
    groups: dict[object, list[Node]] = {}
    for author in item.children("author"):
        groups.setdefault(author.get("key") or author.get("ref") or author, []).append(author)
    people = []
    for authors in groups.values():
        names = [name for author in authors for name in author.children("persName", "name") or [author]]
        if person := named(map(_text, names)):
            beside = named(map(_text, authors))
            lifespan = person.lifespan or (beside.lifespan if beside else None)
            identifiers = _identifiers(*authors, *names)
            people.append(person._replace(lifespan=lifespan, identifiers=identifiers, spot=_spot(authors[0])))
    return tuple(people)


def _listed_person(node: Node) -> Person | None:
    names = [name for name in node.children("persName", "name") if _text(name).strip()]
    if not (person := named(map(_text, names))):
        return None
    links = [_idno(idno) for idno in node.children("idno")]
    for note in node.children("note"):
        links += (part.get("target", "") for part in note.iter() if note.get("type") == "links")
    identifiers = tuple(dict.fromkeys(_identifiers(node, *names) + stated(links)))
    lives = []
    for event in node.children(*_EVENTS):
        try:
            lives += _dated(event)
        except DateError:
            person = person._replace(unread_dates=tidy(_text(event)) or " ".join(event.attrib.values()))
    lifespan = combined(", ".join(life.text for life in lives), lives) if lives else person.lifespan
    return person._replace(lifespan=lifespan, identifiers=identifiers, spot=_spot(names[0]))


def _idno(node: Node) -> str | None:
    """An address, or a number whose `type` says whose it is."""
    text = _text(node).strip()
    return text if "/" in text else prefixed(node.get("type"), text)


def _dated(event: Node) -> list[Lifespan]:
    """A birth, death or floruit: by its attributes, which are always CE, or else by its text."""
    kind = _EVENTS[event.name]
    for node in (event, *event.children("date")):
        bounds = [node.get(name, "")[:4] for name in ("when", "notBefore", "from", "notAfter", "to")]
        if years := list(dict.fromkeys(str(int(year)) for year in bounds if year.isdecimal())):
            is_from, is_until = any(bounds[1:3]), any(bounds[3:])
            side = "" if bounds[0] or is_from == is_until else "after " if is_from else "before "
            return [read_lifespan(f"{side}{' or '.join(years)} CE", "ce", kind)]
    text = tidy(_text(event, "placeName"))
    return [read_lifespan(text, None, kind)] if text else []


def _identifiers(*nodes: Node) -> tuple[str, ...]:
    pointers = [
        word for node in nodes for name in ("ref", "key", "sameAs") for word in node.get(name, "").split()
    ]
    keyed = [prefixed(node.get("source"), node.get("key")) for node in nodes]
    return stated([*pointers, *keyed])


def _spot(node: Node) -> Spot | None:
    """An element that has a `ref` is left as it is."""
    return None if "ref" in node.attrib else (node.start, node.end)


def _text(node: Node, *without: str) -> str:
    parts = [node.text or ""]
    for child in node.children():
        inner = "" if child.name in _ASIDES + without else _text(child, *without)
        parts += [f" {inner}" if child.name in _NAME_PARTS else inner, child.tail or ""]
    return "".join(parts)
