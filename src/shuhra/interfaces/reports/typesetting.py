"""A document's text as HTML, with each mention a link to its entry in the index."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from markupsafe import Markup, escape

from shuhra.documents.model import Block, Where
from shuhra.interfaces.reports.findings import Findings, Occurrence, is_right_to_left
from shuhra.interfaces.reports.wording import Wording

#: Markdown's signs, which a plain text keeps in its blocks so that offsets stay the file's own.
_MARKDOWN = re.compile(
    r"(?P<hidden>^#{1,6}[ \t]+|^\[\^\d{1,4}\]:)|\[\^(?P<call>\d{1,4})\]"
    r"|(?<![\w*])(?P<stars>\*{1,3}|_{1,2})(?P<italic>[^\s*_][^*_]{0,300})(?P=stars)(?![\w*])",
    re.MULTILINE,
)
_TYPED_NUMBER = re.compile(r"\s*(?:\([¬^]?|\[) ?\d")
_TAGS = {"heading": "h3", "paragraph": "p", "note": "p", "cell": "p"}


class Typesetter:
    """Sets one document. Nothing of its text reaches the page unescaped."""

    def __init__(self, findings: Findings, words: Wording) -> None:
        self._findings, self._words = findings, words
        self._where = Where()
        self._page: tuple[int | None, int | None] | None = None

    def text(self) -> Markup:
        parts: list[str] = []
        for is_table, run in groupby(self._findings.text, lambda pair: pair[0].kind == "cell"):
            pairs = list(run)
            parts += self._table(pairs) if is_table else [self._block(*pair) for pair in pairs]
        return Markup("\n".join(parts))

    def _table(self, cells: list[tuple[Block, list[Occurrence]]]) -> Iterator[str]:
        """A cell of several paragraphs is several blocks in one column. An empty cell is no block."""
        yield '<div class="table"><table>'
        last = None
        for block, occurrences in cells:
            column = block.column or 0
            if last is None or column < last or column == last == 0:
                yield "<tr>"
                last = -1
            yield "<td>" * (column - last) + self._block(block, occurrences)
            last = column
        yield "</table></div>"

    def _block(self, block: Block, occurrences: list[Occurrence]) -> str:
        #: What is put in before each offset, in order.
        inserts = defaultdict[int, list[str]](list)
        for one in occurrences:
            inserts[one.end].append("</a>")
        hidden, italics = self._markdown(block, inserts)
        for start, end, note in block.references:
            inserts[start] += [f"<sup>{note}</sup>"] * (start == end)
        for offset, where in [(0, block.where), *block.moves]:
            inserts[offset].append(self._signs(block, offset, where))
        for one in occurrences:
            inserts[one.start].append(self._link(one))
        spans = [*hidden, *italics]
        cuts = sorted({0, len(block.text), *inserts, *(offset for span in spans for offset in span)})
        is_hidden, is_italic = ({at for span in one for at in range(*span)} for one in (hidden, italics))
        parts = []
        for start, end in pairwise([*cuts, cuts[-1]]):
            words = "" if start in is_hidden else str(escape(block.text[start:end]))
            parts += [*inserts[start], f"<i>{words}</i>" if words and start in is_italic else words]
        leftward = is_right_to_left(block.text)
        direction = "" if leftward is None else ' dir="rtl"' if leftward else ' dir="ltr"'
        tag = _TAGS[block.kind]
        return f'<{tag} class="{block.kind}"{direction}>{"".join(parts).strip()}</{tag}>'

    def _markdown(
        self, block: Block, inserts: defaultdict[int, list[str]]
    ) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """The spans to hide, and those to set in italics."""
        hidden, italics = [], list(block.italics)
        for found in _MARKDOWN.finditer(block.text) if self._findings.document.is_plain else ():
            if found["italic"]:
                hidden += [found.span("stars"), (found.end("italic"), found.end())]
                italics.append(found.span("italic"))
            else:
                hidden.append(found.span())
                inserts[found.start()] += [f"<sup>{found['call']}</sup>"] * bool(found["call"])
        return hidden, italics

    def _signs(self, block: Block, offset: int, where: Where) -> str:
        """A page's number where it starts, and a note's where it opens."""
        last, self._where = self._where, where
        if where.note is not None:
            opens = where.note != last.note or (offset == 0 and where.page != last.page)
            is_typed = _TYPED_NUMBER.match(block.text, offset)
            return f'<b class="number">{where.note}</b> ' if opens and not is_typed else ""
        last_page, self._page = self._page, (where.volume, where.page)
        return (
            f'<span class="page">{self._words.place(where)}</span>'
            if where.page and self._page != last_page
            else ""
        )

    def _link(self, one: Occurrence) -> str:
        words, entry, candidates = self._words, one.entry, one.mention.candidates
        tip = words.description(candidates[0]) if candidates else words["about unknown"]
        tip = f"{words['perhaps']} {tip}" if entry.section == "doubtful" else tip
        classes = entry.section + " flagged" * bool(entry.record and entry.record.attribution)
        return f'<a id="m{one.number}" href="#e{entry.number}" class="{classes}" title="{escape(tip)}">'
