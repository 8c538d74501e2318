"""HTML: a saved web page, or what pandoc makes of a Word file or an EPUB."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from lxml import etree

from shuhra.documents.drafting import BlockDraft, heading_name
from shuhra.documents.model import Block, Kind, Where
from shuhra.documents.notes import MARK, renumbered, with_notes_in_place, with_typed_notes

#: Stands where a new page starts. Unicode keeps this code point for a program's own use.
NEW_PAGE = "\ufdd0"

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_CELLS = {"td", "th"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "tr", "ul", *_HEADINGS, *_CELLS),
}
_UNREAD = {"title", "script", "style", "template", "noscript", "iframe", "select", "svg", "math", "xml"}
_ITALIC = re.compile(r"font-style\s*:\s*(?:italic|oblique)", re.IGNORECASE)
_TITLE_CLASS = re.compile(r"(?:chapter-?)?(?:title|heading)(?:$|[\d_])", re.IGNORECASE)
_AFTER_NUMBER = re.compile(r"^\s*[-.–ـ)]\s")
_NOTE_ID = re.compile(r"note|ftn|edn|fn", re.IGNORECASE)
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
#: A cell with more text only lays the page out, as a whole page of a book in one cell does.
_LONGEST_CELL = 600


@dataclass(frozen=True, slots=True)
class _Element:
    """An open element, with what it inherits."""

    tag: str = ""
    kind: Kind = "paragraph"
    italic: bool = False
    unread: bool = False
    note: int | None = None
    raised: bool = False
    #: How many blocks came before it.
    after: int = 0


def html_blocks(html: str, first_page: int | None = None, notes: Sequence[int] = ()) -> list[Block]:
    """The text that a browser would show. With `first_page`, each `NEW_PAGE` in it turns a page.

    `notes` are the true numbers of notes that it counts straight through.
    """
    reader = _Reader(first_page)
    parser = etree.HTMLParser(target=reader, no_network=True, huge_tree=True, encoding="utf-8")
    etree.fromstring(f"{html} ".encode(errors="replace"), parser)
    return list(with_typed_notes(renumbered(with_notes_in_place(reader.blocks), notes)))


def _kind(tag: str, parent: str, roles: list[str]) -> Kind | None:
    if tag in _HEADINGS or (tag in ("div", "p") and any(map(_TITLE_CLASS.match, roles))):
        return "heading"
    return "cell" if tag in _CELLS and parent == "tr" else None


def _out_of_cell(block: Block) -> Block:
    return replace(block, kind="paragraph", column=None) if block.kind == "cell" else block


class _Reader:
    """Hears the parser's events.

    A link within the page whose text is a number calls a note. The note is the element that it leads to, or
    the paragraph that opens with a link back.
    """

    def __init__(self, first_page: int | None) -> None:
        self.blocks: list[Block] = []
        self._where = Where(page=first_page)
        self._open = [_Element()]
        self._draft = BlockDraft("paragraph", self._where)
        self._column = 0
        #: The number of each note that has been called, by the id that its link leads to.
        self._called: dict[str, int] = {}
        #: Within a link: where it leads, and its runs of text, which wait until it is known to be no mark.
        self._link: tuple[str, list[tuple[str, bool]]] | None = None
        #: Whether the link is raised, or says that it calls a note.
        self._is_mark = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer, style = self._open[-1], attributes.get("style", "")
        roles = " ".join(attributes.get(name, "") for name in ("class", "role", "epub:type")).split()
        names = [attributes[name] for name in ("id", "name") if name in attributes]
        note = next((self._called.pop(name) for name in names if name in self._called), None)
        is_page = "pagebreak" in roles or "doc-pagebreak" in roles
        is_unread = (
            tag in _UNREAD
            or "footnote-back" in roles
            or "hidden" in attributes
            or bool(_HIDDEN.search(style) and note is None)
        )
        element = _Element(
            tag,
            _kind(tag, outer.tag, roles) or outer.kind,
            outer.italic or tag in ("i", "em", "cite") or bool(_ITALIC.search(style)),
            outer.unread or is_unread or (is_page and tag not in _BLOCKS),
            note if note is not None and tag in _BLOCKS else outer.note,
            outer.raised or tag == "sup",
            len(self.blocks),
        )
        self._is_mark = (
            (self._is_mark and self._link is not None) or element.raised or "noteref" in "".join(roles)
        )
        self._open.append(element)
        if is_page:
            label = attributes.get("title") or attributes.get("aria-label") or "".join(names[:1])
            number = re.search(r"(?<!\d)\d{1,5}$", label[-20:])
            self._turn_to(int(number[0]) if number else None)
        if tag in _BLOCKS:
            self._flush()
            self._column = -1 if tag == "tr" else self._column + (tag in _CELLS)
            self._begin()
        elif note is not None:
            self._flush()
            self._begin(note)
        if tag == "br":
            self._draft.break_line()
        elif tag == "a" and "#" in (address := attributes.get("href", "")):
            self._link = (unquote(address.partition("#")[2]), [])

    def end(self, tag: str) -> None:
        if tag == "a":
            self._end_link()
        element = self._open.pop() if len(self._open) > 1 else self._open[0]
        if tag in _BLOCKS:
            self._flush()
            self._begin()
        if tag in _CELLS and sum(len(one.text) for one in self.blocks[element.after :]) > _LONGEST_CELL:
            self.blocks[element.after :] = map(_out_of_cell, self.blocks[element.after :])

    def data(self, text: str) -> None:
        element = self._open[-1]
        if self._link and not element.unread:
            self._link[1].append((text, element.italic))
        elif not element.unread:
            self._add(text, element.italic)

    def close(self) -> None:
        self._flush()

    def _add(self, text: str, italic: bool) -> None:
        for index, words in enumerate(text.split(NEW_PAGE)):
            if index and self._where.page:
                self._turn_to(self._where.page + 1)
            # A note's number is often followed by a stop or a dash.
            is_opening = self._draft.kind == "note" and not self._draft
            self._draft.add(_AFTER_NUMBER.sub("", words) if is_opening else words, italic)

    def _end_link(self) -> None:
        if not self._link:
            return
        (target, runs), self._link = self._link, None
        text = "".join(text for text, _ in runs)
        mark = MARK.fullmatch(text.replace(NEW_PAGE, "")[:50])
        # A number may also lead to a chapter, from a table of contents or a cross-reference.
        if not mark or not (self._is_mark or _NOTE_ID.search(target) or re.search(r"[(\[]", text)):
            for run in runs:
                self._add(*run)
            return
        self._add(NEW_PAGE * text.count(NEW_PAGE), False)
        if self._draft or re.fullmatch(r"fn\d+", target):
            self._draft.refer_to(int(mark[1]))
            self._draft.add(" " * (text != text.strip()))
            self._called[target] = int(mark[1])
        elif self._draft.kind != "note":
            self._begin(int(mark[1]))

    def _turn_to(self, page: int | None) -> None:
        self._where = replace(self._where, page=page)
        self._draft.move_to(replace(self._where, note=self._draft.where.note))

    def _begin(self, note: int | None = None) -> None:
        element = self._open[-1]
        note = element.note if note is None else note
        kind = element.kind if note is None else "note"
        column = max(self._column, 0) if kind == "cell" else None
        self._draft = BlockDraft(kind, replace(self._where, note=note), column)

    def _flush(self) -> None:
        if self._link:  # a link around whole paragraphs is no mark
            runs, self._link = self._link[1], None
            for run in runs:
                self._add(*run)
        draft = self._draft
        if draft.kind == "heading" and (name := heading_name(draft.text)):
            self._where, draft.where = replace(self._where, heading=name), replace(draft.where, heading=name)
        self.blocks += draft.blocks()
