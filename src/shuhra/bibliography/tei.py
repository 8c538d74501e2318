"""TEI: the items of manuscript descriptions, and lists of persons."""

import re
from collections.abc import Iterator
from pathlib import Path

from shuhra.bibliography.entries import BibEntry, Person, Spot, distinct, named, split_dates, tidy
from shuhra.bibliography.markup import Node, read_elements
from shuhra.bibliography.tei_text import EVENTS, dates_of, doubt_of, text_of
from shuhra.bibliography.terms import is_listed
from shuhra.dates import DateError
from shuhra.dates.parsing import combined
from shuhra.identifiers import prefixed, stated

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_ITEMS = ("msItem", "msItemStruct")
_NAMES = ("persName", "name")
#: The levels of a title that are a series' and a journal's.
_WIDER = ("s", "j")


def read_tei(path: Path) -> Iterator[BibEntry]:
    """One entry for each item of a manuscript that has a title or an author, and for each listed person."""
    for node in read_elements(path, lambda tag: tag.rpartition("}")[2] in ("msDesc", "person")):
        if node.name == "person":
            person = _listed_person(node)
            yield BibEntry(f"line {node.line}", node.get(_ID, ""), people=(person,) if person else ())
            continue
        marks = (idno for part in node.children("msIdentifier") for idno in part.children("idno"))
        manuscript = tidy(next(map(text_of, marks), node.get(_ID, "")))
        entries = list(_items(node, ())) or [BibEntry(f"line {node.line}", manuscript)]
        for number, entry in enumerate(entries, 1):
            yield entry._replace(id=entry.id or (manuscript and f"{manuscript}/{number}"))


def _items(parent: Node, authors: tuple[Person, ...]) -> Iterator[BibEntry]:
    """The items at any depth. One that names no author has those of the item that it is in."""
    for node in parent.children():
        people = authors
        if node.name in _ITEMS:
            own = _authors(node)
            inherited = () if any(one.is_author for one in own) else authors
            people = own + tuple(person._replace(spot=None) for person in inherited)
            if own or node.children("title"):
                yield _item(node, people)
        yield from _items(node, people)


def _item(node: Node, people: tuple[Person, ...]) -> BibEntry:
    """A description, a subtitle or a series is used only if there is no title proper, and is never sure."""
    given = [title for title in node.children("title") if tidy(text_of(title))]
    proper = [
        one for one in given if is_listed("title", one.get("type", "main")) and one.get("level") not in _WIDER
    ]
    # Beside the title of a part, any other is that of the whole.
    titles = [one for one in proper if one.get("level") == "a"] or proper or given
    derived = None if proper or not given else "described, and given no title proper"
    if any(is_listed("translator", role) for role in _roles(*node.children("author", "editor", "respStmt"))):
        derived = "a translation"
    return BibEntry(
        f"line {node.line}",
        node.get(_ID, ""),
        distinct(map(text_of, titles)),
        people,
        _identifiers(*titles),
        spot=_spot(titles[0]) if titles else None,
        derived=derived,
        unread=_doubt("title", titles),
    )


def _authors(item: Node) -> tuple[Person, ...]:
    """Elements with the same `key` or `ref` are one author's name in several scripts."""
    groups: dict[object, list[Node]] = {}
    for author in item.children("author"):
        groups.setdefault(author.get("key") or author.get("ref") or author, []).append(author)
    return tuple(filter(None, map(_author, groups.values())))


def _author(authors: list[Node]) -> Person | None:
    names = [name for author in authors for name in author.children(*_NAMES) or [author]]
    if not (person := named(map(text_of, names))):
        return None
    # What stands beside the names is dates, or words such as "Pseudo-".
    rest = (text_of(author, *_NAMES) for author in authors if author.children(*_NAMES))
    beside = [split_dates("x, " + re.sub(r"[()\[\]]", " ", text).strip(" ,،\r\n\t")) for text in rest]
    words = [label[1:].strip(" ,،.") for label, _ in beside]
    roles = list(_roles(*authors))
    is_one_person = len({name.get("key") or name.get("ref") for name in names} - {None}) < 2
    return person._replace(
        lifespan=person.lifespan or next((life for _, life in beside if life), None),
        identifiers=_identifiers(*authors, *names),
        is_author=not roles
        or not all(is_listed("translator", one) or is_listed("other", one) for one in roles),
        spot=_spot(authors[0]) if is_one_person else None,
        qualifiers=distinct(text for text in words if re.search(r"\w", text)),
        unread=_doubt("name", authors),
    )


def _roles(*nodes: Node) -> Iterator[str]:
    """The words of `role` on some elements and on the names in them, and the text of a `resp`."""
    for node in nodes:
        for one in (node, *node.children(*_NAMES)):
            yield from one.get("role", "").split()
        for resp in node.children("resp"):
            yield from (text_of(resp), resp.get("key", ""), resp.get("ref", ""))


def _doubt(what: str, nodes: list[Node]) -> str | None:
    return next((f"a {what} with {doubt}" for doubt in map(doubt_of, nodes) if doubt), None)


def _listed_person(node: Node) -> Person | None:
    names = [name for name in node.children(*_NAMES) if text_of(name).strip()]
    if not (person := named(map(text_of, names))):
        return None
    links = [_idno(idno) for idno in node.children("idno")]
    for note in node.children("note"):
        links += (part.get("target", "") for part in note.iter() if note.get("type") == "links")
    identifiers = tuple(dict.fromkeys(_identifiers(node, *names) + stated(links)))
    lives = []
    for event in node.children(*EVENTS):
        try:
            lives += dates_of(event)
        except DateError:
            values = (value for part in event.iter() for value in part.attrib.values())
            person = person._replace(unread_dates=tidy(text_of(event)) or " ".join(values))
    lifespan = combined(", ".join(life.text for life in lives), lives) if lives else person.lifespan
    return person._replace(
        lifespan=lifespan, identifiers=identifiers, spot=_spot(names[0]), unread=_doubt("name", names[:1])
    )


def _idno(node: Node) -> str | None:
    """An address, or a number whose `type` says whose it is."""
    text = text_of(node).strip()
    return text if "/" in text else prefixed(node.get("type"), text)


def _identifiers(*nodes: Node) -> tuple[str, ...]:
    pointers = [
        word for node in nodes for name in ("ref", "key", "sameAs") for word in node.get(name, "").split()
    ]
    keyed = [prefixed(node.get("source"), node.get("key")) for node in nodes]
    return stated([*pointers, *keyed])


def _spot(node: Node) -> Spot | None:
    """An element that has a `ref` is left as it is."""
    return None if "ref" in node.attrib else (node.start, node.end)
